//! Saved games. A save is the game's log in chunks, so that a move rewrites only the last chunk. A
//! small head in a slot names the game that the slot holds.

mod head;
mod lists;
mod slots;
mod stakes;
mod unrecorded;
mod writer;

use mineshaft_engine::Millis;
use mineshaft_engine::act::Act;
use mineshaft_engine::log::{Line, Log, readable_lines};
use mineshaft_engine::mode::Modes;
use mineshaft_engine::ruleset::{Mode, Ruleset};
use mineshaft_engine::state::GameState;

pub use self::lists::{list, set_list};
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
    pub(crate) modes: Modes,
    pub(crate) writer: SaveWriter,
}

impl Loaded {
    /// For a game whose clock stood at `time` or later. `None` if a line does not fit.
    pub(crate) fn replay(log: Log, modes: Modes, time: Millis, writer: SaveWriter) -> Option<Self> {
        let (state, last) = log.play(modes).ok()?;
        Some(Self { state, time: time.max(last), log, modes, writer })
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

/// A game whose mode is not among `modes` is taken at its word.
pub fn outline(storage: &dyn Storage, modes: Modes, slot: Slot) -> Result<Option<Outline>, Fault> {
    if modes.knows(slot.mode()) {
        let loaded = load(storage, modes, slot)?;
        return Ok(loaded.map(|loaded| Outline::of(&loaded.state, loaded.time)));
    }
    let Some(head) = slot.read(storage).inspect_err(|_| set_aside(storage, slot))? else {
        return Ok(None);
    };
    Ok(Some(Outline {
        ruleset: head.ruleset,
        floor: floor(storage, head),
        time: head.time(storage),
    }))
}

/// Replays the game in a slot. One that is damaged, or from a newer release, is set aside.
pub fn load(storage: &dyn Storage, modes: Modes, slot: Slot) -> Result<Option<Loaded>, Fault> {
    if !modes.knows(slot.mode()) {
        return Ok(None);
    }
    let replay = |head: head::Head| {
        let chunks = head.read_chunks(storage)?;
        let loaded = Loaded::replay(
            head.log(&chunks),
            modes,
            head.time(storage),
            SaveWriter::stored(&chunks),
        )?;
        Some(loaded).filter(|loaded| loaded.state.report().is_none() && head.ended.is_none())
    };
    let loaded = slot
        .read(storage)
        .and_then(|head| head.map(|head| replay(head).ok_or(Fault::Unreadable)).transpose());
    loaded.inspect_err(|_| set_aside(storage, slot))
}

fn set_aside(storage: &dyn Storage, slot: Slot) {
    if store::set_aside(storage, &slot.key()).is_ok() {
        storage.remove(&slot.key());
    }
}

/// Whether a game is worth keeping when a new one takes its slot.
pub(crate) fn is_long(ruleset: Ruleset, time: Millis, lines: &str) -> bool {
    let mut acts = readable_lines(lines).filter(|line| matches!(line, Line::Act(_)));
    ruleset.day().is_some()
        || ruleset.is_challenge()
        || time >= LONG_TIME
        || acts.nth(LONG_ACTS - 1).is_some()
        || readable_lines(lines).any(|line| line == Line::Act(Act::Descend))
}

/// The last that was dealt.
fn floor(storage: &dyn Storage, head: head::Head) -> u32 {
    if !matches!(head.ruleset.mode(), Mode::Other(_)) {
        return 1;
    }
    let lines = head.read_chunks(storage).unwrap_or_default().concat();
    let deals = readable_lines(&lines).filter(|line| matches!(line, Line::Act(Act::Deal(_))));
    deals.count().max(1) as u32
}
