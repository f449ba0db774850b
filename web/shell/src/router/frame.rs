//! What lies around every screen: the notice, the question before a new game, and dropped files.

use js_sys::Array;
use mineshaft_session::save::Fate;
use mineshaft_text::Lang;
use sycamore::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::{ClipboardEvent, DragEvent};

use crate::app::{App, Notice, Pasted, Question};
use crate::feature::Area;
use crate::messages::*;
use crate::screen::Screen;
use crate::widgets::{self, Icon, button, icon_button, on_escape, return_focus_on_cleanup, say};
use crate::words::{self, Message};
use crate::{browser, persistence, theme};

pub fn view(app: App, build: impl Fn(Screen) -> View + 'static) -> View {
    super::input::watch(app);
    watch_drops(app);
    watch_pastes(app);
    create_effect(move || {
        let document = browser::document();
        document.set_title(app.lang().page_title());
        if let Some(html) = document.document_element() {
            browser::set_attribute(&html, "lang", app.lang().tag());
            browser::set_attribute(&html, "data-screen", app.screen.get().name());
            browser::set_attribute(&html, "data-theme", theme::name(app.theme.get()));
        }
    });
    let screen = View::from_dynamic(move || {
        let screen = app.screen.get();
        untrack(|| build(screen))
    });
    let dialogs = app.views(Area::Dialogs);
    view! { (screen) (notice(app)) (question(app)) (dialogs) }
}

fn notice(app: App) -> View {
    let Some(notice) = app.notice.get_clone() else { return View::new() };
    let close = move || persistence::close_notice(app);
    let action = match notice {
        Notice::MayBeDeleted => app.views(Area::KeepingData),
        Notice::StartsEmpty => app.views(Area::FetchingData),
        _ => Vec::new(),
    };
    let text = words::notice(app.lang(), notice);
    let close = icon_button(app, Icon::Close, Lang::close, close);
    view! { div(class="notice") { div { p(role="alert") { (text) } (action) } (close) } }
}

fn question(app: App) -> View {
    let Some(Question { stake, proceed }) = app.question.get_clone() else { return View::new() };
    let lang = app.lang();
    let game = words::saved_game(app, stake.ruleset, stake.floor, stake.time);
    let (heading, text, action): (_, _, Message) = match stake.fate {
        Fate::TryEnds => (lang.ask_try(), lang.ask_try_text().into(), Lang::ask_try_yes),
        Fate::Ends => (lang.ask_end(), lang.ask_end_text(game), Lang::ask_end_yes),
        Fate::RunMoves => (lang.ask_run(), lang.ask_run_text(stake.floor), Lang::ask_run_yes),
    };
    let cancel = move || app.question.set(None);
    on_escape(cancel);
    return_focus_on_cleanup();
    let buttons = vec![
        button("plank primary", say(app, Lang::cancel), cancel),
        button("plank", say(app, action), move || {
            let proceed = proceed.clone();
            cancel();
            proceed();
        }),
    ];
    widgets::question(heading, text, buttons)
}

fn watch_drops(app: App) {
    browser::listen_in_scope(&browser::window(), "dragover", |event: &DragEvent| {
        if event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0)) {
            event.prevent_default();
        }
    });
    browser::listen_in_scope(&browser::window(), "drop", move |event: &DragEvent| {
        // The items are gone once the event is over.
        let (Some(items), dropped) = (event.data_transfer().map(|data| data.items()), Array::new())
        else {
            return;
        };
        for item in (0..items.length()).filter_map(|index| items.get(index)) {
            let folder =
                item.webkit_get_as_entry().ok().flatten().filter(|entry| entry.is_directory());
            let file = || item.get_as_file().ok().flatten().map(JsValue::from);
            folder.map(JsValue::from).or_else(file).inspect(|found| _ = dropped.push(found));
        }
        if dropped.length() > 0 {
            event.prevent_default();
            app.open_files(dropped);
        }
    });
}

fn watch_pastes(app: App) {
    browser::listen_in_scope(&browser::window(), "paste", move |event: &ClipboardEvent| {
        let is_for_something_else =
            browser::find("input:focus, textarea:focus, .game:not(.board-screen)").is_some();
        let (Some(data), false) = (event.clipboard_data(), is_for_something_else) else { return };
        match (data.files().map(|files| Array::from(&files)), data.get_data("text/plain")) {
            (Some(files), _) if files.length() > 0 => app.open_files(files),
            (_, Ok(text)) if !text.is_empty() => app.request(Pasted(text)),
            _ => {}
        }
    });
}
