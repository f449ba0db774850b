//! The classic look's counters and face.

use mineshaft_engine::state::Ending;
use mineshaft_session::settings::Theme;
use mineshaft_shell::app::App;
use mineshaft_shell::browser;
use mineshaft_shell::game::Hud;
use sycamore::prelude::*;

use super::BoardBox;
use crate::common::widgets;

/// In a box of 13 by 23, clockwise from the top, and then the middle.
const SEGMENTS: [&str; 7] = [
    "m1.6 1h9.8l-3 3h-3.8Z",
    "m12 1.6v9.6l-3-1.8v-4.8Z",
    "m12 11.8v9.6l-3-3v-4.8Z",
    "m1.6 22h9.8l-3-3h-3.8Z",
    "m1 11.8v9.6l3-3v-4.8Z",
    "m1 1.6v9.6l3-1.8v-4.8Z",
    "m1.8 11.5 2.5-1.5h4.4l2.5 1.5-2.5 1.5h-4.4Z",
];
/// A bit for each segment of 0 to 9.
const LIT: [u8; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
const MINUS: u8 = 0x40;
const DIGIT_WIDTH: usize = 13;

/// In CSS pixels: the bar's height, and the room that the board's name takes in it.
const BAR: f64 = 64.0;
const NAME: f64 = 400.0;

/// The size of one of the frame's pixels.
pub fn unit(board: BoardBox) -> f64 {
    if board.cell < 22.0 { 1.0 } else { 1.5 }
}

/// Whether the counters can leave the bar, to stand in one frame with the board.
pub fn has_room_for_frame(board: BoardBox) -> bool {
    let top = board.top - 55.0 * unit(board);
    let is_clear = top >= BAR || top >= 0.0 && board.left >= NAME;
    is_clear
        && board.width >= 128.0 * unit(board)
        && browser::matches("(min-width: 761px) and (min-height: 481px)")
}

pub fn digits(app: App, value: ReadSignal<i64>) -> View {
    let text = move || format!("{:03}", value.get());
    let segments = move |is_lit: bool| {
        let shapes =
            (0..).step_by(DIGIT_WIDTH).zip(text().into_bytes()).flat_map(|(left, symbol)| {
                let lit = symbol.checked_sub(b'0').map_or(MINUS, |digit| LIT[usize::from(digit)]);
                let shown =
                    (0..).zip(SEGMENTS).filter(move |(bit, _)| (lit >> bit & 1 == 1) == is_lit);
                shown.map(move |(_, shape)| format!("M{left} 0{shape}"))
            });
        shapes.collect::<String>()
    };
    widgets::when(
        move || app.theme.get() == Theme::Classic,
        move || {
            view! {
                svg(class="digits", viewBox=format!("0 0 {} 23", DIGIT_WIDTH * text().len()), aria-hidden="true") {
                    path(d=segments(false), fill="#280000")
                    path(d=segments(true), fill="#f00")
                }
            }
        },
    )
}

pub fn face(hud: Hud) -> View {
    let features = move || match hud.report.get().map(|report| report.ending) {
        Some(Ending::Won) => {
            "M2 5h13v1h-1v2h-1v1h-3V8H9V6H8v2H7v1H4V8H3V6H2ZM5 11h1v1h5v-1h1v1h-1v1H6v-1H5Z"
        }
        Some(_) => {
            "M4 4h1v1h1V4h1v1H6v1h1v1H6V6H5v1H4V6h1V5H4ZM10 4h1v1h1V4h1v1h-1v1h1v1h-1V6h-1v1h-1V6h1V5h-1ZM6 10h5v1h1v1h1v1h-1v-1h-1v-1H6v1H5v1H4v-1h1v-1h1Z"
        }
        None if hud.pressing.get() => {
            "M4 4h3v3H4ZM10 4h3v3h-3ZM7 9h3v1h1v3h-1v1H7v-1H6v-3h1v3h3v-3H7Z"
        }
        None => "M5 5h2v2H5ZM10 5h2v2h-2ZM4 10h1v1h1v1h5v-1h1v-1h1v1h-1v1h-1v1H6v-1H5v-1H4Z",
    };
    view! {
        svg(class="smiley", viewBox="0 0 17 17", aria-hidden="true") {
            path(d="M6 0h5v1h2v1h1v1h1v1h1v2h1v5h-1v2h-1v1h-1v1h-1v1h-2v1H6v-1H4v-1H3v-1H2v-1H1v-2H0V6h1V4h1V3h1V2h1V1h2Z")
            path(d="M6 1h5v1h2v1h1v1h1v2h1v5h-1v2h-1v1h-1v1h-2v1H6v-1H4v-1H3v-1H2v-2H1V6h1V4h1V3h1V2h2Z", fill="#ff0")
            path(d=features)
        }
    }
}
