//! The coach's ways in, and what its screens keep.

mod drill;
mod habits;
mod lesson;
mod posed;
mod rating;
mod recent_games;
mod rush;
mod screen;

use mineshaft_coach::idea::Idea;
use mineshaft_coach::syllabus::LESSONS;
use mineshaft_engine::board::StoredGrid;
use mineshaft_engine::variant::Rubble;
use mineshaft_rules::GridKind;
use mineshaft_session::settings::Settings;
use mineshaft_session::store::{Storage, Stored};
use mineshaft_shell::app::{App, Document};
use mineshaft_shell::browser::LocalStorage;
use mineshaft_shell::feature::{Area, Entry, Feature, Link};
use mineshaft_shell::navigation;
use mineshaft_shell::remembered::{recall_value, remember, remember_value};
use mineshaft_shell::screen::Screen;
use mineshaft_shell::title;
use mineshaft_shell::widgets::{Icon, button, labelled, say};
use mineshaft_text::Lang;
use serde::{Deserialize, Serialize};
use sycamore::prelude::*;

use super::training::{KeptTraining, RushScores};
use crate::common::destinations::Train;
use crate::common::sharing::Sharing;
use crate::messages::*;

const CAP: &str = "M2.5 9 12 4.5 21.5 9 12 13.5ZM6.5 11.5V17q5.5 4 11 0v-5.5";
const HOME: Screen = Screen::new("coach");
const DRILL: Screen = Screen::new("drill");
const RUSH: Screen = Screen::new("rush").following_address();
const RUSH_KEY: &str = "rush";
const LESSON: Screen = Screen::new("lesson");
// Keys in session storage, so that a reload finds the same drill or lesson.
const DRILLED: &str = "mineshaft.drilled";
const DRILL_UNDER_WAY: &str = "mineshaft.drill";
const LESSON_STEP: &str = "mineshaft.lesson";

pub struct Entrance;

#[derive(Clone, Copy)]
struct Coach {
    app: App,
    training: Signal<KeptTraining>,
    rush_scores: Signal<RushScores>,
    sharing: Sharing,
    /// With no pattern, the coach chooses.
    drilled: Signal<Option<Idea>>,
    /// The lesson and its step. With none, it is the first that is unfinished.
    lesson: Signal<Option<(usize, usize)>>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum OpenLesson {
    FirstUnfinished,
    OnGrid(StoredGrid),
    OnRubble,
}

impl Entry for Entrance {
    fn screens(&self) -> &'static [Screen] {
        &[HOME, DRILL, LESSON, RUSH]
    }

    fn link_keys(&self) -> &'static [&'static str] {
        &[RUSH_KEY]
    }

    fn view(&self, app: App, area: Area) -> Option<View> {
        match area {
            Area::SmallMenu => Some(title::place_button(app, CAP, Lang::coach, HOME)),
            Area::ForNewcomers if LocalStorage.get(KeptTraining::KEY).is_none() => {
                let open = app.requesting(OpenLesson::FirstUnfinished);
                Some(button("plank resume", say(app, Lang::first_lesson), open))
            }
            _ => None,
        }
    }
}

pub fn start(app: App) -> impl Feature {
    let exists = |&(lesson, step): &(usize, usize)| {
        LESSONS.get(lesson).is_some_and(|it| step < it.steps.len())
    };
    let coach = Coach {
        app,
        training: app.stored(),
        rush_scores: app.stored(),
        sharing: Sharing::new(app),
        drilled: create_signal(recall_value(DRILLED).flatten()),
        lesson: create_signal(recall_value(LESSON_STEP).filter(exists)),
    };
    app.handle(move |Train(idea)| coach.open_drill(idea));
    app.on_request(move |request: OpenLesson| {
        let with_key = |key| LESSONS.iter().position(|lesson| lesson.key == key);
        let lesson = match request {
            OpenLesson::FirstUnfinished => None,
            OpenLesson::OnGrid(StoredGrid(kind)) => with_key(kind.name()),
            OpenLesson::OnRubble => with_key("rubble"),
        };
        coach.open_lesson(lesson.map(|lesson| (lesson, 0)));
    });
    coach
}

impl Coach {
    fn open_drill(self, idea: Option<Idea>) {
        let idea = idea.map(Idea::nearest_drilled);
        remember_value(DRILLED, &idea);
        remember(DRILL_UNDER_WAY, "");
        self.drilled.set(idea);
        navigation::open(self.app, DRILL);
    }

    fn open_rush(self) {
        rush::forget();
        navigation::open(self.app, RUSH);
    }

    fn open_lesson(self, lesson_and_step: Option<(usize, usize)>) {
        self.lesson.set(lesson_and_step);
        navigation::open(self.app, LESSON);
    }
}

impl Feature for Coach {
    fn screen(&self, screen: Screen) -> Option<View> {
        match screen {
            HOME => Some(screen::view(*self)),
            DRILL => Some(drill::view(*self)),
            LESSON => Some(lesson::view(*self)),
            RUSH => Some(rush::view(*self)),
            _ => None,
        }
    }

    fn follow_link(&self) -> Option<Link> {
        Some(match rush::invitation()? {
            Some(_) => Link::Screen(RUSH),
            None => Link::Damaged(self.app.lang().rush_bad_link().into()),
        })
    }

    fn view(&self, area: Area) -> Option<View> {
        let app = self.app;
        Some(match area {
            Area::Dialogs => self.sharing.dialog(),
            Area::BelowTutorial => {
                let open = app.requesting(OpenLesson::FirstUnfinished);
                button("plank primary", say(app, Lang::play_lessons), open)
            }
            Area::BelowGrids => offer(app, |settings| {
                (settings.grid.0 != GridKind::Square).then_some(OpenLesson::OnGrid(settings.grid))
            }),
            Area::BelowRubble => offer(app, |settings| {
                (settings.rubble != Rubble::NONE).then_some(OpenLesson::OnRubble)
            }),
            _ => return None,
        })
    }

    fn documents(&self) -> Vec<Document> {
        vec![self.app.document(self.training), self.app.document(self.rush_scores)]
    }
}

/// A button that opens the lesson on a setting, for as long as there is one.
fn offer(app: App, lesson: fn(&Settings) -> Option<OpenLesson>) -> View {
    let lesson = move || app.settings.with(lesson);
    let open = button("pill", labelled(app, Icon::Bulb, Lang::offer_lesson), move || {
        lesson().inspect(|&lesson| app.request(lesson));
    });
    view! { div(class="offer", hidden=lesson().is_none()) { (open) } }
}
