//! One game may arrive under several ids: as a replay in some format, in a friend's export, or from
//! version 1. The records keep the copy that is nearest to the game itself.

use std::collections::{HashMap, HashSet};

use mineshaft_engine::Millis;
use mineshaft_engine::log::GameId;
use mineshaft_engine::ruleset::{Dealing, Mode};
use mineshaft_engine::verify::GameResult;

use crate::summary::Summary;
use crate::version_1;

/// Formats differ in how finely they keep a game's time and its date.
const COARSEST_TIME: u32 = 10;
const COARSEST_DATE: Millis = 1_000;

pub struct Sorted<T> {
    /// The offered games that are to be kept.
    pub new: Vec<(Summary, T)>,
    /// The kept games that a better copy replaces.
    pub replaced: Vec<GameId>,
}

/// A later one is nearer to the game itself.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    Replay,
    OthersExport,
    Own,
}

pub fn sort_out<T>(mut offered: Vec<(Summary, T)>, kept: &[Summary]) -> Sorted<T> {
    version_1::drop_kept(&mut offered, kept);

    let mut by_layout: HashMap<u32, Vec<&Summary>> =
        offered.iter().map(|(game, _)| (game.layout, Vec::new())).collect();
    for game in kept {
        by_layout.entry(game.layout).and_modify(|others| others.push(game));
    }
    let mut dropped = HashSet::new();
    for (game, _) in &offered {
        let others = by_layout.entry(game.layout).or_default();
        let is_copy = |other: &&Summary| other.id != game.id && is_same_game(game, other);
        let is_as_good = |other: &&Summary| source(other) >= source(game);
        if others.iter().any(|other| is_copy(other) && is_as_good(other)) {
            dropped.insert(game.id);
        } else {
            dropped.extend(others.extract_if(.., |other| is_copy(other)).map(|other| other.id));
            others.push(game);
        }
    }
    // A game that is offered again under its own id is not replaced by that.
    let staying = HashSet::<_>::from_iter(by_layout.values().flatten().map(|game| game.id));
    dropped.retain(|id| !staying.contains(id));
    let replaced = kept.iter().map(|game| game.id).filter(|id| dropped.contains(id)).collect();
    offered.retain(|(game, _)| !dropped.contains(&game.id));
    Sorted { new: offered, replaced }
}

fn source(game: &Summary) -> Source {
    match game.ruleset.dealing() {
        _ if !game.imported => Source::Own,
        Dealing::Given { .. } => Source::Replay,
        _ => Source::OthersExport,
    }
}

/// For two games on one layout.
fn is_same_game(one: &Summary, other: &Summary) -> bool {
    let course = |game: &Summary| (game.ruleset.board(), game.result, game.solved_bbbv);
    if course(one) != course(other) || !(one.imported || other.imported) {
        return false;
    }
    let are_replays = source(one) == Source::Replay && source(other) == Source::Replay;
    if are_replays && !may_be_replay_of(one, other) && !may_be_replay_of(other, one) {
        return false;
    }
    let is_as_long = one.time.abs_diff(other.time) <= COARSEST_TIME;
    if one.date > 0 && one.date.abs_diff(other.date) < COARSEST_DATE {
        // A replay ends at its last move, but the clock of a game that was left ran on.
        return is_as_long || one.result == GameResult::Unfinished;
    }
    is_as_long && (may_be_replay_of(one, other) || may_be_replay_of(other, one))
}

/// Not every format keeps a date or a name.
fn may_be_replay_of(replay: &Summary, game: &Summary) -> bool {
    let names = [replay, game].map(|game| game.player.trim());
    source(replay) == Source::Replay
        // A friend's export may hold practice on the same board, which is not from a replay.
        && (game.imported || replay.ruleset.mode() == Mode::Classic)
        && (names[0] == names[1] || names.contains(&""))
}
