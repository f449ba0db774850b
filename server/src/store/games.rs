//! Ranked games and their logs.

use mineshaft_engine::act::Act;
use mineshaft_engine::daily::Day;
use mineshaft_engine::dealing::Dealt;
use mineshaft_engine::log::{GameId, Line, Log, read_line};
use mineshaft_engine::{Date, Millis};
use mineshaft_protocol::club::{Contest, GameSummary, Refusal, Status};
use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Row};

use super::{Store, leaderboards};
use crate::error::{Error, Result};
use crate::limits;

/// All of a log, for a row of `logs`.
pub(super) const WHOLE_LOG: &str = "lines || COALESCE(
    (SELECT string_agg(part, '' ORDER BY first_byte) FROM log_parts WHERE log_parts.game = logs.game), '')";

pub struct StoredGame {
    pub summary: GameSummary,
    pub player: i64,
    pub expires: Option<Date>,
    pub revision: i64,
    /// How long the server made the player wait.
    pub waited: Millis,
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
    let (Ok(id), Some(contest), Some(status)) = read else { return Err(Error::Damaged("a game")) };
    let date = number("began")? as u64;
    let time = number("time_ms")? as u64;
    let bbbv = number("bbbv")? as u32;
    let depth = number("depth")? as u32;
    Ok(GameSummary { id, contest, status, date, time, bbbv, depth })
}

