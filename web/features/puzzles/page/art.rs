//! The pieces of a puzzle as SVG, each around the middle of a cell. No text of an author's gets in here.

use mineshaft_puzzles::{Clue, Kind, Rule};
use mineshaft_shell::widgets::Icon;
use sycamore::prelude::*;

pub const FLAG: &str =
    r#"<path class="pole" d="M-10 28V-30M-22 28H6"/><path class="cloth" d="M-10-30 26-14-10 2Z"/>"#;
pub const MINE: &str =
    r#"<g class="bomb"><circle r="19"/><path d="M0-29V29M-29 0H29M-20-20 20 20M20-20-20 20"/></g>"#;
pub const TICK: &str = r#"<path class="tick" d="M-20 2-6 16 21-16"/>"#;
pub const SILENT: &str = r#"<circle class="silent" r="5"/>"#;
pub const HATCHING: &str =
    r#"<path class="hatching" d="M-42 12 12-42M-42 42 42-42M-12 42 42-12"/>"#;
/// On a clue that counts other cells than its neighbours.
pub const REACH: &str = r#"<circle class="reach" r="40"/>"#;
/// One for each colour of pencil and of region, in a box of 24.
pub const SIGNS: [&str; 6] = [
    "M12 4a8 8 0 1 0 .01 0Z",
    "M12 3 22 20H2Z",
    "M4 4H20V20H4Z",
    "M12 2 22 12 12 22 2 12Z",
    "M9 3h6v6h6v6h-6v6H9v-6H3V9h6Z",
    "M2 4H22L12 21Z",
];

pub fn clue(clue: &Clue) -> String {
    let text = clue.text();
    let length = text.chars().count();
    let size = match (clue.kind, length) {
        (_, 6..) => 150 / length,
        (_, 4..) => 33,
        (Kind::Liar | Kind::Difference, 2..) => 32,
        (Kind::Liar | Kind::Difference, _) => 44,
        (Kind::Count, 1) => 58,
        (_, 3) => 42,
        _ => 50,
    };
    let drop = if clue.kind == Kind::Difference { 6 } else { 0 };
    let digit = if clue.kind == Kind::Runs { 7 } else { clue.value.number().min(9) };
    let emblem = clue.kind.emblem();
    format!(
        r#"<g class="digit-{digit}"><path class="kind" transform="translate(-50 -50)" d="{emblem}"/><text y="{drop}" font-size="{size}">{text}</text></g>"#
    )
}

/// Several in one cell shrink, and lie above each other.
pub fn clues(clues: &[&Clue]) -> String {
    let scale = 1.0 / (clues.len() as f32).powf(0.8);
    let place = |(index, own)| {
        let y = 84.0 * ((index as f32 + 0.5) / clues.len() as f32 - 0.5);
        moved([0.0, y], scale, &clue(own))
    };
    clues.iter().copied().enumerate().map(place).collect()
}

pub fn moved([x, y]: [f32; 2], scale: f32, inner: &str) -> String {
    format!(r#"<g transform="translate({x} {y}) scale({scale})">{inner}</g>"#)
}

pub fn sign(class: &str, number: usize, at: [f32; 2], scale: f32) -> String {
    let number = number % SIGNS.len();
    moved(
        at,
        scale,
        &format!(
            r#"<path class="{class} colour-{number}" transform="translate(-12 -12)" d="{}"/>"#,
            SIGNS[number]
        ),
    )
}

pub fn letter(letter: &str) -> String {
    format!(
        r#"<g class="letter" transform="translate(-29 -29)"><circle r="21"/><text font-size="30"> {letter}</text></g>"#
    )
}

/// As a picture of its own, for a button or a legend.
pub fn picture(markup: String) -> View {
    view! { svg(class="puzzle-art", viewBox="-50 -50 100 100", aria-hidden="true", dangerously_set_inner_html=markup) }
}

pub fn sample(kind: Kind) -> View {
    let numbers = if kind == Kind::Runs { vec![1, 2] } else { vec![2] };
    picture(clue(&Clue { value: mineshaft_puzzles::Value(numbers), ..Clue::new(kind) }))
}

pub fn rule_icon(rule: Rule) -> Icon {
    Icon::Drawn(match rule {
        Rule::EverySquare => "M3 3h18v18H3ZM12 3v18M3 12h18M7.5 7.5h.1",
        Rule::NoThree => {
            "M4.5 9.5a2.5 2.5 0 1 0 .01 0ZM12 9.5a2.5 2.5 0 1 0 .01 0ZM17 9l5 6M22 9l-5 6"
        }
        Rule::Pairs => "M2 7h20v10H2ZM7.5 12h.1M16.5 12h.1",
        Rule::Connected => "M4 19 10 12h6l4-7M4 19h.1M10 12 6 5M16 12l3 7",
    })
}
