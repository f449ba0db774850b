//! The title, the settings, the tutorial and the game, which is all that a first visit waits for.

#![cfg(target_arch = "wasm32")]

use wasm_bindgen::prelude::wasm_bindgen;

/// It is a third of the size of the standard allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen]
pub fn show_page(worker_url: String, load_full: js_sys::Function) {
    mineshaft_ui::show_first(worker_url, load_full);
}

/// Takes this module off the page, and returns what the full one needs to go on.
#[wasm_bindgen]
pub fn hand_over() -> Vec<u8> {
    mineshaft_ui::hand_over()
}
