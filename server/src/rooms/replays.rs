//! The games of a race's round, for watching side by side.

use mineshaft_engine::log::GameId;
use mineshaft_protocol::club::{RaceReplay, Racer, Refusal};

use super::bots;
use crate::club::Club;
use crate::error::Result;
use crate::store::{BotResult, KeptRace};
use crate::workers::Job;

/// In the order of their places.
pub async fn replays(club: &Club, game: GameId) -> Result<Vec<RaceReplay>> {
    let store = club.store()?;
    let races = store.races_of_round(game).await?;
    let first = races.first().ok_or(Refusal::NoSuchGame)?;
    let play = |&BotResult { bot, id, place }: &BotResult| {
        let log = bots::log_beside(&first.log, first.result.date, bot, id)?;
        Some((place, RaceReplay { racer: Racer::Bot(bot), log }))
    };
    let mut replays: Vec<_> =
        club.workers.run(Job::LongLog, || first.bots.iter().filter_map(play).collect()).await;
    let mut names = store.names(&Vec::from_iter(races.iter().map(|race| race.player))).await?;
    for KeptRace { player, result, log, .. } in races {
        let racer = Racer::Player(names.remove(&player).unwrap_or_default());
        replays.push((result.place, RaceReplay { racer, log }));
    }
    replays.sort_by_key(|&(place, _)| place);
    Ok(replays.into_iter().map(|(_, replay)| replay).collect())
}
