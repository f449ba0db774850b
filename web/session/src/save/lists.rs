//! A mode's saved games as a list, with the current one first, for carrying them between devices.

use mineshaft_engine::Date;
use mineshaft_engine::ruleset::Mode;
use mineshaft_records::export::SavedGame;

use super::head::{Head, remove_game};
use super::{SaveWriter, Slot, unrecorded};
use crate::store::{Fault, Storage};

/// They are not checked against the rules.
pub fn list(storage: &dyn Storage, mode: Mode) -> Vec<SavedGame> {
    let saved = |head: Head| {
        Some(SavedGame {
            time: head.time(storage) as u32,
            log: head.log(&head.read_chunks(storage)?),
        })
    };
    heads(storage, mode).into_iter().filter_map(saved).collect()
}

/// Any games after the first two are abandoned at this date. Those that were here and are not listed have
/// ended elsewhere.
pub fn set_list(
    storage: &dyn Storage,
    mode: Mode,
    games: &[SavedGame],
    date: Date,
) -> Result<(), Fault> {
    let before = heads(storage, mode);
    let was_here = |game: &SavedGame| before.iter().any(|head| head.id == game.log.id.0);
    // A game that takes another id is written under it before its old one is written over.
    let mut in_order = Vec::from_iter(games.iter().enumerate());
    in_order.sort_by_key(|(_, game)| was_here(game));
    let mut written = Vec::new();
    for (place, game) in in_order {
        written
            .push((place, SaveWriter::default().write_body(storage, &game.log, game.time.into())?));
    }
    for (place, head) in written {
        match slots(mode).get(place) {
            Some(slot) => slot.write(storage, head)?,
            None => unrecorded::add(storage, Head { ended: Some(date), ..head })?,
        }
    }
    slots(mode).into_iter().skip(games.len()).for_each(|slot| storage.remove(&slot.key()));
    for gone in before.iter().filter(|head| games.iter().all(|game| game.log.id.0 != head.id)) {
        Slot::of_mode(mode).mark_finished(storage, gone.id);
        remove_game(storage, gone.id);
    }
    Ok(())
}

fn slots(mode: Mode) -> [Slot; 2] {
    [Slot::of_mode(mode), Slot::of_mode(mode).earlier()]
}

fn heads(storage: &dyn Storage, mode: Mode) -> Vec<Head> {
    slots(mode).into_iter().filter_map(|slot| slot.read(storage).ok()?).collect()
}
