//! Every screen. It takes the page over from the first module when one that this alone holds is
//! asked for.

#![cfg(target_arch = "wasm32")]

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn take_over(worker_url: String, state: &[u8], request: JsValue) {
    mineshaft_ui::show_full(worker_url, state, request);
}
