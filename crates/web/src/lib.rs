//! The page. It forwards input to `mineshaft-play` and draws what changed, and knows no rule.

#![cfg(target_arch = "wasm32")]

mod app;
mod art;
mod board;
mod browser;
mod navigation;
mod screens;
mod sound;
mod speech;
mod theme;
mod words;
mod worker;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn show_page(worker_url: String) {
    worker::SCRIPT.with(|script| {
        script.get_or_init(|| worker_url);
    });
    let root = browser::document().get_element_by_id("app").expect("the page has an #app");
    root.set_text_content(None);
    sycamore::render_to(|| screens::root(app::App::new()), &root);
}
