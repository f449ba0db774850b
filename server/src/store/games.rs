//! Ranked games and their logs.

use mineshaft_engine::Date;
use mineshaft_engine::daily::Day;
use mineshaft_engine::dealing::Dealt;
use mineshaft_engine::log::{GameId, Line, Log, read_line};
use mineshaft_engine::state::Act;
use mineshaft_protocol::club::{Contest, GameSummary, Refusal, Status};
use sqlx::Row;
use sqlx::any::AnyRow;

use super::{Store, leaderboards};
use crate::error::{Error, Result};

pub struct StoredGame {
    pub summary: GameSummary,
    pub player: i64,
    pub expires: Option<Date>,
    pub revision: i64,
    /// It holds the true mines.
    pub log: Log,
    /// The board of a game of one, from before its log has it.
    pub truth: Option<Dealt>,
}

pub(super) fn summary(row: &AnyRow) -> Result<GameSummary> {
    let number = |name| row.try_get::<i64, _>(name);
    let text = |name| row.try_get::<String, _>(name);
    let read = (
        GameId::try_from(text("id")?),
        Contest::named(&text("contest")?),
        Status::named(&text("status")?),
    );
    let (Ok(id), Some(contest), Some(status)) = read else { return Err(Error::damaged("a game")) };
    let (date, time) = (number("began")? as u64, number("time_ms")? as u64);
    let (bbbv, depth) = (number("bbbv")? as u32, number("depth")? as u32);
    Ok(GameSummary { id, contest, status, date, time, bbbv, depth })
}

fn stored_game(row: &AnyRow) -> Result<StoredGame> {
    let summary = summary(row)?;
    let ruleset =
        row.try_get::<String, _>("ruleset")?.parse().map_err(|_| Error::damaged("a ruleset"))?;
    let ended = (summary.status != Status::Open).then_some(summary.date + summary.time);
    let deal: Option<String> = row.try_get("deal")?;
    let truth = match deal.as_deref().map(read_line) {
        Some(Some((_, Line::Act(Act::Deal(dealt))))) => Some(dealt),
        Some(_) => return Err(Error::damaged("a board")),
        None => None,
    };
    Ok(StoredGame {
        summary,
        player: row.try_get("player")?,
        expires: row.try_get::<Option<i64>, _>("expires")?.map(|date| date as Date),
        revision: row.try_get("revision")?,
        log: Log { lines: row.try_get("lines")?, ended, ..Log::new(summary.id, ruleset) },
        truth,
    })
}

fn deal_line(game: &StoredGame) -> Option<String> {
    let mut log = Log::new(game.log.id, game.log.ruleset);
    log.push_act(0, &Act::Deal(game.truth.clone()?));
    Some(log.lines)
}

impl Store {
    /// The first seed that is offered for a day stays.
    pub async fn daily_seed(&self, day: Day, offered: u64) -> Result<u64> {
        let sql = "INSERT INTO dailies VALUES ($1, $2) ON CONFLICT (day) DO UPDATE SET seed = dailies.seed
            RETURNING seed";
        let rows = sqlx::query(sql)
            .bind(i64::from(day))
            .bind(offered as i64)
            .fetch_all(&self.writers)
            .await?;
        Ok(rows.first().ok_or(Refusal::Unavailable)?.try_get::<i64, _>(0)? as u64)
    }

    /// Does nothing if the slot is taken.
    pub async fn add_game(&self, game: &StoredGame, slot: &str) -> Result<()> {
        let (mut change, id) = (self.writers.begin().await?, game.summary.id.to_string());
        let sql = "INSERT INTO games VALUES ($1, $2, $3, 'open', $4, 0, 0, 0, $5, $6, 0) ON CONFLICT DO NOTHING";
        let insert = sqlx::query(sql).bind(&id).bind(game.player).bind(game.summary.contest.name());
        let insert = insert
            .bind(game.summary.date as i64)
            .bind(slot)
            .bind(game.expires.map(|date| date as i64));
        if insert.execute(&mut *change).await?.rows_affected() == 1 {
            let insert = sqlx::query("INSERT INTO logs VALUES ($1, $2, $3, '')").bind(&id);
            insert
                .bind(game.log.ruleset.to_string())
                .bind(deal_line(game))
                .execute(&mut *change)
                .await?;
        }
        Ok(change.commit().await?)
    }

    pub async fn game_in_slot(&self, slot: &str) -> Result<Option<GameSummary>> {
        let select = sqlx::query("SELECT * FROM games WHERE slot = $1").bind(slot);
        select.fetch_optional(&self.readers).await?.as_ref().map(summary).transpose()
    }

    pub async fn game(&self, id: GameId) -> Result<Option<StoredGame>> {
        let select = sqlx::query("SELECT * FROM games JOIN logs ON game = id WHERE id = $1");
        let row = select.bind(id.to_string()).fetch_optional(&self.readers).await?;
        row.as_ref().map(stored_game).transpose()
    }

