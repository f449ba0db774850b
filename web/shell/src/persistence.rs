//! Keeping the browser from clearing what the player has stored.

use mineshaft_session::store::Storage;

use crate::app::{App, Notice};
use crate::browser::{self, LocalStorage};

// Each key says only that something has happened.
const ASKED: &str = "mineshaft.asked-to-keep";
const WARNED: &str = "mineshaft.warned-of-safari";
const OFFERED_IMPORT: &str = "mineshaft.offered-import";

/// For when there is something to keep. Firefox shows a prompt, so it is asked only once.
pub fn ask_to_keep() {
    if LocalStorage.get(ASKED).is_none() && LocalStorage.set(ASKED, "").is_ok() {
        browser::ask_to_keep_storage();
    }
}

/// Whether a game has ever ended here, or a long one has been left.
pub fn has_played() -> bool {
    LocalStorage.get(ASKED).is_some()
}

/// Safari's engine, which every browser on an iPhone uses, deletes a site's data after seven days
/// without a visit, unless the site is installed.
pub fn is_deleted_when_unused() -> bool {
    let agent = browser::window().navigator().user_agent().unwrap_or_default();
    let agent = js_sys::JsString::from(agent);
    let is_safari = agent.includes("AppleWebKit", 0) && !agent.includes("Chrom", 0);
    is_safari && !is_installed()
}

fn is_installed() -> bool {
    let on_home_screen = js_sys::Reflect::get(&browser::window().navigator(), &"standalone".into());
    on_home_screen.is_ok_and(|value| value.is_truthy())
        || browser::matches("(display-mode: standalone)")
}

/// What the title should say of storage, until the player has closed it.
pub fn notice(has_saves: bool) -> Option<Notice> {
    let has_data = has_saves || has_played();
    let is_new = |key| LocalStorage.get(key).is_none();
    if has_data {
        (is_new(WARNED) && is_deleted_when_unused()).then_some(Notice::MayBeDeleted)
    } else {
        (is_new(OFFERED_IMPORT) && is_installed()).then_some(Notice::StartsEmpty)
    }
}

/// It is not shown again.
pub fn close_notice(app: App) {
    let Some(notice) = app.notice.take() else { return };
    let _ = match notice {
        Notice::MayBeDeleted => LocalStorage.set(WARNED, ""),
        Notice::StartsEmpty => LocalStorage.set(OFFERED_IMPORT, ""),
        _ => Ok(()),
    };
}
