//! The games that can follow this one.

use mineshaft_engine::act::Act;
use mineshaft_engine::log::{Line, Note, readable_lines};
use mineshaft_engine::ruleset::Mode;
use mineshaft_rules::Cell;

use super::Session;
use crate::NewGame;

impl Session {
    /// What Restart starts, if that has the same mines again. Other games get new ones.
    pub fn next_try(&self) -> Option<NewGame> {
        let ruleset = self.game.log.ruleset;
        if ruleset.is_challenge() || self.is_repeat() {
            return None;
        }
        match self.game.log.given_board() {
            Ok(Some(board)) => Some(NewGame::practice(&board).with_safe_start(self.first_cell())),
            _ if ruleset.day().is_some() && self.game.has_begun() => {
                Some(NewGame::from(ruleset).seen_before())
            }
            _ => ruleset.has_known_mines().then(|| ruleset.into()),
        }
    }

    /// Once a game of one board is over, practice on that board.
    pub fn same_board(&self) -> Option<NewGame> {
        let board = self.state().finished_board()?;
        let mut game = NewGame::practice(&board).with_safe_start(self.first_cell());
        if self.is_repeat() || self.game.log.ruleset.mode() != Mode::Practice {
            game.0.push_note(0, Note::Repeat);
        }
        Some(game)
    }

    /// The cell to mark until practice has begun.
    pub fn safe_start(&self) -> Option<Cell> {
        if self.state().has_open_cells() { None } else { self.first_cell() }
    }

    /// Where a board that needs no guess begins.
    fn first_cell(&self) -> Option<Cell> {
        let log = &self.game.log;
        let grid = self.state().grid();
        let logged = readable_lines(&log.lines).find_map(|line| match line {
            Line::Note(Note::SafeStart(index)) => Some(grid.cell(index as usize)),
            Line::Act(Act::Deal(dealt)) if self.state().grade().is_some() => {
                Some(dealt.start(grid))
            }
            _ => None,
        });
        logged.or(log.ruleset.fixed_start()).filter(|&cell| grid.contains(cell))
    }

    fn is_repeat(&self) -> bool {
        self.notes().any(|note| note == Note::Repeat)
    }
}
