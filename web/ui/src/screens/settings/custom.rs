//! The form for a custom board.

use mineshaft_engine::board::StoredSpec;
use mineshaft_rules::{BoardError, Grid, Spec};
use mineshaft_session::custom;
use mineshaft_session::settings::Settings;
use mineshaft_text::Lang;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{FocusEvent, Node, SubmitEvent};

use crate::app::App;
use crate::messages::*;
use crate::widgets::say;
use crate::words::{self, Message};

pub fn form(app: App) -> View {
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
            (verdict_line(app.lang(), verdict.get()))
        }
    }
}

fn verdict_line(lang: Lang, verdict: Option<Result<Spec, BoardError>>) -> View {
    let (role, text) = match verdict {
        None => ("status", String::new()),
        Some(Ok(spec)) => ("status", lang.custom_applied(words::board(lang, spec))),
        Some(Err(error)) => ("alert", words::board_error(lang, error)),
    };
    view! { p(class="note", role=role) { (text) } }
}
