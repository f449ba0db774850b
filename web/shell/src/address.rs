//! The page's address.

use mineshaft_text::Lang;
use wasm_bindgen::JsValue;
use web_sys::Url;

use crate::browser::{history, window};

pub fn current() -> Url {
    window().location().href().and_then(|href| Url::new(&href)).expect("the page has an address")
}

pub fn language() -> Option<Lang> {
    Lang::from_tag(&current().search_params().get("lang")?)
}

pub fn drop_language() {
    drop_keys(&["lang"]);
}

pub fn drop_keys(keys: &[&str]) {
    let state = history().state().unwrap_or(JsValue::NULL);
    let _ = history().replace_state_with_url(&state, "", Some(&without(keys)));
}

pub fn without(keys: &[&str]) -> String {
    let address = current();
    for key in keys {
        address.search_params().delete(key);
    }
    address.href()
}

/// A link to the page, with this query and nothing else.
pub fn with_query(query: &str) -> String {
    let address = current();
    address.set_search(query);
    address.set_hash("");
    address.href()
}
