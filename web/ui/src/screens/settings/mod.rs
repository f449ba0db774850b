//! The settings. Each change is stored at once.

mod controls;
mod custom;

use mineshaft_engine::board::{Grade, Level};
use mineshaft_session::settings::{BoardType, FirstClick, Theme};
use mineshaft_text::Lang;
use sycamore::prelude::*;

use self::controls::{Choice, Form, choices, switch};
use crate::app::App;
use crate::messages::*;
use crate::navigation;
use crate::widgets::{Icon, focus_on_mount, icon_button, live, on_escape, say, toggle};
use crate::words::{self, Message};

pub fn screen(app: App) -> View {
    let leave = move || navigation::to_title(app);
    on_escape(leave);
    focus_on_mount(".settings h2");
    let (back, heading) =
        (icon_button(app, Icon::Back, Lang::back, leave), say(app, Lang::settings));
    let game = vec![
        section(app, Lang::difficulty, difficulty(app)),
        section(app, Lang::dealing, dealing(app)),
        section(app, Lang::first_click, first_click(app)),
        section(app, Lang::language, languages(app)),
    ];
    let feel = vec![
        section(app, Lang::theme, themes(app)),
        section(app, Lang::options, switches(app)),
        section(app, Lang::cell_size, cell_sizes(app)),
        section(app, Lang::long_press, long_presses(app)),
    ];
    view! {
        div(class="overlay") {
            div(class="panel settings") {
                div(class="heading") { (back) h2(tabindex="-1") { (heading) } }
                div(class="column") { (game) }
                div(class="column") { (feel) }
            }
        }
    }
}

fn section(app: App, name: Message, content: View) -> View {
    let name = say(app, name);
    view! { fieldset { legend { (name) } (content) } }
}

fn difficulty(app: App) -> View {
    let chosen = create_selector(move || app.settings.with(|settings| settings.level));
    let levels = Vec::from(Level::ALL.map(|level| {
        let name = say(app, words::level(level));
        let size = live(move || {
            let custom = app.settings.with(|settings| settings.custom.map(|custom| custom.0));
            let spec = level.spec().or(custom);
            spec.map_or_else(
                || app.lang().custom_any_size().into(),
                |spec| words::board(app.lang(), spec),
            )
        });
        let content = view! { strong { (name) } " " small { (size) } };
        toggle(
            "choice",
            content,
            move || chosen.get() == level,
            move || {
                app.change(app.settings, |settings| settings.choose_level(level));
            },
        )
    }));
    view! {
        div(class="choices levels") { (levels) }
        (if chosen.get() == Level::Custom { untrack(|| custom::form(app)) } else { View::new() })
    }
}

fn dealing(app: App) -> View {
    let method = |value, name, note| {
        Choice::new(|settings| &mut settings.dealing, value, say(app, name), Some(note))
    };
    let methods = vec![
        method(BoardType::NoGuess, Lang::dealing_no_guess, Lang::dealing_no_guess_note as Message),
        method(BoardType::Classic, Lang::dealing_classic, Lang::dealing_classic_note),
    ];
    let grades = [None].into_iter().chain(Grade::ALL.map(Some)).map(|grade| {
        let (name, note) = words::grade(grade);
        Choice::new(|settings| &mut settings.grade, grade, say(app, name), Some(note))
    });
    // Radio buttons, so that the grade Hard is never taken for the difficulty Hard.
    let (methods, grades) = (
        choices(app, Form::Buttons, methods),
        choices(app, Form::Radios("grade"), grades.collect()),
    );
    let classic = move || app.settings.with(|settings| settings.dealing == BoardType::Classic);
    view! {
        (methods)
        div(class="grades", role="radiogroup", aria-label=app.lang().grade(), hidden=classic()) { (grades) }
    }
}

fn first_click(app: App) -> View {
    let option = |value, name, note| {
        Choice::new(|settings| &mut settings.first_click, value, say(app, name), Some(note))
    };
    let options = vec![
        option(FirstClick::Safe, Lang::first_click_safe, Lang::first_click_safe_note as Message),
        option(FirstClick::Opening, Lang::first_click_opening, Lang::first_click_opening_note),
        option(FirstClick::Dug, Lang::first_click_dug, Lang::first_click_dug_note),
    ];
    choices(app, Form::Buttons, options)
}

fn switches(app: App) -> View {
    View::from(vec![
        switch(app, Lang::click_chords, Lang::click_chords_note, |settings| {
            &mut settings.click_chords
        }),
        switch(app, Lang::question_marks, Lang::question_marks_note, |settings| {
            &mut settings.question_marks
        }),
        switch(app, Lang::quick, Lang::quick_note, |settings| &mut settings.quick),
        switch(app, Lang::sound, Lang::sound_note, |settings| &mut settings.sound),
        switch(app, Lang::vibration, Lang::vibration_note, |settings| &mut settings.vibration),
    ])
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

fn languages(app: App) -> View {
    let choices = Vec::from_iter([None].into_iter().chain(Lang::ALL.map(Some)).map(|choice| {
        let content = match choice {
            Some(lang) => view! { span(lang=lang.tag()) { (lang.language_name()) } },
            None => say(app, Lang::language_auto),
        };
        let is_on = move || {
            let stored = app.settings.with(|settings| settings.language).map(|stored| stored.0);
            app.address_lang.get().or(stored) == choice
        };
        toggle("choice", content, is_on, move || app.choose_language(choice))
    }));
    view! { div(class="choices") { (choices) } }
}
