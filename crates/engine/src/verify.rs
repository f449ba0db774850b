//! Replays a log and derives all that can be known of its game. Nothing derived is ever read from a
//! file.

use mineshaft_rules::Figures;
use mineshaft_solver::dealing_budget;

use crate::act::Act;
use crate::board::Grade;
use crate::dealing::Dealt;
use crate::guess::Referee;
pub use crate::log::recording::Floor;
use crate::log::recording::FloorBuilder;
use crate::log::{Line, Log, Note};
use crate::misfit::{Cause, Misfit};
use crate::mode::Modes;
use crate::state::{Ending, GameState};
use crate::{Date, Millis};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Won,
    Lost,
    /// Under way, or abandoned.
    Unfinished,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Verified {
    pub result: GameResult,
    /// On the game's clock.
    pub time: Millis,
    /// With the time bonus, once the game is over.
    pub score: u64,
    /// The grade of the first board, if the ruleset promises that it needs no guess and the solver
    /// agrees.
    pub grade: Option<Grade>,
    /// When play began.
    pub date: Date,
    /// For each [`Device`](crate::log::Device), whether it was used.
    pub devices: [bool; 3],
    pub assisted: bool,
    pub paused: bool,
    /// The player had seen the board in an earlier try, or could study it before the clock ran.
    pub knew_board: bool,
    /// Empty if no mines were ever laid.
    pub floors: Vec<Floor>,
}

/// Gives the game that a log describes, or the first line that does not fit the rules.
pub fn verify(log: &Log, modes: Modes) -> Result<Verified, Misfit> {
    let mut floors = Vec::new();
    let mut floor = FloorBuilder::default();
    let mut date = None;
    let mut devices = [false; 3];
    let mut paused = false;
    let mut knew_board = false;
    let mut was_dug_for_player = false;
    let mut referee = Referee::default();
    let (state, last) = log.replay(modes, &mut |time, line, state| {
        match *line {
            Line::Note(Note::Date(began)) => date = date.or(Some(began)),
            Line::Note(Note::By(device)) => devices[device as usize] = true,
            Line::Note(Note::Pause) => paused = true,
            Line::Note(Note::Seen) => knew_board = true,
            Line::Act(Act::Deal(ref dealt)) if !may_be_dealt(dealt, state, modes) => {
                let is_daily = log.ruleset.day().is_some();
                return Err(if is_daily { Cause::NotTheDaily } else { Cause::ImpossibleDeal });
            }
            Line::Act(ref act) if !referee.allows(act, state) => {
                return Err(Cause::GuessRuleBroken);
            }
            Line::Act(Act::Descend) => {
                let left = std::mem::replace(&mut floor, FloorBuilder::below(state));
                floors.extend(left.finish(state, None));
            }
            _ => {}
        }
        match line {
            Line::Act(Act::Deal(_)) => was_dug_for_player = date.is_none(),
            Line::Act(act) if act.is_move() && time == 0 => {
                knew_board |= was_dug_for_player && date.is_some();
            }
            _ => {}
        }
        floor.follow(time, line, state);
        Ok(())
    })?;
    let head_start = log.given_board()?.and_then(|board| board.head_start());
    floors.extend(floor.finish(&state, head_start));

    let (result, time, score) = match state.report() {
        Some(report) if report.ending == Ending::Won => {
            (GameResult::Won, report.time, report.total_score)
        }
        Some(report) => (GameResult::Lost, report.time, report.total_score),
        None => (GameResult::Unfinished, last, state.score()),
    };
    let result = if state.mode.has_reached_goal() { GameResult::Won } else { result };
    let grade = if log.ruleset.promises_no_guess() { floors.first().and_then(grade) } else { None };
    let date = date.unwrap_or(0);
    let assisted = state.is_assisted();
    Ok(Verified { result, time, score, grade, date, devices, assisted, paused, knew_board, floors })
}

/// The figures of a game of one board, with none of the solver's checks. They tell of hidden mines.
pub fn figures(log: &Log, modes: Modes) -> Option<Figures> {
    let mut floor = FloorBuilder::default();
    let mut follow = |time, line: &Line, state: &GameState| {
        floor.follow(time, line, state);
        Ok(())
    };
    let (state, _) = log.replay(modes, &mut follow).ok()?;
    let head_start = log.given_board().ok()?.and_then(|board| board.head_start());
    Some(floor.finish(&state, head_start)?.figures)
}

/// Boards that follow from a date or a seed are dealt again and compared.
fn may_be_dealt(dealt: &Dealt, state: &GameState, modes: Modes) -> bool {
    if state.ruleset().day().is_none() && !state.mode.has_fixed_boards() {
        return true;
    }
    let start = dealt.start(state.grid());
    let is_same = |again: Dealt| Dealt { grade: dealt.grade, ..again } == *dealt;
    state.grid().contains(start) && modes.deal(state.deal_request(start, 0)).is_ok_and(is_same)
}

fn grade(floor: &Floor) -> Option<Grade> {
    let layout = &floor.recording.layout;
    let grade = mineshaft_solver::grade(layout, floor.start?, dealing_budget(layout.grid()))?;
    Some(Grade::ALL[grade as usize])
}
