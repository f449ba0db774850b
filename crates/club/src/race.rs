//! The mode of a racer's round: a classic board, on which the first mines cost a life and not the game.

use mineshaft_engine::act::{Act, Event};
use mineshaft_engine::dealing::Dealt;
use mineshaft_engine::face::{Face, Scenery};
use mineshaft_engine::log::{GameId, Log, Note};
use mineshaft_engine::misfit::Cause;
use mineshaft_engine::mode::{ModeRules, ModeState};
use mineshaft_engine::ruleset::{Dealing, Mode, Ruleset};
use mineshaft_engine::state::GameState;
use mineshaft_engine::word::Word;
use mineshaft_engine::{Date, Millis};
use mineshaft_rules::{Cell, Grid, Move, Spec};
use serde::{Deserialize, Serialize};

const NAME: Word = Word::new("race");
pub const MODE: Mode = Mode::Other(NAME);
/// A racer is out once they have hit this many mines.
pub const LIVES: u32 = 3;
/// What a mine adds to a racer's time. The log's own clock leaves it out.
pub const PENALTY: Millis = 10_000;

pub struct Race;

#[derive(Default)]
struct Racer {
    mines_hit: u32,
}

/// A line of a racer's log, as the room has it: its time, its kind and its cell's index. It is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RaceMove(u32, Kind, u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Kind {
    #[serde(rename = "o")]
    Open,
    #[serde(rename = "c")]
    Chord,
    #[serde(rename = "m")]
    Mark,
}

pub fn ruleset(board: Spec) -> Ruleset {
    Ruleset::of_mode(NAME, board, Dealing::NoGuess(None), None)
}

/// The log of a round that began at this `date`.
pub fn log(id: GameId, board: Spec, dealt: &Dealt, date: Date, moves: &[RaceMove]) -> Log {
    let mut log = Log::new(id, ruleset(board));
    log.push_note(0, Note::Date(date));
    log.push_act(0, &Act::Deal(dealt.clone()));
    for made in moves {
        if let Some(act) = made.on(board.grid()) {
            log.push_act(made.time(), &Act::Move(act));
        }
    }
    log
}

/// It is 0 in any other game. A chord over several mines counts once.
pub fn mines_hit(state: &GameState) -> u32 {
    state.mode_state::<Racer>().map_or(0, |racer| racer.mines_hit)
}

impl RaceMove {
    pub fn new(time: Millis, made: Move, grid: Grid) -> Self {
        let (kind, cell) = match made {
            Move::Open(cell) => (Kind::Open, cell),
            Move::Chord(cell) => (Kind::Chord, cell),
            Move::Mark(cell) => (Kind::Mark, cell),
            _ => unreachable!("the engine knows no other move"),
        };
        Self(time as u32, kind, grid.index(cell) as u32)
    }

    pub fn time(self) -> Millis {
        self.0.into()
    }

    pub fn at_time(self, time: Millis) -> Self {
        Self(time as u32, self.1, self.2)
    }

    /// `None` if its cell is not on this grid.
    pub fn on(self, grid: Grid) -> Option<Move> {
        let Self(_, kind, index) = self;
        let cell = (index < grid.area()).then(|| grid.cell(index as usize))?;
        Some(match kind {
            Kind::Open => Move::Open(cell),
            Kind::Chord => Move::Chord(cell),
            Kind::Mark => Move::Mark(cell),
        })
    }
}

impl ModeRules for Race {
    fn mode(&self) -> Mode {
        MODE
    }

    fn begin(&self, stated: Ruleset) -> Result<Box<dyn ModeState>, Cause> {
        if stated != ruleset(stated.board()) {
            return Err(Cause::ImpossibleRuleset);
        }
        Ok(Box::new(Racer::default()))
    }
}

impl ModeState for Racer {
    fn survive_mine(&mut self) -> Option<Vec<Event>> {
        self.mines_hit += 1;
        (self.mines_hit < LIVES).then(Vec::new)
    }

    fn scenery(&self) -> Option<&dyn Scenery> {
        Some(&CoveredMines)
    }
}

/// A racer who is out is not shown the mines, since the others race on. Their replay shows them.
#[derive(Debug)]
struct CoveredMines;

impl Scenery for CoveredMines {
    fn face(&self, _: Cell, face: Face) -> Face {
        match face {
            Face::Mine => Face::Covered,
            Face::WrongFlag => Face::Flag,
            face => face,
        }
    }

    fn decoration(&self, _: Cell, _: Face) -> u32 {
        0
    }
}
