//! A club player's page: their figures, their best games and their latest.

use mineshaft_protocol::club::{Measure, Profile, Refusal, Status, ToPage, ToServer};
use mineshaft_text::Lang;
use sycamore::prelude::*;

use crate::full::club::{Club, door, tables, words};
use crate::full::destinations::Destinations;
use crate::full::{files, widgets};
use crate::messages::*;

pub fn screen(club: Club, destinations: Destinations) -> View {
    let profile = create_signal(None);
    tables::open_replays(club, destinations);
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

fn page(club: Club, Profile { name, joined, played, won, bests, recent }: Profile) -> View {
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
        let link = tables::replay_link(club, best.game, figure);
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
        let (result, [day, _]) = (words::result(lang, game), files::day_and_time(game.date));
        let has_replay = game.bbbv > 0 && game.status != Status::Refused;
        let result =
            if has_replay { tables::replay_link(club, game, result) } else { result.into() };
        tables::row("", vec![day.into(), words::contest(lang, game.contest).into(), result])
    });
    let section = |heading: &'static str, first: &'static str, rows: Vec<View>| {
        let table = match rows.is_empty() {
            true => view! { p(class="blank") { (lang.club_no_games()) } },
            false => tables::table(
                heading,
                vec![first, lang.club_leaderboard_of(), lang.club_result()],
                rows,
            ),
        };
        view! { section { h3 { (heading) } (table) } }
    };
    let bests = section(lang.club_bests(), lang.club_place(), bests.collect());
    let recent = section(lang.club_recent(), lang.club_date(), recent.collect());
    let since = lang.club_member_since(&files::day_and_time(joined)[0]);
    view! {
        p(class="person") { bdi { (name) } " " small { (since) } }
        dl(class="tally three") { (figures) }
        div(class="pair") { (bests) (recent) }
    }
}
