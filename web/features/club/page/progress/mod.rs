//! Solo progress that follows the player: who agrees to it, and how it shows.

mod device;
mod keeper;
mod questions;
pub mod status;

use mineshaft_protocol::club::{Account, ToServer};
use mineshaft_shell::app::App;
use mineshaft_shell::browser;
use sycamore::prelude::*;
use wasm_bindgen_futures::spawn_local;

pub use self::keeper::{Keeper, Status};
pub use self::questions::{ask_to_keep, keep_switch};
use super::Club;
use crate::club::keeping::Standing;
use crate::messages::*;

#[derive(Clone, Copy)]
pub struct Progress {
    pub keeper: Keeper,
    /// The player has agreed on this device, and so speaks of the games that are here.
    has_agreed: Signal<bool>,
    pub wipes_on_leaving: Signal<bool>,
    /// While the player is asked whose the games here are, their number.
    games_in_question: Signal<Option<u32>>,
}

impl Progress {
    pub fn new(app: App) -> Self {
        Self {
            keeper: Keeper::start(app),
            has_agreed: create_signal(false),
            wipes_on_leaving: create_signal(false),
            games_in_question: create_signal(None),
        }
    }
}

impl Club {
    pub fn account(self) -> Option<Account> {
        self.welcome.with(|welcome| welcome.as_ref()?.account)
    }

    pub fn standing(self) -> Standing {
        let keeping = self.progress.keeper.keeping.get();
        self.account().map_or(Standing::Off, |account| keeping.standing(account))
    }

    /// The player has signed out here, or has been deleted.
    pub(super) fn end_progress(self) {
        self.progress.keeper.stop();
        if self.progress.wipes_on_leaving.replace(false) {
            spawn_local(async move {
                if device::wipe(self.app).await.is_err() {
                    self.notify(self.app.lang().records_unavailable().into());
                }
            });
        }
    }

    pub fn keep_progress(self) {
        self.progress.has_agreed.set(true);
        self.ask(&ToServer::KeepProgress(true));
    }
}

/// Acts on what the club says of the account.
pub fn follow_account(club: Club) {
    let keeper = club.progress.keeper;
    let state = create_selector(move || Some((club.account()?, club.standing())));
    create_effect(on(state, move || {
        club.progress.games_in_question.set(None);
        let Some((account, standing)) = state.get() else { return };
        if standing != Standing::On {
            keeper.stop();
        }
        if standing == Standing::Undecided {
            spawn_local(decide(club, account.id));
        }
    }));
    // Another tab has answered, or signed out.
    browser::listen_in_scope(&browser::window(), "focus", move |_: &web_sys::Event| {
        keeper.reload()
    });
}

pub fn dialog(club: Club) -> View {
    let games = club.progress.games_in_question;
    View::from_dynamic(move || {
        games.get().map_or_else(View::new, |games| untrack(|| questions::ask_whose(club, games)))
    })
}

async fn decide(club: Club, account: u64) {
    let Progress { keeper, has_agreed, games_in_question, .. } = club.progress;
    let are_own = has_agreed.replace(false) && !keeper.keeping.get().is_anothers(account);
    match device::count_games(club.app).await {
        _ if club.standing() != Standing::Undecided => {}
        Some(games) if !are_own => games_in_question.set(Some(games)),
        _ => keeper.begin(account).await,
    }
}
