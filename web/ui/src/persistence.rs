//! Keeping the browser from clearing what the player has stored.

use mineshaft_session::store::Storage;

use crate::browser::{self, LocalStorage};

// Each key says only that something has happened.
const ASKED: &str = "mineshaft.asked-to-keep";
const WARNED: &str = "mineshaft.warned-of-safari";

/// For when there is something to keep. Firefox shows a prompt, so it is asked only once.
pub fn ask_to_keep() {
    if LocalStorage.get(ASKED).is_none() && LocalStorage.set(ASKED, "").is_ok() {
        browser::ask_to_keep_storage();
    }
}

/// Safari's engine, which every browser on an iPhone uses, deletes a site's data after seven days
/// without a visit, unless the site is installed.
pub fn is_deleted_when_unused() -> bool {
    let agent = browser::window().navigator().user_agent().unwrap_or_default();
    // The browser searches, since the standard library's search would add to the download.
    let says = |word| js_sys::JsString::from(agent.as_str()).includes(word, 0);
    let is_safari = says("AppleWebKit") && !says("Chrom");
    is_safari && !browser::matches("(display-mode: standalone)")
}

pub fn is_warning_due(has_saves: bool) -> bool {
    let has_data = has_saves || LocalStorage.get(ASKED).is_some();
    has_data && LocalStorage.get(WARNED).is_none() && is_deleted_when_unused()
}

pub fn mark_warned() {
    let _ = LocalStorage.set(WARNED, "");
}
