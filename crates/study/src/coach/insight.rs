//! What the player's recent games say, worked out a few games at a time.

use js_sys::Array;
use mineshaft_coach::habits::Digest;
use mineshaft_records::errand::Errand;
use mineshaft_records::history;
use mineshaft_records::record::Id;
use mineshaft_web::app::App;
use sycamore::prelude::*;

use crate::{errands, records};

const BATCH: usize = 6;

#[derive(Clone, Default, PartialEq)]
pub struct Insight {
    /// How many there are to look at. `None` until that is known.
    pub games: Option<usize>,
    pub imported: bool,
    /// Oldest first.
    pub digests: Vec<Digest>,
    /// The ids of the lost games that make drills.
    pub puzzles: Vec<String>,
}

impl Insight {
    pub fn is_whole(&self) -> bool {
        self.games == Some(self.digests.len())
    }
}

/// It fills in for as long as the current view lives. Without the records, it is whole and empty.
pub fn follow(app: App) -> Signal<Insight> {
    let insight = create_signal(Insight::default());
    wasm_bindgen_futures::spawn_local(async move {
        let entries = records::load(app).await.unwrap_or_default();
        let games = history::coached(&entries);
        let ids: Vec<Id> = games.iter().map(|game| game.id).collect();
        let mut found = Insight {
            games: Some(ids.len()),
            imported: games.iter().any(|game| game.imported),
            ..Insight::default()
        };
        for batch in ids.chunks(BATCH) {
            let Ok(digests) =
                errands::ask::<Vec<Digest>>(app, &Errand::Digests(batch.into()), &Array::new())
                    .await
            else {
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
            if !insight.is_alive() {
                return;
            }
            insight.set(found.clone());
        }
        if insight.is_alive() {
            insight.set(Insight { games: Some(found.digests.len()), ..found });
        }
    });
    insight
}
