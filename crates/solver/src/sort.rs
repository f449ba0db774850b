//! One sort for every type, since each instance of the standard one adds to the download.

/// Stable, and lowest key first.
pub fn sorted_by<T>(items: Vec<T>, key: impl Fn(&T) -> u32) -> Vec<T> {
    let mut keys: Vec<u64> =
        (0..).zip(&items).map(|(index, item)| u64::from(key(item)) << 32 | index).collect();
    keys.sort_unstable();
    let mut items: Vec<Option<T>> = items.into_iter().map(Some).collect();
    keys.into_iter().filter_map(|key| items[key as u32 as usize].take()).collect()
}
