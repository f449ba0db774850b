//! Where the seconds go: the table of patterns across the player's games.

use mineshaft_coach::habits::{Habit, MIN_GAMES, Trend};
use mineshaft_records::wording::{NONE, decimal, percent};
use mineshaft_shell::words::grouped;
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::recent_games::RecentGames;
use crate::messages::*;

pub fn view(lang: Lang, recent: &RecentGames) -> View {
    let games = recent.digests.len();
    let habits = Habit::of(&recent.digests);
    let note = match recent.games {
        None => lang.records_loading().into(),
        Some(all) if games < all => lang.habits_reviewing(games, all),
        _ if habits.is_empty() => lang.habits_too_few(MIN_GAMES.max(games + 1), games),
        _ if recent.imported => lang.habits_basis_imported(games),
        _ => lang.habits_basis(games),
    };
    let habits = if recent.is_whole() { habits } else { Vec::new() };
    let rows = habits.into_iter().map(|Habit { idea, sightings, share, trend }| {
        let trend = trend.map_or(NONE, |trend| match trend {
            Trend::Faster => lang.trend_faster(),
            Trend::Steady => lang.trend_steady(),
            Trend::Slower => lang.trend_slower(),
        });
        let pace = sightings
            .pace()
            .map_or(NONE.into(), |pace| lang.seconds(decimal(Some(f64::from(pace) / 1000.0))));
        let cells = [
            grouped(lang, sightings.seen().into()),
            pace,
            percent(Some(share)),
            sightings.missed.to_string(),
            trend.into(),
        ];
        let cells = Vec::from(cells.map(|cell| view! { td { (cell) } }));
        view! { tr { th(scope="row") { (idea.name(lang)) } (cells) } }
    });
    let rows: Vec<View> = rows.collect();
    let headings = [
        lang.column_pattern(),
        lang.column_seen(),
        lang.column_pace(),
        lang.column_share(),
        lang.column_missed(),
        lang.column_trend(),
    ];
    let headings = Vec::from(headings.map(|name| view! { th(scope="col") { (name) } }));
    let table = if rows.is_empty() {
        View::new()
    } else {
        view! { table(class="habits", aria-labelledby="habits-heading") { thead { tr { (headings) } } tbody { (rows) } } }
    };
    view! { p(class="note") { (note) } (table) }
}
