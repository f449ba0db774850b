//! Best time and 3BV/s over the months, and the best time at each 3BV.

use mineshaft_records::summary::Summary;
use mineshaft_records::trends::{self, Trends};
use mineshaft_records::wording::{decimal, seconds};
use mineshaft_shell::widgets::button;
use mineshaft_shell::words::board_name;
use sycamore::prelude::*;
use web_sys::KeyboardEvent;

use super::Records;
use super::charts::opener;
use crate::common::chart::{BOX, frame};
use crate::common::files::day_and_time;
use crate::messages::*;

/// Takes two or more wins on one board, oldest first.
pub fn view(records: Records, wins: &[&Summary]) -> View {
    let lang = records.app.lang();
    let found = Trends::of(wins);
    let board = board_name(lang, wins[0].ruleset.board());
    let subject = format!("{board} · {}", lang.trend_period(found.days_per_period as u32));
    let times = chart(records, lang.trend_time(), &subject, &found.fastest, |game| {
        f64::from(game.time) / 1000.0
    });
    let speeds = chart(records, lang.trend_speed(), &subject, &found.quickest, |game| {
        game.bbbv_per_second().unwrap_or(0.0)
    });
    let bests = Vec::from_iter(trends::by_bbbv(wins).into_iter().map(|(bbbv, game)| {
        let id = game.id;
        let time = seconds(game.time);
        let watch =
            button("", view! { small { (bbbv) } " " span(class="time") { (time) } }, move || {
                super::watch(records, id)
            });
        view! { li { (watch) } }
    }));
    view! {
        div(class="pair") { (times) (speeds) }
        section { h3 { (lang.best_by_bbbv()) " " small { (board) } } ul(class="by-bbbv") { (bests) } }
    }
}

fn chart(
    records: Records,
    heading: &'static str,
    subject: &str,
    games: &[&Summary],
    figure: fn(&Summary) -> f64,
) -> View {
    let first = games[0].date;
    let last = games[games.len() - 1].date;
    let figures = || games.iter().map(|game| figure(game));
    let (low, high) = (figures().fold(f64::MAX, f64::min), figures().fold(0.0, f64::max));
    let place = |game: &Summary| {
        let height = if high > low { (figure(game) - low) / (high - low) } else { 0.5 };
        [
            (BOX * (game.date - first)).checked_div(last - first).unwrap_or(BOX / 2),
            (BOX as f64 * (1.0 - height)) as u64,
        ]
    };
    let line =
        Vec::from_iter(games.iter().map(|game| place(game)).map(|[x, y]| format!("{x} {y}")));
    let line = format!("M{}", line.join("L"));
    let points = Vec::from_iter(games.iter().map(|game| {
        let id = game.id;
        let [x, y] = place(game);
        let name = format!("{}: {}", day_and_time(game.date)[0], decimal(Some(figure(game))));
        let shape = format!("M{x} {y}h0");
        let press = move |event: KeyboardEvent| {
            if matches!(event.key().as_str(), "Enter" | " ") {
                event.prevent_default();
                super::watch(records, id);
            }
        };
        view! { path(class="point", d=shape, "role"="button", "tabindex"="0", aria-label=name, on:click=move |_| super::watch(records, id), on:keydown=press) }
    }));
    let opener = opener(records, games.iter().map(|game| (place(game), game.id)).collect());
    let shapes = view! { path(class="trend", d=line) (opener) (points) };
    let ends = [high, low].map(|end| decimal(Some(end)));
    let dates = [first, last].map(|date| day_and_time(date)[0].clone());
    let frame = frame("group", heading.into(), shapes, ends, dates);
    let subject = subject.to_owned();
    view! { section { h3 { (heading) " " small { (subject) } } (frame) } }
}
