//! The end of a round: its rankings, and what comes next.

use mineshaft_protocol::club::{RoomAction, RoomView, ToServer};
use mineshaft_records::record::Record;
use mineshaft_shell::widgets::{Icon, button, labelled, say};
use mineshaft_shell::words::Message;
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::state::Room;
use super::{earlier, invitation, lobby, people, rankings};
use crate::common::destinations::{Opening, Watch};
use crate::common::widgets::{confirm, when};
use crate::messages::*;

pub fn view(room: Room) -> View {
    let lang = room.club.app.lang();
    // Someone's coming or going must not play the podium's animation again.
    let names = |view: &RoomView| {
        let scores = view.rounds.iter().flat_map(|round| &round.scores);
        Vec::from_iter(scores.map(|score| view.name(score.seat).to_owned()))
    };
    let results = create_selector(move || room.read(|view| (view.rounds.clone(), names(view))));
    let rankings = View::from_dynamic(move || {
        results.track();
        untrack(|| room.read(|view| rankings::view(lang, view, &view.rounds)))
    });
    let is_over = room.read(RoomView::is_match_over);
    let name = if is_over { Lang::room_rematch } else { Lang::room_next_round };
    let next = lobby::start(room, name, move || room.club.ask(&ToServer::Start));
    let away = people::away_line(room);
    let actions = vec![
        untrack(|| room.read(|view| rankings::replays_button(room, view, &view.rounds))),
        untrack(|| replay_button(room)).unwrap_or_default(),
        when(move || room.is_in_charge(), move || back_to_lobby(room, is_over)),
        rankings::csv_button(room, move || room.read(|view| view.rounds.clone())),
        earlier::opener(room),
        invitation::projector_link(room),
    ];
    let class = format!("results {}", untrack(|| room.crowd()));
    view! { div(class=class) { (rankings) div(class="next") { (next) (away) } div(class="actions") { (actions) } } }
}

/// For a racer's own round.
fn replay_button(room: Room) -> Option<View> {
    let app = room.club.app;
    let id = room.read_round(|view, round| {
        let own = round.score_of(view.you).filter(|own| own.opened + own.mines > 0)?;
        round.game_of(own.seat)
    })?;
    let watch = move || {
        // The club's copy lacks the pointer's path.
        match room.own_race.get_clone().filter(|log| log.id == id).map(Record::of) {
            Some(Ok(record)) => app.send(Watch(record, Opening::Kept)),
            _ => room.club.ask(&ToServer::Replay(id)),
        }
    };
    app.handles::<Watch>()
        .then(|| button("pill", labelled(app, Icon::Play, Lang::watch_replay), watch))
}

/// It asks first if that would cut the match short.
fn back_to_lobby(room: Room, is_over: bool) -> View {
    let app = room.club.app;
    let is_asking = create_signal(false);
    let go = move || {
        if let Some(setup) = room.read(|view| Some(view.setup)) {
            room.act(RoomAction::Configure(setup));
        }
    };
    let back = button("pill", say(app, Lang::room_to_lobby), move || {
        if is_over { go() } else { is_asking.set(true) }
    });
    let question = when(
        move || is_asking.get(),
        move || {
            let texts = [Lang::room_to_lobby_note as Message, Lang::room_to_lobby];
            confirm(app, say(app, Lang::room_to_lobby), texts, go, move || is_asking.set(false))
        },
    );
    view! { (back) (question) }
}
