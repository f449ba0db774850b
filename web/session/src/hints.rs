//! What the Hint button and the odds do to a game.

use mineshaft_coach::advice::{Advice, Odds};
use mineshaft_engine::Millis;
use mineshaft_engine::act::Event;
use mineshaft_engine::face::Face;
use mineshaft_protocol::solving::{Deal, DealAhead, FindOdds, Hint, JudgeGuess};
use mineshaft_rules::Move;
use mineshaft_view::aids::{Aids, Stage};

use crate::Session;

/// Why there is nothing to ask the solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoHint {
    NotDealt,
    StartIsMarked,
    FloorCleared,
}

pub enum SolverRequest {
    Deal(Deal),
    DealAhead(DealAhead),
    Guess(JudgeGuess),
    Hint(Hint),
    Odds(FindOdds),
}

impl Session {
    /// Asks for a hint, then explains it, then makes its move.
    pub fn press_hint(
        &mut self,
        aids: &mut Aids,
        say: &dyn Fn(NoHint) -> Advice,
        now: Millis,
    ) -> Vec<Event> {
        let state = self.state();
        let grid = self.state().grid();
        match aids.stage() {
            _ if self.is_waiting() || state.report().is_some() || state.is_between_floors() => {}
            Stage::Off if self.pending().is_some() || !self.is_local() => {}
            Stage::Off if state.is_board_over() => aids.show(say(NoHint::FloorCleared), grid),
            Stage::Off if !state.is_dealt() => aids.show(say(NoHint::NotDealt), grid),
            Stage::Off if self.safe_start().is_some() => {
                aids.show(say(NoHint::StartIsMarked), grid)
            }
            Stage::Off => aids.start_thinking(),
            Stage::Thinking => {}
            Stage::Glance if aids.advice().pages.is_empty() => aids.close_hint(),
            Stage::Glance => aids.turn_to(aids.advice().first_page, grid),
            Stage::Page(_) => {
                aids.close_hint();
                return self.follow(aids.advice(), now);
            }
        }
        Vec::new()
    }

    /// The game is assisted only if the advice gets to be shown.
    pub fn take_advice(&mut self, aids: &mut Aids, advice: Advice, now: Millis) {
        if aids.take_advice(advice, self.state().grid()) {
            self.mark_assisted(now);
        }
    }

    pub fn take_odds(&mut self, aids: &mut Aids, odds: Odds, now: Millis) {
        if aids.take_odds(odds) {
            self.mark_assisted(now);
        }
    }

    /// Flags the advice's mines and opens its safe cells, whatever marks the player left on them.
    fn follow(&mut self, advice: &Advice, now: Millis) -> Vec<Event> {
        let grid = self.state().grid();
        let mut events = Vec::new();
        for cell in advice.mines.iter().map(|&index| grid.cell(index as usize)) {
            // A question mark takes two presses, and with no flags a press does nothing.
            for _ in 0..2 {
                if matches!(self.state().face(cell), Face::Covered | Face::Question) {
                    events.extend(self.play(Move::Mark(cell), now));
                }
            }
        }
        for cell in advice.safe.iter().map(|&index| grid.cell(index as usize)) {
            if self.state().face(cell) == Face::Flag {
                events.extend(self.play(Move::Mark(cell), now));
            }
            events.extend(self.play(Move::Open(cell), now));
        }
        events
    }
}
