//! The page with the game alone, which is all that a first visit waits for.

#![cfg(target_arch = "wasm32")]

use mineshaft_web::study::Study;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn show_page(worker_url: String, load_study: js_sys::Function) {
    mineshaft_web::show(worker_url, Study::Absent(load_study), None);
}

/// Takes this module off the page, and returns what the study's module needs to go on.
#[wasm_bindgen]
pub fn hand_over() -> String {
    mineshaft_web::hand_over()
}
