//! The screen on which a code from another of the player's devices signs this one in.

use mineshaft_protocol::club::{ToPage, ToServer};
use mineshaft_shell::widgets::{button, focus_on_mount, live, say};
use mineshaft_shell::{address, navigation};
use mineshaft_text::Lang;
use sycamore::prelude::*;
use web_sys::SubmitEvent;

use super::{Club, PAIR_KEY, door, words};
use crate::common::widgets::{self, when};
use crate::messages::*;

pub fn screen(club: Club) -> View {
    let banner = club.banner();
    let is_connected = create_selector(move || club.welcome.with(Option::is_some));
    let body = View::from_dynamic(move || {
        if is_connected.get() { untrack(|| form(club)) } else { door::waiting(club) }
    });
    let content = view! { (banner) div(class="club") { (body) } };
    widgets::sheet(club.app, Lang::pairing, content)
}

fn form(club: Club) -> View {
    let app = club.app;
    let linked = address::current().search_params().get(PAIR_KEY);
    let is_linked = linked.is_some();
    let code = create_signal(linked.clone().unwrap_or_default());
    let owner = create_signal(None::<String>);
    let is_asking = create_signal(false);
    let cause = create_signal(String::new());
    club.keep_asking(move || {
        linked.clone().filter(|_| owner.with_untracked(Option::is_none)).map(ToServer::WhoseCode)
    });
    club.listen(move |message| match message {
        ToPage::CodeOf(name) => owner.set(Some(name.clone())),
        ToPage::Refused(refusal) => {
            is_asking.set(false);
            owner.set(None);
            cause.set(words::refusal(app.lang(), *refusal));
        }
        ToPage::Token(_) if is_linked => {
            address::drop_keys(&[PAIR_KEY]);
            navigation::to_title(app);
            club.notify(app.lang().pairing_done().into());
        }
        ToPage::Token(_) => navigation::back(app),
        _ => {}
    });
    create_effect(on(club.fault, move || is_asking.set_silent(false)));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if !is_asking.replace(club.fault.get().is_none()) {
            cause.set(String::new());
            // The whole link may have been pasted.
            let typed = code.with(|typed| typed.rsplit("pair=").next().unwrap_or_default().into());
            club.ask(&ToServer::Pair(typed));
        }
    };
    let note = live(move || {
        let lang = app.lang();
        match owner.get_clone() {
            Some(name) => lang.pairing_as(words::name(lang, &name)),
            None => lang.pairing_note().into(),
        }
    });
    let present = live(move || {
        let lang = app.lang();
        match club.name() {
            Some(name) if owner.get_clone().as_ref() == Some(&name) => lang.pairing_same().into(),
            Some(name) => lang.pairing_replaces(words::name(lang, &name)),
            None => String::new(),
        }
    });
    let field = when(
        move || owner.with(Option::is_none),
        move || {
            let label = say(app, Lang::pairing_code);
            view! { label(class="select") { (label) input(class="link", required=true, autocomplete="one-time-code", autocapitalize="characters", "spellcheck"="false", bind:value=code) } }
        },
    );
    let action = say(app, Lang::club_sign_in);
    let cancel = button("quiet", say(app, Lang::cancel), move || navigation::back(app));
    let cause = live(move || cause.get_clone());
    focus_on_mount(if is_linked { ".door .primary" } else { ".door input" });
    view! {
        form(class="door", on:submit=submit) {
            p { (note) " " strong { (present) } }
            (field)
            p(class="fault-text", role="alert") { (cause) }
            button(r#type="submit", class="plank primary") { (action) }
            (cancel)
        }
    }
}
