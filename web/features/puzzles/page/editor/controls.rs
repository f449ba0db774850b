//! The editor's brushes, its verdict, and what is set for the whole puzzle.

use mineshaft_protocol::puzzles::FetchPuzzle;
use mineshaft_puzzles::draft::{Brush, Draft, LONGEST_SIDE};
use mineshaft_puzzles::formats::json;
use mineshaft_puzzles::{Kind, Rule};
use mineshaft_shell::browser;
use mineshaft_shell::widgets::{Icon, button, icon, say, toggle};
use mineshaft_text::Lang;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement};

use super::{Editor, Verdict};
use crate::common::files;
use crate::common::widgets::{self, when};
use crate::messages::*;
use crate::puzzles::page::fresh::{group, switch};
use crate::puzzles::page::{art, play};
use crate::puzzles::progress::Origin;

const REGIONS: u8 = 4;

pub(super) fn brushes(editor: Editor) -> Vec<View> {
    let lang = editor.puzzles.app.lang();
    let brush = |brush: Brush, picture: View, name: &'static str| {
        let is_on =
            move || std::mem::discriminant(&editor.brush.get()) == std::mem::discriminant(&brush);
        toggle("choice", view! { (picture) span { (name) } }, is_on, move || {
            editor.brush.set(brush)
        })
    };
    let drawn = |path| icon(Icon::Drawn(path));
    vec![
        brush(Brush::Mine, icon(Icon::Mine), lang.puzzle_brush_mine()),
        brush(Brush::Given, icon(Icon::Eye), lang.puzzle_brush_given()),
        brush(
            Brush::Clue(Kind::Count),
            drawn("M8 8q1-4 4-4 5 1 3 6l-7 10h9"),
            lang.puzzle_brush_clue(),
        ),
        brush(Brush::Row(Kind::Count), drawn("M3 12h18M16 7l5 5-5 5"), lang.puzzle_brush_row()),
        brush(
            Brush::Column(Kind::Count),
            drawn("M12 3v18M7 16l5 5 5-5"),
            lang.puzzle_brush_column(),
        ),
        brush(Brush::Region(0), drawn("M4 4h10v8h6v8H4Z"), lang.puzzle_brush_region()),
        brush(Brush::Gap, drawn("M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4"), lang.puzzle_brush_gap()),
    ]
}

pub(super) fn side(editor: Editor) -> View {
    let app = editor.puzzles.app;
    let lang = app.lang();
    let sort = create_selector(move || std::mem::discriminant(&editor.brush.get()));
    let variants = View::from_dynamic(move || {
        sort.track();
        untrack(|| variants(editor))
    });
    let verdict = View::from_dynamic(move || verdict(editor));
    let is_sound = move || !matches!(editor.verdict.get_clone(), Verdict::Unsound(..));
    let actions = when(is_sound, move || actions(editor));
    let setting = |name: &'static str, is_on: fn(&Draft) -> bool, change: fn(&mut Draft)| {
        toggle("choice", name.into(), move || editor.draft.with(is_on), move || editor.edit(change))
    };
    let mut settings = vec![
        setting(
            lang.puzzle_total(),
            |draft| draft.has_total,
            |draft| draft.has_total = !draft.has_total,
        ),
        setting(
            lang.grid_hex(),
            |draft| draft.is_hex,
            |draft| {
                draft.is_hex = !draft.is_hex;
                draft.rules.clear();
            },
        ),
    ];
    settings.extend(Rule::ALL.iter().map(|&rule| {
        let change = move |draft: &mut Draft| {
            switch(&mut draft.rules, rule);
            draft.is_hex = false;
        };
        toggle(
            "choice",
            rule.title(lang).into(),
            move || editor.draft.with(|draft| draft.rules.contains(&rule)),
            move || editor.edit(change),
        )
    }));
    let settings = group(lang.puzzle_rules(), settings);
    let fields = vec![
        side_field(editor, lang.width(), 0),
        side_field(editor, lang.height(), 1),
        text_field(editor, lang.puzzle_title(), |draft| &mut draft.title),
        text_field(editor, lang.puzzle_author(), |draft| &mut draft.author),
    ];
    let clear = button("pill", say(app, Lang::puzzle_clear), move || {
        editor.edit(|draft| *draft = Draft::default())
    });
    view! {
        (variants)
        div(role="status") { (verdict) }
        (actions)
        div(class="puzzle-fields") { (fields) }
        div(class="puzzle-order") { (settings) }
        (clear)
    }
}

