//! Sending a challenge, and the words for how one went.

use mineshaft_engine::challenge::{Challenge, LONGEST_NAME, clean_name};
use mineshaft_text::Lang;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, HtmlInputElement};

use super::{sharing, widgets};
use crate::app::App;
use crate::messages::*;
use crate::widgets::{button, say};
use crate::{address, browser, navigation, words};

pub fn dialog(app: App, offered: Signal<Option<Challenge>>) -> View {
    let close = move || offered.set(None);
    View::from_dynamic(move || {
        offered
            .get_clone()
            .map(|challenge| untrack(|| form(app, challenge, close)))
            .unwrap_or_default()
    })
}

/// Each letter is stored as it is typed.
pub fn name_field(app: App) -> View {
    let keep = move |event: Event| {
        if let Some(field) = event.target() {
            let name = clean_name(&field.unchecked_into::<HtmlInputElement>().value());
            app.change(app.speed(), |speed| speed.name.clone_from(&name));
        }
    };
    let (label, name) =
        (say(app, Lang::player_name), app.speed().with_untracked(|speed| speed.name.clone()));
    view! { label(class="select") { (label) input(class="link", value=name, maxlength=LONGEST_NAME.to_string(), autocomplete="nickname", on:input=keep) } }
}

pub fn rival_name(lang: Lang, rival: &Challenge) -> String {
    // The marks keep a name that runs right to left from turning the sentence around it.
    if rival.name().is_empty() {
        lang.rival_unnamed().into()
    } else {
        format!("\u{2068}{}\u{2069}", rival.name())
    }
}

/// For a player who won or lost in this time.
pub fn verdict(lang: Lang, is_won: bool, time: u32, rival: &Challenge) -> String {
    let (name, gap) =
        (rival_name(lang, rival), words::exact_time(lang, time.abs_diff(rival.time()).into()));
    match (is_won, rival.is_won()) {
        (true, true) if time < rival.time() => lang.duel_faster(name, gap),
        (true, true) if time > rival.time() => lang.duel_slower(name, gap),
        (true, true) => lang.duel_tied(name),
        (true, false) => lang.duel_only_you(name),
        (false, true) => lang.duel_only_rival(name),
        (false, false) => lang.duel_neither(name),
    }
}

fn form(app: App, challenge: Challenge, close: impl Fn() + Copy + 'static) -> View {
    let (lang, time) = (app.lang(), words::exact_time(app.lang(), challenge.time().into()));
    let note = if challenge.is_won() {
        lang.challenge_note(time)
    } else {
        lang.challenge_lost_note().into()
    };
    let link = create_memo(move || {
        let code = app.speed().with(|speed| challenge.clone().with_name(&speed.name)).to_code();
        [&address::with_query(""), navigation::CHALLENGE_KEY, &code].concat()
    });
    let mut buttons = vec![View::from_dynamic(move || {
        widgets::copier(
            app,
            "plank primary",
            Lang::copy_link,
            link.get_clone(),
            ".modal [readonly]",
        )
    })];
    buttons.extend((browser::matches("(pointer: coarse)") && sharing::has_sheet()).then(|| {
        button("plank", say(app, Lang::share), move || {
            spawn_local(sharing::send_text(link.get_clone_untracked()))
        })
    }));
    buttons.push(button("plank", say(app, Lang::close), close));
    let (name, label) = (name_field(app), lang.challenge_link());
    let content = view! {
        p { (note) }
        (name)
        label(class="select") { (label) input(class="link", readonly=true, prop:value=link.get_clone()) }
        div(class="answers") { (buttons) }
    };
    widgets::modal(say(app, Lang::challenge_friend), content, close)
}
