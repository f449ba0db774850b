//! The game's screens. They forward input to `mineshaft-play` and draw what changed, and know no
//! rule. Both `mineshaft-page` and `mineshaft-study` are built on this crate.

#![cfg(target_arch = "wasm32")]

pub mod app;
pub mod art;
pub mod board;
pub mod browser;
pub mod filing;
pub mod navigation;
pub mod screens;
mod sound;
mod speech;
pub mod study;
mod theme;
pub mod words;
pub mod worker;

use std::cell::Cell;

use sycamore::prelude::*;
use sycamore::reactive::RootHandle;
use wasm_bindgen::JsValue;

use self::app::App;
use self::navigation::Screen;
use self::study::{Handover, Study};

thread_local! {
    static SHOWN: Cell<Option<App>> = const { Cell::new(None) };
    static ROOT: Cell<Option<RootHandle>> = const { Cell::new(None) };
}

/// With `taking_over`, it goes on from another module's [`hand_over`], and grants its request.
pub fn show(worker_url: String, study: Study, taking_over: Option<(&str, JsValue)>) {
    worker::SCRIPT.with(|script| {
        script.get_or_init(|| worker_url);
    });
    let parent = browser::document().get_element_by_id("app").expect("the page has an #app");
    parent.set_text_content(None);
    let view = || {
        let app = App::new(study);
        SHOWN.set(Some(app));
        let overlay = study::begin(app);
        navigation::listen(app);
        match taking_over {
            Some((state, request)) => study::take_over(app, state, request),
            None => navigation::begin(app),
        }
        filing::catch_up(|| {});
        let screens = screens::root(app);
        view! { (screens) (overlay) }
    };
    ROOT.set(Some(create_root(|| sycamore::web::render_in_scope(view, &parent))));
}

pub fn hand_over() -> String {
    let app = SHOWN.take().expect("the page is shown");
    // The board saves as it leaves the screen, and needs the signals for that.
    app.screen.set(Screen::Records);
    let state = Handover::of(app).to_text();
    ROOT.take().inspect(RootHandle::dispose);
    state
}
