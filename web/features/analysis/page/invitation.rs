//! The first stage, which asks for a picture.

use mineshaft_rules::{Excerpt, Position};
use mineshaft_shell::browser;
use mineshaft_shell::widgets::{button, live, say};
use mineshaft_text::Lang;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::{Analysis, Stage};
use crate::common::widgets::{self, when};
use crate::messages::*;

pub(super) fn view(analysis: Analysis) -> View {
    let app = analysis.app;
    analysis.prepare_reader();
    let input = create_node_ref();
    let chosen = move |_| {
        let input: HtmlInputElement = input.get().unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            analysis.read(file, None);
        }
        // Or choosing the same file again would not be a change.
        input.set_value("");
    };
    let choose = button("plank primary", say(app, Lang::choose_picture), move || {
        input.get().unchecked_into::<HtmlInputElement>().click()
    });
    let status = live(move || {
        if analysis.is_reading.get() { app.lang().reading_picture() } else { "" }.into()
    });
    let fault = live(move || analysis.fault.get_clone());
    let place = when(
        move || analysis.unread.with(Option::is_some),
        move || {
            button("plank", say(app, Lang::trace_picture), move || {
                analysis.stage.set(Stage::Placing)
            })
        },
    );
    let draw = button("pill", say(app, Lang::draw_position), move || {
        let spec = app.settings.with_untracked(|settings| settings.spec());
        analysis.show(
            Excerpt::from(Position::covered(spec.grid(), spec.mines())),
            None,
            Stage::Drawing,
        );
    });
    let last = analysis.board.get_clone().map(|board| {
        let stage = if board.borrow().is_from_picture() { Stage::Checking } else { Stage::Drawing };
        button("pill", say(app, Lang::last_position), move || analysis.stage.set(stage))
    });
    let last = last.unwrap_or_default();
    let lang = app.lang();
    let other_ways = if browser::matches("(pointer: coarse)") {
        lang.invitation_on_phone()
    } else {
        lang.invitation_paste()
    };
    let busy = move || if analysis.is_reading.get() { "true" } else { "false" };
    let picture = illustration();
    let content = view! {
        div(class="solve-invitation", aria-busy=busy) {
            (picture)
            p { (lang.invitation()) }
            (choose)
            input(r#ref=input, r#type="file", accept="image/png,image/jpeg,image/webp", hidden=true, on:change=chosen)
            p(role="status") { (status) }
            p(class="fault-text", role="alert") { (fault) }
            (place)
            small { (other_ways) " " (lang.picture_stays()) }
            div(class="buttons") { (draw) (last) }
        }
    };
    widgets::sheet(app, Lang::solve_my_board, content)
}

/// A 1-2-1 in a camera's frame, with its safe cell ticked.
fn illustration() -> View {
    view! {
        svg(viewBox="0 0 160 116", aria-hidden="true") {
            path(class="frame", d="M4 26V4h22M134 4h22v22M156 90v22h-22M26 112H4V90")
            path(class="stone", d="M22 19h36v36H22ZM102 19h36v36h-36Z")
            path(class="safe", d="M62 19h36v36H62Z")
            path(class="floor", d="M22 61h36v36H22ZM62 61h36v36H62ZM102 61h36v36h-36Z")
            path(class="tick", d="m71 38 7 7 12-15")
            path(class="one", d="m35 74 6-5v20M115 74l6-5v20")
            path(class="two", d="M73 74q2-5 7-5 8 1 5 9l-11 11h13")
        }
    }
}
