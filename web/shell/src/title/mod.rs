//! The menu. Its scene and logo are static HTML, so they show before the WebAssembly arrives.

mod resume;

use mineshaft_engine::ruleset::Mode;
use mineshaft_text::Lang;
use sycamore::prelude::*;

use crate::app::App;
use crate::feature::Area;
use crate::messages::*;
use crate::screen::Screen;
use crate::widgets::{Icon, button, focus_on_mount, icon, live, say, sound_switch};
use crate::{navigation, persistence};

pub fn screen(app: App) -> View {
    if app.lacks_features() {
        app.load_full();
    }
    let play = move || navigation::play(app, app.chosen_game(Mode::Classic));
    let items = vec![
        button("plank primary", say(app, Lang::start_game), play),
        app.views(Area::MainMenu).into(),
        button("plank", say(app, Lang::settings), app.opening(Screen::SETTINGS)),
        button("plank", say(app, Lang::tutorial), app.opening(Screen::TUTORIAL)),
    ];
    let saved = resume::buttons(app);
    if app.notice.with(Option::is_none) {
        app.notice.set(persistence::notice(!saved.is_empty()));
    }
    if app.by_keys.get() {
        focus_on_mount(".menu button");
    }
    let tagline = say(app, Lang::tagline);
    let language = language_switch(app);
    let sound = sound_switch(app);
    let more = app.views(Area::SmallMenu);
    let corner = app.views(Area::TitleCorner);
    view! {
        div(class="title") {
            p(class="tagline") { (tagline) }
            nav(class="menu") { (items) div(class="saved") { (saved) } div(class="more") { (more) } }
            div(class="corner") { (corner) (language) (sound) }
        }
    }
}

/// Goes round the languages.
fn language_switch(app: App) -> View {
    let other = move || Lang::ALL[(app.lang() as usize + 1) % Lang::ALL.len()];
    let globe = icon(Icon::Globe);
    let name = live(move || other().own_name().into());
    let content = view! { (globe) span(lang=other().tag()) { (name) } };
    button("pill", content, move || app.choose_language(Some(other())))
}
