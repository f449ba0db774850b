//! A match's podium and tables. The room gives the names.

use mineshaft_club::race::PENALTY;
use mineshaft_protocol::club::{
    MatchStanding, RoomView, Round, Score, Seat, Standing, match_standings,
};
use mineshaft_shell::browser;
use mineshaft_shell::widgets::{button, say};
use mineshaft_shell::words::exact_time;
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::state::Room;
use crate::club::match_csv;
use crate::club::page::{tables, words};
use crate::common::files;
use crate::messages::*;

/// A row of a table, or a step of the podium.
struct Line {
    place: u32,
    seat: Seat,
    figures: Vec<String>,
}

pub fn view(lang: Lang, room: &RoomView, rounds: &[Round]) -> View {
    match rounds.last() {
        Some(last) if last.setup.kind.is_race() => race(lang, room, rounds, last),
        Some(last) => coop(lang, room, last),
        None => View::new(),
    }
}

pub fn csv_button(room: Room, rounds: impl Fn() -> Vec<Round> + 'static) -> View {
    button("pill", say(room.club.app, Lang::room_csv), move || {
        let text = room.read(|view| match_csv::of(view, &rounds()));
        files::save_text(&files::dated_name(browser::date(), "csv"), &text)
    })
}

/// For the last of these rounds, if it was a race in which a player made a move.
pub fn replays_button(room: Room, view: &RoomView, rounds: &[Round]) -> View {
    let has_played = |score: &Score| {
        score.opened + score.mines > 0
            && view.member(Some(score.seat)).is_some_and(|it| it.bot.is_none())
    };
    let round = rounds.last().filter(|round| round.scores.iter().any(has_played));
    let game = round.and_then(|round| round.first_game);
    game.map(|game| tables::side_by_side(room.club, "pill", game)).unwrap_or_default()
}

/// How far a racer has come.
pub fn progress(lang: Lang, round: &Round, score: Score) -> String {
    match score.time {
        Some(time) => exact_time(lang, time),
        None if round.is_out(score) => lang.room_out_at(round.percent(score)),
        None => format!("{}%", round.percent(score)),
    }
}

fn race(lang: Lang, room: &RoomView, rounds: &[Round], last: &Round) -> View {
    let standings = last.standings();
    let lines = standings.iter().map(|&Standing { place, score, .. }| Line {
        place,
        seat: score.seat,
        figures: vec![progress(lang, last, score), score.mines.to_string()],
    });
    let headings = [lang.club_result(), lang.room_mines_hit()];
    let notes = round_notes(lang, room, last);
    let mut tables = vec![table(lang, room, lang.room_this_round(), &headings, lines, notes)];
    let totals = match_standings(rounds);
    let length = last.setup.kind.rounds() as usize;
    if length > 1 {
        tables.push(match_table(lang, room, &totals));
    }
    let podium = if length > 1 && rounds.len() >= length {
        podium(
            lang,
            room,
            totals.iter().filter(|own| own.points > 0).map(|own| match_step(lang, own, &totals)),
        )
    } else {
        let steps = standings.iter().filter(|own| own.points > 0).map(
            |&Standing { place, score, .. }| Line {
                place,
                seat: score.seat,
                figures: vec![progress(lang, last, score)],
            },
        );
        podium(lang, room, steps)
    };
    view! { (podium) div(class="tables") { (tables) } }
}

fn round_notes(lang: Lang, room: &RoomView, round: &Round) -> Vec<String> {
    let mut notes = Vec::new();
    if round.scores.iter().any(|score| score.time.is_some() && score.mines > 0) {
        notes.push(lang.room_penalty_note(PENALTY / 1_000));
    }
    if round.scores.iter().any(|&score| round.is_out(score)) {
        notes.push(lang.room_out_note().into());
    }
    if let Some(delay) = round.score_of(room.you).and_then(|own| own.delay) {
        notes.push(lang.room_late_note(exact_time(lang, delay)));
    }
    notes
}

