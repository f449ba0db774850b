//! Signing out, and taking the player's progress off this device with it.

use mineshaft_protocol::club::ToServer;
use mineshaft_shell::widgets::{button, live, say, switch};
use mineshaft_text::Lang;
use sycamore::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::club::keeping::Standing;
use crate::club::page::Club;
use crate::club::page::progress::{Status, status};
use crate::common::widgets::modal;
use crate::messages::*;

pub fn needs_question(club: Club) -> bool {
    !club.has_password() || club.standing() == Standing::On
}

pub fn dialog(club: Club, is_shown: Signal<bool>, sets_password: Signal<bool>) -> View {
    let app = club.app;
    let lang = app.lang();
    let close = move || is_shown.set(false);
    let wipes = create_signal(false);
    let is_sending = create_signal(false);
    let cause = create_signal(String::new());
    let sign_out = move || {
        if club.standing() != Standing::On {
            club.leave(&ToServer::SignOut);
            close();
        } else if !is_sending.replace(true) {
            cause.set(lang.progress_sending().into());
            spawn_local(send_and_leave(club, wipes, is_sending, cause));
        }
    };
    let mut buttons = vec![button("plank", say(app, Lang::cancel), close)];
    let mut notes = Vec::new();
    if club.has_password() {
        buttons.insert(0, button("plank primary", say(app, Lang::club_sign_out), sign_out));
    } else {
        notes.push(view! { p { (lang.club_sign_out_note()) } });
        if !club.is_banned() {
            buttons.insert(0, password_button(club, is_shown, sets_password));
        }
        buttons.push(button("plank", say(app, Lang::club_sign_out_anyway), sign_out));
    }
    if club.standing() == Standing::On {
        let texts = [Lang::progress_wipe, Lang::progress_wipe_note];
        notes.push(switch(
            app,
            texts,
            Box::new(move || wipes.get()),
            Box::new(move |on| wipes.set(on)),
        ));
    }
    let cause = live(move || cause.get_clone());
    let content =
        view! { (notes) small(role="status") { (cause) } div(class="answers") { (buttons) } };
    modal(say(app, Lang::club_sign_out), content, close)
}

fn password_button(club: Club, is_shown: Signal<bool>, sets_password: Signal<bool>) -> View {
    button("plank primary", say(club.app, Lang::club_set_password), move || {
        is_shown.set(false);
        sets_password.set(true);
    })
}

/// Nothing is taken off this device unless the club has all of it.
async fn send_and_leave(
    club: Club,
    wipes: Signal<bool>,
    is_sending: Signal<bool>,
    cause: Signal<String>,
) {
    let lang = club.app.lang();
    let outcome = club.progress.keeper.send_all().await;
    // The dialog has been closed.
    if !is_sending.is_alive() {
        return;
    }
    is_sending.set(false);
    if wipes.get() && outcome != Status::Quiet {
        return cause.set([lang.progress_not_wiped(), &status::sentence(lang, outcome)].join(" "));
    }
    club.progress.wipes_on_leaving.set(wipes.get());
    club.leave(&ToServer::SignOut);
}
