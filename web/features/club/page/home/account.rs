//! A member's password, and their own data.

use gloo_timers::callback::Timeout;
use mineshaft_protocol::club::{ExportFrom, Refusal, ToPage, ToServer};
use mineshaft_shell::browser;
use mineshaft_shell::widgets::{button, live, say};
use mineshaft_shell::words::Message;
use mineshaft_text::Lang;
use sycamore::prelude::*;
use web_sys::SubmitEvent;

use super::sign_out;
use crate::club::page::{Club, tables, words};
use crate::common::files;
use crate::common::widgets::{confirm, modal, when};
use crate::messages::*;

/// An export asks for its parts no faster than the server allows.
const BETWEEN_PARTS: u32 = 150;

pub fn view(club: Club) -> View {
    let app = club.app;
    let lang = club.app.lang();
    let sets_password = create_signal(false);
    let deletes = create_signal(false);
    let exported = create_signal(None::<String>);
    let status = create_signal("");
    let next_part = create_signal(None);
    club.listen(move |message| match message {
        ToPage::Exported { text, next } => {
            let Some(whole) = exported.take().map(|before| before + text) else { return };
            let Some(next) = *next else {
                return files::save_text(&files::dated_name(browser::date(), "club.jsonl"), &whole);
            };
            exported.set(Some(whole));
            next_part
                .set(Some(Timeout::new(BETWEEN_PARTS, move || club.ask(&ToServer::Export(next)))));
        }
        ToPage::Refused(_) => exported.set(None),
        _ => {}
    });
    create_effect(on(club.fault, move || exported.set(None)));

    let signs_out = create_signal(false);
    let member_buttons = when(
        move || !club.is_banned(),
        move || {
            let password = live(move || {
                if club.has_password() {
                    lang.club_change_password()
                } else {
                    lang.club_set_password()
                }
                .into()
            });
            View::from(vec![
                button("pill", say(app, Lang::club_my_page), move || {
                    tables::open_player(club, &club.name().unwrap_or_default())
                }),
                button("pill", password, move || sets_password.set(true)),
            ])
        },
    );
    let buttons = vec![
        member_buttons,
        button("pill", say(app, Lang::club_export), move || {
            if exported.with(Option::is_none) {
                exported.set(club.fault.get().is_none().then(String::new));
                club.ask(&ToServer::Export(ExportFrom::Played(0)));
            }
        }),
        button("pill", say(app, Lang::club_sign_out), move || {
            if sign_out::needs_question(club) {
                signs_out.set(true)
            } else {
                club.leave(&ToServer::SignOut)
            }
        }),
        button("pill", say(app, Lang::club_delete), move || deletes.set(true)),
    ];
    let dialogs = vec![
        when(move || sets_password.get(), move || password_dialog(club, sets_password, status)),
        when(move || signs_out.get(), move || sign_out::dialog(club, signs_out, sets_password)),
        when(move || deletes.get(), move || delete_dialog(club, deletes)),
    ];
    let name = live(move || lang.club_you_are(words::name(lang, &club.name().unwrap_or_default())));
    let status = live(move || status.get().into());
    view! { section(class="divided account") { p { (name) " " small(role="status") { (status) } } div(class="buttons") { (buttons) } (dialogs) } }
}

fn password_dialog(club: Club, is_shown: Signal<bool>, status: Signal<&'static str>) -> View {
    let app = club.app;
    let lang = club.app.lang();
    let password = create_signal(String::new());
    let cause = create_signal(String::new());
    let is_asking = create_signal(false);
    club.listen(move |message| match *message {
        ToPage::Refused(refusal @ Refusal::PasswordLength) => {
            is_asking.set(false);
            cause.set(words::refusal(lang, refusal));
        }
        ToPage::Refused(_) => is_shown.set(false),
        ToPage::PasswordSet => {
            status.set(lang.club_password_saved());
            is_shown.set(false);
        }
        _ => {}
    });
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if !is_asking.replace(club.fault.get().is_none()) {
            club.ask(&ToServer::SetPassword(password.get_clone()));
        }
    };
    let cancel = button("plank", say(app, Lang::cancel), move || is_shown.set(false));
    let cause = live(move || cause.get_clone());
    let name = club.name().unwrap_or_default();
    let content = view! {
        form(class="door", on:submit=submit) {
            p { (lang.club_password_note()) }
            input(hidden=true, autocomplete="username", value=name)
            label(class="select") { (lang.club_password()) input(class="link", r#type="password", autocomplete="new-password", bind:value=password) }
            p(class="fault-text", role="alert") { (cause) }
            div(class="answers") { button(r#type="submit", class="plank primary") { (lang.club_save()) } (cancel) }
        }
    };
    modal(say(app, Lang::club_set_password), content, move || is_shown.set(false))
}

fn delete_dialog(club: Club, is_shown: Signal<bool>) -> View {
    let app = club.app;
    let texts = [Lang::club_delete_note as Message, Lang::club_delete_yes];
    confirm(
        app,
        say(app, Lang::club_delete),
        texts,
        move || club.leave(&ToServer::Delete),
        move || is_shown.set(false),
    )
}
