//! Ranked games and rooms.

use gloo_timers::callback::Interval;
use mineshaft_engine::board::{Level, PackedSpec};
use mineshaft_protocol::club::{Contest, GameSummary, Home, RoomKind, Setup, ToPage, ToServer};
use mineshaft_rules::Spec;
use mineshaft_shell::widgets::{button, say};
use mineshaft_shell::words::Message;
use mineshaft_shell::{browser, navigation, recording};
use mineshaft_text::Lang;
use sycamore::prelude::*;
use web_sys::SubmitEvent;

use super::present;
use crate::club::page::{Club, RANKED, room, words};
use crate::common::widgets::{catch_focus, confirm, select, when};
use crate::messages::*;

const LIVES: u32 = 3;
const REFRESH: u32 = 20_000;

/// Who is there, and what the player has open. It is asked for again while the current view lives.
pub fn follow_home(club: Club) -> Signal<Option<Home>> {
    let home = create_signal(None::<Home>);
    club.keep_asking(move || club.is_member().then_some(ToServer::Home));
    club.listen(move |message| match message {
        ToPage::Home(new) if home.with(|old| old.as_ref() != Some(new)) => {
            home.set(Some(new.clone()))
        }
        ToPage::Result(result) => {
            if let Some(log) = &result.abandoned {
                recording::record(club.app, log.clone(), Box::new(drop));
            }
            club.send(&ToServer::Home);
        }
        _ => {}
    });
    let refresh = Interval::new(REFRESH, move || {
        if club.is_member() && !browser::is_hidden() {
            club.send(&ToServer::Home);
        }
    });
    on_cleanup(move || drop(refresh));
    home
}

pub fn view(club: Club) -> View {
    let app = club.app;
    let home = follow_home(club);
    club.listen(move |message| {
        if let ToPage::RoomMade(code) = message {
            room::open(app, code);
        }
    });
    let lang = app.lang();
    // The form, or a button that ended a game, has just gone.
    create_effect(on(home, || catch_focus(vec![".heading button".into()])));
    let open = create_selector(move || home.with(|home| home.as_ref()?.open));
    let ranked = View::from_dynamic(move || {
        let open = open.get();
        untrack(|| open.map_or_else(|| choices(club), |game| open_game(club, game)))
    });
    let start = button("plank primary", say(app, Lang::ranked_game), move || {
        play(club, open.get().map_or(club.chosen.get(), |game| game.contest))
    });
    let present = present::view(club, *home);
    let rooms = rooms(club);
    view! {
        (present)
        section(class="offering") { h3 { (lang.ranked()) } (ranked) (start) small { (lang.ranked_note()) } }
        section(class="offering") { h3 { (lang.club_together()) } (rooms) }
    }
}

pub fn play(club: Club, contest: Contest) {
    club.wanted.set(Some(contest));
    navigation::open(club.app, RANKED);
}

fn choices(club: Club) -> View {
    let lang = club.app.lang();
    let chosen = club.chosen;
    let level = move || chosen.get().level().unwrap_or(0);
    let levels = (0..3)
        .map(|level| (level, mineshaft_shell::words::level(Level::ALL[level])(lang).into()))
        .collect();
    let dealings =
        [false, true].map(|is_classic| (is_classic, words::dealing(lang, is_classic).into()));
    let lists = vec![
        select(lang.difficulty(), levels, level(), move |level| {
            chosen.set(Contest::of(level, chosen.get().is_classic()))
        }),
        select(lang.dealing(), dealings.into(), chosen.get().is_classic(), move |is_classic| {
            chosen.set(Contest::of(level(), is_classic))
        }),
    ];
    view! { div(class="halves uneven") { (lists) } }
}

fn open_game(club: Club, game: GameSummary) -> View {
    let text = club.app.lang().ranked_open(words::contest(club.app.lang(), game.contest));
    let texts = [Lang::ranked_give_up_note as Message, Lang::ranked_give_up];
    let give_up = give_up(club, game, [Lang::ranked_give_up, Lang::ranked_give_up_question], texts);
    view! { div(class="entry") { p { (text) } (give_up) } }
}

/// A button that asks first.
pub fn give_up(
    club: Club,
    game: GameSummary,
    [name, heading]: [Message; 2],
    texts: [Message; 2],
) -> View {
    let app = club.app;
    let is_asking = create_signal(false);
    let ask = button("pill", say(app, name), move || is_asking.set(true));
    let question = when(
        move || is_asking.get(),
        move || {
            let give_up = move || club.ask(&ToServer::GiveUp(game.id));
            confirm(app, say(app, heading), texts, give_up, move || is_asking.set(false))
        },
    );
    view! { (ask) (question) }
}

fn rooms(club: Club) -> View {
    let app = club.app;
    let code = create_signal(String::new());
    let make = move |kind: RoomKind, least_level: usize| {
        let level = club.chosen.get().level().unwrap_or(0).max(least_level);
        let board = Spec::levels(app.settings.with(|settings| settings.grid.0))[level];
        club.ask(&ToServer::NewRoom(Setup { kind, board: PackedSpec::of(board) }));
    };
    let buttons = vec![
        button("plank", say(app, Lang::new_race), move || make(RoomKind::Race { rounds: 1 }, 0)),
        button("plank", say(app, Lang::new_coop), move || make(RoomKind::Coop { lives: LIVES }, 1)),
    ];
    let enter = move |event: SubmitEvent| {
        event.prevent_default();
        // The whole link may have been pasted.
        let typed = code.get_clone();
        room::open(
            app,
            typed
                .rsplit("room=")
                .next()
                .and_then(|rest| rest.split(['&', '#']).next())
                .unwrap_or_default()
                .trim(),
        );
    };
    let label = app.lang().room_code();
    let action = app.lang().room_enter();
    view! {
        div(class="halves") { (buttons) }
        form(class="entry plain", on:submit=enter) {
            label(class="select") { (label) input(class="link", required=true, autocomplete="off", autocapitalize="characters", "spellcheck"="false", bind:value=code) }
            button(r#type="submit", class="plank") { (action) }
        }
    }
}
