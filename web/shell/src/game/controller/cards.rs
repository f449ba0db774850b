//! Keeps the cells that a hint or the result card speaks of in sight.

use mineshaft_rules::Cell;
use mineshaft_view::aids::{Aids, Stage};
use mineshaft_view::geometry::CellRange;
use mineshaft_view::panel::PanelPlace;

use super::Controller;
use crate::browser;
use crate::game::hud::Card;
use crate::game::speech;

/// Between a floating panel and the edge or the cells, in CSS pixels.
const GAP: i32 = 8;

impl Controller {
    pub(super) fn show_aids(&mut self) {
        let speaker = self.speaker();
        let mut view = self.board.view();
        let session = self.session.borrow();
        let grid = session.state().grid();
        if session.state().report().is_some() {
            // Whatever is marked now belongs to the result card.
            self.hud.show_aids(&Aids::default(), session.state(), String::new());
            self.hud.odds.set(view.aids.has_overlay());
            return view.refresh();
        }
        let concerned = view.aids.concerned(grid);
        // If they do not all fit, the current page's come first.
        for range in concerned.into_iter().chain(view.aids.marked(grid)) {
            view.bring_into_view(&|viewport| viewport.reveal(range));
        }
        let places = speech::hint_places(speaker, &view.aids, session.state());
        self.hud.show_aids(&view.aids, session.state(), places);
        let place = self.hud.hint_place.get_untracked();
        let window = view.viewport.window();
        let place = match concerned.zip(browser::find(".hint")) {
            Some((range, panel)) => {
                let size = [panel.offset_width(), panel.offset_height()];
                let size = size.map(|side| (f64::from(side + GAP) * window.ratio) as i32);
                place.clear_of(view.viewport.range_rect(range), size, window.rect())
            }
            None if view.aids.stage() == Stage::Off => PanelPlace::default(),
            None => place,
        };
        self.hud.set_hint_place(place);
        view.refresh();
    }

    pub(super) fn show_loss(&self) {
        let recorded = self.hud.recorded.get_clone_untracked().unwrap_or_default();
        let mut view = self.board.view();
        let grid = view.grid();
        let mut cells = Vec::from_iter(recorded.cells.into_iter().map(|[x, y]| Cell::new(x, y)));
        if let Some(proof) = recorded.proof {
            view.aids = Aids::for_loss(proof, grid);
            cells.extend(
                view.aids.marked(grid).into_iter().flat_map(|range| [range.first, range.last]),
            );
            view.refresh();
        }
        if let Some(range) = CellRange::around(cells)
            && self.hud.card.get_untracked() == Card::Up
        {
            view.bring_into_view(&|viewport| viewport.reveal_all(range));
        }
    }
}