/// The kinds of clue or the colours that the brush can have.
fn variants(editor: Editor) -> View {
    let lang = editor.puzzles.app.lang();
    let variant = |brush: Brush, picture: View, name: String| {
        toggle(
            "choice",
            view! { (picture) span(class="unseen") { (name) } },
            move || editor.brush.get() == brush,
            move || editor.brush.set(brush),
        )
    };
    let of_kinds = |brush: fn(Kind) -> Brush, count: usize| {
        Vec::from_iter(Kind::ALL[..count].iter().filter(|&&kind| kind != Kind::Apart).map(
            |&kind| {
                let name = if kind == Kind::Together {
                    lang.puzzle_together_or_apart()
                } else {
                    kind.title(lang)
                };
                variant(brush(kind), art::sample(kind), name.into())
            },
        ))
    };
    let all = Kind::ALL.len();
    let variants = match editor.brush.get() {
        Brush::Clue(_) => of_kinds(Brush::Clue, all),
        // Sight is the last, and needs a cell.
        Brush::Row(_) => of_kinds(Brush::Row, all - 1),
        Brush::Column(_) => of_kinds(Brush::Column, all - 1),
        Brush::Region(_) => {
            let colour = |colour: u8| {
                variant(
                    Brush::Region(colour),
                    art::picture(art::sign("sign", colour.into(), [0.0; 2], 2.4)),
                    lang.puzzle_region(colour + 1),
                )
            };
            (0..REGIONS).map(colour).collect()
        }
        _ => return View::new(),
    };
    view! { div(class="corrections") { (variants) } }
}

fn verdict(editor: Editor) -> View {
    let lang = editor.puzzles.app.lang();
    let (class, text) = match editor.verdict.get_clone() {
        Verdict::Waiting => ("waiting", lang.hint_thinking().into()),
        Verdict::Unsound(tip, cells) if cells.is_empty() => ("", tip),
        Verdict::Unsound(cause, _) => ("fault-text", cause),
        Verdict::Assessed(assessment) if assessment.is_fair() => {
            ("puzzle-fair", lang.puzzle_fair(assessment.stops))
        }
        Verdict::Assessed(assessment) if !assessment.is_complete => {
            ("fault-text", lang.puzzle_fairness_unknown().into())
        }
        Verdict::Assessed(_) if editor.puzzle.with(|puzzle| puzzle.given.is_empty()) => {
            ("fault-text", lang.puzzle_needs_given().into())
        }
        Verdict::Assessed(assessment) => {
            ("fault-text", lang.puzzle_stuck(assessment.stops, assessment.left.len() as u32))
        }
    };
    view! { p(class=class) { (text) } }
}

fn actions(editor: Editor) -> View {
    let puzzles = editor.puzzles;
    let app = puzzles.app;
    let text = move || editor.puzzle.with_untracked(json::write);
    let is_fair = move || {
        editor.verdict.with(
            |verdict| matches!(verdict, Verdict::Assessed(assessment) if assessment.is_fair()),
        )
    };
    let buttons = vec![
        button("pill", say(app, Lang::puzzle_try), move || {
            puzzles.open_from(Origin::Brought, &FetchPuzzle::Text(text()))
        }),
        button("pill", say(app, Lang::copy_link), move || {
            editor.puzzle.with_untracked(|puzzle| play::share(puzzles, puzzle))
        }),
        button("pill", say(app, Lang::puzzle_save), move || {
            files::save_text(&files::dated_name(browser::date(), "json"), &text())
        }),
        when(is_fair, move || {
            button("pill", say(app, Lang::puzzle_trim), move || editor.remove_unneeded_clues())
        }),
    ];
    view! { div(class="buttons") { (buttons) } }
}

fn side_field(editor: Editor, name: &'static str, axis: usize) -> View {
    let side = create_selector(move || editor.draft.with(|draft| draft.size()[axis]));
    View::from_dynamic(move || {
        let options = Vec::from_iter((1..=LONGEST_SIDE).map(|side| (side, side.to_string())));
        widgets::select(name, options, side.get(), move |chosen| {
            let mut size = editor.draft.with_untracked(Draft::size);
            size[axis] = chosen;
            editor.edit(|draft| draft.resize(size));
        })
    })
}

fn text_field(editor: Editor, name: &'static str, field: fn(&mut Draft) -> &mut String) -> View {
    let value = create_selector(move || field(&mut editor.draft.get_clone()).clone());
    let change = move |event: Event| {
        let mut draft = editor.draft.get_clone_untracked();
        *field(&mut draft) = event
            .target()
            .map(|input| input.unchecked_ref::<HtmlInputElement>().value())
            .unwrap_or_default();
        editor.set(draft);
    };
    view! { label(class="select") { (name) input(class="link", maxlength="60", autocomplete="off", prop:value=value.get_clone(), on:input=change) } }
}
