//! The screen on which a fresh puzzle is ordered.

use mineshaft_puzzles::generate::{Difficulty, Extra, Order};
use mineshaft_puzzles::{Kind, Rule};
use mineshaft_shell::widgets::{button, icon, say, toggle};
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::{Puzzles, art};
use crate::common::widgets;
use crate::messages::*;

pub(super) fn view(puzzles: Puzzles) -> View {
    let app = puzzles.app;
    let lang = app.lang();
    let kinds = Kind::ALL.iter().map(|&kind| {
        let sample = art::sample(kind);
        let is_on = move |order: &Order| {
            order.kinds.contains(&kind) || kind == Kind::Count && order.kinds.is_empty()
        };
        choice(puzzles, view! { (sample) (kind.title(lang)) }, is_on, move |order| {
            switch(&mut order.kinds, kind)
        })
    });
    let rules = Rule::ALL.iter().map(|&rule| {
        let picture = icon(art::rule_icon(rule));
        choice(
            puzzles,
            view! { (picture) (rule.title(lang)) },
            move |order| order.rules.contains(&rule),
            move |order| {
                switch(&mut order.rules, rule);
                order.is_hex = false;
            },
        )
    });
    let extras = [
        (Extra::Total, lang.puzzle_total()),
        (Extra::Lines, lang.puzzle_lines()),
        (Extra::Regions, lang.puzzle_regions()),
        (Extra::OnMines, lang.puzzle_on_mines()),
    ];
    let extras = extras.map(|(extra, name)| {
        choice(
            puzzles,
            name.into(),
            move |order| order.extras.contains(&extra),
            move |order| switch(&mut order.extras, extra),
        )
    });
    let size = |side: usize| {
        choice(
            puzzles,
            format!("{side}×{side}").into(),
            move |order| order.size == [side; 2],
            move |order| order.size = [side; 2],
        )
    };
    let mut boards = Vec::from([5, 6, 7, 8, 10].map(size));
    boards.push(choice(
        puzzles,
        lang.grid_hex().into(),
        |order| order.is_hex,
        |order| {
            order.is_hex = !order.is_hex;
            order.rules.clear();
        },
    ));
    let names = [lang.level_easy(), lang.level_normal(), lang.level_hard()];
    let difficulties = Difficulty::ALL.into_iter().zip(names).map(|(difficulty, name)| {
        choice(
            puzzles,
            name.into(),
            move |order| order.difficulty == difficulty,
            move |order| order.difficulty = difficulty,
        )
    });
    let groups = vec![
        group(lang.puzzle_clues(), kinds.collect()),
        group(lang.puzzle_rules(), rules.collect()),
        group(lang.puzzle_extras(), extras.into()),
        group(lang.board(), boards),
        group(lang.difficulty(), difficulties.collect()),
    ];
    let make = button("plank primary", say(app, Lang::puzzle_make), move || puzzles.open_fresh());
    widgets::sheet(app, Lang::puzzle_fresh, view! { div(class="puzzle-order") { (groups) (make) } })
}

pub fn group(name: &'static str, choices: Vec<View>) -> View {
    view! { fieldset { legend { (name) } div(class="choices") { (choices) } } }
}

pub fn switch<T: PartialEq>(list: &mut Vec<T>, item: T) {
    match list.iter().position(|other| *other == item) {
        Some(index) => _ = list.remove(index),
        None => list.push(item),
    }
}

fn choice(
    puzzles: Puzzles,
    content: View,
    is_on: impl Fn(&Order) -> bool + 'static,
    change: impl Fn(&mut Order) + 'static,
) -> View {
    let is_on = move || puzzles.progress.with(|progress| is_on(&progress.order));
    toggle("choice", content, is_on, move || {
        puzzles.app.change(puzzles.progress, |progress| change(&mut progress.order))
    })
}
