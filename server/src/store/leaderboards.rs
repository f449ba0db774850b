//! Each player's best games, kept in order so that a page costs the same however many are played.

use std::collections::BTreeMap;

use mineshaft_engine::Date;
use mineshaft_engine::daily::{DAY, Day, weekday};
use mineshaft_protocol::club::{
    Contest, Entry, GameSummary, Leaderboard, List, Measure, PAGE, Period, Placing, Profile,
    Refusal,
};
use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Row};

use super::Store;
use super::games::summary;
use crate::error::Result;
use crate::store::pool::Connection;

const RECENT_GAMES: u32 = 20;
/// For a row of `games` and its row of `players`.
const JOINED_AFTER_DELETION: &str = "(SELECT COUNT(*) FROM deleted_tries
    WHERE deleted_tries.contest = games.contest AND day = games.began / 86400000 AND deleted <= joined)";

/// The key of the list that counts games of this date, and when that list may go.
fn list_at(List { contest, measure, period }: List, date: Date) -> (String, Option<Date>) {
    let day = (date / DAY) as Day;
    let (first, days) = match period {
        Period::Day => (day, Some(1)),
        Period::Week => (day.saturating_sub(weekday(day) as Day), Some(7)),
        Period::All => (0, None),
    };
    let key = format!("{} {} {} {first}", contest.name(), measure.name(), period.name());
    (key, days.map(|days| u64::from(first + days + 1) * DAY))
}

/// Lower is better. Runs of one depth are in the order of their times.
fn score(game: GameSummary, measure: Measure) -> i64 {
    match measure {
        Measure::Time => game.time as i64,
        Measure::Rate => (-1e6 * game.rate()) as i64,
        Measure::Depth => game.time as i64 - (i64::from(game.depth) << 32),
    }
}

fn entry_in(row: &AnyRow, rank: u32) -> Result<Entry> {
    let joined_after_deletion = row.try_get::<i64, _>("after_deletion")? > 0;
    Ok(Entry { rank, name: row.try_get("name")?, game: summary(row)?, joined_after_deletion })
}

pub(super) async fn rank(
    change: &mut Connection,
    player: i64,
    games: &[GameSummary],
) -> Result<()> {
    let mut bests = BTreeMap::new();
    for &game in games {
        for (&measure, &period) in game
            .contest
            .measures()
            .iter()
            .flat_map(|measure| Period::ALL.iter().map(move |period| (measure, period)))
        {
            let entry = (score(game, measure), game.date, game.id);
            let best =
                bests.entry(list_at(List { contest: game.contest, measure, period }, game.date));
            best.and_modify(|best| *best = entry.min(*best)).or_insert(entry);
        }
    }
    let now = crate::now();
    bests.retain(|(_, expires), _| expires.is_none_or(|date| date > now));
    for ((list, expires), (score, date, game)) in bests {
        let sql = "INSERT INTO bests SELECT id, $2, $3, $4, $5, $6 FROM players WHERE id = $1 AND banned = 0
            ON CONFLICT (player, list) DO UPDATE SET score = $3, began = $4, game = $5 WHERE $3 < bests.score";
        let upsert = sqlx::query(sql).bind(player).bind(list).bind(score).bind(date as i64);
        upsert
            .bind(game.to_string())
            .bind(expires.map(|date| date as i64))
            .execute(&mut *change)
            .await?;
    }
    Ok(())
}

pub(super) async fn rank_afresh(change: &mut Connection, player: i64) -> Result<()> {
    sqlx::query("DELETE FROM bests WHERE player = $1").bind(player).execute(&mut *change).await?;
    let select = sqlx::query("SELECT * FROM games WHERE player = $1 AND status = 'ranked'");
    let rows = select.bind(player).fetch_all(&mut *change).await?;
    rank(change, player, &rows.iter().map(summary).collect::<Result<Vec<_>>>()?).await
}

