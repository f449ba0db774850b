//! The club's first screen: what there is to play, the leaderboards, and the player's own account.

mod account;
mod devices;
mod leaderboard;
pub mod play;
mod present;
mod sign_out;

use mineshaft_protocol::club::{Refusal, ToPage};
use mineshaft_text::Lang;
use sycamore::prelude::*;

use crate::club::page::{Club, door, tables};
use crate::common::widgets::{self, when};
use crate::messages::*;

pub fn screen(club: Club) -> View {
    tables::open_replays(club);
    club.listen(move |message| match *message {
        // The forms show these themselves.
        ToPage::Refused(Refusal::PasswordLength | Refusal::Banned | Refusal::Outdated) => {}
        ToPage::Refused(cause) if club.name().is_some() || cause == Refusal::HiddenToday => {
            club.tell(cause)
        }
        _ => {}
    });
    let may_look = move || {
        club.welcome.with(|welcome| {
            welcome
                .as_ref()
                .is_some_and(|own| !own.is_banned && (own.name.is_some() || !own.needs_code))
        })
    };
    let content = View::from_dynamic(move || {
        club.app.lang();
        untrack(|| {
            let banner = club.banner();
            let play = door::guard(club, move || play::view(club));
            let leaderboard = when(may_look, move || leaderboard::view(club));
            let account = when(move || club.name().is_some(), move || account::view(club));
            let devices = when(move || club.is_member(), move || devices::view(club));
            view! { (banner) div(class="club") { div(class="club-column") { (play) } div(class="club-column") { (leaderboard) (devices) } } (account) }
        })
    });
    widgets::sheet(club.app, Lang::club, content)
}
