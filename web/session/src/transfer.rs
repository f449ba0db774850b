//! What local storage gives to an export, and takes from one.

use std::collections::BTreeMap;

use mineshaft_engine::log::Log;
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::verify::{GameResult, verify};
use mineshaft_protocol::records::ExportAll;
use mineshaft_records::export::{LocalData, SavedGame};
use mineshaft_records::messages::Messages;
use mineshaft_records::modes;
use mineshaft_records::record::Record;
use mineshaft_records::summary::Summary;
use mineshaft_text::Lang;
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use crate::save::{self, Loaded, Slot};
use crate::store::{self, Fault, Storage, Stored};

/// A stored value that an export holds too.
pub trait Exported: Stored {
    /// Its name in the export's heading.
    const FIELD: &str;
    /// Progress is the player's on every device, but a choice of controls or look is each device's own.
    const IS_PROGRESS: bool = true;

    /// Merges the export's value with this one, or lets it take its place.
    fn take_in(&mut self, exported: Self);

    /// If some of it is impossible, gives what is left of it.
    fn repaired(self) -> Result<Self, Option<Self>> {
        Ok(self)
    }

    /// Says that it could not be read whole.
    fn fault(lang: Lang) -> &'static str;
}

/// Merges another device's value, as it was stored there, with the one that is stored here.
pub fn merge_stored<T: Exported + Clone>(storage: &dyn Storage, text: &str) -> Result<T, Fault> {
    let theirs: T = store::from_text(text).ok_or(Fault::Unreadable)?;
    let theirs = theirs.repaired().unwrap_or_else(Option::unwrap_or_default);
    let mut merged = T::default();
    store::update(storage, &mut merged, &|own| own.take_in(theirs.clone()))?;
    Ok(merged)
}

/// A value's field in an export.
pub type Field = (&'static str, Box<RawValue>);

pub fn field<T: Exported>(value: &T) -> Field {
    (T::FIELD, to_json(value))
}

/// The fields, and the saved games.
pub fn export(fields: Vec<Field>, storage: &dyn Storage) -> ExportAll {
    let saved =
        |(_, loaded): (Slot, Loaded)| SavedGame { time: loaded.time as u32, log: loaded.log };
    let mut fields = BTreeMap::from_iter(fields);
    fields.insert("saves", to_json(&Vec::from_iter(saves(storage).map(saved))));
    ExportAll { local_data: to_json(&fields).get().into() }
}

/// As much of an export's value as is sound. If that is not all of it, `faults` is told.
pub fn read<T: Exported>(data: &LocalData, lang: Lang, faults: &mut Vec<String>) -> Option<T> {
    let read = serde_json::from_str(data.documents.get(T::FIELD)?).map_err(|_| None);
    read.and_then(T::repaired).map(Some).unwrap_or_else(|rest| {
        faults.push(lang.export_fault_at_line(data.line, T::fault(lang)));
        rest
    })
}

/// Stores an export's saved games, and gives the faults of those that are left out. `history` is the
/// records as they stand once the export's games are among them.
pub fn restore_saves(
    storage: &dyn Storage,
    data: &LocalData,
    history: &[Summary],
    lang: Lang,
) -> Vec<String> {
    for (slot, Loaded { log, .. }) in saves(storage) {
        // Another device may have abandoned its copy while this one was played further.
        let went_on = |game: &Summary, ended: &Summary| {
            ended.result == GameResult::Unfinished && game.time > ended.time
        };
        if ending(&log, history).is_some_and(|(game, ended)| !went_on(&game, ended)) {
            save::end_elsewhere(storage, slot, &log);
        }
    }
    let under_way = data.saves.iter().filter(|game| ending(&game.log, history).is_none());
    let refused = under_way.filter(|game| restore_save(storage, game).is_none());
    let fault = || lang.export_fault_at_line(data.line, lang.save_refused(lang.save_no_room()));
    refused.map(|_| fault()).collect()
}

/// The saved games of the wanted rules, as the records would list them if they ended now.
pub fn summaries(storage: &dyn Storage, wanted: fn(Ruleset) -> bool) -> Vec<(Slot, Summary)> {
    let saves = saves(storage).filter(|(_, loaded)| wanted(loaded.log.ruleset));
    saves.filter_map(|(slot, loaded)| Some((slot, summary(&loaded.log)?))).collect()
}

fn saves(storage: &dyn Storage) -> impl Iterator<Item = (Slot, Loaded)> {
    let slots = Slot::all(modes::ALL.others());
    slots.into_iter().filter_map(|slot| Some((slot, save::load(storage, modes::ALL, slot).ok()??)))
}

fn summary(log: &Log) -> Option<Summary> {
    Some(Summary::of(&Record {
        game: verify(log, modes::ALL).ok()?,
        log: log.clone(),
        is_version_1: false,
    }))
}

/// A saved game's summary and its record, if it has one.
fn ending<'a>(log: &Log, history: &'a [Summary]) -> Option<(Summary, &'a Summary)> {
    let game = summary(log)?;
    history.iter().find(|ended| ended.is_same_game(&game)).map(|ended| (game, ended))
}

/// `None` if there is no room. Of two copies of a game, the one here stays unless the other goes on
/// from it.
fn restore_save(storage: &dyn Storage, SavedGame { time, log }: &SavedGame) -> Option<()> {
    let current = Slot::of(log.ruleset);
    let slot = match saves(storage).find(|(_, here)| here.log.id == log.id) {
        Some((slot, here)) if log.goes_on_from(&here.log) => slot,
        Some(_) => return Some(()),
        None if current.has_finished(storage, log.id.0) => return Some(()),
        None if save::unrecorded(storage).iter().any(|ended| ended.id == log.id) => return Some(()),
        None => [current, current.earlier()].into_iter().find(|slot| slot.is_free(storage))?,
    };
    save::put(storage, slot, log, (*time).into()).ok()
}

fn to_json(value: &impl Serialize) -> Box<RawValue> {
    to_raw_value(value).expect("its keys are text")
}
