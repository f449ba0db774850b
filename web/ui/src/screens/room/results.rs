//! The end of a round: the podium, the table, and what comes next.

use mineshaft_protocol::club::{Deed, RoomView, Round, Standing};
use mineshaft_session::match_csv;
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::state::Room;
use super::{invitation, lobby};
use crate::browser;
use crate::full::club::{tables, words};
use crate::full::files;
use crate::full::widgets::{confirm, when};
use crate::messages::*;
use crate::widgets::{button, say};
use crate::words::{Message, exact_time};

pub fn view(room: Room) -> View {
    let (app, lang) = (room.club.app, room.club.app.lang());
    // Someone's coming or going must not play the podium's animation again.
    let names = |view: &RoomView| {
        Vec::from_iter(
            view.rounds
                .iter()
                .flat_map(|round| &round.scores)
                .map(|score| view.name(score.seat).to_owned()),
        )
    };
    let results = create_selector(move || room.read(|view| (view.rounds.clone(), names(view))));
    let tables = View::from_dynamic(move || {
        results.track();
        untrack(|| {
            room.read_round(|view, round| {
                if round.setup.kind.is_race() {
                    race(lang, view, round)
                } else {
                    coop(lang, view, round)
                }
            })
        })
    });
    let is_over = room.read(RoomView::is_match_over);
    let next = lobby::start(room, if is_over { Lang::room_rematch } else { Lang::room_next_round });
    let csv = button("pill", say(app, Lang::room_csv), move || {
        files::save_text(&files::dated_name(browser::date(), "csv"), &room.read(match_csv::of))
    });
    let (is_asking, to_lobby) = (create_signal(false), move || {
        room.read(|view| Some(view.setup))
            .into_iter()
            .for_each(|setup| room.act(Deed::Configure(setup)))
    });
    let is_match = room.read(|view| view.setup.kind.rounds() > 1);
    let lobby = when(
        move || room.is_host(),
        move || {
            button("pill", say(app, Lang::room_to_lobby), move || {
                if is_match { is_asking.set(true) } else { to_lobby() }
            })
        },
    );
    let question = when(
        move || is_asking.get(),
        move || {
            let texts = [Lang::room_to_lobby_note as Message, Lang::room_to_lobby];
            confirm(app, say(app, Lang::room_to_lobby), texts, to_lobby, move || {
                is_asking.set(false)
            })
        },
    );
    let projector = invitation::projector_link(room);
    let class = format!("results {}", untrack(|| room.crowd()));
    view! { div(class=class) { (tables) div(class="next") { (next) } div(class="deeds") { (lobby) (csv) (projector) } (question) } }
}

fn race(lang: Lang, view: &RoomView, round: &Round) -> View {
    let is_match = view.setup.kind.rounds() > 1;
    let result = |Standing { score, .. }: Standing| {
        score.time.map_or(format!("{}%", round.percent(score)), |time| exact_time(lang, time))
    };
    let rows = round
        .standings()
        .into_iter()
        .map(|own| row(lang, view, own, vec![result(own), own.score.mines.to_string()]));
    let headings =
        vec![lang.club_place(), lang.club_player(), lang.club_result(), lang.room_mines_hit()];
    let mut tables = vec![section(lang.room_this_round(), headings, rows.collect())];
    if is_match {
        let rows = view
            .match_standings()
            .into_iter()
            .map(|own| row(lang, view, own, vec![own.points.to_string()]));
        tables.push(section(
            lang.room_match(),
            vec![lang.club_place(), lang.club_player(), lang.room_points()],
            rows.collect(),
        ));
    }
    let podium = match is_match && view.is_match_over() {
        true => {
            podium(lang, view, view.match_standings(), &|own| lang.room_points_count(own.points))
        }
        false => podium(lang, view, round.standings(), &result),
    };
    view! { (podium) div(class="tables") { (tables) } }
}

fn coop(lang: Lang, view: &RoomView, round: &Round) -> View {
    let opened = round.opened_together();
    let rows = round.standings().into_iter().map(|own| {
        let share = (200 * own.score.opened + opened) / (2 * opened).max(1);
        row(
            lang,
            view,
            own,
            vec![format!("{share}%"), own.score.opened.to_string(), own.score.mines.to_string()],
        )
    });
    let headings = vec![
        lang.club_place(),
        lang.club_player(),
        lang.room_share(),
        lang.room_cells(),
        lang.room_mines_hit(),
    ];
    let table = section(lang.room_shares(), headings, rows.collect());
    let (verdict, figure) = match round.lives_left() {
        Some(1..) if round.is_cleared_together() => {
            (lang.coop_won(), exact_time(lang, round.time.unwrap_or(0)))
        }
        Some(0) => (lang.coop_lost(), lang.coop_cleared(round.percent_together())),
        _ => (lang.coop_ended(), lang.coop_cleared(round.percent_together())),
    };
    view! { p(class="goal", role="status") { (verdict) " " strong { (figure) } } div(class="tables") { (table) } }
}

fn podium(
    lang: Lang,
    view: &RoomView,
    standings: Vec<Standing>,
    figure: &dyn Fn(Standing) -> String,
) -> View {
    let steps = standings.into_iter().filter(|own| own.points > 0).take(3).map(|own| {
        let (name, figure, class) = (
            words::name(lang, view.name(own.score.seat)),
            figure(own),
            format!("place-{}", own.place),
        );
        view! { li(class=class) { b { (own.place) } " " strong { (name) } " " small { (figure) } } }
    });
    let steps = Vec::from_iter(steps);
    view! { ol(class="podium", aria-label=lang.room_podium()) { (steps) } }
}

fn row(lang: Lang, view: &RoomView, own: Standing, figures: Vec<String>) -> View {
    let cells = [own.place.to_string(), words::name(lang, view.name(own.score.seat))]
        .into_iter()
        .chain(figures);
    tables::row(
        if Some(own.score.seat) == view.you { "own" } else { "" },
        cells.map(View::from).collect(),
    )
}

fn section(heading: &'static str, headings: Vec<&'static str>, rows: Vec<View>) -> View {
    let table = tables::table(heading, headings, rows);
    view! { section { h3 { (heading) } div(class="scrolling") { (table) } } }
}
