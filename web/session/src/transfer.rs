//! What local storage gives to an export, and takes from one.

use mineshaft_coach::training::Training;
use mineshaft_engine::log::Log;
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::verify::{GameResult, verify};
use mineshaft_protocol::records::ExportAll;
use mineshaft_records::export::{LocalData, SavedGame};
use mineshaft_records::messages::Messages;
use mineshaft_records::record::Record;
use mineshaft_records::summary::Summary;
use mineshaft_records::tries::Tries;
use mineshaft_text::Lang;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::collection::Collection;
use crate::depths::Depths;
use crate::save::{self, Loaded, Slot};
use crate::settings::Settings;
use crate::speed_play::SpeedPlay;
use crate::store::{self, Storage};

/// A long press outside this range, in milliseconds, would make touch unplayable.
const LONG_PRESS: std::ops::RangeInclusive<u16> = 50..=5_000;

/// The parts of an export that are sound. The page merges them with its own.
#[derive(Debug, Default)]
pub struct Restored {
    pub settings: Option<Settings>,
    pub depths: Depths,
    pub training: Training,
    pub collection: Collection,
    pub speed_play: Option<SpeedPlay>,
    pub faults: Vec<String>,
}

pub fn export(
    settings: &Settings,
    depths: &Depths,
    training: &Training,
    collection: &Collection,
    speed_play: &SpeedPlay,
    storage: &dyn Storage,
) -> ExportAll {
    #[derive(Serialize)]
    struct Fields<'a> {
        settings: &'a Settings,
        depths: &'a Depths,
        training: &'a Training,
        collection: &'a Collection,
        speed_play: &'a SpeedPlay,
        tries: Tries,
        saves: Vec<SavedGame>,
    }
    let saves = saves(storage)
        .map(|(_, loaded)| SavedGame { time: loaded.time as u32, log: loaded.log })
        .collect();
    let local_data = serde_json_wasm::to_string(&Fields {
        settings,
        depths,
        training,
        collection,
        speed_play,
        tries: store::load(storage).ok().flatten().unwrap_or_default(),
        saves,
    });
    ExportAll { local_data: local_data.expect("its keys are text") }
}

/// Stores an export's saved games, and reads the rest of its heading. `history` is the records as
/// they stand once the export's games are among them.
pub fn restore(
    storage: &dyn Storage,
    data: &LocalData,
    history: &[Summary],
    lang: Lang,
) -> Restored {
    let mut restored = Restored::default();
    let mut faults = Vec::new();
    if let Some(json) = &data.settings {
        restored.settings =
            parse(json).filter(|settings: &Settings| LONG_PRESS.contains(&settings.long_press_ms));
        faults.extend(restored.settings.is_none().then(|| lang.import_bad_settings().into()));
    }
    if let Some(depths) = data.depths.as_deref().map(parse::<Depths>) {
        faults.extend(
            (!depths.as_ref().is_some_and(Depths::is_possible))
                .then(|| lang.import_bad_depths().into()),
        );
        restored.depths = depths.unwrap_or_default();
    }
    if let Some(mut training) = data.training.as_deref().map(parse::<Training>) {
        faults.extend(
            training
                .as_mut()
                .is_none_or(Training::drop_impossible)
                .then(|| lang.import_bad_training().into()),
        );
        restored.training = training.unwrap_or_default();
    }
    if let Some(collection) = data.collection.as_deref().map(parse::<Collection>) {
        faults.extend(collection.is_none().then(|| lang.import_bad_collection().into()));
        restored.collection = collection.unwrap_or_default();
    }
    if let Some(json) = &data.speed_play {
        restored.speed_play = parse(json);
        faults.extend(restored.speed_play.is_none().then(|| lang.import_bad_settings().into()));
    }
    if let Some(tries) = data.tries.as_deref().and_then(parse::<Tries>) {
        let _ = store::update(storage, &mut Tries::default(), &|kept| kept.merge(&tries));
    }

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
    faults.extend(refused.map(|_| lang.save_refused(lang.save_no_room())));
    restored.faults = faults
        .into_iter()
        .map(|cause: String| lang.export_fault_at_line(data.line, cause))
        .collect();
    restored
}

/// The saved games of the wanted rules, as the records would list them if they ended now.
pub fn summaries(storage: &dyn Storage, wanted: fn(Ruleset) -> bool) -> Vec<(Slot, Summary)> {
    let saves = saves(storage).filter(|(_, loaded)| wanted(loaded.log.ruleset));
    saves.filter_map(|(slot, loaded)| Some((slot, summary(&loaded.log)?))).collect()
}

fn saves(storage: &dyn Storage) -> impl Iterator<Item = (Slot, Loaded)> {
    Slot::ALL.into_iter().filter_map(|slot| Some((slot, save::load(storage, slot).ok()??)))
}

fn summary(log: &Log) -> Option<Summary> {
    Some(Summary::of(&Record { game: verify(log).ok()?, log: log.clone(), is_version_1: false }))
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

fn parse<T: DeserializeOwned>(json: &str) -> Option<T> {
    serde_json_wasm::from_str(json).ok()
}
