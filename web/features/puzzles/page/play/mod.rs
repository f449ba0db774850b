//! The screen on which a puzzle is played.

mod moves;
mod panel;

use std::cell::RefCell;
use std::rc::Rc;

use mineshaft_engine::daily;
use mineshaft_puzzles::formats::{json, link};
use mineshaft_puzzles::play::{Game, Work};
use mineshaft_puzzles::proof::{Explanation, Hint};
use mineshaft_puzzles::{Finding, Puzzle};
use mineshaft_shell::widgets::{
    Icon, button, focus_on_mount, has_modal, icon, icon_button, on_escape, say, toggle,
};
use mineshaft_shell::{address, browser};
use mineshaft_text::Lang;
use sycamore::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::KeyboardEvent;

use super::board::{PuzzleBoard, Target};
use super::looks::Scene;
use super::{Current, Puzzles, art};
use crate::common::sharing::Shared;
use crate::common::widgets::{self, when};
use crate::messages::*;
use crate::puzzles::plan::Plan;
use crate::puzzles::progress::{Origin, Save};

const RESTART: Icon = Icon::Drawn("M19 12a7 7 0 1 1-2.5-5.4M17 3v4h-4");
const SUPPOSE: Icon = Icon::Drawn("M12 21v-7M12 14 6 7V3M12 14l6-7V3");

#[derive(Clone, Copy)]
struct Screen {
    puzzles: Puzzles,
    /// The puzzle with no work.
    fresh: Signal<Save>,
    game: Signal<Rc<RefCell<Game>>>,
    /// Is set whenever the game has changed.
    changed: Signal<()>,
    board: PuzzleBoard,
    tool: Signal<Tool>,
    is_supposing: Signal<bool>,
    pointed: Signal<Option<Target>>,
    topic: Signal<Topic>,
    /// What a screen reader says of the last move.
    news: Signal<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Dig,
    Flag,
    Pencil(u8),
}

/// What the panel speaks of.
#[derive(Clone)]
enum Topic {
    Puzzle,
    Explained(Target),
    Slip(Finding, Vec<bool>),
    Guess {
        was_right: bool,
    },
    /// With no page, only its clues are ringed.
    Hint(Rc<(Hint, Explanation)>, Option<usize>),
    NoHint,
}

pub(super) fn view(puzzles: Puzzles) -> View {
    let app = puzzles.app;
    View::from_dynamic(move || {
        let current = puzzles.current.get_clone();
        let lang = app.lang();
        untrack(|| {
            let note = match current {
                Current::Waiting => {
                    view! { p(class="waiting", role="status") { (lang.puzzle_waiting()) } }
                }
                Current::Failed(cause) if cause.is_empty() => return super::map::view(puzzles),
                Current::Failed(cause) => view! { p(class="fault-text", role="alert") { (cause) } },
                Current::Open(fresh) => match json::read(&fresh.puzzle) {
                    Ok(puzzle) => return open(puzzles, fresh, puzzle),
                    Err(fault) => {
                        let cause = lang.puzzle_failed(fault.explain(lang));
                        view! { p(class="fault-text", role="alert") { (cause) } }
                    }
                },
            };
            widgets::sheet(app, Lang::puzzles, note)
        })
    })
}

fn open(puzzles: Puzzles, fresh: Save, puzzle: Puzzle) -> View {
    let app = puzzles.app;
    let lang = app.lang();
    let saved = puzzles.progress.with(|progress| {
        progress
            .saves
            .iter()
            .find(|save| save.origin == fresh.origin && save.puzzle == fresh.puzzle)
            .cloned()
    });
    let work = saved.map(|save| save.work).unwrap_or_default();
    let [title, details] = heading(&fresh.origin, &puzzle, lang);
    let plan = Plan::of(&puzzle, false);
    let warning = warning(puzzles, &fresh, work == Work::default());
    let screen = Screen {
        puzzles,
        fresh: create_signal(fresh),
        is_supposing: create_signal(!work.supposed.is_empty()),
        game: create_signal(Rc::new(RefCell::new(Game::new(puzzle, work)))),
        changed: create_signal(()),
        board: PuzzleBoard::new(app),
        tool: create_signal(Tool::Dig),
        pointed: create_signal(None),
        topic: create_signal(Topic::Puzzle),
        news: create_signal(String::new()),
    };
    let field = screen.board.view(move |input| screen.take(input));
    on_mount(move || {
        create_effect(move || {
            let overlay = screen.overlay();
            screen.read(|game| {
                let known = game.position().known();
                screen.board.show(&Scene {
                    puzzle: game.puzzle(),
                    plan: &plan,
                    known,
                    work: game.work(),
                    overlay: &overlay,
                    is_edited: false,
                    lang,
                });
            });
        });
    });
    focus_on_mount(if app.by_keys.get() { "[role=gridcell][tabindex='0']" } else { ".puzzle h2" });
    on_escape(move || screen.topic.set(Topic::Puzzle));
    browser::listen_in_scope(&browser::window(), "keydown", move |event: &KeyboardEvent| {
        match browser::plain_key(event).as_deref() {
            _ if has_modal() || event.repeat() => {}
            Some("h") => screen.advance_hint(),
            Some("s") => screen.switch_supposing(),
            _ => {}
        }
    });
    let asks = create_signal(false);
    let question = when(
        move || asks.get(),
        move || {
            let words = [Lang::puzzle_restart_text as _, Lang::restart as _];
            widgets::confirm(
                app,
                say(app, Lang::restart),
                words,
                move || screen.restart(),
                move || asks.set(false),
            )
        },
    );
    let buttons = vec![
        icon_button(app, widgets::LINK, Lang::copy_link, move || {
            screen.read(|game| share(puzzles, game.puzzle()))
        }),
        icon_button(app, RESTART, Lang::restart, move || asks.set(true)),
    ];
    let top = widgets::top(app, title, details.into(), buttons);
    let panel = panel::view(screen);
    let tools = tools(screen);
    let class = move || {
        if screen.is_solved() {
            "game board-screen puzzle solved"
        } else {
            "game board-screen puzzle"
        }
    };
    view! {
        div(class=class) {
            (top) (field)
            section(class="side", tabindex="0", aria-label=lang.puzzle_notes()) { (panel) }
            div(class="brushes", role="group", aria-label=lang.puzzle_tools()) { (tools) }
            p(class="unseen", role="status") { (screen.news.get_clone()) }
            (question) (warning)
        }
    }
}

