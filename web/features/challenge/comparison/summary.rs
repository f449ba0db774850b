//! Who won a challenge, and where the seconds went.

use std::cmp::Ordering;

use mineshaft_records::challenge::{Challenge, REGIONS};
use mineshaft_records::wording::{decimal, percent};
use mineshaft_shell::words;
use mineshaft_text::Lang;
use sycamore::prelude::*;

use crate::challenge::sending;
use crate::common::lanes;
use crate::messages::*;

pub fn view(
    lang: Lang,
    games @ [own, rival]: [&Challenge; 2],
    is_turned: ReadSignal<bool>,
) -> View {
    let verdict = sending::verdict(lang, own.is_won(), own.time(), rival);
    let gains = if own.is_won() && rival.is_won() {
        regions(lang, games, is_turned)
    } else {
        lead(lang, games)
    };
    let paces = [(lang.you().into(), own.pace()), (sending::rival_name(lang, rival), rival.pace())];
    let chart = lanes::chart(lang, &paces);
    let aids = [(own, lang.own_aided()), (rival, lang.rival_aided())];
    let aids = aids.into_iter().filter(|(game, _)| game.is_aided());
    let aids = Vec::from_iter(aids.map(|(_, note)| view! { small { (note) } }));
    view! { strong(class="outcome") { (verdict) } (aids) (gains) (chart) }
}

/// Its cells lie as the parts of the board do on the screen.
fn regions(lang: Lang, games: [&Challenge; 2], is_turned: ReadSignal<bool>) -> View {
    let [own, theirs] = games.map(Challenge::time_by_region);
    let rows = View::from_dynamic(move || {
        let cell = |row: usize, column: usize| {
            let (y, x) = if is_turned.get() { (column, row) } else { (row, column) };
            let own = own[y][x];
            let theirs = theirs[y][x];
            let (class, sign) = match own.abs_diff(theirs) {
                0..5 => ("", ""),
                _ if own < theirs => ("gained", "−"),
                _ => ("lost", "+"),
            };
            let text = format!("{sign}{}", decimal(Some(f64::from(own.abs_diff(theirs)) / 1000.0)));
            view! { td(class=class) { (text) } }
        };
        Vec::from_iter((0..REGIONS).map(|row| {
            let cells = Vec::from_iter((0..REGIONS).map(|column| cell(row, column)));
            view! { tr { (cells) } }
        }))
    });
    view! { table(class="regions") { caption { (lang.regions_note()) } tbody { (rows) } } }
}

/// How the race stood when the first of the two hit a mine.
fn lead(lang: Lang, games: [&Challenge; 2]) -> View {
    let paces = games.map(Challenge::pace);
    let share = paces.iter().map(|pace| pace.at(u32::MAX)).fold(1.0, f64::min);
    let [own, theirs] = paces.map(|pace| pace.time_to(share).unwrap_or(0));
    let gap = words::exact_time(lang, own.abs_diff(theirs).into());
    let share = percent(Some(share));
    let text = match own.cmp(&theirs) {
        Ordering::Less => lang.comparison_ahead(share, gap),
        Ordering::Greater => lang.comparison_behind(share, gap),
        Ordering::Equal => return View::new(),
    };
    view! { p { (text) } }
}
