//! A proof's steps beside a board. Pressing one shows it alone on the board.

use mineshaft_coach::advice::Advice;
use mineshaft_shell::board::Board;
use mineshaft_shell::widgets::toggle;
use sycamore::prelude::*;

/// The one step that the board shows, rather than all of them.
#[derive(Clone, Copy)]
pub struct Steps(Signal<Option<usize>>);

impl Steps {
    pub fn new() -> Self {
        Self(create_signal(None))
    }

    /// The board follows the chosen step for as long as the current view lives.
    pub fn connect(self, board: Board) {
        create_effect(move || {
            let page = self.0.get().map_or(0, |step| step + 1);
            let mut view = board.view();
            let mut aids = std::mem::take(&mut view.aids);
            let grid = view.grid();
            aids.turn_to(page, grid);
            aids.marked(grid)
                .inspect(|&range| view.bring_into_view(&|viewport| viewport.reveal(range)));
            view.show_with(aids);
        });
    }

    pub fn list(self, advice: Advice) -> View {
        let chosen = self.0;
        chosen.set_silent(None);
        let steps = advice.pages.into_iter().enumerate().map(|(index, page)| {
            let is_chosen = move || chosen.get() == Some(index);
            let step = toggle("step", page.text.into(), is_chosen, move || {
                chosen.set(if is_chosen() { None } else { Some(index) })
            });
            view! { li { (step) } }
        });
        let steps: Vec<View> = steps.collect();
        if steps.is_empty() {
            View::new()
        } else {
            view! { ol { (steps) } }
        }
    }
}
