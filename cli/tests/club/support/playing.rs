//! Plays through the page's own session.

use mineshaft_engine::bitmap::unpack_layout;
use mineshaft_engine::dealing::Dealt;
use mineshaft_features::club::authority::{self, ranked};
use mineshaft_protocol::club::*;
use mineshaft_records::modes::ALL;
use mineshaft_rules::{Cell, Grid, Layout, Move};
use mineshaft_session::Session;
use mineshaft_session::settings::Settings;
use mineshaft_solver::{Budget, analyze};

use super::Client;
use crate::hear;

pub fn session_of(game: RankedGame) -> Session {
    ranked::join(&game, ALL, &Settings::default(), 1, [1_800_000_000_000, 0]).unwrap()
}

/// What a cheat would read from a message.
pub fn layout_in(dealt: &Dealt, grid: Grid) -> Layout {
    let bits: Vec<u8> =
        serde_json::from_value(serde_json::to_value(dealt).unwrap()["mines"].take()).unwrap();
    unpack_layout(grid, &bits).unwrap()
}

pub fn safe_cell(session: &Session) -> Option<Cell> {
    if session.state().report().is_some() {
        return None;
    }
    analyze(&session.state().position(), Budget::default()).unwrap().safe().first().copied()
}

/// Digs all that logic can, at one reading of the page's clock. No click may wait.
pub fn dig_all(session: &mut Session, now: u64) {
    while let Some(cell) = safe_cell(session) {
        assert!(!session.play(Move::Open(cell), now).is_empty());
    }
}

impl Client {
    pub async fn deal(&mut self, contest: Contest) -> RankedGame {
        self.send(ToServer::Play(contest)).await;
        hear!(self, ToPage::Game(game) => game)
    }

    pub async fn send_moves(&mut self, session: &mut Session) {
        for message in authority::take_messages(session) {
            self.send(message).await;
        }
    }

    /// Wins a no-guess game, and claims this time for it.
    pub async fn win(&mut self, contest: Contest, time: u64) -> RankedResult {
        let mut session = session_of(self.deal(contest).await);
        let elapsed = session.clock().elapsed(0);
        dig_all(&mut session, time.saturating_sub(elapsed));
        self.send_moves(&mut session).await;
        self.result().await
    }
}
