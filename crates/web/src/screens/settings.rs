//! The settings. Each change is stored at once.

use mineshaft_play::custom;
use mineshaft_play::settings::{Dealing, FirstClick, Grade, Language, Level, Settings, StoredSpec};
use mineshaft_rules::{BoardError, Grid, Spec};
use mineshaft_text::Lang;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{FocusEvent, Node, SubmitEvent};

use super::widgets::{Icon, focus_on_mount, icon_button, live, on_escape, say, toggle};
use crate::app::{App, lang_of};
use crate::navigation;
use crate::words::{self, Message};

pub fn screen(app: App) -> View {
    let leave = move || navigation::to_title(app);
    on_escape(leave);
    focus_on_mount(".settings h2");
    let (back, heading) =
        (icon_button(app, Icon::Back, Lang::back, leave), say(app, Lang::settings));
    let sections = vec![
        section(app, Lang::difficulty, difficulty(app)),
        section(app, Lang::dealing, dealing(app)),
        section(app, Lang::first_click, first_click(app)),
        section(app, Lang::options, switches(app)),
        section(app, Lang::language, languages(app)),
    ];
    view! {
        div(class="overlay") {
            div(class="panel settings") {
                header { (back) h2(tabindex="-1") { (heading) } }
                (sections)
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
        (if chosen.get() == Level::Custom { untrack(|| custom_form(app)) } else { View::new() })
    }
}

fn custom_form(app: App) -> View {
    let spec = app.settings.with(Settings::spec);
    let [width, height, mines] = [spec.grid().width(), spec.grid().height(), spec.mines()]
        .map(|n| create_signal(n.to_string()));
    let verdict = create_signal(None::<Result<Spec, BoardError>>);
    let apply = move || {
        let read = custom::read(&width.get_clone(), &height.get_clone(), &mines.get_clone());
        if let Ok(spec) = read {
            app.change(app.settings, |settings| settings.custom = Some(StoredSpec(spec)));
        }
        verdict.set(Some(read));
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        apply();
    };
    // Whoever types a board and leaves without Apply still means it.
    let form = create_node_ref();
    let focus_out = move |event: FocusEvent| {
        let next = event.related_target().and_then(|target| target.dyn_into::<Node>().ok());
        if next.is_some() && !form.get().contains(next.as_ref()) {
            apply();
        }
    };
    let field = |name: Message, value: Signal<String>, range: [u32; 2]| {
        let (name, [min, max]) = (say(app, name), range.map(|limit| limit.to_string()));
        view! { label { (name) input(r#type="number", inputmode="numeric", min=min, max=max, bind:value=value) } }
    };
    let fields = vec![
        field(Lang::width, width, [1, Grid::MAX_SIDE]),
        field(Lang::height, height, [1, Grid::MAX_SIDE]),
        field(Lang::mines, mines, [0, Grid::MAX_SIDE.pow(2) - 1]),
    ];
    let apply_name = say(app, Lang::apply);
    view! {
        form(r#ref=form, class="custom", novalidate=true, on:submit=submit, on:focusout=focus_out) {
            (fields)
            button(r#type="submit", class="plank primary") { (apply_name) }
            (custom_verdict(app.lang(), verdict.get()))
        }
    }
}

fn custom_verdict(lang: Lang, verdict: Option<Result<Spec, BoardError>>) -> View {
    let (role, text) = match verdict {
        None => ("status", String::new()),
        Some(Ok(spec)) => ("status", lang.custom_applied(words::board(lang, spec))),
        Some(Err(error)) => ("alert", words::board_error(lang, error)),
    };
    view! { p(class="note", role=role) { (text) } }
}

fn dealing(app: App) -> View {
    let options: &[Choice<Dealing>] = &[
        (Dealing::NoGuess, Lang::dealing_no_guess, Lang::dealing_no_guess_note),
        (Dealing::Classic, Lang::dealing_classic, Lang::dealing_classic_note),
    ];
    let methods = choices(app, options, |settings| &mut settings.dealing);
    // Radio buttons, so that the grade Hard is never taken for the difficulty Hard.
    let chosen = move || app.settings.with(|settings| settings.grade);
    let grades: Vec<View> = [None].into_iter().chain(Grade::ALL.map(Some)).map(|grade| {
        let (name, choose) = (say(app, words::grade(grade).0), move |_| app.change(app.settings, |settings| settings.grade = grade));
        view! { label(class="choice") { input(r#type="radio", name="grade", prop:checked=chosen() == grade, on:change=choose) (name) } }
    }).collect();
    let note = live(move || words::grade(chosen()).1(app.lang()).into());
    let classic = move || app.settings.with(|settings| settings.dealing == Dealing::Classic);
    view! {
        (methods)
        div(class="grades", role="radiogroup", aria-label=app.lang().grade(), hidden=classic()) {
            div(class="choices") { (grades) }
            p(class="note") { (note) }
        }
    }
}

/// A value, its name and its description.
type Choice<T> = (T, Message, Message);

/// A row of buttons with the chosen one lit and described.
fn choices<T: Copy + PartialEq + 'static>(
    app: App,
    options: &[Choice<T>],
    field: fn(&mut Settings) -> &mut T,
) -> View {
    let chosen = move || *field(&mut app.settings.get_clone());
    let buttons: Vec<View> = options
        .iter()
        .map(|&(value, name, _)| {
            toggle(
                "choice",
                say(app, name),
                move || chosen() == value,
                move || app.change(app.settings, |settings| *field(settings) = value),
            )
        })
        .collect();
    let options = options.to_vec();
    let note = live(move || {
        options
            .iter()
            .find(|option| option.0 == chosen())
            .map_or("", |option| option.2(app.lang()))
            .into()
    });
    view! { div(class="choices") { (buttons) } p(class="note") { (note) } }
}

fn first_click(app: App) -> View {
    let options: &[Choice<FirstClick>] = &[
        (FirstClick::Safe, Lang::first_click_safe, Lang::first_click_safe_note),
        (FirstClick::Opening, Lang::first_click_opening, Lang::first_click_opening_note),
        (FirstClick::Dug, Lang::first_click_dug, Lang::first_click_dug_note),
    ];
    choices(app, options, |settings| &mut settings.first_click)
}

fn switches(app: App) -> View {
    let switch = |name: Message, note: Message, field: fn(&mut Settings) -> &mut bool| {
        let is_on = move || *field(&mut app.settings.get_clone());
        let flip = move |_| {
            let on = !is_on();
            app.change(app.settings, |settings| *field(settings) = on);
        };
        let (name, note) = (say(app, name), say(app, note));
        view! {
            label(class="switch") {
                span { (name) " " small { (note) } }
                input(r#type="checkbox", prop:checked=is_on(), on:change=flip)
            }
        }
    };
    View::from(vec![
        switch(Lang::click_chords, Lang::click_chords_note, |settings| &mut settings.click_chords),
        switch(Lang::question_marks, Lang::question_marks_note, |settings| {
            &mut settings.question_marks
        }),
        switch(Lang::sound, Lang::sound_note, |settings| &mut settings.sound),
    ])
}

fn languages(app: App) -> View {
    let choices = Vec::from([None, Some(Language::En), Some(Language::Zh)].map(|choice| {
        let content = match choice.map(lang_of) {
            Some(lang) => view! { span(lang=lang.tag()) { (lang.language_name()) } },
            None => say(app, Lang::language_auto),
        };
        let is_on = move || {
            let stored = app.settings.with(|settings| settings.language).map(lang_of);
            app.address_lang.get().or(stored) == choice.map(lang_of)
        };
        toggle("choice", content, is_on, move || app.choose_language(choice))
    }));
    view! { div(class="choices") { (choices) } }
}
