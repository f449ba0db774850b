//! The ways into the puzzles, and how one is opened.

mod art;
mod board;
mod daily;
mod editor;
mod fresh;
mod looks;
mod map;
mod play;

use crate::common::title_figure::TitleFigure;
use js_sys::Array;
use mineshaft_protocol::Answer;
use mineshaft_protocol::puzzles::{FetchPuzzle, Fetched};
use mineshaft_puzzles::campaign::Stage;
use mineshaft_puzzles::formats::{self, json, link};
use mineshaft_session::store::Stored;
use mineshaft_shell::app::{App, Document};
use mineshaft_shell::browser::LocalStorage;
use mineshaft_shell::feature::ResultArea;
use mineshaft_shell::feature::{Area, Entry, Feature, Link};
use mineshaft_shell::screen::Screen;
use mineshaft_shell::title;
use mineshaft_shell::widgets::say;
use mineshaft_shell::widgets::{live, suggestion};
use mineshaft_shell::worker::Worker;
use mineshaft_shell::{address, browser, navigation, remembered};
use mineshaft_text::Lang;
use sycamore::prelude::*;
use web_sys::Url;

use super::progress::{Origin, Progress, Save};
use crate::common::destinations::OpenPuzzle;
use crate::common::requests;
use crate::common::sharing::Sharing;
use crate::messages::*;

const SOLVED: TitleFigure = TitleFigure(Progress::KEY);
const MAP: Screen = Screen::new("puzzles");
const PLAY: Screen = Screen::new("puzzle");
const FRESH: Screen = Screen::new("fresh-puzzle");
const EDITOR: Screen = Screen::new("puzzle-editor");
/// In session storage: the tab's puzzle, with no work.
const OPEN_PUZZLE: &str = "mineshaft.puzzle";

pub struct Entrance;

#[derive(Clone, Copy)]
struct Puzzles {
    app: App,
    progress: Signal<Progress>,
    current: Signal<Current>,
    worker: Signal<Worker>,
    sharing: Sharing,
}

#[derive(Clone)]
enum Current {
    Waiting,
    /// With the cause.
    Failed(String),
    /// The work on it is in the progress.
    Open(Save),
}

impl Entry for Entrance {
    fn screens(&self) -> &'static [Screen] {
        &[MAP, PLAY, FRESH, EDITOR]
    }

    fn is_linked(&self, address: &Url) -> bool {
        address.hash().starts_with(link::FRAGMENT)
    }

    fn is_always_needed(&self, _: App) -> bool {
        SOLVED.is_missing(&LocalStorage)
    }

    fn view(&self, app: App, area: Area) -> Option<View> {
        let solved = || SOLVED.get(&LocalStorage);
        Some(match area {
            Area::MainMenu => {
                let state = live(move || match solved() {
                    0 => app.lang().puzzles_untried().into(),
                    count => app.lang().puzzles_solved(count),
                });
                title::mode_button(
                    "puzzles",
                    say(app, Lang::puzzles),
                    state,
                    Box::new(app.opening(MAP)),
                )
            }
            Area::Result(ResultArea::Suggestion, _) if solved() == 0 => {
                suggestion(app, Lang::puzzles, app.opening(MAP))
            }
            _ => return None,
        })
    }
}

pub fn start(app: App) -> impl Feature {
    let recalled = remembered::recall_value(OPEN_PUZZLE).map(Current::Open);
    let puzzles = Puzzles {
        app,
        progress: app.stored(),
        current: create_signal(recalled.unwrap_or(Current::Failed(String::new()))),
        worker: create_signal(Worker::default()),
        sharing: Sharing::new(app),
    };
    create_effect(move || {
        SOLVED.keep(&LocalStorage, puzzles.progress.with(|own| own.results.len() as u32))
    });
    app.handle(move |OpenPuzzle(file)| {
        puzzles.fetch(Origin::Brought, &FetchPuzzle::File, &Array::of1(&file));
        navigation::open(app, PLAY);
    });
    puzzles
}

impl Puzzles {
    fn open_stage(self, stage: Stage) {
        self.open(Save::new(Origin::Campaign(stage.key()), json::write(&stage.puzzle()), Some(0)));
        navigation::open(self.app, PLAY);
    }

    fn open_fresh(self) {
        let order = self.progress.with_untracked(|progress| progress.order.clone());
        self.open_from(Origin::Fresh, &FetchPuzzle::Fresh { order, seed: browser::random_seed() });
    }

    fn open_from(self, origin: Origin, request: &FetchPuzzle) {
        self.fetch(origin, request, &Array::new());
        navigation::open(self.app, PLAY);
    }

    /// An answer to an earlier request is dropped.
    fn fetch(self, origin: Origin, request: &FetchPuzzle, files: &Array) {
        if self.worker.with_untracked(Worker::is_busy) {
            self.worker.set(Worker::default());
        }
        self.current.set(Current::Waiting);
        let on_answer = move |answer: Answer<Fetched>| match answer {
            _ if !self.current.with_untracked(|current| matches!(current, Current::Waiting)) => {}
            Ok(Fetched { puzzle, assessment, count }) => {
                let left = (assessment.is_complete || assessment.is_fair())
                    .then_some(assessment.left.len());
                self.open(Save::new(origin, puzzle, left));
                if count > 1 {
                    requests::tell(self.app, self.app.lang_untracked().puzzle_first_of(count));
                }
            }
            Err(cause) => {
                self.current.set(Current::Failed(self.app.lang_untracked().puzzle_failed(cause)))
            }
        };
        requests::ask_own_about(
            self.app,
            &self.worker.get_clone_untracked(),
            request,
            files,
            on_answer,
        );
    }

    fn open(self, fresh: Save) {
        remembered::remember_value(OPEN_PUZZLE, &fresh);
        self.app.change(self.progress, |progress| progress.keep(progress.resumed(fresh.clone())));
        self.current.set(Current::Open(fresh));
    }
}

impl Feature for Puzzles {
    fn screen(&self, screen: Screen) -> Option<View> {
        Some(match screen {
            MAP => map::view(*self),
            PLAY => play::view(*self),
            FRESH => fresh::view(*self),
            EDITOR => editor::view(*self),
            _ => return None,
        })
    }

    fn view(&self, area: Area) -> Option<View> {
        match area {
            Area::Dialogs => Some(self.sharing.dialog()),
            Area::Dailies(day) => Some(daily::card(*self, day)),
            _ => None,
        }
    }

    fn follow_link(&self) -> Option<Link> {
        let hash = address::current().hash();
        hash.starts_with(link::FRAGMENT).then(|| {
            self.fetch(Origin::Brought, &FetchPuzzle::Text(hash), &Array::new());
            Link::Screen(PLAY)
        })
    }

    fn takes_text(&self, text: &str) -> bool {
        let is_puzzle = formats::is_puzzle(text);
        if is_puzzle {
            self.open_from(Origin::Brought, &FetchPuzzle::Text(text.into()));
        }
        is_puzzle
    }

    fn documents(&self) -> Vec<Document> {
        vec![self.app.document(self.progress)]
    }
}
