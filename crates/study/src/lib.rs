//! The page with its study: the records, the replay viewer and the analysis board. It holds the game
//! as well, and takes over from `mineshaft-page` when the study is first asked for.

#![cfg(target_arch = "wasm32")]

mod analysis;
mod board;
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

use self::state::Shelf;

static DOORS: Doors = Doors { begin, screen, grant };

#[wasm_bindgen]
pub fn take_over(worker_url: String, state: &str, request: JsValue) {
    mineshaft_web::show(worker_url, Study::Present(&DOORS), Some((state, request)));
}

fn begin(app: App) -> View {
    Shelf::set_up();
    intake::view(app)
}

fn screen(app: App, screen: Screen) -> View {
    match screen {
        Screen::Analysis => analysis::screen(app),
        // After a reload, the viewer's entry has no game to show.
        Screen::Viewer => viewer::screen(app).unwrap_or_else(|| records::screen(app)),
        _ => records::screen(app),
    }
}

fn grant(app: App, request: JsValue) {
    if request == study::RECORDS {
        navigation::open(app, Screen::Records);
    } else if request == study::REPLAY {
        let session = app.session.get_clone_untracked();
        let record = session.and_then(|session| Record::of_logbook(session.borrow().logbook()));
        record.into_iter().for_each(|record| viewer::open(app, record, true));
    } else if let Ok(dropped) = request.dyn_into() {
        wasm_bindgen_futures::spawn_local(intake::receive(app, dropped));
    }
}
