//! The club's daily board and run, on the Daily screen.

use mineshaft_protocol::club::{Contest, GameSummary, Status};
use mineshaft_shell::widgets::{button, say};
use mineshaft_shell::words::Message;
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::home::play::{follow_home, give_up, play};
use super::{Club, HOME, words};
use crate::messages::*;

pub fn view(club: Club) -> View {
    let app = club.app;
    let lang = app.lang();
    let invitation = move || {
        let open = button("plank", say(app, Lang::club), app.opening(HOME));
        view! { div(class="challenge", data-mode="club") { div { small { (lang.club_dailies_note()) } } (open) } }
    };
    if !club.has_token() {
        return invitation();
    }
    club.stay_connected();
    let home = follow_home(club);
    let tries = create_selector(move || home.with(|home| Some(home.as_ref()?.dailies)));
    View::from_dynamic(move || {
        let Some([board, run]) = tries.get() else { return untrack(invitation) };
        let mut cards = vec![daily(club, Contest::Daily, board)];
        if app.modes().knows(mineshaft_descent::MODE) {
            cards.push(daily(club, Contest::Run, run));
        }
        cards.into()
    })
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
    view! { div(class="challenge", data-mode="club") { div { h4 { (name) } small { (lang.club_one_try()) } p { (result) } (end) } (action) } }
}

/// A run is ranked only once it has ended.
fn end_run(club: Club, run: GameSummary) -> View {
    let texts = [Lang::club_end_run_note as Message, Lang::room_end_yes];
    give_up(club, run, [Lang::club_end_run; 2], texts)
}
