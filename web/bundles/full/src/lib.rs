//! Every screen. It takes the page over from the first module when one that this alone holds is
//! asked for.

#![cfg(target_arch = "wasm32")]

use js_sys::Array;
use mineshaft_features::list;
use mineshaft_shell::Loader;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn take_over(loader: Loader, state: &[u8], files: Array) {
    mineshaft_shell::show_full(loader, list::ENTRIES, list::start_all, state, files);
}
