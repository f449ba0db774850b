//! The solver's thread. It is a module of its own so that the page loads without the proofs.

#![cfg(target_arch = "wasm32")]

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn work(job: &[u8]) -> Vec<u8> {
    mineshaft_play::jobs::work(job)
}
