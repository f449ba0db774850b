//! Pieces that the features' screens share.

use std::rc::Rc;

use mineshaft_shell::app::App;
use mineshaft_shell::widgets::{
    Icon, button, focus_on_mount, icon, icon_button, live, return_focus_on_cleanup, say,
};
use mineshaft_shell::words::Message;
use mineshaft_shell::{browser, navigation};
use mineshaft_text::Lang;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Event, HtmlDialogElement, HtmlDocument, HtmlInputElement, HtmlSelectElement};

use crate::messages::*;

/// A longer gap between frames, in milliseconds, means that the page was hidden.
pub const LONGEST_FRAME: f64 = 250.0;

pub const DOWNLOAD: Icon = Icon::Drawn("M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14");
pub const FOLDER: Icon = Icon::Drawn("M3.5 6h6l2 2.5h9V19h-17Z");
pub const LENS: Icon = Icon::Drawn("M10.5 4a6.5 6.5 0 1 0 .01 0ZM15.5 15.5 20 20");
pub const LINK: Icon = Icon::Drawn(
    "M9.5 14.5l5-5M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
);
pub const NEXT: Icon = Icon::Drawn("M6 6v12l9-6ZM18.5 6v12");
pub const PATH: Icon = Icon::Drawn("M4 19C4 8 12 20 12 12S20 13 20 5");
pub const PAUSE: Icon = Icon::Drawn("M8.5 5.5v13M15.5 5.5v13");
pub const PLUS: Icon = Icon::Drawn("M12 5v14M5 12h14");
pub const PREVIOUS: Icon = Icon::Drawn("M18 6v12l-9-6ZM5.5 6v12");
pub const TABLE: Icon = Icon::Drawn("M4 5h16v14H4ZM4 10h16M10 5v14");
pub const UNDO: Icon = Icon::Drawn("M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10H9");

/// A screen that scrolls.
pub fn sheet(app: App, title: Message, content: View) -> View {
    focus_on_mount(".sheet h2");
    let back = icon_button(app, Icon::Back, Lang::back, move || navigation::back(app));
    let title = say(app, title);
    view! {
        div(class="overlay") {
            div(class="panel records sheet") { div(class="heading") { (back) h2(tabindex="-1") { (title) } } (content) }
        }
    }
}

/// The bar above a board.
pub fn top(app: App, title: String, details: View, buttons: Vec<View>) -> View {
    let back = icon_button(app, Icon::Back, Lang::back, move || navigation::back(app));
    view! { div(class="top") { (back) h2(tabindex="-1") { bdi { (title) } " " small { (details) } } (buttons) } }
}

/// Copies `text`, which the element that `shown_in` selects must show. A page on plain HTTP has no
/// clipboard, so there the text is selected, and copied the old way or by the player.
pub fn copier(
    app: App,
    class: &'static str,
    name: Message,
    text: String,
    shown_in: &'static str,
) -> View {
    let name = create_signal(name);
    let label = live(move || name.get()(app.lang()).into());
    button(class, view! { span(aria-live="polite") { (label) } }, move || {
        let say =
            move |is_copied| name.set(if is_copied { Lang::copied } else { Lang::copy_by_hand });
        let clipboard = browser::window().navigator().clipboard();
        if clipboard.is_undefined() {
            return say(copy_selected(shown_in).is_some());
        }
        let writing = JsFuture::from(clipboard.write_text(&text));
        spawn_local(async move {
            let is_written = writing.await.is_ok();
            if name.is_alive() {
                say(is_written || copy_selected(shown_in).is_some());
            }
        });
    })
}

fn copy_selected(selector: &str) -> Option<()> {
    let element = browser::find(selector)?;
    match element.dyn_ref::<HtmlInputElement>() {
        Some(field) => field.focus().map(|()| field.select()).ok()?,
        None => browser::window().get_selection().ok()??.select_all_children(&element).ok()?,
    }
    browser::document().unchecked_into::<HtmlDocument>().exec_command("copy").ok()?.then_some(())
}

/// A card that holds the focus until it is gone. Escape calls `dismiss`.
pub fn modal(heading: View, content: View, dismiss: impl Fn() + 'static) -> View {
    return_focus_on_cleanup();
    modal_of_class("panel question modal", heading, content, Rc::new(dismiss))
}

/// Asks before an action that cannot be undone. `close` is called either way.
pub fn confirm(
    app: App,
    heading: View,
    [text, yes]: [Message; 2],
    action: impl Fn() + 'static,
    close: impl Fn() + Copy + 'static,
) -> View {
    let buttons = vec![
        button("plank primary", say(app, Lang::cancel), close),
        button("plank", say(app, yes), move || {
            action();
            close();
        }),
    ];
    let text = say(app, text);
    modal(heading, view! { p { (text) } div(class="answers") { (buttons) } }, close)
}

pub fn modal_of_class(
    class: &'static str,
    heading: View,
    content: View,
    dismiss: Rc<dyn Fn()>,
) -> View {
    let dialog = create_node_ref();
    on_mount(move || {
        let dialog: HtmlDialogElement = dialog.get().unchecked_into();
        let _ = dialog.show_modal();
        let shown = dialog.clone();
        // The browser has closed it, but that is for `dismiss` to decide.
        browser::listen_in_scope(&dialog, "close", move |_: &Event| {
            let _ = shown.show_modal();
            dismiss();
        });
    });
    view! {
        dialog(r#ref=dialog, class=class, aria-labelledby="modal-heading") {
            h2(id="modal-heading") { (heading) }
            (content)
        }
    }
}

/// An outline in a box of 24.
pub fn drawn(path: &'static str) -> View {
    icon(Icon::Drawn(path))
}

/// Shows `build` while `shown` holds.
pub fn when(shown: impl Fn() -> bool + 'static, build: impl Fn() -> View + 'static) -> View {
    let shown = create_selector(shown);
    View::from_dynamic(move || if shown.get() { untrack(&build) } else { View::new() })
}

pub fn select<T: Copy + PartialEq + 'static>(
    label: &'static str,
    options: Vec<(T, String)>,
    chosen: T,
    choose: impl Fn(T) + 'static,
) -> View {
    fn build(
        label: &'static str,
        names: Vec<String>,
        chosen: Option<usize>,
        choose: Box<dyn Fn(usize)>,
    ) -> View {
        let options = names
            .into_iter()
            .enumerate()
            .map(|(index, name)| view! { option(selected=chosen == Some(index)) { (name) } });
        let options: Vec<View> = options.collect();
        let change = move |event: Event| {
            event.target().inspect(|list| {
                choose(list.unchecked_ref::<HtmlSelectElement>().selected_index() as usize)
            });
        };
        view! { label(class="select") { span { (label) } select(on:change=change) { (options) } } }
    }
    let (values, names): (Vec<T>, _) = options.into_iter().unzip();
    let index = values.iter().position(|&value| value == chosen);
    build(label, names, index, Box::new(move |index| choose(values[index])))
}

/// Focuses the first of these that exists, if what had the focus has just gone.
pub fn catch_focus(selectors: Vec<String>) {
    on_mount(move || {
        let is_lost =
            browser::document().active_element().is_none_or(|focused| focused.tag_name() == "BODY");
        if is_lost && let Some(next) = selectors.iter().find_map(|selector| browser::find(selector))
        {
            let _ = next.focus();
        }
    });
}
