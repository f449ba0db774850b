//! Sending a challenge, and the words for how one went.

use mineshaft_records::challenge::Challenge;
use mineshaft_shell::app::App;
use mineshaft_shell::widgets::{button, say};
use mineshaft_shell::{address, browser, words};
use mineshaft_text::Lang;
use sycamore::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::FRAGMENT;
use crate::common::speed_play::SpeedPlay;
use crate::common::{ghost, name_field, sharing, widgets};
use crate::messages::*;

pub fn dialog(app: App, offered: Signal<Option<Challenge>>) -> View {
    let close = move || offered.set(None);
    View::from_dynamic(move || {
        offered
            .get_clone()
            .map(|challenge| untrack(|| form(app, challenge, close)))
            .unwrap_or_default()
    })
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
    ghost::verdict(lang, is_won, time, &rival_name(lang, rival), &rival.pace())
}

fn form(app: App, challenge: Challenge, close: impl Fn() + Copy + 'static) -> View {
    let lang = app.lang();
    let time = words::exact_time(app.lang(), challenge.time().into());
    let note = if challenge.is_won() {
        lang.challenge_note(time)
    } else {
        lang.challenge_lost_note().into()
    };
    let link = create_memo(move || {
        let code = app
            .stored::<SpeedPlay>()
            .with(|speed| challenge.clone().with_name(&speed.name))
            .to_code();
        [&address::with_query(""), FRAGMENT, &code].concat()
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
    let name = name_field::view(app);
    let label = lang.challenge_link();
    let content = view! {
        p { (note) }
        (name)
        label(class="select") { (label) input(class="link", readonly=true, prop:value=link.get_clone()) }
        div(class="answers") { (buttons) }
    };
    widgets::modal(say(app, Lang::challenge_friend), content, close)
}
