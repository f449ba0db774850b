//! A room as the game screen inside it sees it.

use mineshaft_engine::act::Event;
use mineshaft_shell::game::{Extension, GameArea, GameScreen, Host};
use mineshaft_shell::words::Message;
use mineshaft_shell::{board, browser};
use mineshaft_text::Lang;
use mineshaft_view::viewport::Viewport;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;

use super::round;
use super::state::{Room, kind_name};
use crate::messages::*;

impl Host for Room {
    fn name(&self) -> Message {
        self.view.with_untracked(|view| {
            view.as_ref().map_or(Lang::room as Message, |view| kind_name(view.setup.kind))
        })
    }

    fn way_back(&self) -> Message {
        Lang::club
    }

    fn connect(&self, screen: Option<GameScreen>) {
        self.hosted.connect(screen);
    }

    /// The room's own results follow.
    fn shows_result(&self) -> bool {
        false
    }
}

impl Extension for Room {
    fn view(&self, area: GameArea) -> Option<View> {
        match area {
            GameArea::AboveField => Some(round::strip(*self)),
            GameArea::InField => Some(vec![round::cursors(*self), self.club.banner()].into()),
            _ => None,
        }
    }

    fn after_showing(&self, _: &[Event]) {
        self.send_moves();
    }

    /// Lays each other player's named cursor over its cell.
    fn board_drawn(&self, viewport: &Viewport) {
        let Some(screen) = self.hosted.screen() else { return };
        let grid = screen.read(|session| session.state().grid());
        let first = browser::find(".mates").and_then(|cursors| cursors.first_element_child());
        for cursor in std::iter::successors(first, |cursor| cursor.next_element_sibling()) {
            if let Some(index) =
                cursor.get_attribute("data-cell").and_then(|index| index.parse().ok())
            {
                board::place(
                    cursor.unchecked_ref(),
                    viewport.cell_rect(grid.cell(index)),
                    viewport.window().ratio,
                );
            }
        }
    }
}
