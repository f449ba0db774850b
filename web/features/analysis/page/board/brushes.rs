//! The buttons that say what a cell is.

use mineshaft_rules::{Cell, Tile};
use mineshaft_shell::widgets::{Icon, icon, toggle};
use mineshaft_text::Lang;
use mineshaft_view::editor::Brush;
use sycamore::prelude::*;

use super::{FLAG, Screen};
use crate::messages::*;

const MINE: Brush = Brush::Tile(Tile::Exploded);

pub fn all() -> impl Iterator<Item = Brush> {
    let numbers = (0..=8).map(|number| Brush::Tile(Tile::Open(number)));
    [Brush::COVER, FLAG].into_iter().chain(numbers).chain([MINE, Brush::Hidden, Brush::Rubble])
}

pub(super) fn for_drawing(screen: Screen) -> View {
    let lang = screen.analysis.app.lang();
    let button = |brush| {
        toggle(
            "choice",
            picture(lang, brush),
            move || screen.brush.get() == brush,
            move || screen.brush.set(brush),
        )
    };
    let buttons = Vec::from_iter(all().map(button));
    view! { div(class="brushes", role="group", aria-label=lang.analysis_brush()) { (buttons) } }
}

/// The one that it was read as is lit.
pub(super) fn for_correcting(screen: Screen, cell: Cell) -> View {
    let lang = screen.analysis.app.lang();
    let read = screen.read(|edited| edited.editor().at(cell));
    let button = |brush| {
        toggle(
            "choice",
            picture(lang, brush),
            move || read == brush,
            move || screen.correct(cell, brush),
        )
    };
    let buttons = Vec::from_iter(all().map(button));
    view! { div(class="corrections", role="group", aria-label=lang.what_is_cell()) { (buttons) } }
}

fn picture(lang: Lang, brush: Brush) -> View {
    let (picture, name) = match brush {
        Brush::Tile(Tile::Open(number)) => return number.to_string().into(),
        FLAG => (Icon::Flag, lang.cell_flag()),
        MINE => (Icon::Mine, lang.cell_mine()),
        Brush::Tile(_) => (Icon::Drawn("M5 5h14v14H5ZM5 14l9-9M10 19l9-9"), lang.cell_covered()),
        Brush::Hidden => {
            (Icon::Drawn("M8 9a4 4 0 1 1 6 3.4q-2 1-2 3M12 19.5h.1"), lang.cell_hidden())
        }
        Brush::Rubble => (
            Icon::Drawn("M3 19l1-4 4-1 2 5ZM14 19l1-4 4-1 2 5ZM9 10l1-4 4-1 2 5Z"),
            lang.cell_rubble(),
        ),
    };
    let picture = icon(picture);
    view! { (picture) span(class="unseen") { (name) } }
}
