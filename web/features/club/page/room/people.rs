//! Who is in a room and who is away, and how its maker removes someone and lets them back in.

use mineshaft_protocol::club::{MOST_BOTS, MemberView, Presence, RoomAction, RoomView};
use mineshaft_rivals::bot::Bot;
use mineshaft_shell::browser;
use mineshaft_shell::widgets::{Icon, button, icon, labelled, live, say};
use mineshaft_shell::words::Message;
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::invitation;
use super::state::Room;
use crate::club::page::words;
use crate::common::widgets::{PLUS, UNDO, catch_focus, confirm, modal, select, when};
use crate::common::{bots, requests};
use crate::messages::*;

const PEOPLE: Icon = Icon::Drawn(
    "M9 5a3 3 0 1 0 .01 0ZM3 19.5a6 5.5 0 0 1 12 0M16 5.5a2.7 2.7 0 0 1 0 5.4M18 14.5a5 5 0 0 1 3 5",
);

pub fn playing(view: &RoomView) -> usize {
    view.members.iter().filter(|member| is_playing(member) && member.bot.is_none()).count()
}

fn is_playing(member: &MemberView) -> bool {
    member.plays && member.presence.has_seat()
}

fn away(view: &RoomView) -> impl Iterator<Item = &MemberView> {
    view.members.iter().filter(|member| member.presence == Presence::Away)
}

/// Once a match has begun, it shows the room's code, and leads to the invitation and the members.
pub fn opener(room: Room) -> View {
    let lang = room.club.app.lang();
    let code = untrack(|| room.read(|view| view.code.clone()));
    let away = live(move || match room.read(|view| away(view).count()) {
        0 => String::new(),
        count => lang.room_away_count(count),
    });
    let picture = icon(PEOPLE);
    let content = view! {
        (picture)
        span(class="unseen") { (lang.room_people()) " " }
        span(class="room-code") { b { (code) } " " small { (away) } }
    };
    button("pill people", content, move || room.shows_people.set(true))
}

/// For the host, who may want to wait for them.
pub fn away_line(room: Room) -> View {
    let lang = room.club.app.lang();
    let text = live(move || {
        let names = room
            .read(|view| Vec::from_iter(away(view).map(|member| words::name(lang, &member.name))));
        if names.is_empty() || !room.is_host() {
            String::new()
        } else {
            lang.room_away_list(names.join(" · "))
        }
    });
    view! { small(class="away-list") { (text) } }
}

/// Only one shows at a time.
pub fn dialogs(room: Room) -> View {
    let is_asking = move || room.removing.get().is_some();
    let people = when(move || room.shows_people.get() && !is_asking(), move || people_dialog(room));
    let question = when(is_asking, move || remove_dialog(room));
    view! { (people) (question) }
}

pub fn members(room: Room) -> View {
    let lang = room.club.app.lang();
    let count = live(move || {
        room.read(|view| lang.room_players(playing(view), view.setup.kind.most_players()))
    });
    let shown =
        create_selector(move || room.read(|view| (view.members.clone(), view.host, view.you)));
    let list = View::from_dynamic(move || {
        shown.track();
        keep_focus();
        untrack(|| {
            let is_listed = |member: &&MemberView| match member.presence {
                Presence::Here | Presence::Away => true,
                Presence::Removed => room.is_in_charge(),
                Presence::Left => false,
            };
            room.read(|view| {
                Vec::from_iter(
                    view.members.iter().filter(is_listed).map(|member| item(room, view, member)),
                )
            })
        })
    });
    let may_add_bots = move || room.is_in_charge() && room.read(|view| view.setup.kind.is_race());
    let adder = when(may_add_bots, move || bot_adder(room));
    view! { section { h3(aria-live="polite") { (count) } ul(class="members") { (list) } (adder) } }
}

fn bot_adder(room: Room) -> View {
    let app = room.club.app;
    let lang = app.lang();
    let chosen = create_signal(Bot::Amateur);
    let names = Bot::ALL.map(|bot| (bot, bots::name(lang, bot).into())).into();
    let list = select(lang.room_bot(), names, chosen.get(), move |bot| chosen.set(bot));
    let add = button("pill", labelled(app, PLUS, Lang::room_add_bot), move || {
        let is_bot = |member: &&MemberView| member.bot.is_some() && is_playing(member);
        if room.read(|view| view.members.iter().filter(is_bot).count()) < MOST_BOTS {
            room.act(RoomAction::AddBot(chosen.get()));
        } else {
            requests::tell(app, lang.room_too_many_bots(MOST_BOTS));
        }
    });
    view! { div(class="buttons bot-adder") { (list) (add) } }
}

/// The list is built anew whenever someone comes or goes.
fn keep_focus() {
    let seat = browser::find(".members :focus").and_then(|button| button.get_attribute("value"));
    let same_button = seat.map(|seat| format!(".members [value='{seat}']"));
    catch_focus(same_button.into_iter().chain([".room h2".into()]).collect());
}

fn item(room: Room, view: &RoomView, member: &MemberView) -> View {
    let lang = room.club.app.lang();
    let MemberView { seat, presence, plays, .. } = *member;
    let notes = [
        (Some(seat) == view.you, lang.you()),
        (Some(seat) == view.host, lang.room_host()),
        (!plays, lang.room_watching()),
        (presence == Presence::Away, lang.room_away()),
        (presence == Presence::Removed, lang.room_removed()),
    ];
    let notes = notes.into_iter().filter_map(|(holds, note)| holds.then_some(note));
    let notes = Vec::from_iter(notes).join(" · ");
    let name = words::name(lang, &member.name);
    let action = |label: String, picture: Icon, act: Box<dyn Fn()>| {
        let picture = icon(picture);
        let title = label.clone();
        view! { button(r#type="button", value=seat.to_string(), aria-label=label, title=title, on:click=move |_| act()) { (picture) } }
    };
    let action = match presence {
        _ if !room.is_in_charge() || Some(seat) == view.you => View::new(),
        Presence::Removed => action(
            lang.room_readmit(&name),
            UNDO,
            Box::new(move || room.act(RoomAction::Readmit(seat))),
        ),
        _ if member.bot.is_some() => action(
            lang.room_remove(&name),
            Icon::Close,
            Box::new(move || room.act(RoomAction::Remove(seat))),
        ),
        _ => action(
            lang.room_remove(&name),
            Icon::Close,
            Box::new(move || room.removing.set(Some(seat))),
        ),
    };
    let class = if presence == Presence::Here { "" } else { "away" };
    view! { li(class=class) { span { (name) " " small { (notes) } } (action) } }
}

fn people_dialog(room: Room) -> View {
    let app = room.club.app;
    let close = move || room.shows_people.set(false);
    let done = button("plank", say(app, Lang::close), close);
    let invitation = invitation::view(room);
    let members = members(room);
    let content = view! { div(class="people-sheet") { (invitation) (members) } div(class="answers") { (done) } };
    modal(say(app, Lang::room_people), content, close)
}

fn remove_dialog(room: Room) -> View {
    let app = room.club.app;
    let seat = room.removing.get().unwrap_or_default();
    let name = room.read(|view| words::name(app.lang(), view.name(seat)));
    let texts = [Lang::room_remove_note as Message, Lang::room_remove_yes];
    let remove = move || room.act(RoomAction::Remove(seat));
    confirm(app, app.lang().room_remove(name).into(), texts, remove, move || {
        room.removing.set(None)
    })
}