impl Store {
    pub async fn leaderboard(
        &self,
        list: List,
        from: u32,
        asker: Option<i64>,
        now: Date,
    ) -> Result<Leaderboard> {
        let sql = format!("SELECT games.*, name, {JOINED_AFTER_DELETION} AS after_deletion FROM (
                SELECT player FROM bests WHERE list = $1 ORDER BY score, began, player LIMIT $2 OFFSET $3
            ) AS page CROSS JOIN bests CROSS JOIN games CROSS JOIN players
            WHERE bests.player = page.player AND list = $1 AND games.id = game AND players.id = page.player
            ORDER BY score, bests.began, bests.player");
        let select =
            sqlx::query(AssertSqlSafe(sql)).bind(list_at(list, now).0).bind(i64::from(PAGE + 1));
        let rows = select.bind(i64::from(from)).fetch_all(&self.readers).await?;
        let entries = rows.iter().zip(1..=PAGE).map(|(row, place)| entry_in(row, from + place));
        let entries = entries.collect::<Result<_>>()?;
        let own = match asker {
            Some(player) => self.entry(player, list, now).await?,
            None => None,
        };
        Ok(Leaderboard { list, from, entries, has_more: rows.len() > PAGE as usize, own })
    }

    /// The player's places in the periods in which a game was played.
    pub async fn placings(&self, player: i64, game: GameSummary) -> Result<Vec<Placing>> {
        let mut placings = Vec::new();
        for &period in game.contest.periods() {
            let list = List { contest: game.contest, measure: game.contest.measures()[0], period };
            if let Some(best) = self.entry(player, list, game.date).await? {
                let is_by_better_game = best.game.id != game.id;
                placings.push(Placing { period, rank: best.rank, is_by_better_game });
            }
        }
        Ok(placings)
    }

    pub async fn profile(&self, name: &str, now: Date) -> Result<Profile> {
        let player = Some(self.player_named(name).await?).filter(|player| !player.is_banned);
        let player = player.ok_or(Refusal::NoSuchPlayer)?;
        let mut bests = Vec::new();
        for &contest in Contest::ALL.iter().filter(|contest| !contest.is_daily()) {
            for &measure in contest.measures() {
                let list = List { contest, measure, period: Period::All };
                bests.extend(self.entry(player.id, list, now).await?.map(|best| (measure, best)));
            }
        }
        let sql =
            "SELECT COUNT(*), COUNT(CASE WHEN status IN ('ranked', 'held') THEN 1 END) FROM games
            WHERE player = $1 AND status <> 'open' AND contest <> 'run'";
        let row = sqlx::query(sql).bind(player.id).fetch_one(&self.readers).await?;
        let played = row.try_get::<i64, _>(0)? as u32;
        let won = row.try_get::<i64, _>(1)? as u32;
        let recent = self.recent_games(player.id, RECENT_GAMES).await?;
        let races = self.recent_races(player.id, RECENT_GAMES).await?;
        Ok(Profile { name: player.name, joined: player.joined, played, won, bests, recent, races })
    }

    pub async fn drop_old_bests(&self, now: Date) -> Result<()> {
        // A few at a time, so that no move waits long for SQLite's writer.
        let sql = "DELETE FROM bests WHERE (player, list) IN (
            SELECT player, list FROM bests WHERE expires <= $1 LIMIT 500)";
        while sqlx::query(sql).bind(now as i64).execute(&self.writers).await?.rows_affected() > 0 {}
        Ok(())
    }

    async fn entry(&self, player: i64, list: List, date: Date) -> Result<Option<Entry>> {
        let sql = format!("SELECT games.*, name, {JOINED_AFTER_DELETION} AS after_deletion,
                (SELECT COUNT(*) FROM bests WHERE list = $2 AND score < own.score)
                + (SELECT COUNT(*) FROM bests WHERE list = $2 AND score = own.score
                    AND (began, player) <= (own.began, own.player)) AS place
            FROM bests AS own JOIN games ON games.id = own.game JOIN players ON players.id = own.player
            WHERE own.player = $1 AND own.list = $2");
        let select = sqlx::query(AssertSqlSafe(sql)).bind(player).bind(list_at(list, date).0);
        let Some(row) = select.fetch_optional(&self.readers).await? else { return Ok(None) };
        entry_in(&row, row.try_get::<i64, _>("place")? as u32).map(Some)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_and_a_week_end_at_midnight_in_utc() {
        let key = |period, date| {
            list_at(List { contest: Contest::Easy, measure: Measure::Time, period }, date).0
        };
        let monday = 20_458 * DAY;
        assert_eq!(key(Period::Day, monday), key(Period::Day, monday + DAY - 1));
        assert_ne!(key(Period::Day, monday), key(Period::Day, monday - 1));
        assert_eq!(key(Period::Week, monday), key(Period::Week, monday + 7 * DAY - 1));
        assert_ne!(key(Period::Week, monday), key(Period::Week, monday - 1));
        assert_eq!(key(Period::All, monday), key(Period::All, 0));
    }
}
