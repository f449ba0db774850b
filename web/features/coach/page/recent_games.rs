//! What the player's recent games say, worked out a few games at a time.

use mineshaft_coach::habits::{Digest, GAMES};
use mineshaft_engine::log::GameId;
use mineshaft_protocol::coaching::DigestGames;
use mineshaft_shell::app::App;
use sycamore::prelude::*;

use crate::common::requests;

const BATCH: usize = 6;

#[derive(Clone, Default, PartialEq)]
pub struct RecentGames {
    /// How many there are to look at. `None` until that is known.
    pub games: Option<usize>,
    pub imported: bool,
    /// Oldest first.
    pub digests: Vec<Digest>,
    /// The ids of the lost games that make drills.
    pub puzzles: Vec<String>,
}

impl RecentGames {
    pub fn is_whole(&self) -> bool {
        self.games == Some(self.digests.len())
    }
}

/// It fills in for as long as the current view lives. Without the records, it is whole and empty.
pub fn follow(app: App) -> Signal<RecentGames> {
    let recent = create_signal(RecentGames::default());
    wasm_bindgen_futures::spawn_local(async move {
        let all = requests::load_games(app).await.unwrap_or_default();
        let games = mineshaft_records::history::coached(&all, GAMES);
        let ids: Vec<GameId> = games.iter().map(|game| game.id).collect();
        let mut found = RecentGames {
            games: Some(ids.len()),
            imported: games.iter().any(|game| game.imported),
            ..RecentGames::default()
        };
        for batch in ids.chunks(BATCH) {
            let Ok(digests) = requests::ask(app, &DigestGames(batch.into())).await else {
                break;
            };
            found.puzzles.extend(
                batch
                    .iter()
                    .zip(&digests)
                    .filter(|(_, digest)| digest.has_puzzle)
                    .map(|(id, _)| id.to_string()),
            );
            found.digests.extend(digests);
            if !recent.is_alive() {
                return;
            }
            recent.set(found.clone());
        }
        if recent.is_alive() {
            recent.set(RecentGames { games: Some(found.digests.len()), ..found });
        }
    });
    recent
}
