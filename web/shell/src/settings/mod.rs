//! The settings. Each change is stored at once.

mod controls;
mod custom;
mod game;
pub mod languages;
mod pictures;

use mineshaft_engine::ruleset::Mode;
use mineshaft_session::settings::Theme;
use mineshaft_text::Lang;
use sycamore::prelude::*;

use self::controls::{Choice, Form, choices, section, switch};
use crate::app::App;
use crate::feature::Area;
use crate::messages::*;
use crate::widgets::{Icon, button, focus_on_mount, icon_button, live, on_escape, say};
use crate::words::Message;
use crate::{browser, navigation};

pub fn screen(app: App) -> View {
    let difficulty = section(app, Lang::difficulty, game::difficulty(app));
    let additions = app.views(Area::BelowDifficulty);
    let mut jumps = Vec::new();
    let mut groups = Vec::new();
    for (class, name, content) in [
        ("game-group", Lang::group_game as Message, game::sections(app)),
        ("controls-group", Lang::group_controls, controls(app)),
        ("look-group", Lang::group_look, look_and_sound(app)),
    ] {
        jumps.push(button("quiet", say(app, name), move || jump_to(class)));
        let name = say(app, name);
        let classes = ["column ", class].concat();
        groups.push(view! { section(class=classes) { h3(tabindex="-1") { (name) } (content) } });
    }
    let content =
        view! { (difficulty) div(class="additions") { (additions) } nav { (jumps) } (groups) };
    sheet(app, Lang::settings, content)
}

/// The few settings that choose a board.
pub fn picker(app: App) -> View {
    let play = move || navigation::play(app, app.chosen_game(Mode::Classic));
    let start = button("plank primary", say(app, Lang::start_game), play);
    let difficulty = section(app, Lang::difficulty, game::difficulty(app));
    let board = game::board_sections(app);
    sheet(app, Lang::choose_board, view! { (difficulty) (board) div(class="picked") { (start) } })
}

fn sheet(app: App, heading: Message, content: View) -> View {
    let leave = move || navigation::to_title(app);
    on_escape(leave);
    focus_on_mount(".settings h2");
    let back = icon_button(app, Icon::Back, Lang::back, leave);
    let heading = say(app, heading);
    view! {
        div(class="overlay") {
            div(class="panel settings") {
                div(class="heading") { (back) h2(tabindex="-1") { (heading) } }
                (content)
            }
        }
    }
}

fn jump_to(class: &str) {
    if let Some(heading) = browser::find(&format!(".{class} h3")) {
        heading.scroll_into_view();
        let _ = heading.focus();
    }
}

fn controls(app: App) -> Vec<View> {
    let switches = vec![
        switch(app, Lang::click_chords, Lang::click_chords_note, |settings| {
            &mut settings.click_chords
        }),
        switch(app, Lang::light_neighbours, Lang::light_neighbours_note, |settings| {
            &mut settings.light_neighbours
        }),
        switch(app, Lang::question_marks, Lang::question_marks_note, |settings| {
            &mut settings.question_marks
        }),
        switch(app, Lang::quick, Lang::quick_note, |settings| &mut settings.quick),
    ];
    vec![view! { div { (switches) } }, section(app, Lang::long_press, long_presses(app))]
}

fn look_and_sound(app: App) -> Vec<View> {
    let switches = vec![
        switch(app, Lang::sound, Lang::sound_note, |settings| &mut settings.sound),
        switch(app, Lang::vibration, Lang::vibration_note, |settings| &mut settings.vibration),
    ];
    vec![
        section(app, Lang::language, languages::choices(app)),
        section(app, Lang::theme, themes(app)),
        section(app, Lang::cell_size, cell_sizes(app)),
        view! { div { (switches) } },
    ]
}

fn themes(app: App) -> View {
    let option =
        |theme, name| Choice::new(|settings| &mut settings.theme, theme, say(app, name), None);
    let options = vec![
        option(None, Lang::theme_system),
        option(Some(Theme::Lantern), Lang::theme_lantern),
        option(Some(Theme::Light), Lang::theme_light),
        option(Some(Theme::Classic), Lang::theme_classic),
        option(Some(Theme::Contrast), Lang::theme_contrast),
    ];
    let themes = choices(app, Form::Buttons, options);
    view! { div(class="themes") { (themes) } }
}

fn cell_sizes(app: App) -> View {
    let options = [None, Some(16), Some(24), Some(32), Some(48)].map(|size: Option<u8>| {
        let name = live(move || {
            size.map_or_else(|| app.lang().cell_size_fit().into(), |size| format!("{size} px"))
        });
        Choice::new(|settings| &mut settings.cell_size, size, name, None)
    });
    choices(app, Form::Radios("cell-size"), options.into())
}

fn long_presses(app: App) -> View {
    let options = [200, 350, 500, 800].map(|delay: u16| {
        Choice::new(
            |settings| &mut settings.long_press_ms,
            delay,
            format!("{delay} ms").into(),
            None,
        )
    });
    choices(app, Form::Radios("long-press"), options.into())
}
