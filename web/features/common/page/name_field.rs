//! The field for the name that goes into replays and challenges.

use mineshaft_records::challenge::{LONGEST_NAME, clean_name};
use mineshaft_shell::app::App;
use mineshaft_shell::widgets::say;
use mineshaft_text::Lang;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement};

use crate::common::speed_play::SpeedPlay;
use crate::messages::*;

/// Each letter is stored as it is typed.
pub fn view(app: App) -> View {
    let keep = move |event: Event| {
        if let Some(field) = event.target() {
            let name = clean_name(&field.unchecked_into::<HtmlInputElement>().value());
            app.change(app.stored::<SpeedPlay>(), |speed| speed.name.clone_from(&name));
        }
    };
    let label = say(app, Lang::player_name);
    let name = app.stored::<SpeedPlay>().with_untracked(|speed| speed.name.clone());
    view! { label(class="select") { (label) input(class="link", value=name, maxlength=LONGEST_NAME.to_string(), autocomplete="nickname", on:input=keep) } }
}
