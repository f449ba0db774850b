//! Ranked games: the server deals them, follows their logs, and times them.

mod dealing;
mod open_game;
mod verdict;

use mineshaft_engine::Date;
use mineshaft_engine::daily::{DAY, Day};
use mineshaft_engine::log::{GameId, Log};
use mineshaft_protocol::club::{Contest, Home, Refusal, Status};

pub use self::dealing::deal;
pub use self::open_game::OpenGame;
use crate::club::Club;
use crate::error::Result;
use crate::now;
use crate::store::StoredGame;

/// No two games have the same slot.
fn slot(player: i64, contest: Contest, day: Day) -> String {
    if contest.is_daily() {
        format!("{player} {} {day}", contest.name())
    } else {
        player.to_string()
    }
}

fn day_of(date: u64) -> Day {
    (date / DAY) as Day
}

/// A game that would expire during an outage lasts until the club is back.
fn has_passed(club: &Club, expires: Date, now: Date) -> bool {
    now > expires && club.outages().uptime(expires, now) > 0
}

pub async fn home(club: &Club, player: i64) -> Result<Home> {
    let store = club.store()?;
    let now = now();
    let find = async |contest| store.game_in_slot(&slot(player, contest, day_of(now))).await;
    let dailies = [find(Contest::Daily).await?, find(Contest::Run).await?];
    let (present, present_count) = store.present(now).await?;
    Ok(Home { open: find(Contest::Easy).await?, dailies, present, present_count })
}

pub struct Replay {
    /// Its player's.
    pub name: String,
    pub date: Date,
    pub log: Log,
}

/// A game or a race that is over. Today's dailies show only to their own players.
pub async fn replay(club: &Club, id: GameId, asker: Option<i64>) -> Result<Replay> {
    let store = club.store()?;
    let (player, date, log) = match store.game(id).await? {
        Some(game) if game.summary.status == Status::Open => return Err(Refusal::NoSuchGame.into()),
        Some(StoredGame { summary, player, log, .. }) => {
            let is_today = summary.contest.is_daily() && day_of(summary.date) >= day_of(now());
            if is_today && asker != Some(player) {
                return Err(Refusal::HiddenToday.into());
            }
            (player, summary.date, log)
        }
        None => {
            let race = store.race(id).await?.ok_or(Refusal::NoSuchGame)?;
            (race.player, race.result.date, race.log)
        }
    };
    let name = store.names(&[player]).await?.remove(&player).ok_or(Refusal::NoSuchGame)?;
    Ok(Replay { name, date, log })
}

pub async fn end_expired(club: &Club) -> Result<()> {
    let mut games = club.store()?.expired_games(now()).await?;
    games.retain(|&(_, _, expires)| has_passed(club, expires, now()));
    for (id, player, _) in games {
        let ended = async { OpenGame::take_up(club, player, id).await?.give_up(club, now()).await };
        // Another process may be at the same game, and one that is damaged must not hold up the rest.
        let _ = ended.await.inspect_err(|error| _ = club.report(error));
    }
    Ok(())
}
