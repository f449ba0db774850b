//! A member's devices, and whether their progress follows them.

use gloo_timers::callback::{Interval, Timeout};
use mineshaft_protocol::club::{PAIRING_MINUTES, SignedInDevice, ToPage, ToServer};
use mineshaft_shell::widgets::{button, live, say};
use mineshaft_shell::words::Message;
use mineshaft_text::Lang;
use sycamore::prelude::*;

use crate::club::keeping::Standing;
use crate::club::page::progress::{self, status};
use crate::club::page::shared_link::SharedLink;
use crate::club::page::{Club, PAIR_KEY};
use crate::common::files;
use crate::common::widgets::{confirm, copier, modal, when};
use crate::messages::*;

/// While a code shows, the list is asked for this often, to see the new device arrive.
const WATCH: u32 = 2_000;

#[derive(Clone, Copy, PartialEq)]
enum Dialog {
    None,
    Keep,
    KeepThenAdd,
    Add,
    TurnOff,
}

type Devices = Signal<Vec<SignedInDevice>>;

pub fn view(club: Club) -> View {
    let app = club.app;
    let devices: Devices = create_signal(Vec::new());
    let dialog = create_signal(Dialog::None);
    club.keep_asking(|| Some(ToServer::Devices));
    club.listen(move |message| match message {
        ToPage::Devices(list) if devices.with(|shown| shown != list) => devices.set(list.clone()),
        ToPage::PasswordSet => _ = club.send(&ToServer::Devices),
        _ => {}
    });
    let add = button("plank", say(app, Lang::device_add), move || {
        let is_open = club.account().is_some_and(|account| account.keeps_progress.is_none());
        dialog.set(if is_open { Dialog::KeepThenAdd } else { Dialog::Add });
    });
    let list = View::from_dynamic(move || {
        let others = devices.get_clone().into_iter().filter(|device| !device.is_this);
        Vec::from_iter(others.map(|device| other_device(club, device)))
    });
    let standing = create_selector(move || club.standing());
    let keeping = View::from_dynamic(move || {
        let standing = standing.get();
        untrack(|| keeping(club, standing, dialog))
    });
    let dialogs = View::from_dynamic(move || {
        let shown = dialog.get();
        untrack(|| show(club, shown, dialog, devices))
    });
    let heading = say(app, Lang::devices);
    view! { section(class="devices") { h3 { (heading) } (keeping) (list) (add) (dialogs) } }
}

fn keeping(club: Club, standing: Standing, dialog: Signal<Dialog>) -> View {
    let app = club.app;
    let lang = app.lang();
    let keeper = club.progress.keeper;
    let (title, details, action): (Message, _, _) = match standing {
        Standing::On => {
            let line = status::line(keeper);
            let usage = live(move || {
                keeper.usage.get().map(|usage| status::usage(lang, usage)).unwrap_or_default()
            });
            let turn_off = move || dialog.set(Dialog::TurnOff);
            let action = button("pill", say(app, Lang::progress_turn_off), turn_off);
            (Lang::progress_on, view! { (line) small { (usage) } }, action)
        }
        Standing::Off => {
            let turn_on = move || dialog.set(Dialog::Keep);
            let action = button("pill", say(app, Lang::progress_turn_on), turn_on);
            (Lang::progress_off, view! { small { (lang.progress_off_note()) } }, action)
        }
        Standing::Apart | Standing::Undecided => {
            let ask_again = move || app.change(keeper.keeping, |kept| kept.apart_from = None);
            let action = button("pill", say(app, Lang::progress_turn_on), ask_again);
            (Lang::progress_apart, view! { small { (lang.progress_apart_note()) } }, action)
        }
    };
    view! { div(class="entry") { div { strong { (title(lang)) } (details) } (action) } }
}

