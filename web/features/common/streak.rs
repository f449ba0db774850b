//! The title's copy of how the daily stands. It follows from the records, so losing it loses nothing.

use mineshaft_records::calendar::Streak;
use mineshaft_session::save::Slot;
use mineshaft_session::store::Storage;

const KEY: &str = "mineshaft.streak";
const VERSION: u32 = 1;

/// `None` if only the records can tell. They cannot hold a daily until some game has ended.
pub fn load(storage: &dyn Storage) -> Option<Streak> {
    let Some(text) = storage.get(KEY) else {
        return (!Slot::CLASSIC.has_seen_an_ending(storage)).then(Streak::default);
    };
    let mut numbers = text.split(' ').map(|number| number.parse::<u32>().ok());
    numbers.next()?.filter(|&version| version == VERSION)?;
    Some(Streak { day: numbers.next()??, is_done: numbers.next()?? == 1, days: numbers.next()?? })
}

pub fn keep(storage: &dyn Storage, Streak { day, is_done, days }: Streak) {
    let _ = storage.set(KEY, &format!("{VERSION} {day} {} {days}", u32::from(is_done)));
}

/// For when the records have changed.
pub fn forget(storage: &dyn Storage) {
    let _ = storage.set(KEY, "");
}
