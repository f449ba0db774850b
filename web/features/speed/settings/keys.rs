//! Choosing a key for each command.

use mineshaft_shell::app::App;
use mineshaft_shell::browser;
use mineshaft_shell::widgets::{button, live, say, toggle};
use mineshaft_text::Lang;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::Event;

use crate::common::bindings::{Bindings, Command};
use crate::common::speed_play::SpeedPlay;
use crate::messages::*;
use crate::speed::key_words;

pub fn view(app: App) -> View {
    let lang = app.lang();
    let waiting = create_signal(None::<Command>);
    let note = create_signal(lang.keys_note().to_owned());
    browser::capture("keydown", Box::new(move |event| take_key(app, waiting, note, event)));
    let rows = Vec::from(Command::ALL.map(|(command, ..)| {
        let name = key_words::command(command)(lang);
        let is_waiting = move || waiting.get() == Some(command);
        let key = live(move || {
            match app.stored::<SpeedPlay>().with(|speed| key_words::key(speed.keys.key(command))) {
                _ if is_waiting() => lang.press_a_key().into(),
                key if key.is_empty() => lang.no_key().into(),
                key => key,
            }
        });
        toggle(
            "choice binding",
            view! { span { (name) } " " kbd { (key) } },
            is_waiting,
            move || waiting.set(if is_waiting() { None } else { Some(command) }),
        )
    }));
    let reset = button("pill", say(app, Lang::reset_keys), move || {
        waiting.set(None);
        app.change(app.stored::<SpeedPlay>(), |speed| speed.keys = Bindings::default());
    });
    let note = live(move || note.get_clone());
    view! { section(class="bindings") { h3 { (lang.keys()) } p(class="note", role="status") { (note) } div { (rows) } (reset) } }
}

fn take_key(app: App, waiting: Signal<Option<Command>>, note: Signal<String>, event: &Event) {
    let (Some(command), lang) = (waiting.get_untracked(), app.lang()) else { return };
    let Some(key) = browser::plain_key(event.unchecked_ref()).filter(|key| key != "tab") else {
        return waiting.set(None);
    };
    event.prevent_default();
    event.stop_immediate_propagation();
    let key = match key.as_str() {
        "escape" => return waiting.set(None),
        "backspace" | "delete" => "",
        key if Bindings::can_bind(command, key) => key,
        key => return note.set(lang.key_reserved(key_words::key(key))),
    };
    let loser = app.stored::<SpeedPlay>().get_clone_untracked().keys.bind(command, key);
    app.change(app.stored::<SpeedPlay>(), |speed| _ = speed.keys.bind(command, key));
    note.set(loser.map_or(lang.keys_note().into(), |loser| {
        lang.key_taken(key_words::key(key), key_words::command(loser)(lang))
    }));
    waiting.set(None);
}