fn other_device(club: Club, SignedInDevice { id, name, seen, .. }: SignedInDevice) -> View {
    let app = club.app;
    let lang = app.lang();
    let name = if name.is_empty() { lang.device_unnamed().into() } else { name };
    let seen = seen.map(|date| {
        let [day, _] = files::day_and_time(date);
        lang.device_seen(day)
    });
    let seen = seen.unwrap_or_default();
    let is_asking = create_signal(false);
    let id = create_signal(id);
    let hidden_name = name.clone();
    let label = view! { (lang.device_remove()) span(class="unseen") { " " (hidden_name) } };
    let remove = button("pill", label, move || is_asking.set(true));
    let question = when(
        move || is_asking.get(),
        move || {
            let texts = [Lang::device_remove_note as Message, Lang::device_remove_yes];
            let sign_out = move || club.ask(&ToServer::SignOutDevice(id.get_clone()));
            let heading = say(app, Lang::device_remove_question);
            confirm(app, heading, texts, sign_out, move || is_asking.set(false))
        },
    );
    view! { div(class="entry") { p { bdi { (name) } small { (seen) } } (remove) (question) } }
}

fn show(club: Club, shown: Dialog, dialog: Signal<Dialog>, devices: Devices) -> View {
    let app = club.app;
    let close = move || dialog.set(Dialog::None);
    match shown {
        Dialog::None => View::new(),
        Dialog::Keep => progress::ask_to_keep(club, close, close),
        Dialog::KeepThenAdd => progress::ask_to_keep(club, move || dialog.set(Dialog::Add), close),
        Dialog::Add => add_dialog(club, devices, close),
        Dialog::TurnOff => {
            let texts = [Lang::progress_turn_off_note as Message, Lang::progress_turn_off_yes];
            let turn_off = move || club.ask(&ToServer::KeepProgress(false));
            confirm(app, say(app, Lang::progress_turn_off_question), texts, turn_off, close)
        }
    }
}

fn add_dialog(club: Club, devices: Devices, close: impl Fn() + Copy + 'static) -> View {
    let app = club.app;
    let code = create_signal(None::<String>);
    let has_expired = create_signal(false);
    let expiry = create_signal(None);
    let known = devices.get_clone();
    club.keep_asking(move || {
        let is_needed = !has_expired.get() && code.with_untracked(Option::is_none);
        is_needed.then_some(ToServer::NewPairingCode)
    });
    club.listen(move |message| match message {
        ToPage::PairingCode(new) => {
            code.set(Some(new.clone()));
            let expire = move || {
                code.set(None);
                has_expired.set(true);
            };
            expiry.set(Some(Timeout::new(PAIRING_MINUTES as u32 * 60_000, expire)));
        }
        ToPage::Devices(list) if has_new_device(list, &known) => {
            club.notify(app.lang().device_added().into());
            close();
        }
        ToPage::Refused(_) => close(),
        _ => {}
    });
    let watch = Interval::new(WATCH, move || _ = club.send(&ToServer::Devices));
    on_cleanup(move || drop(watch));
    let body = View::from_dynamic(move || match code.get_clone() {
        Some(code) => untrack(|| invitation(club, &code)),
        None if has_expired.get() => {
            button("plank primary", say(app, Lang::device_new_code), move || has_expired.set(false))
        }
        None => view! { p(class="waiting") { (app.lang().club_connecting()) } },
    });
    let close_button = button("plank", say(app, Lang::close), close);
    let content = view! { (body) div(class="answers") { (close_button) } };
    modal(say(app, Lang::device_add), content, close)
}

fn has_new_device(list: &[SignedInDevice], known: &[SignedInDevice]) -> bool {
    let is_new = |device: &SignedInDevice| known.iter().all(|old| old.id != device.id);
    !known.is_empty() && list.iter().any(is_new)
}

fn invitation(club: Club, code: &str) -> View {
    let lang = club.app.lang();
    let link = SharedLink::new(club, &format!("?{PAIR_KEY}={code}"));
    let picture = link.qr_code(lang.device_qr());
    let SharedLink { address, warning } = link;
    let copy = copier(club.app, "pill", Lang::copy_link, address.clone(), ".invitation .address");
    let (first, second) = code.split_at(code.len() / 2);
    let halves = format!("{first}-{second}");
    let note = lang.device_code_note(PAIRING_MINUTES);
    view! {
        section(class="invitation pairing") {
            (picture)
            p(class="code") { strong { (halves) } }
            p(class="address") { (address) }
            " "
            (copy)
            small { (note) " " (warning) }
        }
    }
}
