//! The menu. Its scene and logo are static HTML, so they show before the WebAssembly arrives.

use mineshaft_play::progress::Mode;
use mineshaft_play::settings::Language;
use mineshaft_rules::Spec;
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::resume;
use super::widgets::{Icon, button, focus_on_mount, icon, live, say, sound_switch};
use crate::app::{App, lang_of};
use crate::navigation::{self, Screen};
use crate::study;
use crate::words::Message;

pub fn screen(app: App) -> View {
    let item = |class, name, screen, mode: Option<fn(Spec) -> Mode>| {
        button(class, say(app, name), move || {
            if let Some(mode) = mode {
                app.start(mode(app.settings.with(|settings| settings.spec())));
            }
            navigation::open(app, screen);
        })
    };
    let items = vec![
        item("plank primary", Lang::start_game, Screen::Game, Some(Mode::Classic)),
        item("plank", Lang::endless_mode, Screen::Game, Some(Mode::Endless)),
        item("plank", Lang::settings, Screen::Settings, None),
        item("plank", Lang::tutorial, Screen::Tutorial, None),
    ];
    let saved = resume::buttons(app);
    if app.by_keys.get() {
        focus_on_mount(".menu button");
    }
    let (tagline, language, sound) =
        (say(app, Lang::tagline), language_switch(app), sound_switch(app));
    let more = [
        (Lang::daily as Message, Screen::Daily),
        (Lang::coach, Screen::Coach),
        (Lang::records, Screen::Records),
    ];
    let more =
        Vec::from(more.map(|(name, screen)| {
            button("pill", say(app, name), study::asking(app, screen.name()))
        }));
    view! {
        div(class="title") {
            p(class="tagline") { (tagline) }
            nav(class="menu") { (items) div(class="saved") { (saved) } div(class="more") { (more) } }
            div(class="corner") { (language) (sound) }
        }
    }
}

fn language_switch(app: App) -> View {
    let other = move || if app.lang() == Lang::En { Language::Zh } else { Language::En };
    let (globe, name) = (icon(Icon::Globe), live(move || lang_of(other()).language_name().into()));
    let content = view! { (globe) span(lang=lang_of(other()).tag()) { (name) } };
    button("pill", content, move || app.choose_language(Some(other())))
}
