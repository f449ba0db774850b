//! What shows until the player has joined the club.

use mineshaft_protocol::club::{Refusal, ToPage, ToServer};
use mineshaft_text::Lang;
use sycamore::prelude::*;
use web_sys::SubmitEvent;

use super::{Club, words};
use crate::full::widgets::when;
use crate::messages::*;
use crate::widgets::{button, focus_on_mount, live, say};

/// Shows `inside` to a member, the form to anyone else, and neither before the server has answered.
pub fn guard(club: Club, inside: impl Fn() -> View + 'static) -> View {
    let is_member = create_selector(move || {
        club.welcome.with(|welcome| Some(welcome.as_ref()?.name.is_some()))
    });
    View::from_dynamic(move || match is_member.get() {
        Some(true) => untrack(&inside),
        Some(false) => untrack(|| form(club)),
        None => waiting(club),
    })
}

pub fn waiting(club: Club) -> View {
    let text = say(club.app, Lang::club_connecting);
    view! { p(class="waiting", hidden=club.fault.get().is_some()) { (text) } }
}

pub fn form(club: Club) -> View {
    let app = club.app;
    let name = create_signal(app.speed().with_untracked(|speed| speed.name.clone()));
    let (secret, has_password) = (create_signal(String::new()), create_signal(false));
    let (is_asking, refusal) = (create_signal(false), create_signal(None::<Refusal>));
    club.listen(move |message| {
        if let ToPage::Refused(cause) = *message
            && is_asking.replace(false)
        {
            refusal.set(Some(cause));
        }
    });
    create_effect(on(club.fault, move || is_asking.set_silent(false)));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let (name, secret) = (name.get_clone(), secret.get_clone());
        if !is_asking.replace(club.fault.get().is_none()) {
            refusal.set(None);
            club.ask(&match has_password.get() {
                true => ToServer::SignIn { name, password: secret },
                false => ToServer::Join { name, code: secret },
            });
        }
    };
    let needs_code = club
        .welcome
        .with_untracked(|welcome| welcome.as_ref().is_some_and(|welcome| welcome.needs_code));
    let code = when(
        move || needs_code && !has_password.get(),
        move || {
            let label = say(app, Lang::club_code);
            view! { label(class="select") { (label) input(class="link", autocomplete="off", autocapitalize="none", bind:value=secret) } }
        },
    );
    let password = when(
        move || has_password.get(),
        move || {
            let label = say(app, Lang::club_password);
            view! { label(class="select") { (label) input(class="link", r#type="password", autocomplete="current-password", bind:value=secret) } }
        },
    );
    let either = move |joining: fn(Lang) -> &'static str, signing_in: fn(Lang) -> &'static str| {
        live(move || {
            if has_password.get() { signing_in(app.lang()) } else { joining(app.lang()) }.into()
        })
    };
    let switch = button("quiet", either(Lang::club_have_password, Lang::club_am_new), move || {
        secret.set(String::new());
        refusal.set(None);
        has_password.set(!has_password.get());
    });
    let (note, action) = (
        either(Lang::club_door_note, Lang::club_sign_in_note),
        either(Lang::club_join, Lang::club_sign_in),
    );
    let cause = live(move || {
        refusal.get().map(|cause| words::refusal(app.lang(), cause)).unwrap_or_default()
    });
    let label = say(app, Lang::club_name);
    focus_on_mount(".door input");
    view! {
        form(class="door", on:submit=submit) {
            p { (note) }
            label(class="select") { (label) input(class="link", autocomplete="username", "spellcheck"="false", bind:value=name) }
            (code) (password)
            p(class="fault-text", role="alert") { (cause) }
            button(r#type="submit", class="plank primary") { (action) }
            (switch)
        }
    }
}
