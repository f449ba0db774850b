//! Ranked games, the club's dailies, and rooms.

use mineshaft_engine::board::{Level, PackedSpec};
use mineshaft_protocol::club::{
    Contest, GameSummary, Home, RoomKind, Setup, Status, ToPage, ToServer,
};
use mineshaft_rules::Spec;
use mineshaft_shell::widgets::{button, say};
use mineshaft_shell::words::Message;
use mineshaft_shell::{navigation, recording};
use mineshaft_text::Lang;
use sycamore::prelude::*;
use web_sys::SubmitEvent;

use crate::club::page::{Club, RANKED, room, words};
use crate::common::widgets::{catch_focus, confirm, select, when};
use crate::messages::*;

const LIVES: u32 = 3;

pub fn view(club: Club) -> View {
    let app = club.app;
    let home = create_signal(None::<Home>);
    club.keep_asking(|| Some(ToServer::Home));
    club.listen(move |message| match message {
        ToPage::Home(new) => home.set(Some(new.clone())),
        ToPage::RoomMade(code) => room::open(app, code),
        ToPage::Result(result) => {
            result
                .abandoned
                .iter()
                .for_each(|log| recording::record(app, log.clone(), Box::new(drop)));
            club.send(&ToServer::Home);
        }
        _ => {}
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
    let dailies = View::from_dynamic(move || {
        let tries = home.with(|home| home.as_ref().map_or([None; 2], |home| home.dailies));
        let mut dailies = vec![daily(club, Contest::Daily, tries[0])];
        if app.modes().knows(mineshaft_descent::MODE) {
            dailies.push(daily(club, Contest::Run, tries[1]));
        }
        dailies
    });
    let rooms = rooms(club);
    view! {
        section { h3 { (lang.ranked()) } (ranked) (start) small { (lang.ranked_note()) } }
        section { h3 { (lang.club_together()) } (rooms) }
        section { h3 { (lang.club_today()) " " small { (lang.club_one_try()) } } (dailies) }
    }
}

fn play(club: Club, contest: Contest) {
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

fn daily(club: Club, contest: Contest, tried: Option<GameSummary>) -> View {
    let lang = club.app.lang();
    let name = words::contest(lang, contest);
    let result = tried.map_or(lang.daily_untried().into(), |game| words::result(lang, game));
    let action = match tried.map(|game| game.status) {
        None => Some(lang.daily_play()),
        Some(Status::Open) => Some(lang.continue_game()),
        Some(_) => None,
    };
    let action = action.map_or_else(View::new, |action| {
        let name = name.clone();
        button("plank", view! { (action) span(class="unseen") { " " (name) } }, move || {
            play(club, contest)
        })
    });
    let open_run = tried.filter(|game| game.status == Status::Open && contest == Contest::Run);
    let end = open_run.map_or_else(View::new, |run| end_run(club, run));
    view! { div(class="entry") { p { strong { (name) } small { (result) } } (end) (action) } }
}

/// A run is ranked only once it has ended.
fn end_run(club: Club, run: GameSummary) -> View {
    let texts = [Lang::club_end_run_note as Message, Lang::room_end_yes];
    give_up(club, run, [Lang::club_end_run; 2], texts)
}

/// A button that asks first.
fn give_up(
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
