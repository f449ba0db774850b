//! The entries of the browser's history.

use std::cell::Cell;

use mineshaft_engine::ruleset::Mode;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use crate::browser::history;

thread_local! {
    /// Going back takes a moment, and a second request meanwhile would leave the site.
    static GOING_BACK: Cell<bool> = const { Cell::new(false) };
}

/// The title's entry has no state. A link's has one, once it has been followed.
#[derive(Default, Serialize, Deserialize)]
pub struct State {
    pub screen: Option<String>,
    /// How many entries lie between it and the title, if that lies below it.
    pub distance: Option<u32>,
    /// For the game screen: its mode, and whether Back leads to the screen that started it.
    pub mode: Option<Mode>,
    pub returns: bool,
}

pub fn state() -> Option<State> {
    let text = history().state().ok()?.as_string()?;
    Some(serde_json::from_str(&text).unwrap_or_default())
}

pub fn distance() -> Option<u32> {
    state().map_or(Some(0), |state| state.distance)
}

/// Sandboxed frames and rate limits can refuse history calls. The screens work without them.
pub fn push(state: Option<&State>, address: &str) {
    let _ = history().push_state_with_url(&to_value(state), "", Some(address));
}

pub fn replace(state: &State) {
    let _ = history().replace_state(&to_value(Some(state)), "");
}

pub fn go_back(entries: u32) {
    if !GOING_BACK.replace(true) {
        let _ = history().go_with_delta(-(entries as i32));
    }
}

pub fn note_arrival() {
    GOING_BACK.set(false);
}

fn to_value(state: Option<&State>) -> JsValue {
    state.and_then(|state| serde_json::to_string(state).ok()).map_or(JsValue::NULL, JsValue::from)
}
