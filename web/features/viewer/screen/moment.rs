//! Stops the viewer at a moment of the review, with its proof on the board.

use mineshaft_coach::advice::Mark;
use mineshaft_coach::review::{Judgement, Proof, Review, Verdict};
use mineshaft_protocol::PackedPosition;
use mineshaft_protocol::solving::{Prove, Proved};
use mineshaft_rules::Cell;
use mineshaft_shell::browser;
use mineshaft_view::aids::Aids;
use mineshaft_view::geometry::CellRange;

use super::player::Player;
use crate::common::requests;

/// An index into the review's moves, or its pauses.
#[derive(Clone, Copy, PartialEq)]
pub enum Moment {
    Move(usize),
    Pause(usize),
}

impl Moment {
    pub fn judgement(self, review: &Review) -> &Judgement {
        match self {
            Moment::Move(index) => &review.moves[index],
            Moment::Pause(index) => &review.moves[review.pauses[index].before],
        }
    }

    pub fn proof(self, review: &Review) -> Option<Proof> {
        match self {
            Moment::Move(index) => review.moves[index].proof,
            Moment::Pause(index) => review.pauses[index].proof,
        }
    }
}

impl Player {
    /// Stops just before a move, and shows on the board what it had to go on.
    pub fn show(self, moment: Moment) {
        let Some(review) = self.review.get_clone_untracked() else { return };
        let made = *moment.judgement(&review);
        let cell = moment.proof(&review).map(|proof| proof.cell);
        self.pause();
        self.change(&|timeline| timeline.stop_before(made.input as usize));
        self.moment.set(Some(moment));
        self.viewer.watched.update_silent(|watched| {
            watched.iter_mut().for_each(|watched| watched.shows_loss = made.exploded)
        });
        browser::document()
            .query_selector(".side")
            .ok()
            .flatten()
            .inspect(|side| side.set_scroll_top(0));
        let view =
            self.read(|timeline| PackedPosition::of(timeline.position()).with_clues_of(timeline));
        requests::ask_own(
            self.app,
            &self.worker.get_clone_untracked(),
            &Prove { view, cell },
            move |answer| {
                let (Ok(Proved { odds, mut advice }), Some(board)) =
                    (answer, self.board.get_clone_untracked())
                else {
                    return;
                };
                if self.moment.get_untracked() != Some(moment) {
                    return self.ask_odds();
                }
                self.advice.set(advice.clone());
                let mut board = board.view();
                let is_move = matches!(moment, Moment::Move(_));
                let grid = board.grid();
                let index = |[x, y]: [u32; 2]| grid.index(Cell::new(x, y)) as u32;
                let is_tried = is_move && made.verdict != Verdict::Proved;
                let clicked =
                    if is_tried { made.cell.map(|cell| (index(cell), Mark::Tried)) } else { None };
                let better = if is_move {
                    made.better.map(|(cell, _)| (index(cell), Mark::Undecided))
                } else {
                    None
                };
                advice.glance.marks.extend(clicked.into_iter().chain(better));
                let mut named = if is_move { made.cells().collect() } else { Vec::new() };
                named.extend(cell);
                let named = CellRange::around(named.into_iter().map(|[x, y]| Cell::new(x, y)));
                named.inspect(|&range| {
                    board.bring_into_view(&|viewport| viewport.reveal_all(range))
                });
                self.replay.get_clone_untracked().borrow_mut().pointer.is_hidden = true;
                board.show_with(Aids::for_explanation(
                    if cell.is_none() { Some(odds) } else { None },
                    advice,
                    grid,
                ));
            },
        );
    }
}
