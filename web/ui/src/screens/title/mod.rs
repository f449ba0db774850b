//! The menu. Its scene and logo are static HTML, so they show before the WebAssembly arrives.

mod resume;

use mineshaft_text::Lang;
use sycamore::prelude::*;

use crate::app::{App, Notice};
use crate::messages::*;
use crate::screen::Screen;
use crate::widgets::{Icon, button, focus_on_mount, icon, live, say, sound_switch};
use crate::words::Message;
use crate::{navigation, persistence};

pub fn screen(app: App) -> View {
    let play = |is_endless| move || navigation::play(app, app.chosen_rules(is_endless).into());
    let open = |screen| move || navigation::open(app, screen);
    let items = vec![
        button("plank primary", say(app, Lang::start_game), play(false)),
        button("plank", say(app, Lang::endless_mode), play(true)),
        button("plank", say(app, Lang::settings), open(Screen::Settings)),
        button("plank", say(app, Lang::tutorial), open(Screen::Tutorial)),
    ];
    let saved = resume::buttons(app);
    if app.notice.with(Option::is_none) && persistence::is_warning_due(!saved.is_empty()) {
        app.notice.set(Some(Notice::MayBeDeleted));
    }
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
    let more = Vec::from(
        more.map(|(name, screen)| button("pill", say(app, name), app.requesting(screen.name()))),
    );
    view! {
        div(class="title") {
            p(class="tagline") { (tagline) }
            nav(class="menu") { (items) div(class="saved") { (saved) } div(class="more") { (more) } }
            div(class="corner") { (language) (sound) }
        }
    }
}

/// Goes round the languages.
fn language_switch(app: App) -> View {
    let other = move || Lang::ALL[(app.lang() as usize + 1) % Lang::ALL.len()];
    let (globe, name) = (icon(Icon::Globe), live(move || other().language_name().into()));
    let content = view! { (globe) span(lang=other().tag()) { (name) } };
    button("pill", content, move || app.choose_language(Some(other())))
}
