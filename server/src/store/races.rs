//! Each racer's result and log. They outlast their room.

use mineshaft_engine::log::{GameId, Log};
use mineshaft_engine::{Date, Millis};
use mineshaft_protocol::club::RaceResult;
use mineshaft_rivals::bot::Bot;
use serde::{Deserialize, Serialize};
use serde_json::json;
use sqlx::Row;
use sqlx::any::AnyRow;

use super::Store;
use crate::error::{Error, Result};

/// Field names are stored in a room's journal.
#[derive(Clone, Serialize, Deserialize)]
pub struct KeptRace {
    pub player: i64,
    pub result: RaceResult,
    pub log: Log,
    /// The id of its round's first game. Schema 2 had none.
    #[serde(default)]
    pub round: Option<GameId>,
    #[serde(default)]
    pub bots: Vec<BotResult>,
}

/// Field names are stored.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct BotResult {
    pub bot: Bot,
    pub id: GameId,
    pub place: u32,
}

fn race_result(row: &AnyRow) -> Result<RaceResult> {
    let number = |name| row.try_get::<i64, _>(name);
    let id = GameId::try_from(row.try_get::<String, _>("id")?);
    Ok(RaceResult {
        id: id.map_err(|_| Error::Damaged("a race"))?,
        date: number("began")? as Date,
        place: number("place")? as u32,
        racers: number("racers")? as u32,
        time: row.try_get::<Option<i64>, _>("time_ms")?.map(|time| time as Millis),
        mines: number("mines")? as u32,
    })
}

fn kept_race(row: &AnyRow) -> Result<KeptRace> {
    let result = race_result(row)?;
    let ruleset = row.try_get::<String, _>("ruleset")?.parse();
    let mut log = Log::new(result.id, ruleset.map_err(|_| Error::Damaged("a ruleset"))?);
    log.lines = row.try_get("lines")?;
    log.ended = Some(row.try_get::<i64, _>("ended")? as Date);
    Ok(KeptRace { player: row.try_get("player")?, result, log, round: None, bots: Vec::new() })
}

impl Store {
    /// Leaves out those that are kept already, and those of players who have been deleted.
    pub async fn keep_races(&self, races: &[KeptRace]) -> Result<()> {
        let rows = races.iter().map(|KeptRace { player, result, log, .. }| {
            let RaceResult { id, date, place, racers, time, mines } = *result;
            json!([id, player, date, log.ended, place, racers, time, mines, log.ruleset, log.lines])
        });
        let sql = "INSERT INTO races SELECT value ->> 0, players.id, CAST(value ->> 2 AS BIGINT),
                CAST(value ->> 3 AS BIGINT), CAST(value ->> 4 AS BIGINT), CAST(value ->> 5 AS BIGINT),
                CAST(value ->> 6 AS BIGINT), CAST(value ->> 7 AS BIGINT), value ->> 8, value ->> 9
            FROM ELEMENTS AS added CROSS JOIN players WHERE players.id = CAST(value ->> 1 AS BIGINT)
            ON CONFLICT DO NOTHING";
        let rows = json!(Vec::from_iter(rows)).to_string();
        sqlx::query(self.with_elements(sql)).bind(rows).execute(&self.writers).await?;
        let rows = races.iter().filter_map(|KeptRace { log, round, bots, .. }| {
            Some(json!([log.id, (*round)?, json!(bots).to_string()]))
        });
        let sql = "INSERT INTO race_rounds SELECT races.id, value ->> 1, value ->> 2
            FROM ELEMENTS AS added CROSS JOIN races WHERE races.id = value ->> 0 ON CONFLICT DO NOTHING";
        let rows = json!(Vec::from_iter(rows)).to_string();
        sqlx::query(self.with_elements(sql)).bind(rows).execute(&self.writers).await?;
        Ok(())
    }

    /// The players' games in the round that this game was in, or that began with it.
    pub async fn races_of_round(&self, id: GameId) -> Result<Vec<KeptRace>> {
        let sql = "SELECT races.*, bots FROM race_rounds JOIN races ON id = game
            WHERE round = COALESCE((SELECT round FROM race_rounds WHERE game = $1), $1)";
        let rows = sqlx::query(sql).bind(id.to_string()).fetch_all(&self.readers).await?;
        if rows.is_empty() {
            return Ok(Vec::from_iter(self.race(id).await?));
        }
        let with_bots = |row: &AnyRow| {
            let bots = serde_json::from_str(&row.try_get::<String, _>("bots")?);
            Ok(KeptRace { bots: bots.map_err(|_| Error::Damaged("a race"))?, ..kept_race(row)? })
        };
        rows.iter().map(with_bots).collect()
    }

    pub async fn race(&self, id: GameId) -> Result<Option<KeptRace>> {
        let select = sqlx::query("SELECT * FROM races WHERE id = $1").bind(id.to_string());
        select.fetch_optional(&self.readers).await?.as_ref().map(kept_race).transpose()
    }

    /// Newest first.
    pub async fn recent_races(&self, player: i64, count: u32) -> Result<Vec<RaceResult>> {
        let sql = "SELECT id, began, place, racers, time_ms, mines FROM races
            WHERE player = $1 ORDER BY began DESC LIMIT $2";
        let select = sqlx::query(sql).bind(player).bind(i64::from(count));
        select.fetch_all(&self.readers).await?.iter().map(race_result).collect()
    }

    /// Oldest first.
    pub async fn races_with_logs(
        &self,
        player: i64,
        from: u32,
        count: u32,
    ) -> Result<Vec<KeptRace>> {
        let sql = "SELECT * FROM races WHERE player = $1 ORDER BY began, id LIMIT $2 OFFSET $3";
        let select = sqlx::query(sql).bind(player).bind(i64::from(count)).bind(i64::from(from));
        select.fetch_all(&self.readers).await?.iter().map(kept_race).collect()
    }
}
