//! The words beside the board.

use std::collections::BTreeSet;
use std::rc::Rc;

use mineshaft_puzzles::play::Game;
use mineshaft_puzzles::proof::{Explanation, Hint};
use mineshaft_puzzles::{Kind, Rule};
use mineshaft_shell::navigation;
use mineshaft_shell::widgets::{Icon, button, icon, icon_button, say};
use mineshaft_shell::words::Message;
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::{Screen, Topic};
use crate::common::widgets::catch_focus;
use crate::messages::*;
use crate::puzzles::page::art;
use crate::puzzles::page::board::Target;
use crate::puzzles::progress::{Origin, Outcome};

pub(super) fn view(screen: Screen) -> View {
    let lang = screen.puzzles.app.lang();
    let is_solved = create_selector(move || screen.is_solved());
    let content = View::from_dynamic(move || {
        catch_focus(vec![".puzzle .side .primary".into(), "[role=gridcell][tabindex='0']".into()]);
        match screen.topic.get_clone() {
            _ if is_solved.get() => untrack(|| result(screen)),
            Topic::Puzzle if screen.is_supposing.get() => supposition(screen),
            Topic::Puzzle => introduction(screen),
            Topic::Explained(target) => explanation(screen, target),
            Topic::Slip(claim, _) => {
                let text =
                    if claim.is_mine { lang.puzzle_slip_flag() } else { lang.puzzle_slip_dig() };
                let close = button("pill", say(screen.puzzles.app, Lang::close), move || {
                    screen.topic.set(Topic::Puzzle)
                });
                view! { div(class="heading") { h3(class="fault-text") { (lang.puzzle_slip()) } (close) } p { (text) } }
            }
            Topic::Guess { was_right } => {
                let text =
                    if was_right { lang.puzzle_guess_right() } else { lang.puzzle_guess_wrong() };
                view! { p { (text) } }
            }
            Topic::Hint(found, page) => hint(screen, found, page),
            Topic::NoHint => view! { p { (lang.puzzle_no_hint()) } },
        }
    });
    view! { div(class="proof", aria-live="polite") { (content) } }
}

fn introduction(screen: Screen) -> View {
    let lang = screen.puzzles.app.lang();
    let stage = screen.fresh.with_untracked(|save| save.origin.stage());
    let lesson = stage
        .filter(|stage| stage.numbers()[1] <= 2)
        .map_or(Vec::new(), |stage| stage.chapter().lesson(lang));
    screen.read(|game| {
        let puzzle = game.puzzle();
        let kinds = BTreeSet::from_iter(
            puzzle.clues.iter().map(|clue| clue.kind).filter(|&kind| kind != Kind::Count),
        );
        let mut legend = Vec::from_iter(puzzle.rules.iter().map(|&rule| of_rule(rule, lang)));
        legend.extend(kinds.into_iter().map(|kind| of_kind(kind, lang)));
        if legend.is_empty() {
            legend.extend(lesson.into_iter().map(|text| view! { p { (text) } }));
        }
        if puzzle
            .clues
            .iter()
            .any(|clue| clue.at.is_some_and(|place| puzzle.mines[place]) && clue.cells.is_none())
        {
            legend.push(view! { p { (lang.puzzle_clues_on_mines()) } });
        }
        if !puzzle.text.is_empty() {
            let text = puzzle.text.clone();
            legend.insert(0, view! { p(class="puzzle-text") { bdi { (text) } } });
        }
        let tally = tally(game, lang);
        view! { (legend) small { (tally) " " (lang.puzzle_tip()) } }
    })
}

fn tally(game: &Game, lang: Lang) -> String {
    lang.puzzle_tally(game.work().slips, game.work().hints)
}

fn of_kind(kind: Kind, lang: Lang) -> View {
    let sample = art::sample(kind);
    view! { div(class="puzzle-legend") { (sample) p { b { (kind.title(lang)) } " " (kind.explanation(lang)) } } }
}

fn of_rule(rule: Rule, lang: Lang) -> View {
    let picture = icon(art::rule_icon(rule));
    view! { div(class="puzzle-legend") { (picture) p { b { (rule.title(lang)) } " " (rule.explanation(lang)) } } }
}

