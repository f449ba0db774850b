//! Replays and their reviews.

mod screen;
mod together;
mod watched;

use mineshaft_engine::state::Ending;
use mineshaft_records::record::Record;
use mineshaft_shell::app::App;
use mineshaft_shell::feature::{Area, Entry, Feature, Finished, ResultArea};
use mineshaft_shell::screen::Screen;
use mineshaft_shell::widgets::{button, say};
use mineshaft_shell::worker::Worker;
use mineshaft_shell::{browser, navigation, remembered};
use mineshaft_text::Lang;
use serde::{Deserialize, Serialize};
use sycamore::prelude::*;

use self::watched::Watched;
use crate::common::destinations::{ExpectReplay, Opening, RECORDS, Watch, WatchTogether};
use crate::messages::*;

const SCREEN: Screen = Screen::new("viewer").awaiting_return();
const TOGETHER: Screen = Screen::new("together");

pub struct Entrance;

/// What the viewer keeps from one visit to the next.
#[derive(Clone, Copy)]
pub(crate) struct Viewer {
    app: App,
    watched: Signal<Option<Watched>>,
    together: Signal<Option<together::Games>>,
    shows_figures: Signal<bool>,
    speed: Signal<f64>,
    /// Woken while a replay is on its way.
    spare_worker: Signal<Worker>,
}

/// About the game that has just ended.
#[derive(Clone, Copy, Serialize, Deserialize)]
enum Request {
    Replay,
    ShowWhy,
    Retry,
}

impl Entry for Entrance {
    fn screens(&self) -> &'static [Screen] {
        &[SCREEN, TOGETHER]
    }

    fn view(&self, app: App, area: Area) -> Option<View> {
        let Area::Result(area, Finished { ending, .. }) = area else { return None };
        let has_hit_mine = matches!(ending, Ending::OpenedMine | Ending::ChordOverWrongFlag);
        let pill = |name, request: Request| button("pill", say(app, name), app.requesting(request));
        match area {
            ResultArea::Second if has_hit_mine => {
                Some(button("plank", say(app, Lang::show_why), app.requesting(Request::ShowWhy)))
            }
            ResultArea::More => {
                let retry = has_hit_mine.then(|| pill(Lang::retry, Request::Retry));
                Some(
                    vec![pill(Lang::watch_replay, Request::Replay), retry.unwrap_or_default()]
                        .into(),
                )
            }
            _ => None,
        }
    }
}

pub fn start(app: App) -> impl Feature {
    let speeds = screen::SPEEDS.map(|(speed, _)| speed).into();
    let viewer = Viewer {
        app,
        watched: create_signal(Watched::recall()),
        together: create_signal(None),
        shows_figures: remembered::switch("mineshaft.viewer.figures"),
        speed: remembered::choice("mineshaft.viewer.speed", speeds, 1.0),
        spare_worker: create_signal(Worker::default()),
    };
    browser::listen_in_scope(&browser::window(), "pagehide", move |_: &web_sys::Event| {
        viewer.watched.with_untracked(|watched| watched.as_ref().map(Watched::remember_place));
    });
    app.handle(move |Watch(record, opening)| viewer.open(record, opening));
    app.handle(move |WatchTogether(games)| {
        viewer.together.set(Some(together::open(games)));
        navigation::open(app, TOGETHER);
    });
    app.handle(move |ExpectReplay| viewer.spare_worker.with_untracked(Worker::wake));
    app.on_request(move |request: Request| {
        let Some(Ok(record)) = app.finished_log().map(Record::of) else { return };
        match request {
            Request::Replay => viewer.open(record, Opening::LastFloor),
            Request::ShowWhy => viewer.open(record, Opening::Loss),
            Request::Retry => screen::retry(app, record),
        }
    });
    viewer
}

impl Viewer {
    fn open(self, record: Record, opening: Opening) {
        self.watched.set(Some(Watched::open(record, opening)));
        navigation::open(self.app, SCREEN);
    }
}

impl Feature for Viewer {
    fn screen(&self, screen: Screen) -> Option<View> {
        let view = match screen {
            SCREEN => screen::view(*self),
            TOGETHER => {
                together::view(self.app, self.together.get_clone().unwrap_or_else(together::recall))
            }
            _ => return None,
        };
        // Its history entry may have outlived its game.
        view.or_else(|| self.app.feature_screen(RECORDS))
    }
}
