//! Which theme applies: the chosen one, or the system's.

use mineshaft_session::settings::{Settings, Theme};
use mineshaft_session::store::{Storage, Stored};
use sycamore::prelude::*;

use crate::browser::{self, LocalStorage};

const WANTS_CONTRAST: &str = "(prefers-contrast: more), (forced-colors: active)";
const WANTS_LIGHT: &str = "(prefers-color-scheme: light)";

pub fn follow(settings: Signal<Settings>) -> ReadSignal<Theme> {
    // A new player who has asked their system for more contrast needs it here too.
    if LocalStorage.get(Settings::KEY).is_none() && browser::matches(WANTS_CONTRAST) {
        settings.update(|settings| settings.theme = None);
    }
    let system = create_signal(of_system());
    for query in [WANTS_CONTRAST, WANTS_LIGHT] {
        if let Ok(Some(list)) = browser::window().match_media(query) {
            browser::listen_in_scope(&list, "change", move |_: &web_sys::Event| {
                system.set(of_system())
            });
        }
    }
    create_selector(move || settings.with(|settings| settings.theme).unwrap_or(system.get()))
}

/// The value of the page's `data-theme`.
pub fn name(theme: Theme) -> &'static str {
    match theme {
        Theme::Lantern => "lantern",
        Theme::Light => "light",
        Theme::Classic => "classic",
        Theme::Contrast => "contrast",
    }
}

fn of_system() -> Theme {
    if browser::matches(WANTS_CONTRAST) {
        Theme::Contrast
    } else if browser::matches(WANTS_LIGHT) {
        Theme::Light
    } else {
        Theme::Lantern
    }
}
