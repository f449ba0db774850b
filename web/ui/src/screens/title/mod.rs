//! The menu. Its scene and logo are static HTML, so they show before the WebAssembly arrives.

mod daily;
mod resume;

use mineshaft_session::settings::Theme;
use mineshaft_text::Lang;
use sycamore::prelude::*;
use wasm_bindgen::JsValue;

use crate::app::{self, App};
use crate::messages::*;
use crate::screen::Screen;
use crate::widgets::{Icon, button, focus_on_mount, icon, icon_button, live, say, sound_switch};
use crate::words::Message;
use crate::{navigation, persistence};

const GEM: Icon = Icon::Drawn("M7 4h10l4.5 6L12 21 2.5 10ZM2.5 10h19M9 10l3 11 3-11");

pub fn screen(app: App) -> View {
    // The loader does the same, if these were set before the page loaded.
    if !app.is_full
        && app.settings.with(|settings| settings.quick || settings.theme == Some(Theme::Classic))
    {
        app.request(JsValue::NULL);
    }
    let play = move || navigation::play(app, app.chosen_rules(false).into());
    let open = |screen| move || navigation::open(app, screen);
    let items = vec![
        button("plank primary", say(app, Lang::start_game), play),
        button("plank", say(app, Lang::endless_mode), app.requesting(app::NEW_RUN)),
        button("plank", say(app, Lang::settings), open(Screen::Settings)),
        button("plank", say(app, Lang::tutorial), open(Screen::Tutorial)),
    ];
    let saved = resume::buttons(app);
    if app.notice.with(Option::is_none) {
        app.notice.set(persistence::notice(!saved.is_empty()));
    }
    if app.by_keys.get() {
        focus_on_mount(".menu button");
    }
    let (tagline, language, sound) =
        (say(app, Lang::tagline), language_switch(app), sound_switch(app));
    let more = [
        (Lang::coach as Message, Screen::Coach),
        (Lang::records, Screen::Records),
        (Lang::club, Screen::Club),
    ];
    let more = Vec::from(
        more.map(|(name, screen)| button("pill", say(app, name), app.requesting(screen.name()))),
    );
    let (daily, open) = (daily::view(app), app.requesting(Screen::Collection.name()));
    let collection = icon_button(app, GEM, Lang::collection, open);
    view! {
        div(class="title") {
            p(class="tagline") { (tagline) }
            nav(class="menu") { (items) div(class="saved") { (saved) } div(class="more") { (daily) (more) } }
            div(class="corner") { (collection) (language) (sound) }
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