fn is_tied(own: &MatchStanding, totals: &[MatchStanding]) -> bool {
    own.points > 0
        && totals.iter().any(|other| other.seat != own.seat && other.points == own.points)
}

fn match_table(lang: Lang, room: &RoomView, totals: &[MatchStanding]) -> View {
    let lines =
        totals.iter().map(|&MatchStanding { place, seat, points, rounds_finished, time }| {
            let time = if rounds_finished > 0 { exact_time(lang, time) } else { "–".into() };
            Line {
                place,
                seat,
                figures: vec![points.to_string(), rounds_finished.to_string(), time],
            }
        });
    let headings = [lang.room_points(), lang.room_rounds_finished(), lang.time()];
    let has_tie = totals.iter().any(|own| is_tied(own, totals));
    let notes = Vec::from_iter(has_tie.then(|| lang.room_tie_note().into()));
    table(lang, room, lang.room_match(), &headings, lines, notes)
}

fn match_step(lang: Lang, own: &MatchStanding, totals: &[MatchStanding]) -> Line {
    let mut figures = vec![lang.room_points_count(own.points)];
    if is_tied(own, totals) && own.rounds_finished > 0 {
        figures.push(lang.room_tie_break(own.rounds_finished, exact_time(lang, own.time)));
    }
    Line { place: own.place, seat: own.seat, figures }
}

fn coop(lang: Lang, room: &RoomView, round: &Round) -> View {
    let opened = round.opened_together();
    let lines = round.standings().into_iter().map(|Standing { place, score, .. }| {
        let share = (200 * score.opened + opened) / (2 * opened).max(1);
        let figures = vec![format!("{share}%"), score.opened.to_string(), score.mines.to_string()];
        Line { place, seat: score.seat, figures }
    });
    let headings = [lang.room_share(), lang.room_cells(), lang.room_mines_hit()];
    let table = table(lang, room, lang.room_shares(), &headings, lines, Vec::new());
    let (verdict, figure) = match round.lives_left() {
        Some(1..) if round.is_cleared_together() => {
            (lang.coop_won(), exact_time(lang, round.time.unwrap_or(0)))
        }
        Some(0) => (lang.coop_lost(), lang.coop_cleared(round.percent_together())),
        _ => (lang.coop_ended(), lang.coop_cleared(round.percent_together())),
    };
    view! { p(class="goal", role="status") { (verdict) " " strong { (figure) } } div(class="tables") { (table) } }
}

fn podium(lang: Lang, room: &RoomView, lines: impl Iterator<Item = Line>) -> View {
    let steps = lines.take(3).map(|Line { place, seat, figures }| {
        let name = words::name(lang, room.name(seat));
        let figures = Vec::from_iter(figures.into_iter().map(|figure| view! { " " small { (figure) } }));
        view! { li(class=format!("place-{place}")) { b { (place) } " " strong { (name) } (figures) } }
    });
    let steps = Vec::from_iter(steps);
    view! { ol(class="podium", aria-label=lang.room_podium()) { (steps) } }
}

fn table(
    lang: Lang,
    room: &RoomView,
    title: &'static str,
    headings: &[&'static str],
    lines: impl Iterator<Item = Line>,
    notes: Vec<String>,
) -> View {
    let rows = lines.map(|Line { place, seat, figures }| {
        let cells =
            [place.to_string(), words::name(lang, room.name(seat))].into_iter().chain(figures);
        tables::row(
            if Some(seat) == room.you { "own" } else { "" },
            cells.map(View::from).collect(),
        )
    });
    let headings = [&[lang.club_place(), lang.club_player()], headings].concat();
    let table = tables::table(title, headings, rows.collect());
    let notes = Vec::from_iter(
        notes.into_iter().map(|note| view! { small(class="table-note") { (note) } }),
    );
    view! { section { h3 { (title) } div(class="scrolling") { (table) } (notes) } }
}
