//! A club player's page: their figures, their best games and their latest.

use mineshaft_club::race;
use mineshaft_protocol::club::{Measure, Profile, RaceResult, Refusal, Status, ToPage, ToServer};
use mineshaft_shell::words::exact_time;
use mineshaft_text::Lang;
use sycamore::prelude::*;

use crate::club::page::{Club, door, tables, words};
use crate::common::{files, widgets};
use crate::messages::*;

pub fn screen(club: Club) -> View {
    let profile = create_signal(None);
    tables::open_replays(club);
    club.keep_asking(move || {
        Some(ToServer::Player(club.shown_player.get_clone().unwrap_or_default()))
    });
    club.listen(move |message| match message {
        ToPage::Player(new) => profile.set(Some(Ok(new.clone()))),
        ToPage::Refused(cause) if profile.with(Option::is_none) => profile.set(Some(Err(*cause))),
        ToPage::Refused(Refusal::NotJoined) => profile.set(Some(Err(Refusal::NotJoined))),
        // The form shows these itself.
        ToPage::Refused(_) if profile.get_clone() == Some(Err(Refusal::NotJoined)) => {}
        ToPage::Refused(cause) => club.tell(*cause),
        _ => {}
    });
    let content = View::from_dynamic(move || match profile.get_clone() {
        Some(Ok(profile)) => page(club, profile),
        Some(Err(Refusal::NotJoined)) => untrack(|| door::form(club)),
        Some(Err(cause)) => {
            let cause = words::refusal(club.app.lang(), cause);
            view! { p(class="fault-text", role="alert") { (cause) } }
        }
        None => door::waiting(club),
    });
    let banner = club.banner();
    widgets::sheet(club.app, Lang::club_player, view! { (banner) (content) })
}

fn page(club: Club, Profile { name, joined, played, won, bests, recent, races }: Profile) -> View {
    let lang = club.app.lang();
    let share =
        (100 * won).checked_div(played).map_or("–".into(), |percent| format!("{percent}%"));
    let figures = [
        (lang.club_played(), played.to_string()),
        (lang.club_won(), won.to_string()),
        (lang.club_win_rate(), share),
    ];
    let figures = Vec::from(
        figures.map(|(name, value)| view! { div { dt { (name) } " " dd { (value) } " " } }),
    );
    let bests = bests.into_iter().map(|(measure, best)| {
        let mut figure = words::figure(lang, best.game, measure);
        if measure == Measure::Rate {
            figure = format!("{figure} {}", words::measure(lang, measure));
        }
        let link = tables::replay_link(club, best.game.id, figure);
        tables::row(
            "",
            vec![
                best.rank.to_string().into(),
                words::contest(lang, best.game.contest).into(),
                link,
            ],
        )
    });
    let recent = recent.into_iter().map(|game| {
        let result = words::result(lang, game);
        let [day, _] = files::day_and_time(game.date);
        let has_replay = game.bbbv > 0 && game.status != Status::Refused;
        let result =
            if has_replay { tables::replay_link(club, game.id, result) } else { result.into() };
        tables::row("", vec![day.into(), words::contest(lang, game.contest).into(), result])
    });
    let section = |heading: &'static str, first: &'static str, rows: Vec<View>| {
        let table = if rows.is_empty() {
            view! { p(class="blank") { (lang.club_no_games()) } }
        } else {
            tables::table(
                heading,
                vec![first, lang.club_leaderboard_of(), lang.club_result()],
                rows,
            )
        };
        view! { section { h3 { (heading) } (table) } }
    };
    let bests = section(lang.club_bests(), lang.club_place(), bests.collect());
    let recent = section(lang.club_recent(), lang.club_date(), recent.collect());
    let races = if races.is_empty() { View::new() } else { race_table(club, races) };
    let since = lang.club_member_since(&files::day_and_time(joined)[0]);
    view! {
        p(class="person") { bdi { (name) } " " small { (since) } }
        dl(class="totals three") { (figures) }
        div(class="pair") { (bests) (recent) }
        (races)
    }
}

fn race_table(club: Club, races: Vec<RaceResult>) -> View {
    let lang = club.app.lang();
    let row = |RaceResult { id, date, place, racers, time, mines }| {
        let [day, _] = files::day_and_time(date);
        let result = match time {
            Some(time) => exact_time(lang, time),
            None if mines >= race::LIVES => lang.room_out().into(),
            None => lang.result_unfinished().into(),
        };
        let place = lang.found_of(place, racers);
        let replay = tables::replay_link(club, id, result);
        let all = tables::side_by_side(club, "time", id);
        let replay = view! { (replay) " " (all) };
        tables::row("", vec![day.into(), place.into(), mines.to_string().into(), replay])
    };
    let headings =
        vec![lang.club_date(), lang.club_place(), lang.room_mines_hit(), lang.club_result()];
    let table = tables::table(lang.club_races(), headings, races.into_iter().map(row).collect());
    view! { section { h3 { (lang.club_races()) } (table) } }
}
