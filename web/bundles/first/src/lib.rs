//! The title and the classic game, which are all that a first visit waits for.

#![cfg(target_arch = "wasm32")]

use js_sys::Array;
use mineshaft_features::list;
use mineshaft_shell::Loader;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn show_page(loader: Loader) {
    mineshaft_shell::show_first(loader, list::ENTRIES);
}

/// Takes this module off the page, and returns what the full one needs to go on.
#[wasm_bindgen]
pub fn hand_over() -> Array {
    mineshaft_shell::hand_over()
}
