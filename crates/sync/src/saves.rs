//! The saved games of one mode. Each list has the current game first.

use std::cmp::Reverse;

use mineshaft_engine::act::Act;
use mineshaft_engine::log::{GameId, Line, Log, readable_lines};
use mineshaft_protocol::club::Refusal;
use mineshaft_records::export::SavedGame;
use mineshaft_records::{fingerprint, record};
use serde::{Deserialize, Serialize};

use crate::Fault;
use crate::games::GameCopy;

const VERSION: u32 = 1;

/// The stored format. What changes with each move comes last, so that the rest need not be sent again.
#[derive(Serialize, Deserialize)]
struct Body<T> {
    version: u32,
    /// The current game is the last.
    data: T,
}

#[derive(Serialize, Deserialize)]
struct StoredSave {
    log: Log,
    time: u32,
}

pub fn to_body(saves: &[SavedGame]) -> String {
    let data = saves.iter().rev().map(|save| StoredSave { log: save.log.clone(), time: save.time });
    serde_json::to_string(&Body { version: VERSION, data: Vec::from_iter(data) })
        .unwrap_or_default()
}

/// A body that cannot be read is from a newer release, and must not be written over.
pub fn from_body(body: &str) -> Result<Vec<SavedGame>, Fault> {
    let body = serde_json::from_str::<Body<Vec<StoredSave>>>(body).ok();
    let body =
        body.filter(|body| body.version <= VERSION).ok_or(Fault::Refused(Refusal::Outdated))?;
    Ok(body
        .data
        .into_iter()
        .rev()
        .map(|StoredSave { log, time }| SavedGame { time, log })
        .collect())
}

/// A clock that has run on is no change.
pub fn are_same(one: &[SavedGame], other: &[SavedGame]) -> bool {
    one.iter().map(|save| &save.log).eq(other.iter().map(|save| &save.log))
}

/// For when both have changed since `base`. The game that went furthest comes first. One that was played
/// on in both places becomes two.
pub fn merge(own: &[SavedGame], theirs: &[SavedGame], base: &[SavedGame]) -> Vec<SavedGame> {
    let mut all =
        Vec::from_iter(still_wanted(own, theirs, base).chain(still_wanted(theirs, own, base)));
    all.sort_by_cached_key(|save| Reverse((reach(&save.log), save.log.lines.clone())));
    let mut merged: Vec<SavedGame> = Vec::new();
    for save in all {
        if merged.iter().any(|further| holds(&further.log, &save.log)) {
            continue;
        }
        match merged.iter().find(|further| further.log.id == save.log.id) {
            Some(further) => merged.extend(branch(save, &further.log)),
            None => merged.push(save.clone()),
        }
    }
    merged
}

/// What is left of a saved game, given what the records hold under its id.
pub fn unless_ended(save: &SavedGame, recorded: &GameCopy) -> Option<SavedGame> {
    if recorded.is_deleted() {
        return None;
    }
    match recorded.line.as_deref().and_then(record::log_in) {
        None => Some(save.clone()),
        Some(ended) if holds(&ended, &save.log) || has_one_try(&ended) => None,
        // It was only abandoned there, so its end here will replace that record.
        Some(ended) if holds(&save.log, &ended) => Some(save.clone()),
        Some(ended) => branch(save, &ended),
    }
}

/// Leaves out those that the other side has dropped, and this side has not touched.
fn still_wanted<'a>(
    side: &'a [SavedGame],
    other: &[SavedGame],
    base: &[SavedGame],
) -> impl Iterator<Item = &'a SavedGame> {
    side.iter().filter(|save| {
        other.iter().any(|others| others.log.id == save.log.id)
            || base.iter().all(|before| before.log != save.log)
    })
}

/// The save under an id of its own, which is the same on every device.
fn branch(save: &SavedGame, other: &Log) -> Option<SavedGame> {
    if has_one_try(other) {
        return None;
    }
    let id = GameId(fingerprint(save.log.lines.as_bytes()) ^ other.id.0);
    Some(SavedGame { time: save.time, log: Log { id, ..save.log.clone() } })
}

fn has_one_try(log: &Log) -> bool {
    log.ruleset.day().is_some() || log.ruleset.is_challenge()
}

/// A game's lines say when it began, so two with the same start are one game, whatever their ids.
fn holds(log: &Log, start: &Log) -> bool {
    log.ruleset == start.ruleset && log.lines.starts_with(&start.lines)
}

/// Its floors, whether it is a first try, and its acts.
fn reach(log: &Log) -> (usize, bool, usize) {
    let acts = || readable_lines(&log.lines).filter(|line| matches!(line, Line::Act(_)));
    let floors = acts().filter(|line| matches!(line, Line::Act(Act::Deal(_)))).count();
    (floors, has_one_try(log), acts().count())
}