fn explanation(screen: Screen, target: Target) -> View {
    let lang = screen.puzzles.app.lang();
    let clues = screen.clues_at(target);
    let of_clue = |index: usize| {
        screen.read(|game| {
            let clue = &game.puzzle().clues[index];
            let known = game.position().known();
            let counted = clue.counted(&game.puzzle().board, known);
            let count = |wanted| counted.iter().filter(|&&place| known[place] == wanted).count();
            let figures = lang.puzzle_clue_figures(count(Some(true)), count(None));
            let kind = of_kind(clue.kind, lang);
            view! { (kind) small { (figures) } }
        })
    };
    match target {
        Target::Rule(rule) => of_rule(rule, lang),
        _ if clues.is_empty() => view! { p { (lang.puzzle_no_clue()) } },
        _ => Vec::from_iter(clues.into_iter().map(of_clue)).into(),
    }
}

fn supposition(screen: Screen) -> View {
    let app = screen.puzzles.app;
    let lang = app.lang();
    let clash = screen.read(Game::clash);
    let fault = match clash.rules.first() {
        _ if !clash.clues.is_empty() => lang.puzzle_clash().into(),
        Some(rule) => lang.puzzle_clash_with_rule(rule.title(lang)),
        None => String::new(),
    };
    let undo = button("pill", say(app, Lang::puzzle_take_back), move || screen.switch_supposing());
    view! { div(class="heading") { h3 { (lang.puzzle_suppose()) } (undo) } p(class="fault-text") { (fault) } small { (lang.puzzle_suppose_note()) } }
}

fn hint(screen: Screen, found: Rc<(Hint, Explanation)>, page: Option<usize>) -> View {
    let app = screen.puzzles.app;
    let lang = app.lang();
    let words = &found.1;
    let (text, action): (String, Message) = match page {
        None if found.0.clues.is_empty() => (lang.puzzle_glance_rule().into(), Lang::hint_explain),
        None => (lang.puzzle_glance(found.0.clues.len() as u32), Lang::hint_explain),
        Some(page) if page + 1 < words.pages.len() => {
            (words.pages[page].text.clone(), Lang::hint_next)
        }
        Some(page) => (words.pages[page].text.clone(), Lang::hint_make_move),
    };
    let title = match page {
        Some(page) if words.pages.len() > 1 => format!("{}/{}", page + 1, words.pages.len()),
        _ => words.title.into(),
    };
    let earlier = page.and_then(|page| page.checked_sub(1)).map_or_else(View::new, |earlier| {
        let found = found.clone();
        icon_button(app, Icon::Back, Lang::hint_previous, move || {
            screen.topic.set(Topic::Hint(found.clone(), Some(earlier)))
        })
    });
    let advance = button("plank primary", say(app, action), move || screen.advance_hint());
    view! { div(class="heading") { h3 { (title) } (earlier) (advance) } p { (text) } }
}

fn result(screen: Screen) -> View {
    let puzzles = screen.puzzles;
    let app = puzzles.app;
    let lang = app.lang();
    let origin = screen.fresh.with(|save| save.origin.clone());
    let outcome =
        screen.read(|game| Outcome { slips: game.work().slips, hints: game.work().hints });
    let next = origin
        .stage()
        .and_then(|stage| puzzles.progress.with(|progress| progress.next_stage(Some(stage))));
    let onward = match next {
        Some(stage) => {
            button("plank primary", say(app, Lang::puzzle_next), move || puzzles.open_stage(stage))
        }
        None if origin == Origin::Fresh => {
            button("plank primary", say(app, Lang::puzzle_another), move || puzzles.open_fresh())
        }
        None => button("plank primary", say(app, Lang::puzzle_done), move || navigation::back(app)),
    };
    let heading = if outcome.is_perfect() { lang.puzzle_perfect() } else { lang.puzzle_solved() };
    let note = if outcome.is_perfect() {
        lang.puzzle_perfect_note().into()
    } else {
        screen.read(|game| tally(game, lang))
    };
    view! { div(class="heading puzzle-result") { h3 { (heading) } (onward) } p { (note) } }
}
