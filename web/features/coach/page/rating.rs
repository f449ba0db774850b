//! The player's rating, its graph, and their strongest and weakest patterns.

use mineshaft_coach::rating::{Form, Rating};
use mineshaft_shell::widgets::{button, say};
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::Coach;
use crate::common::chart::{BOX, frame};
use crate::messages::*;

/// The graph's range is a whole number of these.
const STEP: u32 = 100;

/// A provisional rating has a question mark.
pub fn figure(Rating { points, is_provisional }: Rating) -> String {
    format!("{points}{}", if is_provisional { "?" } else { "" })
}

pub(super) fn view(coach: Coach, lost_positions: View) -> View {
    let app = coach.app;
    let lang = app.lang();
    let training = coach.training.get_clone().0;
    let rating = training.rating();
    let note = if rating.is_provisional { lang.rating_provisional() } else { lang.rating_note() };
    let start =
        button("plank primary", say(app, Lang::start_drills), move || coach.open_drill(None));
    let graph = graph(lang, &training.rated.graph());
    let patterns = patterns(coach, &training.rated.forms());
    view! {
        section(class="rating") {
            div(class="heading") { h3 { (lang.rating()) " " strong { (figure(rating)) } } (start) }
            p(class="note") { (note) " " (lost_positions) }
            (graph)
            (patterns)
        }
    }
}

fn graph(lang: Lang, ratings: &[u32]) -> View {
    let [first, .., last] = *ratings else { return View::new() };
    let low = ratings.iter().fold(first, |low, &rating| low.min(rating)) / STEP * STEP;
    let high =
        (ratings.iter().fold(first, |high, &rating| high.max(rating)) + 1).next_multiple_of(STEP);
    let points = (0..).zip(ratings).map(|(index, &rating): (u64, _)| {
        let x = BOX * index / (ratings.len() as u64 - 1);
        format!("{x} {} ", BOX * u64::from(high - rating) / u64::from(high - low))
    });
    let line = format!("M{}", points.collect::<String>());
    frame(
        "img",
        lang.rating_graph(ratings.len(), first, last),
        view! { path(class="trend", d=line) },
        [high.to_string(), low.to_string()],
        [String::new(), lang.rating_tries(ratings.len())],
    )
}

fn patterns(coach: Coach, forms: &[Form]) -> View {
    let app = coach.app;
    let lang = app.lang();
    let [weakest, .., strongest] = *forms else { return View::new() };
    let tiles = [(lang.pattern_strongest(), strongest), (lang.pattern_weakest(), weakest)];
    let tiles = Vec::from(tiles.map(|(name, Form { idea, right, tried, .. })| {
        view! { div { dt { (name) } " " dd { (idea.name(lang)) " " small { (lang.drill_score(right, tried)) } } " " } }
    }));
    let advice = weakest.idea.advice(lang);
    let train = button("plank", say(app, Lang::train_weakest), move || {
        coach.open_drill(Some(weakest.idea))
    });
    view! { dl(class="totals two") { (tiles) } div(class="challenge") { p { (advice) } (train) } }
}
