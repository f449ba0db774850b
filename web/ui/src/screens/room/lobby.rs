//! Who is in a room, and what its host can do before a round.

use mineshaft_protocol::club::{Deed, MemberView, Refusal, RoomView, ToServer};
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::state::Room;
use super::{invitation, setup};
use crate::browser;
use crate::full::club::words;
use crate::full::widgets::{catch_focus, confirm, when};
use crate::messages::*;
use crate::widgets::{Icon, button, icon, live, say, switch};
use crate::words::Message;

pub fn view(room: Room) -> View {
    let (app, lang) = (room.club.app, room.club.app.lang());
    let editor = when(move || room.is_host(), move || setup::editor(room));
    let rules = if room.read(|view| view.setup.kind.is_race()) {
        lang.race_rules()
    } else {
        lang.coop_rules()
    };
    let (invitation, members, start) =
        (invitation::view(room), members(room), start(room, Lang::room_start));
    let watches = move || {
        room.read(|view| {
            view.members.iter().any(|member| Some(member.seat) == view.you && !member.plays)
        })
    };
    let watching = when(
        move || !room.is_projector,
        move || {
            let set = Box::new(move |watches: bool| {
                let is_full = room.read(|view| {
                    view.members.iter().filter(|member| member.plays && !member.has_left).count()
                        >= view.setup.kind.most_players()
                });
                if is_full && !watches {
                    room.club.tell(Refusal::RoomFull);
                }
                room.act(Deed::Plays(!watches));
            });
            switch(app, [Lang::room_only_watch, Lang::room_only_watch_note], Box::new(watches), set)
        },
    );
    view! {
        div(class="lobby") {
            div(class="club-column") { p(class="rules") { (rules) } (editor) (start) (watching) (members) }
            (invitation)
        }
    }
}

/// The host's button, or for anyone else, whom they wait for.
pub fn start(room: Room, name: Message) -> View {
    let (app, is_host) = (room.club.app, create_selector(move || room.is_host()));
    View::from_dynamic(move || {
        if is_host.get() {
            return button("plank primary go", say(app, name), move || {
                room.club.ask(&ToServer::Start)
            });
        }
        let host = live(move || {
            room.read(|view| {
                view.host.map(|host| {
                    app.lang().room_waiting_for(words::name(app.lang(), view.name(host)))
                })
            })
            .unwrap_or_default()
        });
        view! { p(class="wait") { (host) } }
    })
}

fn members(room: Room) -> View {
    let lang = room.club.app.lang();
    let seated = |view: &RoomView| {
        Vec::from_iter(view.members.iter().filter(|member| !member.has_left).cloned())
    };
    let members = create_selector(move || room.read(|view| (seated(view), view.host, view.you)));
    let count = live(move || {
        let playing =
            members.with(|(members, ..)| members.iter().filter(|member| member.plays).count());
        lang.room_players(playing, room.read(|view| view.setup.kind.most_players()))
    });
    let list = View::from_dynamic(move || {
        let (members, host, you) = members.get_clone();
        let focused =
            browser::find(".members :focus").and_then(|button| button.get_attribute("value"));
        catch_focus(Vec::from_iter(
            focused
                .map(|seat| format!(".members [value='{seat}']"))
                .into_iter()
                .chain([".room h2".into()]),
        ));
        let item = |MemberView { seat, name, is_here, plays, .. }| {
            let notes = [
                (Some(seat) == you, lang.you()),
                (Some(seat) == host, lang.room_host()),
                (!plays, lang.room_watching()),
                (!is_here, lang.room_away()),
            ];
            let notes =
                Vec::from_iter(notes.into_iter().filter_map(|(holds, note)| holds.then_some(note)))
                    .join(" · ");
            let (name, class) = (words::name(lang, &name), if is_here { "" } else { "away" });
            let remove = (you == host && Some(seat) != you).then(|| {
                let (label, cross, value) = (lang.room_remove(&name), icon(Icon::Close), seat.to_string());
                view! { button(r#type="button", value=value, aria-label=label, on:click=move |_| room.removing.set(Some(seat))) { (cross) } }
            });
            let remove = remove.unwrap_or_default();
            view! { li(class=class) { span { (name) " " small { (notes) } } (remove) } }
        };
        Vec::from_iter(members.into_iter().map(item))
    });
    let question = when(
        move || room.removing.get().is_some(),
        move || {
            let seat = room.removing.get().unwrap_or_default();
            let heading = lang.room_remove(room.read(|view| words::name(lang, view.name(seat))));
            let texts = [Lang::room_remove_note as Message, Lang::room_remove_yes];
            confirm(
                room.club.app,
                heading.into(),
                texts,
                move || room.act(Deed::Remove(seat)),
                move || room.removing.set(None),
            )
        },
    );
    view! { section { h3(aria-live="polite") { (count) } ul(class="members") { (list) } (question) } }
}