    /// Gives the game, and makes every earlier copy of it unfit to save.
    pub async fn take_up_game(&self, player: i64, id: GameId) -> Result<Option<StoredGame>> {
        let mut change = self.writers.begin().await?;
        let sql = "UPDATE games SET revision = revision + 1 WHERE id = $1 AND player = $2 AND status = 'open'";
        sqlx::query(sql).bind(id.to_string()).bind(player).execute(&mut *change).await?;
        let sql = "SELECT * FROM games JOIN logs ON game = id WHERE id = $1 AND player = $2";
        let row =
            sqlx::query(sql).bind(id.to_string()).bind(player).fetch_optional(&mut *change).await?;
        change.commit().await?;
        row.as_ref().map(stored_game).transpose()
    }

    /// Writes an open game's log, and its result and its places if it has ended.
    pub async fn save_game(&self, game: &StoredGame) -> Result<()> {
        let (mut change, summary) = (self.writers.begin().await?, game.summary);
        let sql = "UPDATE games SET status = $3, began = $4, time_ms = $5, bbbv = $6, depth = $7, expires = $8,
                slot = CASE WHEN $3 = 'open' OR contest IN ('daily', 'run') THEN slot END
            WHERE id = $1 AND revision = $2 AND status = 'open'";
        let mut update = sqlx::query(sql)
            .bind(summary.id.to_string())
            .bind(game.revision)
            .bind(summary.status.name());
        for number in [summary.date, summary.time, summary.bbbv.into(), summary.depth.into()] {
            update = update.bind(number as i64);
        }
        let update = update.bind(game.expires.map(|date| date as i64));
        if update.execute(&mut *change).await?.rows_affected() == 0 {
            return Err(Refusal::Elsewhere.into());
        }
        let update = sqlx::query("UPDATE logs SET deal = $2, lines = $3 WHERE game = $1");
        let update =
            update.bind(summary.id.to_string()).bind(deal_line(game)).bind(&game.log.lines);
        update.execute(&mut *change).await?;
        if summary.status == Status::Ranked {
            leaderboards::rank(&mut change, game.player, &[summary]).await?;
        }
        Ok(change.commit().await?)
    }

    pub async fn remove_game(&self, game: &StoredGame) -> Result<()> {
        let delete =
            sqlx::query("DELETE FROM games WHERE id = $1 AND revision = $2 AND status = 'open'");
        let delete = delete.bind(game.summary.id.to_string()).bind(game.revision);
        Ok(delete.execute(&self.writers).await.map(drop)?)
    }

    /// Some of them, with their players.
    pub async fn expired_games(&self, now: Date) -> Result<Vec<(i64, GameId)>> {
        let select = sqlx::query("SELECT * FROM games WHERE expires <= $1 LIMIT 1000");
        let rows = select.bind(now as i64).fetch_all(&self.readers).await?;
        rows.iter().map(|row| Ok((row.try_get("player")?, summary(row)?.id))).collect()
    }

    /// Oldest first.
    pub async fn games_with_logs(
        &self,
        player: i64,
        from: u32,
        count: u32,
    ) -> Result<Vec<StoredGame>> {
        let sql = "SELECT * FROM (SELECT * FROM games WHERE player = $1 ORDER BY began, id LIMIT $2 OFFSET $3) AS own
            JOIN logs ON game = id ORDER BY began, id";
        let select = sqlx::query(sql).bind(player).bind(i64::from(count)).bind(i64::from(from));
        select.fetch_all(&self.readers).await?.iter().map(stored_game).collect()
    }

    /// Newest first.
    pub async fn recent_games(&self, player: i64, count: u32) -> Result<Vec<GameSummary>> {
        let sql = "SELECT * FROM games WHERE player = $1 AND status <> 'open' ORDER BY began DESC LIMIT $2";
        let select = sqlx::query(sql).bind(player).bind(i64::from(count));
        select.fetch_all(&self.readers).await?.iter().map(summary).collect()
    }

    /// With their players' names.
    pub async fn held_games(&self) -> Result<Vec<(String, GameSummary)>> {
        let sql = "SELECT games.*, name FROM games JOIN players ON players.id = player WHERE status = 'held'
            ORDER BY began";
        let rows = sqlx::query(sql).fetch_all(&self.readers).await?;
        rows.iter().map(|row| Ok((row.try_get("name")?, summary(row)?))).collect()
    }

    /// Gives whether the game is one that can be ranked, held or struck.
    pub async fn judge_game(&self, id: GameId, status: Status) -> Result<bool> {
        let mut change = self.writers.begin().await?;
        let sql =
            "UPDATE games SET status = $2 WHERE id = $1 AND status IN ('ranked', 'held', 'struck')
            RETURNING player";
        let rows = sqlx::query(sql)
            .bind(id.to_string())
            .bind(status.name())
            .fetch_all(&mut *change)
            .await?;
        for row in &rows {
            leaderboards::rank_afresh(&mut change, row.try_get(0)?).await?;
        }
        change.commit().await?;
        Ok(!rows.is_empty())
    }
}
