//! The player's medals, by level.

use mineshaft_engine::ruleset::Category;
use mineshaft_records::calendar::Calendar;
use mineshaft_records::medals::{self, Shelf};
use mineshaft_rivals::medal::Medal;
use mineshaft_shell::browser::LocalStorage;
use mineshaft_shell::widgets::button;
use mineshaft_shell::words;
use sycamore::prelude::*;

use super::Records;
use crate::common::requests::Games;
use crate::common::tries;
use crate::messages::*;

pub fn view(records: Records, games: &Games) -> View {
    let lang = records.app.lang();
    let calendar = Calendar::of(games, &[], tries::load(&LocalStorage));
    let shelves = medals::shelves(games, &calendar);
    let note =
        if shelves.iter().any(|shelf| shelf.best.is_some()) { "" } else { lang.medals_note() };
    let shelves = Vec::from_iter(shelves.into_iter().map(|own| shelf(records, own)));
    view! { section { h3 { (lang.medals()) } ul(class="shelves") { (shelves) } small { (note) } } }
}

fn shelf(records: Records, Shelf { category, counts, best }: Shelf) -> View {
    let lang = records.app.lang();
    let name = match category {
        Category::Level(level) => words::level(level)(lang),
        _ => lang.daily(),
    };
    let class = format!("medal {}", best.and_then(|game| game.medal()).map_or("", Medal::key));
    let counts = Medal::BEST_FIRST.into_iter().zip(counts).map(|(medal, count)| {
        let class = format!("medal {}", medal.key());
        let name = medals::name(medal, lang);
        view! { span { i(class=class, role="img", aria-label=name, title=name) " " (count) } " " }
    });
    let counts = Vec::from_iter(counts);
    let best = best.map_or_else(View::new, |game| {
        let id = game.id;
        let time = words::exact_time(lang, game.time.into());
        button("time", time.into(), move || super::watch(records, id))
    });
    view! { li { i(class=class) strong { (name) } p { (counts) } (best) } }
}
