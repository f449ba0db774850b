//! Saved games. A save is the game's log in chunks, so that a move rewrites only the last chunk. A
//! small head in a slot names the game that the slot holds.

mod head;
mod slots;
mod stakes;
mod unrecorded;
mod writer;

use mineshaft_engine::Millis;
use mineshaft_engine::face::Faces;
use mineshaft_engine::log::{Line, Log, readable_lines};
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::state::{Act, GameState};

pub use self::slots::Slot;
pub(crate) use self::slots::{end_elsewhere, put};
pub use self::stakes::{Fate, Stake, at_stake};
pub use self::unrecorded::{forget_recorded, unrecorded};
pub(crate) use self::writer::SaveWriter;
use crate::NewGame;
use crate::store::{self, Fault, Storage};

const LONG_ACTS: usize = 15;
const LONG_TIME: Millis = 20_000;

/// A save that has been replayed through the rules.
pub struct Loaded {
    pub(crate) state: GameState,
    pub time: Millis,
    pub(crate) log: Log,
    pub(crate) writer: SaveWriter,
}

impl Loaded {
    /// For a game whose clock stood at `time` or later. `None` if a line does not fit.
    pub(crate) fn replay(log: Log, time: Millis, writer: SaveWriter) -> Option<Self> {
        let (state, last) = log.replay(&mut |_, _, _| Ok(())).ok()?;
        Some(Self { state, time: time.max(last), log, writer })
    }

    pub fn state(&self) -> &GameState {
        &self.state
    }

    pub fn began_as(&self, game: &NewGame) -> bool {
        game.is_start_of(&self.log)
    }
}

/// What the title says of a saved game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outline {
    pub ruleset: Ruleset,
    pub floor: u32,
    pub time: Millis,
}

impl Outline {
    pub fn of(state: &GameState, time: Millis) -> Self {
        Self { ruleset: state.ruleset(), floor: state.floor(), time }
    }
}

/// A run is not replayed for it, since the page's first module lacks its rules.
pub fn outline(storage: &dyn Storage, slot: Slot) -> Result<Option<Outline>, Fault> {
    let run = slot.read(storage).ok().flatten().filter(|head| head.ruleset.is_endless());
    match run.and_then(|head| Some((head, head.read_chunks(storage)?.concat()))) {
        Some((head, lines)) => Ok(Some(Outline {
            ruleset: head.ruleset,
            floor: floor(head.ruleset, &lines),
            time: head.time(storage),
        })),
        None => Ok(load(storage, slot)?.map(|loaded| Outline::of(&loaded.state, loaded.time))),
    }
}

/// Replays the game in a slot. One that is damaged, or from a newer release, is set aside.
pub fn load(storage: &dyn Storage, slot: Slot) -> Result<Option<Loaded>, Fault> {
    let replay = |head: head::Head| {
        let chunks = head.read_chunks(storage)?;
        let loaded =
            Loaded::replay(head.log(&chunks), head.time(storage), SaveWriter::stored(&chunks))?;
        Some(loaded).filter(|loaded| loaded.state.report().is_none() && head.ended.is_none())
    };
    let loaded = slot
        .read(storage)
        .and_then(|head| head.map(|head| replay(head).ok_or(Fault::Unreadable)).transpose());
    if loaded.is_err() && store::set_aside(storage, &slot.key()).is_ok() {
        storage.remove(&slot.key());
    }
    loaded
}

/// Whether a game is worth keeping when a new one takes its slot.
pub(crate) fn is_long(ruleset: Ruleset, time: Millis, lines: &str) -> bool {
    let mut acts = readable_lines(lines).filter(|line| matches!(line, Line::Act(_)));
    ruleset.day().is_some()
        || ruleset.is_challenge()
        || time >= LONG_TIME
        || acts.nth(LONG_ACTS - 1).is_some()
        || floor(ruleset, lines) > 1
}

fn floor(ruleset: Ruleset, lines: &str) -> u32 {
    let goes_down = |line: &Line| match line {
        Line::Act(Act::Descend) => !ruleset.has_strata(),
        _ => matches!(line, Line::Act(Act::TakeWay(_))),
    };
    1 + readable_lines(lines).filter(goes_down).count() as u32
}
