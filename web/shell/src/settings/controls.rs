//! Controls that each show and change one setting.

use mineshaft_session::settings::Settings;
use sycamore::prelude::*;

use crate::app::App;
use crate::widgets::{self, live, say, toggle};
use crate::words::Message;

/// One value of a setting. Closures hide the value's type, so that one row can show any.
pub struct Choice {
    name: View,
    note: Option<Message>,
    is_chosen: Box<dyn Fn(&mut Settings) -> bool>,
    choose: Box<dyn Fn(&mut Settings)>,
}

impl Choice {
    pub fn new<T: Copy + PartialEq + 'static>(
        field: fn(&mut Settings) -> &mut T,
        value: T,
        name: View,
        note: Option<Message>,
    ) -> Self {
        let is_chosen = move |settings: &mut Settings| *field(settings) == value;
        let choose = move |settings: &mut Settings| *field(settings) = value;
        Self { name, note, is_chosen: Box::new(is_chosen), choose: Box::new(choose) }
    }
}

#[derive(Clone, Copy)]
pub enum Form {
    Buttons,
    /// A group of this name.
    Radios(&'static str),
}

pub fn section(app: App, name: Message, content: View) -> View {
    let name = say(app, name);
    view! { fieldset { legend { (name) } (content) } }
}

/// A row with the chosen one lit and, if it has a note, described.
pub fn choices(app: App, form: Form, options: Vec<Choice>) -> View {
    let mut items = Vec::new();
    let mut notes = Vec::new();
    for Choice { name, note, is_chosen, choose } in options {
        let chosen = create_selector(move || is_chosen(&mut app.settings.get_clone()));
        let choose = move || app.change(app.settings, &choose);
        notes.extend(note.map(|note| (chosen, note)));
        items.push(match form {
            Form::Buttons => toggle("choice", name, move || chosen.get(), choose),
            Form::Radios(group) => view! {
                label(class=if chosen.get() { "choice chosen" } else { "choice" }) {
                    input(r#type="radio", name=group, prop:checked=chosen.get(), on:change=move |_| choose())
                    (name)
                }
            },
        });
    }
    let described = !notes.is_empty();
    let note = live(move || {
        notes
            .iter()
            .find(|(chosen, _)| chosen.get())
            .map_or("", |(_, note)| note(app.lang()))
            .into()
    });
    view! { div(class="choices") { (items) } p(class="note", hidden=!described) { (note) } }
}

pub fn switch(
    app: App,
    name: Message,
    note: Message,
    field: fn(&mut Settings) -> &mut bool,
) -> View {
    let is_on = move || *field(&mut app.settings.get_clone());
    let set = move |on| app.change(app.settings, |settings| *field(settings) = on);
    widgets::switch(app, [name, note], Box::new(is_on), Box::new(set))
}
