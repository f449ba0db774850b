//! What the player is asked before any solo progress is sent.

use mineshaft_protocol::club::ToServer;
use mineshaft_shell::app::App;
use mineshaft_shell::widgets::{button, say, switch};
use mineshaft_text::Lang;
use sycamore::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::club::page::{Club, words};
use crate::common::widgets::modal;
use crate::messages::*;

/// For the form that joins the club.
pub fn keep_switch(app: App, is_on: Signal<bool>) -> View {
    let texts = [Lang::progress_switch, Lang::progress_note];
    switch(app, texts, Box::new(move || is_on.get()), Box::new(move |chosen| is_on.set(chosen)))
}

/// `answered` follows either answer, and `dismiss` neither.
pub fn ask_to_keep(
    club: Club,
    answered: impl Fn() + Copy + 'static,
    dismiss: impl Fn() + 'static,
) -> View {
    let app = club.app;
    let buttons = vec![
        button("plank primary", say(app, Lang::progress_yes), move || {
            club.keep_progress();
            answered();
        }),
        button("plank", say(app, Lang::progress_no), move || {
            club.ask(&ToServer::KeepProgress(false));
            answered();
        }),
    ];
    let note = say(app, Lang::progress_note);
    let content = view! { p { (note) } div(class="answers") { (buttons) } };
    modal(say(app, Lang::progress_question), content, dismiss)
}

pub fn ask_whose(club: Club, games: u32) -> View {
    let app = club.app;
    let lang = app.lang();
    let keeper = club.progress.keeper;
    let Some(account) = club.account() else { return View::new() };
    let keep_apart = move || app.change(keeper.keeping, |kept| kept.apart_from = Some(account.id));
    let mine = button("plank primary", say(app, Lang::progress_mine), move || {
        club.progress.games_in_question.set(None);
        spawn_local(keeper.begin(account.id));
    });
    let not_mine = button("plank", say(app, Lang::progress_not_mine), keep_apart);
    let name = words::name(lang, &club.name().unwrap_or_default());
    let held = match games {
        0 => lang.progress_held_other(name),
        _ => lang.progress_held_games(games, name),
    };
    let warning =
        if keeper.keeping.get().is_anothers(account.id) { lang.progress_anothers() } else { "" };
    let content = view! {
        p { (held) " " strong { (warning) } }
        div(class="answers") { (mine) (not_mine) }
        small { (lang.progress_apart_note()) }
    };
    modal(say(app, Lang::progress_whose), content, keep_apart)
}