pub(super) fn share(puzzles: Puzzles, puzzle: &Puzzle) {
    let text = address::with_query("") + &link::write(puzzle);
    spawn_local(puzzles.sharing.send(Shared { text, picture: None }));
}

pub(super) fn heading(origin: &Origin, puzzle: &Puzzle, lang: Lang) -> [String; 2] {
    match (origin, origin.stage()) {
        (_, Some(stage)) => [lang.puzzle_number(stage.name()), stage.chapter().title(lang).into()],
        (Origin::Daily { day, .. }, _) => {
            [lang.puzzle_daily().into(), lang.daily_number(daily::number(*day))]
        }
        (Origin::Fresh, _) => [lang.puzzle_fresh().into(), String::new()],
        _ if puzzle.title.is_empty() => [lang.puzzle_untitled().into(), puzzle.author.clone()],
        _ => [puzzle.title.clone(), puzzle.author.clone()],
    }
}

fn warning(puzzles: Puzzles, save: &Save, is_new: bool) -> View {
    let app = puzzles.app;
    let left = save.left;
    let is_shown = create_signal(is_new && left != Some(0));
    when(
        move || is_shown.get(),
        move || {
            let lang = app.lang();
            let text = left.map_or(lang.puzzle_fairness_unknown().into(), |left| {
                lang.puzzle_unfair_text(left as u32)
            });
            let play = button("plank primary", say(app, Lang::puzzle_play_anyway), move || {
                is_shown.set(false)
            });
            let heading =
                if left.is_some() { Lang::puzzle_unfair } else { Lang::puzzle_maybe_unfair };
            widgets::modal(
                say(app, heading),
                view! { p { (text) } div(class="answers") { (play) } },
                move || is_shown.set(false),
            )
        },
    )
}

fn tools(screen: Screen) -> Vec<View> {
    let app = screen.puzzles.app;
    let lang = app.lang();
    let named = |picture: View, name: String| view! { (picture) span(class="unseen") { (name) } };
    let captioned = |picture: Icon, name: &'static str| {
        let picture = icon(picture);
        view! { (picture) span { (name) } }
    };
    let tool = |tool: Tool| {
        let content = match tool {
            Tool::Dig => captioned(Icon::Pick, lang.tool_dig()),
            Tool::Flag => captioned(Icon::Flag, lang.tool_flag()),
            Tool::Pencil(colour) => named(
                art::picture(art::sign("pencil", colour.into(), [0.0; 2], 2.4)),
                lang.puzzle_pencil(colour + 1),
            ),
        };
        toggle("choice", content, move || screen.tool.get() == tool, move || screen.tool.set(tool))
    };
    let mut tools = Vec::from_iter(
        [Tool::Dig, Tool::Flag].into_iter().chain((0..3).map(Tool::Pencil)).map(tool),
    );
    let suppose = captioned(SUPPOSE, lang.puzzle_suppose());
    tools.push(toggle(
        "choice",
        suppose,
        move || screen.is_supposing.get(),
        move || screen.switch_supposing(),
    ));
    let hint = captioned(Icon::Bulb, lang.hint());
    tools.push(button("choice", hint, move || screen.advance_hint()));
    tools
}

impl Screen {
    /// It follows every change.
    fn read<T>(self, read: impl FnOnce(&Game) -> T) -> T {
        self.changed.track();
        read(&self.game.get_clone_untracked().borrow())
    }

    fn is_solved(self) -> bool {
        self.read(|game| game.position().is_solved())
    }

    /// The clues that show there.
    fn clues_at(self, target: Target) -> Vec<usize> {
        self.read(|game| {
            let is_there = |index: &usize| match target {
                Target::Cell(place) => {
                    game.puzzle().clues[*index].at == Some(place) && game.shows(*index)
                }
                Target::Clue(clue) => clue == *index,
                Target::Rule(_) => false,
            };
            (0..game.puzzle().clues.len()).filter(is_there).collect()
        })
    }
}
