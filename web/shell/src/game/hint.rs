//! The hint's panel. It floats over a part of the board that the hint does not concern, if there is one.

use mineshaft_text::Lang;
use mineshaft_view::aids::Stage;
use sycamore::prelude::*;

use super::controller::{Controller, Handle};
use super::hud::{HintPanel, Hud};
use crate::app::App;
use crate::messages::*;
use crate::widgets::{Icon, button, icon_button, live, on_escape, return_focus_on_cleanup};

pub fn view(app: App, hud: Hud, handle: Handle) -> View {
    let open = create_selector(move || hud.hint.with(Option::is_some));
    let panel = View::from_dynamic(move || {
        if open.get() { untrack(|| panel(app, hud, handle)) } else { View::new() }
    });
    view! { div(class="hint-holder", aria-live="polite") { (panel) } }
}

/// Its elements last from stage to stage, so that the focus stays on the button that was pressed.
fn panel(app: App, hud: Hud, handle: Handle) -> View {
    let lang = app.lang();
    let text = |read: fn(&HintPanel, Lang) -> String| {
        live(move || {
            hud.hint.with(|panel| panel.as_ref().map(|panel| read(panel, lang)).unwrap_or_default())
        })
    };
    let title = text(|panel, lang| {
        if panel.stage == Stage::Thinking {
            lang.hint_thinking().into()
        } else {
            panel.title.clone()
        }
    });
    let conclusion =
        text(
            |panel, _| if page(panel).is_some() { panel.conclusion.clone() } else { String::new() },
        );
    let place = text(|panel, _| format!("{} / {}", page(panel).unwrap_or(0) + 1, panel.pages));
    let action = text(|panel, lang| {
        if page(panel).is_some() { lang.hint_make_move() } else { lang.hint_explain() }.into()
    });
    let body = text(|panel, _| panel.text.clone());
    let places = text(|panel, _| panel.places.clone());

    let turn = |picture, name, step: isize| {
        icon_button(
            app,
            picture,
            name,
            handle.to(move |controller| {
                if let Some(page) =
                    hud.hint.with(|panel| page(panel.as_ref()?)?.checked_add_signed(step))
                {
                    controller.turn_hint_to(page);
                }
            }),
        )
    };
    let back = turn(Icon::Back, Lang::hint_previous, -1);
    let forward = turn(Icon::Forward, Lang::hint_next, 1);
    let close = handle.to(Controller::close_hint);
    on_escape(close);
    return_focus_on_cleanup();
    let close = icon_button(app, Icon::Close, Lang::close, close);
    let go = button("plank primary", action, handle.to(Controller::press_hint));
    let class = move || {
        hud.hint.with(|panel| {
            let Some(panel) = panel else { return String::new() };
            let kind = match panel.stage {
                Stage::Thinking => "thinking",
                Stage::Page(page) if panel.pages > 1 && page + 1 < panel.pages => "paged more",
                Stage::Page(_) if panel.pages > 1 => "paged",
                _ if panel.pages == 0 => "plain",
                _ => "",
            };
            format!("panel hint {kind}")
        })
    };
    view! {
        div(class=class) {
            div(class="heading") { h2 { (title) } p { (conclusion) } (close) }
            p { (body) span(class="unseen") { " " (places) } }
            div(class="controls") { div(class="pager") { (back) span { (place) } (forward) } (go) }
        }
    }
}

fn page(panel: &HintPanel) -> Option<usize> {
    if let Stage::Page(page) = panel.stage { Some(page) } else { None }
}
