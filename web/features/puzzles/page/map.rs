//! The campaign as a map of the mine: a shaft, with a gallery for each chapter.

use mineshaft_puzzles::Kind;
use mineshaft_puzzles::campaign::{Idea, PUZZLES_IN_A_CHAPTER, Stage};
use mineshaft_puzzles::formats::json;
use mineshaft_puzzles::generate::Extra;
use mineshaft_shell::navigation;
use mineshaft_shell::widgets::{Icon, button, icon, say};
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::{EDITOR, FRESH, PLAY, Puzzles, art, play};
use crate::common::widgets;
use crate::messages::*;
use crate::puzzles::progress::{Origin, Progress, Save};

pub(super) fn view(puzzles: Puzzles) -> View {
    let app = puzzles.app;
    let lang = app.lang();
    let progress = puzzles.progress.get_clone();
    let last = progress.saves.iter().rev().find_map(|save| save.origin.stage());
    let next = last.filter(|&stage| progress.result(stage).is_none()).or(progress.next_stage(last));
    let play = match next {
        Some(stage) => button("plank primary", lang.puzzle_play(stage.name()).into(), move || {
            puzzles.open_stage(stage)
        }),
        None => {
            button("plank primary", say(app, Lang::puzzle_play_fresh), move || puzzles.open_fresh())
        }
    };
    let outcomes = Vec::from_iter(Stage::all().filter_map(|stage| progress.result(stage)));
    let perfect = outcomes.iter().filter(|outcome| outcome.is_perfect()).count();
    let standing = lang.puzzle_standing(outcomes.len(), Stage::all().count(), perfect);
    let tile = |name: &'static str, note: &'static str| view! { (name) small { (note) } };
    let others = vec![
        button("choice", tile(lang.puzzle_fresh(), lang.puzzle_fresh_note()), app.opening(FRESH)),
        button(
            "choice",
            tile(lang.puzzle_editor(), lang.puzzle_editor_note()),
            app.opening(EDITOR),
        ),
    ];
    let saved =
        Vec::from_iter(progress.saves.iter().rev().filter_map(|save| resume_button(puzzles, save)));
    let stages = Vec::from_iter(Stage::all());
    let galleries = Vec::from_iter(
        stages.chunks(PUZZLES_IN_A_CHAPTER).map(|stages| gallery(puzzles, &progress, stages, next)),
    );
    let content = view! {
        div(class="puzzle-door") { (play) p { (standing) } div(class="choices") { (others) } div(class="buttons") { (saved) } }
        ol(class="puzzle-map") { (galleries) }
        small { (lang.puzzle_bring_note()) }
    };
    widgets::sheet(app, Lang::puzzles, content)
}

/// For a puzzle that has no other way back to it.
fn resume_button(puzzles: Puzzles, save: &Save) -> Option<View> {
    if !save.is_under_way() || save.origin.key().is_some() {
        return None;
    }
    let lang = puzzles.app.lang();
    let [title, _] = play::heading(&save.origin, &json::read(&save.puzzle).ok()?, lang);
    let fresh = Save::new(save.origin.clone(), save.puzzle.clone(), save.left);
    Some(button("pill", lang.puzzle_continue(title).into(), move || {
        puzzles.open(fresh.clone());
        navigation::open(puzzles.app, PLAY);
    }))
}

fn gallery(puzzles: Puzzles, progress: &Progress, stages: &[Stage], next: Option<Stage>) -> View {
    let lang = puzzles.app.lang();
    let chapter = stages[0].chapter();
    let (emblem, idea) = match chapter.idea {
        Idea::Overlaps => (art::sample(Kind::Count), lang.puzzle_plain_numbers()),
        Idea::Extra(Extra::Lines) => {
            (icon(Icon::Drawn("M3 12h18M16 7l5 5-5 5")), lang.puzzle_lines())
        }
        Idea::Extra(_) => {
            (art::picture(art::sign("sign", 1, [0.0; 2], 2.4)), lang.puzzle_regions())
        }
        Idea::Kinds(kinds) => (art::sample(kinds[0]), kinds[0].title(lang)),
        Idea::Rule(rule) => (icon(art::rule_icon(rule)), rule.title(lang)),
    };
    let stop = |&stage: &Stage| {
        let (class, state) = match progress.result(stage) {
            Some(outcome) if outcome.is_perfect() => ("perfect", lang.puzzle_perfect()),
            Some(_) => ("solved", lang.puzzle_solved()),
            None if progress.under_way(&Origin::Campaign(stage.key())).is_some() => {
                ("begun", lang.puzzle_under_way())
            }
            None => ("", lang.puzzle_unsolved()),
        };
        let name = lang.cell_with_note(stage.name(), state);
        let current = if next == Some(stage) { "step" } else { "false" };
        view! { button(r#type="button", class=class, aria-label=name, aria-current=current, on:click=move |_| puzzles.open_stage(stage)) { (stage.numbers()[1]) } }
    };
    let stops = Vec::from_iter(stages.iter().map(stop));
    let class =
        if stages.iter().all(|&stage| progress.result(stage).is_some()) { "finished" } else { "" };
    view! {
        li(class=class) {
            div(class="landing-sign") { (emblem) }
            h3 { (chapter.title(lang)) " " small { (idea) } }
            div(class="gallery") { (stops) }
        }
    }
}
