//! The daily puzzle's ways in.

use mineshaft_engine::daily::Day;
use mineshaft_protocol::puzzles::FetchPuzzle;
use mineshaft_puzzles::daily::{self, EDITION};
use mineshaft_shell::widgets::button;
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::Puzzles;
use crate::messages::*;
use crate::puzzles::progress::Origin;

fn origin(day: Day) -> Origin {
    Origin::Daily { edition: EDITION, day }
}

fn open(puzzles: Puzzles, day: Day) {
    puzzles.open_from(origin(day), &FetchPuzzle::Daily { day });
}

fn state(puzzles: Puzzles, day: Day, lang: Lang) -> &'static str {
    puzzles.progress.with(|progress| {
        match origin(day).key().and_then(|key| progress.results.get(&key)) {
            Some(outcome) if outcome.is_perfect() => lang.puzzle_perfect(),
            Some(_) => lang.puzzle_solved(),
            None if progress.under_way(&origin(day)).is_some() => lang.puzzle_under_way(),
            None => lang.daily_untried(),
        }
    })
}

/// For the Daily screen.
pub(super) fn card(puzzles: Puzzles, day: Day) -> View {
    let lang = puzzles.app.lang();
    let recipe = daily::recipe(day);
    let side = recipe.board.width();
    let ideas = recipe
        .kinds
        .iter()
        .map(|kind| kind.title(lang))
        .chain(recipe.rules.iter().map(|rule| rule.title(lang)));
    let details =
        ideas.fold(format!("{side}×{side}"), |details, idea| format!("{details} · {idea}"));
    let state = state(puzzles, day, lang);
    let name = view! { (lang.daily_play()) span(class="unseen") { " " (lang.puzzle_untitled()) } };
    let play = button("plank", name, move || open(puzzles, day));
    view! { div(class="challenge", data-mode="puzzles") { div { h4 { (lang.puzzle_untitled()) } small { (details) } p { (state) } } (play) } }
}
