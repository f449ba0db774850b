//! The page with its study: records, replays, analysis, the coach and the daily. It holds the game
//! as well, and takes over from `mineshaft-page` when the study is first asked for.

#![cfg(target_arch = "wasm32")]

mod analysis;
mod board;
mod coach;
mod daily;
mod errands;
mod files;
mod intake;
mod records;
mod state;
mod viewer;
mod widgets;

use mineshaft_records::record::Record;
use mineshaft_web::app::App;
use mineshaft_web::navigation::{self, Screen};
use mineshaft_web::study::{self, Doors, Study};
use sycamore::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use self::state::Shelf;
use self::viewer::Opening;

static DOORS: Doors = Doors { begin, screen, grant };

#[wasm_bindgen]
pub fn take_over(worker_url: String, state: &str, request: JsValue) {
    mineshaft_web::show(worker_url, Study::Present(&DOORS), Some((state, request)));
}

fn begin(app: App) -> View {
    Shelf::set_up(app);
    intake::view(app)
}

fn screen(app: App, screen: Screen) -> View {
    match screen {
        Screen::Analysis => analysis::screen(app),
        Screen::Coach => coach::screen(app),
        Screen::Drill => coach::drill::screen(app),
        Screen::Lesson => coach::lesson::screen(app),
        Screen::Daily => daily::screen(app),
        // The viewer's entry may have outlived its game.
        Screen::Viewer => viewer::screen(app).unwrap_or_else(|| records::screen(app)),
        _ => records::screen(app),
    }
}

fn grant(app: App, request: JsValue) {
    let record = || Record::of_logbook(app.session.get_clone_untracked()?.borrow().logbook());
    match request.as_string().as_deref() {
        Some(study::REPLAY) => {
            record().into_iter().for_each(|record| viewer::open(app, record, Opening::LastFloor))
        }
        Some(study::WHY) => {
            record().into_iter().for_each(|record| viewer::open(app, record, Opening::Loss))
        }
        Some(study::RETRY) => record().into_iter().for_each(|record| viewer::retry(app, &record)),
        Some(name) => match Screen::named(name) {
            Some(Screen::Lesson) => coach::lesson::open(app, None),
            screen => screen.into_iter().for_each(|screen| navigation::open(app, screen)),
        },
        None => request
            .dyn_into()
            .into_iter()
            .for_each(|dropped| spawn_local(intake::receive(app, dropped))),
    }
}
