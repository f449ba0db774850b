//! The choice of a language.

use mineshaft_text::Lang;
use sycamore::prelude::*;

use crate::app::App;
use crate::messages::*;
use crate::widgets::{live, say, toggle};

pub fn screen(app: App) -> View {
    super::sheet(app, Lang::language, choices(app))
}

pub fn choices(app: App) -> View {
    let choices = Vec::from_iter(Lang::ALL.map(Some).into_iter().chain([None]).map(|choice| {
        let content = match choice {
            Some(lang) => view! { span(lang=lang.tag()) { (lang.own_name()) } },
            None => say(app, Lang::language_auto),
        };
        let is_on = move || {
            let stored = app.settings.with(|settings| settings.language).map(|stored| stored.0);
            app.address_lang.get().or(stored) == choice
        };
        toggle("choice", content, is_on, move || app.choose_language(choice))
    }));
    let note = live(move || app.lang().language_note("crates/text/translations"));
    view! { div { div(class="choices languages") { (choices) } p(class="note") { (note) } } }
}
