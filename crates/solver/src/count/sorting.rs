//! A stable sort that sorts plain numbers inside. Each other type that is sorted adds a copy of the
//! library's sort to the page's first download.

pub fn sorted_by<T>(items: Vec<T>, key: impl Fn(&T) -> u32) -> Vec<T> {
    let keyed = (0..).zip(&items).map(|(index, item)| u64::from(key(item)) << 32 | index);
    let mut order = Vec::from_iter(keyed);
    order.sort_unstable();
    let mut items = Vec::from_iter(items.into_iter().map(Some));
    order.into_iter().filter_map(|keyed| items[keyed as u32 as usize].take()).collect()
}
