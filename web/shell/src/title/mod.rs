//! The menu. Its scene and logo are static HTML, so they show before the WebAssembly arrives.

mod resume;

use mineshaft_engine::ruleset::Mode;
use mineshaft_rules::GridKind;
use mineshaft_text::Lang;
use sycamore::prelude::*;

use crate::app::App;
use crate::feature::Area;
use crate::messages::*;
use crate::screen::Screen;
use crate::widgets::{Icon, button, focus_on_mount, labelled, live, say};
use crate::words::{self, Message};
use crate::{navigation, persistence};

const COG: Icon = Icon::Drawn(
    "M12 5.5a6.5 6.5 0 1 0 .01 0ZM12 10a2 2 0 1 0 .01 0ZM12 2.5v3M12 18.5v3M2.5 12h3M18.5 12h3M5.3 5.3l2 2M16.7 16.7l2 2M5.3 18.7l2-2M16.7 7.3l2-2",
);
const QUESTION: Icon = Icon::Drawn("M7.5 8.5a4.5 4.5 0 1 1 6.5 4c-1.5.8-2 1.5-2 3M12 20h.1");

pub fn screen(app: App) -> View {
    if app.lacks_features() {
        app.load_full();
    }
    let play = move || navigation::play(app, app.chosen_game(Mode::Classic));
    let start = button("plank primary", say(app, Lang::start_game), play);
    let board = board_button(app);
    let mut saved = resume::buttons(app);
    if app.notice.with(Option::is_none) {
        app.notice.set(persistence::notice(!saved.is_empty()));
    }
    if saved.is_empty() && !persistence::has_played() {
        saved = app.views(Area::ForNewcomers);
    }
    if app.by_keys.get() {
        focus_on_mount(".menu button");
    }
    let tagline = say(app, Lang::tagline);
    let modes = app.views(Area::MainMenu);
    let places = app.views(Area::SmallMenu);
    let mut corner = app.views(Area::TitleCorner);
    corner.extend([
        corner_button(app, Icon::Globe, Lang::language, Screen::LANGUAGES),
        corner_button(app, QUESTION, Lang::tutorial, Screen::TUTORIAL),
        corner_button(app, COG, Lang::settings, Screen::SETTINGS),
    ]);
    view! {
        div(class="title") {
            p(class="tagline") { (tagline) }
            nav(class="menu") {
                div(class="start") { (start) (board) }
                div(class="saved") { (saved) }
                div(class="modes") { (modes) }
                div(class="places") { (places) }
            }
            div(class="corner") { (corner) }
        }
    }
}

/// A way to play, with the player's state in it. The styles give it a picture by its `key`.
pub fn mode_button(key: &'static str, name: View, state: View, action: Box<dyn Fn()>) -> View {
    view! {
        div(data-mode=key) {
            button(r#type="button", class="plank", aria-describedby=key, on:click=move |_| action()) { (name) }
            small(id=key) { (state) }
        }
    }
}

pub fn place_button(app: App, outline: &'static str, name: Message, screen: Screen) -> View {
    button("", labelled(app, Icon::Drawn(outline), name), app.opening(screen))
}

pub fn corner_button(app: App, picture: Icon, name: Message, screen: Screen) -> View {
    button("pill", labelled(app, picture, name), app.opening(screen))
}

/// Shows what Start game deals.
fn board_button(app: App) -> View {
    let spec = app.settings.with(|settings| settings.spec());
    let grid = spec.grid();
    let name =
        live(move || words::level(app.settings.with(|settings| settings.level))(app.lang()).into());
    let details = live(move || match grid.kind() {
        GridKind::Square => format!("{}×{}", grid.width(), grid.height()),
        kind => words::grid(kind).0(app.lang()).into(),
    });
    let purpose = say(app, Lang::choose_board);
    let content = view! { span(class="unseen") { (purpose) " " } (name) " " small { (details) } };
    button("plank", content, app.opening(Screen::PICKER))
}