fn stored_game(row: &AnyRow) -> Result<StoredGame> {
    let summary = summary(row)?;
    let ruleset =
        row.try_get::<String, _>("ruleset")?.parse().map_err(|_| Error::Damaged("a ruleset"))?;
    let ended = (summary.status != Status::Open).then_some(summary.date + summary.time);
    let deal: Option<String> = row.try_get("deal")?;
    let truth = match deal.as_deref().map(read_line) {
        Some(Some((_, Line::Act(Act::Deal(dealt))))) => Some(dealt),
        Some(_) => return Err(Error::Damaged("a board")),
        None => None,
    };
    Ok(StoredGame {
        summary,
        player: row.try_get("player")?,
        expires: row.try_get::<Option<i64>, _>("expires")?.map(|date| date as Date),
        revision: row.try_get("revision")?,
        waited: row.try_get::<i64, _>("waited_ms")? as Millis,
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
        let mut change = self.writers.begin().await?;
        let id = game.summary.id.to_string();
        let sql = "INSERT INTO games VALUES ($1, $2, $3, 'open', $4, 0, 0, 0, $5, $6, 0, 0, 0) ON CONFLICT DO NOTHING";
        let insert = sqlx::query(sql).bind(&id).bind(game.player).bind(game.summary.contest.name());
        let insert = insert
            .bind(game.summary.date as i64)
            .bind(slot)
            .bind(game.expires.map(|date| date as i64));
        if insert.execute(&mut change).await?.rows_affected() == 1 {
            let insert = sqlx::query("INSERT INTO logs VALUES ($1, $2, $3, '')").bind(&id);
            insert
                .bind(game.log.ruleset.to_string())
                .bind(deal_line(game))
                .execute(&mut change)
                .await?;
        }
        Ok(change.commit().await?)
    }

    pub async fn game_in_slot(&self, slot: &str) -> Result<Option<GameSummary>> {
        let select = sqlx::query("SELECT * FROM games WHERE slot = $1").bind(slot);
        select.fetch_optional(&self.readers).await?.as_ref().map(summary).transpose()
    }

    /// An open game's log is not whole here.
    pub async fn game(&self, id: GameId) -> Result<Option<StoredGame>> {
        let select = sqlx::query("SELECT * FROM games JOIN logs ON game = id WHERE id = $1");
        let row = select.bind(id.to_string()).fetch_optional(&self.readers).await?;
        row.as_ref().map(stored_game).transpose()
    }

    /// Gives the game, and makes every earlier copy of it unfit to save.
    pub async fn take_up_game(&self, player: i64, id: GameId) -> Result<Option<StoredGame>> {
        let mut change = self.writers.begin().await?;
        let sql = "UPDATE games SET revision = revision + 1 WHERE id = $1 AND player = $2 AND status = 'open'";
        sqlx::query(sql).bind(id.to_string()).bind(player).execute(&mut change).await?;
        let sql = format!(
            "SELECT games.*, ruleset, deal, {WHOLE_LOG} AS lines FROM games JOIN logs ON game = id
            WHERE id = $1 AND player = $2"
        );
        let select = sqlx::query(AssertSqlSafe(sql)).bind(id.to_string()).bind(player);
        let row = select.fetch_optional(&mut change).await?;
        change.commit().await?;
        row.as_ref().map(stored_game).transpose()
    }

    /// Adds to an open game's log, of which `saved_length` bytes are stored. If the game has ended,
    /// this writes its whole log, its result and its places.
    pub async fn save_game(&self, game: &StoredGame, saved_length: usize) -> Result<()> {
        let summary = game.summary;
        let id = summary.id.to_string();
        let lines = &game.log.lines;
        let mut change = self.writers.begin().await?;
        let sql = "UPDATE games SET status = $3, began = $4, time_ms = $5, bbbv = $6, depth = $7,
                waited_ms = $8, log_bytes = $9, expires = CASE WHEN $3 = 'open' THEN expires END,
                slot = CASE WHEN $3 = 'open' OR contest IN ('daily', 'run') THEN slot END
            WHERE id = $1 AND revision = $2 AND status = 'open'";
        let update = sqlx::query(sql)
            .bind(&id)
            .bind(game.revision)
            .bind(summary.status.name())
            .bind(summary.date as i64)
            .bind(summary.time as i64)
            .bind(i64::from(summary.bbbv))
            .bind(i64::from(summary.depth))
            .bind(game.waited as i64)
            .bind(lines.len() as i64);
        if update.execute(&mut change).await?.rows_affected() == 0 {
            return Err(Refusal::Elsewhere.into());
        }
        if summary.contest.is_classic() {
            let update = sqlx::query("UPDATE logs SET deal = $2 WHERE game = $1 AND deal IS NULL");
            update.bind(&id).bind(deal_line(game)).execute(&mut change).await?;
        }
        if summary.status != Status::Open {
            let update = sqlx::query("UPDATE logs SET lines = $2 WHERE game = $1");
            update.bind(&id).bind(lines).execute(&mut change).await?;
            let delete = sqlx::query("DELETE FROM log_parts WHERE game = $1");
            delete.bind(&id).execute(&mut change).await?;
        } else if lines.len() > saved_length {
            let insert = sqlx::query("INSERT INTO log_parts VALUES ($1, $2, $3)").bind(&id);
            let insert = insert.bind(saved_length as i64).bind(&lines[saved_length..]);
            insert.execute(&mut change).await?;
        }
        if summary.status == Status::Ranked {
            leaderboards::rank(&mut change, game.player, &[summary]).await?;
        }
        Ok(change.commit().await?)
    }

    /// What the player's games that began since then count toward their quota.
    pub async fn bytes_stored(&self, player: i64, since: Date) -> Result<u64> {
        let sql = "SELECT CAST(COALESCE(SUM(log_bytes + $3), 0) AS BIGINT) FROM games
            WHERE player = $1 AND began >= $2";
        let select = sqlx::query_scalar(sql).bind(player).bind(since as i64);
        let bytes: i64 = select.bind(limits::GAME_BYTES as i64).fetch_one(&self.readers).await?;
        Ok(bytes as u64)
    }

    pub async fn remove_game(&self, game: &StoredGame) -> Result<()> {
        let delete =
            sqlx::query("DELETE FROM games WHERE id = $1 AND revision = $2 AND status = 'open'");
        let delete = delete.bind(game.summary.id.to_string()).bind(game.revision);
        Ok(delete.execute(&self.writers).await.map(drop)?)
    }

    /// Some of them, each with its player and when it expired.
    pub async fn expired_games(&self, now: Date) -> Result<Vec<(GameId, i64, Date)>> {
        let select = sqlx::query("SELECT * FROM games WHERE expires <= $1 LIMIT 1000");
        let rows = select.bind(now as i64).fetch_all(&self.readers).await?;
        let expired = |row: &AnyRow| {
            let expires = row.try_get::<i64, _>("expires")? as Date;
            Ok((summary(row)?.id, row.try_get("player")?, expires))
        };
        rows.iter().map(expired).collect()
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
            .fetch_all(&mut change)
            .await?;
        for row in &rows {
            leaderboards::rank_afresh(&mut change, row.try_get(0)?).await?;
        }
        change.commit().await?;
        Ok(!rows.is_empty())
    }
}
