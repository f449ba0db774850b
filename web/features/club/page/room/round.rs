//! What shows while a round is under way. A race shows how much each has opened, and never where.

use mineshaft_protocol::club::{Phase, Presence, RoomAction, RoomView, Round, Standing};
use mineshaft_shell::widgets::{Icon, button, icon, live, say};
use mineshaft_shell::words::Message;
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::state::Room;
use super::{people, rankings};
use crate::club::page::words;
use crate::common::widgets::{confirm, when};
use crate::messages::*;

/// The lanes above a racer's board. The last is the racer's own, if they are further back.
const LANES: usize = 3;
/// The styles have this many colours for cursors.
const COLOURS: u32 = 8;

pub fn countdown(room: Room) -> View {
    let lang = room.club.app.lang();
    let number = View::from_dynamic(move || {
        let is_counting = room.read(|view| view.phase == Phase::Countdown);
        let text = room
            .seconds_left
            .get()
            .filter(|&left| left > 0 && is_counting)
            .map_or(lang.room_go().into(), |left| left.to_string());
        view! { span { (text) } }
    });
    view! { p(class="countdown", role="timer", aria-live="assertive") { (number) } }
}

/// For a projector, for those who watch, and for racers who have finished or are out.
pub fn standings(room: Room) -> View {
    let lanes = View::from_dynamic(move || {
        room.read_round(|view, round| {
            Vec::from_iter(round.standings().into_iter().map(|own| lane(room, view, round, own)))
        })
    });
    let last_call = last_call(room);
    let end = end_button(room, "plank");
    let class = format!("ghost field-of-racers {}", untrack(|| room.crowd()));
    let lang = room.club.app.lang();
    let note = live(move || {
        let is_out = room.read_round(|view, round| {
            round.score_of(view.you).is_some_and(|own| round.is_out(own))
        });
        if is_out {
            [lang.room_you_are_out(), lang.room_out_note()].join(" ")
        } else {
            String::new()
        }
    });
    view! { div(class=class) { (lanes) } div(class="buttons") { p(class="wait") { (note) " " (last_call) } (end) } }
}

/// Above the board. Its height never changes, so that no cell moves under the hand.
pub fn strip(room: Room) -> View {
    let lang = room.club.app.lang();
    let lanes = View::from_dynamic(move || {
        room.read_round(|view, round| {
            if let Some(lives) = round.lives_left() {
                return vec![team(lang, round, lives)];
            }
            let mut standings = round.standings();
            let own = standings.iter().position(|standing| Some(standing.score.seat) == view.you);
            own.filter(|&own| own >= LANES).inspect(|&own| standings.swap(LANES - 1, own));
            standings
                .into_iter()
                .take(LANES)
                .map(|standing| lane(room, view, round, standing))
                .collect()
        })
    });
    let last_call = last_call(room);
    let end = end_button(room, "pill");
    let plays = untrack(|| room.read_round(|view, round| round.score_of(view.you).is_some()));
    let class = if plays { "round-strip" } else { "round-strip watched" };
    let own_lives = create_selector(move || {
        room.read_round(|view, round| round.racer_lives_left(round.score_of(view.you)?))
    });
    let own_lives = View::from_dynamic(move || {
        own_lives.get().map(|left| lives(lang, left)).unwrap_or_default()
    });
    let people = people::opener(room);
    view! { div(class=class) { (own_lives) div(class="ghost") { (lanes) } small { (last_call) } (people) (end) } }
}

pub fn cursors(room: Room) -> View {
    let lang = room.club.app.lang();
    let shown = create_selector(move || {
        room.read_round(|view, round| {
            let area = round.setup.board.unpack().grid().area();
            let cursors = room.cursors.get_clone().into_iter().filter(|&(_, cell)| cell < area);
            Vec::from_iter(
                cursors.map(|(seat, cell)| (seat, cell, words::name(lang, view.name(seat)))),
            )
        })
    });
    let cursors = View::from_dynamic(move || {
        // The board puts them in place as it draws.
        sycamore::web::queue_microtask(move || room.redraw());
        Vec::from_iter(shown.get_clone().into_iter().map(|(seat, cell, name)| {
            let class = format!("mate colour-{}", seat % COLOURS);
            let cell = cell.to_string();
            view! { div(class=class, data-cell=cell) { span { (name) } } }
        }))
    });
    view! { div(class="mates", aria-hidden="true") { (cursors) } }
}

fn lane(
    room: Room,
    view: &RoomView,
    round: &Round,
    Standing { place, score, .. }: Standing,
) -> View {
    let lang = room.club.app.lang();
    let percent = round.percent(score);
    let is_out = round.is_out(score);
    let figure =
        if is_out { lang.room_out().into() } else { rankings::progress(lang, round, score) };
    let is_away =
        view.member(Some(score.seat)).is_some_and(|member| member.presence != Presence::Here);
    let note = match score.mines {
        _ if is_away && !round.is_done(score) => lang.room_away().into(),
        1.. if !is_out => lang.room_penalty(score.penalty() / 1_000),
        _ => String::new(),
    };
    let hearts = (0..round.racer_lives_left(score).unwrap_or(0)).map(|_| icon(Icon::Heart));
    let hearts = Vec::from_iter(hearts);
    let name = words::name(lang, view.name(score.seat));
    let class = if Some(score.seat) == view.you { "own" } else { "" };
    view! {
        label(class=class) {
            span { small { (place) } " " bdi { (name) } " " small(class="penalty") { (note) } i(class="hearts") { (hearts) } }
            progress(max="100", value=percent.to_string())
            b { (figure) }
        }
    }
}

fn lives(lang: Lang, left: u32) -> View {
    let heart = icon(Icon::Heart);
    view! { span(class="lives-left", role="img", aria-label=lang.room_lives_count(left)) { (heart) (left) } }
}

fn team(lang: Lang, round: &Round, lives_left: u32) -> View {
    let percent = round.percent_together();
    let lives = lives(lang, lives_left);
    view! {
        div(class="team") {
            (lives)
            progress(max="100", value=percent.to_string(), aria-label=lang.room_cleared_share())
            b { (percent) "%" }
        }
    }
}

fn last_call(room: Room) -> View {
    live(move || {
        room.seconds_left
            .get()
            .map(|left| room.club.app.lang().room_last_call(left))
            .unwrap_or_default()
    })
}

fn end_button(room: Room, class: &'static str) -> View {
    let app = room.club.app;
    let is_asking = create_signal(false);
    let end = when(
        move || room.is_in_charge(),
        move || button(class, say(app, Lang::room_end_round), move || is_asking.set(true)),
    );
    let question = when(
        move || is_asking.get(),
        move || {
            let texts = [Lang::room_end_note as Message, Lang::room_end_yes];
            confirm(
                app,
                say(app, Lang::room_end_round),
                texts,
                move || room.act(RoomAction::EndRound),
                move || is_asking.set(false),
            )
        },
    );
    view! { (end) (question) }
}
