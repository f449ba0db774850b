//! A room before a match, and the button that starts a round.

use mineshaft_club::race::{LIVES, PENALTY};
use mineshaft_protocol::club::{HostPowers, Refusal, RoomAction};
use mineshaft_shell::widgets::{button, live, say, switch};
use mineshaft_shell::words::Message;
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::editor::Editor;
use super::state::Room;
use super::{earlier, invitation, people};
use crate::club::page::words;
use crate::common::widgets::when;
use crate::messages::*;

pub fn view(room: Room) -> View {
    let lang = room.club.app.lang();
    let Some(editor) = Editor::new(room) else { return View::new() };
    let form = when(move || room.is_in_charge(), move || editor.view());
    let rules = if room.read(|view| view.setup.kind.is_race()) {
        lang.race_rules(PENALTY / 1_000, LIVES)
    } else {
        lang.coop_rules().into()
    };
    let start = start(room, Lang::room_start, move || editor.start());
    let watching = when(move || !room.is_projector, move || watching(room));
    let members = people::members(room);
    let earlier = earlier::opener(room);
    let invitation = invitation::view(room);
    view! {
        div(class="lobby") {
            div(class="club-column") {
                p(class="rules") { (rules) }
                (form) (start) (watching) (members)
                div(class="buttons") { (earlier) }
            }
            (invitation)
        }
    }
}

/// The host's button, or for anyone else, whom they wait for.
pub fn start(room: Room, name: Message, action: impl Fn() + Copy + 'static) -> View {
    let app = room.club.app;
    let awaits_maker =
        move || room.read(|view| view.is_match_over() && view.host_powers == HostPowers::Rounds);
    let may_start = create_selector(move || room.is_host() && !awaits_maker());
    View::from_dynamic(move || {
        if may_start.get() {
            let start = button("plank primary go", say(app, name), action);
            let note = when(
                move || !room.is_in_charge(),
                move || view! { small(class="stand-in") { (app.lang().room_stand_in()) } },
            );
            return view! { (start) (note) };
        }
        let waiting = live(move || {
            let lang = app.lang();
            if awaits_maker() {
                return lang.room_host_away().into();
            }
            let host = room.read(|view| Some(words::name(lang, view.name(view.host?))));
            host.map(|host| lang.room_waiting_for(host)).unwrap_or_default()
        });
        view! { p(class="wait") { (waiting) } }
    })
}

fn watching(room: Room) -> View {
    let watches = move || room.read(|view| view.member(view.you).is_some_and(|own| !own.plays));
    let set = move |watches: bool| {
        let is_full = room.read(|view| people::playing(view) >= view.setup.kind.most_players());
        if is_full && !watches {
            room.club.tell(Refusal::RoomFull);
        }
        room.act(RoomAction::Plays(!watches));
    };
    let texts = [Lang::room_only_watch as Message, Lang::room_only_watch_note];
    switch(room.club.app, texts, Box::new(watches), Box::new(set))
}
