//! What shows until the player has joined the club.

use mineshaft_protocol::club::{ToPage, ToServer};
use mineshaft_shell::navigation;
use mineshaft_shell::widgets::{button, focus_on_mount, live, say};
use mineshaft_text::Lang;
use sycamore::prelude::*;
use web_sys::SubmitEvent;

use super::{Club, PAIR, progress, words};
use crate::common::speed_play::SpeedPlay;
use crate::common::widgets::when;
use crate::messages::*;

#[derive(Clone, Copy, PartialEq)]
enum Visitor {
    Stranger,
    Member,
    Banned,
}

/// Shows `inside` to a member, the form to a stranger, and neither before the server has answered.
pub fn guard(club: Club, inside: impl Fn() -> View + 'static) -> View {
    let visitor = create_selector(move || {
        club.welcome.get_clone().map(|welcome| match welcome.name {
            None => Visitor::Stranger,
            Some(_) if welcome.is_banned => Visitor::Banned,
            Some(_) => Visitor::Member,
        })
    });
    View::from_dynamic(move || match visitor.get() {
        Some(Visitor::Member) => untrack(&inside),
        Some(Visitor::Stranger) => untrack(|| form(club)),
        Some(Visitor::Banned) => {
            let lang = club.app.lang();
            view! { p(role="alert") { (lang.refused_banned()) " " (lang.club_banned_note()) } }
        }
        None => waiting(club),
    })
}

/// Whether the server has answered that this device is nobody's.
pub fn is_stranger(club: Club) -> bool {
    club.welcome.with(|welcome| welcome.as_ref().is_some_and(|own| own.name.is_none()))
}

pub fn waiting(club: Club) -> View {
    let text = say(club.app, Lang::club_connecting);
    view! { p(class="waiting", hidden=club.fault.get().is_some()) { (text) } }
}

pub fn form(club: Club) -> View {
    let app = club.app;
    let name = create_signal(app.stored::<SpeedPlay>().with_untracked(|speed| speed.name.clone()));
    let secret = create_signal(String::new());
    let has_password = create_signal(false);
    let keeps_progress = create_signal(false);
    let is_asking = create_signal(false);
    let cause = create_signal(String::new());
    club.listen(move |message| {
        let lang = app.lang();
        let text = match message {
            ToPage::Refused(refusal) => words::refusal(lang, *refusal),
            ToPage::NameTaken(other) => lang.refused_name_taken(words::name(lang, other)),
            ToPage::Token(_) if keeps_progress.get() && !has_password.get() => {
                return club.keep_progress();
            }
            _ => return,
        };
        if is_asking.replace(false) {
            cause.set(text);
        }
    });
    create_effect(on(club.fault, move || is_asking.set_silent(false)));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let name = name.get_clone();
        let secret = secret.get_clone();
        if !is_asking.replace(club.fault.get().is_none()) {
            cause.set(String::new());
            club.ask(&if has_password.get() {
                ToServer::SignIn { name, password: secret }
            } else {
                ToServer::Join { name, code: secret }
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
    let keep =
        when(move || !has_password.get(), move || progress::keep_switch(app, keeps_progress));
    let pair =
        button("quiet", say(app, Lang::club_have_device), move || navigation::open(app, PAIR));
    let either = move |joining: fn(Lang) -> &'static str, signing_in: fn(Lang) -> &'static str| {
        live(move || {
            if has_password.get() { signing_in(app.lang()) } else { joining(app.lang()) }.into()
        })
    };
    let switch = button("quiet", either(Lang::club_have_password, Lang::club_am_new), move || {
        secret.set(String::new());
        cause.set(String::new());
        has_password.set(!has_password.get());
    });
    let note = either(Lang::club_door_note, Lang::club_sign_in_note);
    let action = either(Lang::club_join, Lang::club_sign_in);
    let cause = live(move || cause.get_clone());
    let signed_out = when(
        move || club.was_signed_out.get(),
        move || view! { p(class="banner", role="alert") { (app.lang().club_signed_out()) } },
    );
    let label = say(app, Lang::club_name);
    focus_on_mount(".door input");
    view! {
        form(class="door", on:submit=submit) {
            (signed_out)
            p { (note) }
            label(class="select") { (label) input(class="link", autocomplete="username", "spellcheck"="false", bind:value=name) }
            (code) (password) (keep)
            p(class="fault-text", role="alert") { (cause) }
            button(r#type="submit", class="plank primary") { (action) }
            div(class="buttons") { (pair) (switch) }
        }
    }
}
