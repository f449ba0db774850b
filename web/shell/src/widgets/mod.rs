//! Pieces that several screens share.

pub mod size_fields;

use gloo_timers::callback::{Interval, Timeout};
use mineshaft_engine::daily::Day;
use mineshaft_text::Lang;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

use crate::app::App;
use crate::browser;
use crate::messages::*;
use crate::words::Message;

#[derive(Clone, Copy)]
pub enum Icon {
    Back,
    Bulb,
    Clock,
    Close,
    Eye,
    Flag,
    Forward,
    Globe,
    Heart,
    Keys,
    Mine,
    Muted,
    Needle,
    Percent,
    Pick,
    Play,
    Sound,
    Stairs,
    Target,
    /// An outline in a box of 24.
    Drawn(&'static str),
}

pub fn icon(icon: Icon) -> View {
    let path = match icon {
        Icon::Drawn(path) => path,
        Icon::Back => "M14.5 5 7.5 12l7 7",
        Icon::Play => "M7.5 5v14L19 12Z",
        Icon::Clock => "M12 5.5a8 8 0 1 0 .01 0ZM12 9.5V13.5l2.5 1.5M9.5 2.5h5",
        Icon::Bulb => {
            "M9 17C9 14 5.5 13.5 5.5 9.5a6.5 6.5 0 0 1 13 0C18.5 13.5 15 14 15 17ZM10 21h4"
        }
        Icon::Forward => "M9.5 5l7 7-7 7",
        Icon::Keys => "M4 6.5h16v11H4ZM8 10h.1M12 10h.1M16 10h.1M8.5 14h7",
        Icon::Needle => "M12 3 18 20 12 16 6 20Z",
        Icon::Percent => "M18.5 5.5l-13 13M7 4.5a2.5 2.5 0 1 0 .01 0ZM17 14.5a2.5 2.5 0 1 0 .01 0Z",
        Icon::Stairs => "M3 5h5v5h4.5v5H17v5h4",
        Icon::Target => "M12 4a8 8 0 1 0 .01 0ZM12 10a2 2 0 1 0 .01 0Z",
        Icon::Close => "M6 6l12 12M18 6 6 18",
        Icon::Eye => "M2.5 12Q12 0 21.5 12 12 24 2.5 12ZM12 9.5a2.5 2.5 0 1 0 .01 0Z",
        Icon::Flag => "M7 21V3.5L19 8.5 7 13.5M4.5 21h6",
        Icon::Globe => "M12 3a9 9 0 1 0 .01 0ZM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
        Icon::Heart => {
            "M12 20C1 13 2 5 7.5 5 10 5 11.3 6.5 12 8 12.7 6.5 14 5 16.5 5 22 5 23 13 12 20Z"
        }
        Icon::Mine => "M10.5 7.5a6.5 6.5 0 1 0 .01 0ZM15 9.5l3-3M20.5 4h.1M18 2.5h.1M22 6.5h.1",
        Icon::Muted => "M3.5 9.5v5h3.5l5 4v-13l-5 4ZM16 9.5l5 5M21 9.5l-5 5",
        Icon::Pick => "M4 20 16.5 7.5M7 4.5Q18.5 4 19.5 17 15.5 8.5 7 4.5Z",
        Icon::Sound => "M3.5 9.5v5h3.5l5 4v-13l-5 4ZM15.5 9q2 3 0 6M18.5 6q4.5 6 0 12",
    };
    let class =
        if matches!(icon, Icon::Heart | Icon::Mine | Icon::Needle) { "icon solid" } else { "icon" };
    view! { svg(class=class, viewBox="0 0 24 24", aria-hidden="true") { path(d=path) } }
}

/// Text that follows the signals it reads.
pub fn live(text: impl Fn() -> String + 'static) -> View {
    let text: Box<dyn Fn() -> String> = Box::new(text);
    View::from_dynamic(text)
}

/// A message that follows the language.
pub fn say(app: App, message: Message) -> View {
    live(move || message(app.lang()).into())
}

/// An icon and its name, for a button.
pub fn labelled(app: App, picture: Icon, name: Message) -> View {
    let picture = icon(picture);
    let name = say(app, name);
    view! { (picture) span { (name) } }
}

/// A card that waits for one of its buttons to be pressed. The first has the focus.
pub fn question(heading: &'static str, text: String, buttons: Vec<View>) -> View {
    focus_on_mount(".question button");
    view! {
        div(class="backdrop firm")
        div(class="panel question", role="alertdialog", aria-labelledby="question-heading", aria-describedby="question-text") {
            h2(id="question-heading") { (heading) }
            p(id="question-text") { (text) }
            div(class="answers") { (buttons) }
        }
    }
}

pub fn button(class: &'static str, content: View, action: impl Fn() + 'static) -> View {
    fn build(class: &'static str, content: View, action: Box<dyn Fn()>) -> View {
        view! { button(r#type="button", class=class, on:click=move |_| action()) { (content) } }
    }
    build(class, content, Box::new(action))
}

/// What a card proposes after a win.
pub fn suggestion(app: App, name: Message, action: impl Fn() + 'static) -> View {
    let text = app.lang().try_next(name(app.lang()));
    button("plank suggestion", text.into(), action)
}

pub fn icon_button(app: App, picture: Icon, name: Message, action: impl Fn() + 'static) -> View {
    fn build(app: App, picture: View, name: Message, action: Box<dyn Fn()>) -> View {
        let name = move || name(app.lang());
        view! {
            button(r#type="button", class="round", aria-label=name, title=name, on:click=move |_| action()) {
                (picture)
            }
        }
    }
    build(app, icon(picture), name, Box::new(action))
}

/// A button that is lit while `is_on` holds.
pub fn toggle(
    class: &'static str,
    content: View,
    is_on: impl Fn() -> bool + 'static,
    action: impl Fn() + 'static,
) -> View {
    fn build(
        class: &'static str,
        content: View,
        is_on: Box<dyn Fn() -> bool>,
        action: Box<dyn Fn()>,
    ) -> View {
        let pressed = move || if is_on() { "true" } else { "false" };
        view! {
            button(r#type="button", class=class, aria-pressed=pressed, on:click=move |_| action()) { (content) }
        }
    }
    build(class, content, Box::new(is_on), Box::new(action))
}

pub fn switch(
    app: App,
    [name, note]: [Message; 2],
    is_on: Box<dyn Fn() -> bool>,
    set: Box<dyn Fn(bool)>,
) -> View {
    let is_on = create_selector(is_on);
    let name = say(app, name);
    let note = say(app, note);
    view! {
        label(class="switch") {
            span { (name) " " small { (note) } }
            input(r#type="checkbox", prop:checked=is_on.get(), on:change=move |_| set(!is_on.get()))
        }
    }
}

pub fn sound_switch(app: App) -> View {
    let on = icon(Icon::Sound);
    let off = icon(Icon::Muted);
    let name = say(app, Lang::sound);
    let is_on = move || app.settings.with(|settings| settings.sound);
    toggle("round sound", view! { (on) (off) span(class="unseen") { (name) } }, is_on, move || {
        app.toggle_sound()
    })
}

/// The UTC date, which follows midnight. One timer for that would stop while the device sleeps, so it
/// is looked at every second.
pub fn follow_date() -> ReadSignal<Day> {
    let today = create_signal(browser::today());
    let check = Interval::new(1_000, move || {
        if today.get_untracked() != browser::today() {
            today.set(browser::today());
        }
    });
    on_cleanup(move || drop(check));
    *today
}

/// Whether a dialog has the page to itself.
pub fn has_modal() -> bool {
    browser::find(".modal").is_some()
}

/// Calls `action` on Escape, for as long as the current view lives.
pub fn on_escape(action: impl Fn() + 'static) {
    browser::listen_in_scope(&browser::window(), "keydown", move |event: &KeyboardEvent| {
        if event.key() == "Escape" && !has_modal() {
            action();
        }
    });
}

/// If the current view takes the focus away with it, gives it back to where it was before.
pub fn return_focus_on_cleanup() {
    let before = browser::document().active_element();
    on_cleanup(move || {
        // The view is still on the page, and the board may be in the middle of an event.
        Timeout::new(0, move || {
            let lost = browser::document()
                .active_element()
                .is_none_or(|element| element.tag_name() == "BODY");
            if lost && let Some(before) = before {
                let _ = before.unchecked_into::<HtmlElement>().focus();
            }
        })
        .forget();
    });
}

/// Moves the focus once the current view is on the page.
pub fn focus_on_mount(selector: &'static str) {
    on_mount(move || browser::focus(selector));
}
