//! The form for a custom board.

use gloo_timers::callback::Timeout;
use mineshaft_engine::board::StoredSpec;
use mineshaft_rules::{BoardError, GridKind, Spec};
use mineshaft_text::Lang;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, FocusEvent, Node, SubmitEvent};

use crate::app::{App, Notice};
use crate::messages::*;
use crate::widgets::say;
use crate::widgets::size_fields::SizeFields;
use crate::{browser, words};

pub fn form(app: App) -> View {
    let spec = app.settings.with(|settings| settings.spec_on(GridKind::Square));
    let fields = SizeFields::new(spec.grid(), spec.mines());
    let verdict = create_signal(None);
    let apply = move || {
        let read = fields.read().inspect(|&spec| keep(app, spec));
        verdict.set(Some(read));
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        apply();
    };
    // Whoever types a board and leaves without Apply, by any way, still means it.
    let form = create_node_ref();
    let focus_out = move |event: FocusEvent| {
        let next = event.related_target().and_then(|target| target.dyn_into::<Node>().ok());
        if verdict.is_alive() && !form.get().contains(next.as_ref()) {
            apply();
        }
    };
    let unsettled = move || {
        Some(fields.read())
            .filter(|&read| read != verdict.get_untracked().unwrap_or(Ok(spec)) || read.is_err())
    };
    browser::listen_in_scope(&browser::window(), "pagehide", move |_: &Event| {
        _ = unsettled().map(|_| apply())
    });
    on_cleanup(move || {
        if let Some(read) = unsettled() {
            // The settings are in the middle of changing, or of leaving the page.
            Timeout::new(0, move || keep_or_refuse(app, read)).forget();
        }
    });
    let fields = fields.view(app, || {});
    let apply_name = say(app, Lang::apply);
    view! {
        form(r#ref=form, class="custom", on:submit=submit, on:focusout=focus_out) {
            (fields)
            button(r#type="submit", class="plank primary") { (apply_name) }
            (verdict_line(app.lang(), verdict.get()))
        }
    }
}

fn keep(app: App, spec: Spec) {
    app.change(app.settings, |settings| settings.custom = Some(StoredSpec(spec)));
}

fn keep_or_refuse(app: App, read: Result<Spec, BoardError>) {
    match read {
        Ok(spec) => keep(app, spec),
        Err(error) => {
            let text = app.lang().custom_refused(words::board_error(app.lang(), error));
            app.notice.set(Some(Notice::Text(text)));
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
