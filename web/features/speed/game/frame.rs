//! Tells the styles what is turned on, and where the board lies.

use mineshaft_engine::ruleset::Mode;
use mineshaft_session::settings::Theme;
use mineshaft_shell::browser;
use mineshaft_view::viewport::Viewport;

use super::{Comforts, classic};

/// Where the board lies in the window, in CSS pixels.
#[derive(Clone, Copy, PartialEq)]
pub struct BoardBox {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
    pub cell: f64,
}

impl BoardBox {
    /// `None` unless all of the board is in view.
    pub fn of(viewport: &Viewport) -> Option<Self> {
        if !viewport.shows_whole_board() {
            return None;
        }
        let stage = browser::find(".stage")?.get_bounding_client_rect();
        let board = viewport.board();
        let css = |length: i32| f64::from(length) / viewport.window().ratio;
        Some(Self {
            left: stage.left() + css(board.left),
            top: stage.top() + css(board.top),
            width: css(board.width()),
            height: css(board.height()),
            cell: css(viewport.cell_size()),
        })
    }
}

pub fn arrange(comforts: Comforts) {
    let Comforts { game, speed, .. } = comforts;
    let board = comforts.board.get();
    let Some(element) = browser::find(".game") else { return };
    let ruleset = game.hud.facts.get().ruleset;
    let has_own_rows = matches!(ruleset.mode(), Mode::Other(_)) || ruleset.is_challenge();
    let is_framed = game.app.theme.get() == Theme::Classic
        && !has_own_rows
        && board.is_some_and(classic::has_room_for_frame);
    for (name, on) in [
        ("data-panel", comforts.has_panel()),
        ("data-no-flags", speed.with(|speed| speed.no_flags)),
        ("data-no-clock", speed.with(|speed| speed.hide_clock) && game.hud.report.get().is_none()),
        ("data-framed", is_framed),
    ] {
        let _ = element.toggle_attribute_with_force(name, on);
    }
    let lengths = board.map_or([0.0; 5], |board| {
        [board.left, board.top, board.width, board.height, classic::unit(board)]
    });
    for (name, length) in
        ["--left", "--top", "--width", "--height", "--unit"].into_iter().zip(lengths)
    {
        browser::set_style(&element, name, &format!("{length:.3}px"));
    }
}
