//! How one screen leads to another without knowing it: it says what to open, and the other screen
//! finds that here.

use std::cell::RefCell;
use std::rc::Rc;

use mineshaft_coach::idea::Idea;
use mineshaft_coach::syllabus::LESSONS;
use mineshaft_engine::challenge::{Challenge, LONGEST_CODE, LONGEST_NAME};
use mineshaft_records::json_position;
use mineshaft_records::record::Record;
use mineshaft_records::summary::layout_key;
use mineshaft_rules::Position;
use mineshaft_view::editor::Editor;
use sycamore::prelude::*;

use crate::app::App;
use crate::full::requests;
use crate::messages::*;
use crate::remembered::{recall, recall_value, remember, remember_value};
use crate::screen::Screen;
use crate::{browser, navigation, recording};

// Keys in session storage, so that a reload finds the same game, lesson or position.
const WATCHED: &str = "mineshaft.watched";
const PLACE: &str = "mineshaft.watched.place";
const DRILLED: &str = "mineshaft.drilled";
const RIVAL: &str = "mineshaft.rival";
const LESSON: &str = "mineshaft.lesson";
pub const DRILL_UNDER_WAY: &str = "mineshaft.drill";
pub const DUEL_TIME: &str = "mineshaft.duel.time";
pub const POSITION: &str = "mineshaft.position";

/// The most characters that a name adds to a challenge's code.
const NAME_ROOM: usize = 6 * LONGEST_NAME;

#[derive(Clone, Copy, PartialEq)]
pub enum Opening {
    /// A file that is not in the records.
    File,
    Kept,
    LastFloor,
    /// Stopped at the move that lost, with its explanation.
    Loss,
}

/// The game in the viewer, and where the viewer left off.
#[derive(Clone)]
pub struct Watched {
    pub record: Rc<Record>,
    pub is_kept: bool,
    pub floor: usize,
    pub time: Option<i64>,
    /// It is to open on the move that lost.
    pub shows_loss: bool,
}

#[derive(Clone, Copy)]
pub struct Destinations {
    app: App,
    pub watched: Signal<Option<Watched>>,
    /// The game that the one in `watched` is set against, when they run side by side.
    pub rival: Signal<Option<Challenge>>,
    /// The game that is being sent as a challenge.
    pub offered: Signal<Option<Challenge>>,
    pub editor: Signal<Option<Rc<RefCell<Editor>>>>,
    /// With no pattern, the coach chooses.
    pub drilled: Signal<Option<Idea>>,
    /// The lesson and its step. With none, it is the first that is unfinished.
    pub lesson: Signal<Option<(usize, usize)>>,
}

impl Destinations {
    pub fn new(app: App) -> Self {
        let watched =
            recall(WATCHED).and_then(|line| Record::from_line(&line).ok()).map(|record| {
                let opening =
                    if record.log.imported.is_some() { Opening::File } else { Opening::Kept };
                Watched::new(record, opening).at_remembered_place()
            });
        let lesson = recall(LESSON).and_then(|text| {
            let (lesson, step) = text.split_once(' ')?;
            let (lesson, step): (usize, usize) = (lesson.parse().ok()?, step.parse().ok()?);
            LESSONS.get(lesson)?.steps.get(step).map(|_| (lesson, step))
        });
        let position = recall(POSITION)
            .and_then(|text| {
                json_position::Entry::read(&text, Default::default(), app.lang()).content.ok()
            })
            .map(|content| content.position);
        let watched = create_signal(watched);
        browser::listen_in_scope(&browser::window(), "pagehide", move |_: &web_sys::Event| {
            watched.with_untracked(|watched| watched.as_ref().map(Watched::remember_place));
        });
        let offered = create_signal(None);
        create_effect(on(app.screen, move || offered.set(None)));
        Self {
            app,
            watched,
            rival: create_signal(recall(RIVAL).and_then(|code| Challenge::from_code(&code).ok())),
            offered,
            editor: create_signal(
                position.map(|position| Rc::new(RefCell::new(Editor::new(position)))),
            ),
            drilled: create_signal(recall_value(DRILLED).flatten()),
            lesson: create_signal(lesson),
        }
    }

    pub fn open_viewer(self, record: Record, opening: Opening) {
        self.watch(record, opening);
        navigation::open(self.app, Screen::Viewer);
    }

    pub fn open_duel(self, rival: Challenge, own: Record) {
        remember(RIVAL, &rival.to_code());
        remember(DUEL_TIME, "");
        self.rival.set(Some(rival));
        self.watch(own, Opening::Kept);
        navigation::open(self.app, Screen::Duel);
    }

    pub fn offer_challenge(self, Record { log, game, .. }: &Record) {
        let lang = self.app.lang();
        match Challenge::of(game, log.ruleset) {
            Some(challenge) if challenge.to_code().len() + NAME_ROOM <= LONGEST_CODE => {
                let layout = layout_key(&game.floors[0].recording.layout);
                recording::change_tries(&|tries| tries.note_board(layout));
                self.offered.set(Some(challenge))
            }
            Some(_) => requests::tell(self.app, lang.challenge_too_large().into()),
            None => requests::tell(self.app, lang.challenge_unfit().into()),
        }
    }

    fn watch(self, record: Record, opening: Opening) {
        remember(WATCHED, &mineshaft_records::record::to_line(&record.log));
        let watched = Watched::new(record, opening);
        watched.remember_place();
        self.watched.set(Some(watched));
    }

    /// Undo brings back the position that was there.
    pub fn open_analysis(self, position: Position) {
        match self.editor.get_clone_untracked() {
            Some(editor) => editor.borrow_mut().replace(position),
            None => self.editor.set(Some(Rc::new(RefCell::new(Editor::new(position))))),
        }
        navigation::open(self.app, Screen::Analysis);
    }

    pub fn open_drill(self, idea: Option<Idea>) {
        let idea = idea.map(Idea::nearest_drilled);
        remember_value(DRILLED, &idea);
        remember(DRILL_UNDER_WAY, "");
        self.drilled.set(idea);
        navigation::open(self.app, Screen::Drill);
    }

    pub fn open_lesson(self, lesson_and_step: Option<(usize, usize)>) {
        self.lesson.set(lesson_and_step);
        navigation::open(self.app, Screen::Lesson);
    }
}

impl Watched {
    pub fn remember_place(&self) {
        remember_value(PLACE, &(self.is_kept, self.floor, self.time, self.shows_loss));
    }

    fn at_remembered_place(self) -> Self {
        match recall_value(PLACE) {
            Some((is_kept, floor, time, shows_loss)) if floor < self.record.game.floors.len() => {
                Self { is_kept, floor, time, shows_loss, ..self }
            }
            _ => self,
        }
    }

    fn new(record: Record, opening: Opening) -> Self {
        let is_from_start = matches!(opening, Opening::File | Opening::Kept);
        Self {
            floor: if is_from_start { 0 } else { record.game.floors.len() - 1 },
            record: Rc::new(record),
            is_kept: opening != Opening::File,
            time: None,
            shows_loss: opening == Opening::Loss,
        }
    }
}

pub fn remember_lesson((lesson, step): (usize, usize)) {
    remember(LESSON, &format!("{lesson} {step}"));
}
