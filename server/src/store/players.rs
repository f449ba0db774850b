//! Players, their tokens and their return codes.

use std::collections::HashMap;

use mineshaft_engine::Date;
use mineshaft_engine::daily::DAY;
use mineshaft_protocol::club::Refusal;
use serde_json::json;
use sqlx::Row;
use sqlx::any::AnyRow;

use super::{Store, leaderboards};
use crate::error::{Error, Result};
use crate::names::Name;

#[derive(Clone, PartialEq, Eq)]
pub struct Player {
    pub(crate) id: i64,
    pub name: String,
    pub(crate) password_hash: Option<String>,
    pub is_banned: bool,
    pub joined: Date,
    /// `None` until they have been asked. It is known only of a player who was found by their token.
    pub(crate) keeps_progress: Option<bool>,
}

fn player(row: &AnyRow) -> Result<Player> {
    Ok(Player {
        id: row.try_get("id")?,
        name: row.try_get("name")?,
        password_hash: row.try_get("password_hash")?,
        is_banned: row.try_get::<i64, _>("banned")? != 0,
        joined: row.try_get::<i64, _>("joined")? as Date,
        keeps_progress: None,
    })
}

impl Store {
    pub async fn add_player(
        &self,
        id: i64,
        name: &Name,
        token_hash: &str,
        now: Date,
    ) -> Result<()> {
        let mut change = self.writers.begin().await?;
        let insert = sqlx::query("INSERT INTO players VALUES ($1, $2, $3, NULL, 0, $4, $5)");
        let insert = insert.bind(id).bind(&name.shown).bind(&name.key).bind(now as i64);
        if let Err(error) = insert.bind(&name.look_key).execute(&mut change).await {
            change.rollback().await?;
            return Err(self.name_clash(error, id, name).await);
        }
        let insert = sqlx::query("INSERT INTO tokens VALUES ($1, $2)").bind(token_hash).bind(id);
        insert.execute(&mut change).await?;
        Ok(change.commit().await?)
    }

    /// Finds a name in any case.
    pub async fn find_player(&self, name: &Name) -> Result<Option<Player>> {
        let sql = "SELECT * FROM players WHERE name_key = $1 OR look_key = $2 AND name = $3
            ORDER BY CASE WHEN name = $3 THEN 0 ELSE 1 END LIMIT 1";
        let select = sqlx::query(sql).bind(&name.key).bind(&name.look_key).bind(&name.shown);
        select.fetch_optional(&self.readers).await?.as_ref().map(player).transpose()
    }

    pub async fn player_named(&self, name: &str) -> Result<Player> {
        let name = Name::new(name).map_err(|_| Refusal::NoSuchPlayer)?;
        Ok(self.find_player(&name).await?.ok_or(Refusal::NoSuchPlayer)?)
    }

    pub async fn player_with_token(&self, hash: &str) -> Result<Option<Player>> {
        let sql = "SELECT players.*, is_kept FROM tokens JOIN players ON id = tokens.player
            LEFT JOIN progress_accounts ON progress_accounts.player = id WHERE hash = $1";
        let Some(row) = sqlx::query(sql).bind(hash).fetch_optional(&self.readers).await? else {
            return Ok(None);
        };
        let keeps_progress = row.try_get::<Option<i64>, _>("is_kept")?.map(|is_kept| is_kept != 0);
        Ok(Some(Player { keeps_progress, ..player(&row)? }))
    }

    /// With the number of each one's games.
    pub async fn players(&self) -> Result<Vec<(Player, i64)>> {
        let sql = "SELECT *, (SELECT COUNT(*) FROM games WHERE player = players.id) AS games
            FROM players ORDER BY joined";
        let rows = sqlx::query(sql).fetch_all(&self.readers).await?;
        rows.iter().map(|row| Ok((player(row)?, row.try_get("games")?))).collect()
    }

    pub async fn names(&self, players: &[i64]) -> Result<HashMap<i64, String>> {
        let sql = "SELECT players.id, name FROM ELEMENTS AS wanted CROSS JOIN players
            WHERE players.id = CAST(wanted.value ->> 0 AS BIGINT)";
        let wanted = json!(Vec::from_iter(players.iter().map(|&id| [id]))).to_string();
        let rows =
            sqlx::query(self.with_elements(sql)).bind(wanted).fetch_all(&self.readers).await?;
        rows.iter().map(|row| Ok((row.try_get(0)?, row.try_get(1)?))).collect()
    }

    pub async fn add_token(&self, player: i64, hash: &str) -> Result<()> {
        let insert = sqlx::query("INSERT INTO tokens VALUES ($1, $2)").bind(hash).bind(player);
        Ok(insert.execute(&self.writers).await.map(drop)?)
    }

    pub async fn remove_token(&self, hash: &str) -> Result<()> {
        let delete = sqlx::query("DELETE FROM tokens WHERE hash = $1").bind(hash);
        Ok(delete.execute(&self.writers).await.map(drop)?)
    }

    /// Removes the player's return code, and all of their tokens but one.
    pub async fn set_password(&self, player: i64, hash: &str, kept_token_hash: &str) -> Result<()> {
        let mut change = self.writers.begin().await?;
        let update = sqlx::query("UPDATE players SET password_hash = $2 WHERE id = $1");
        update.bind(player).bind(hash).execute(&mut change).await?;
        let delete = sqlx::query("DELETE FROM tokens WHERE player = $1 AND hash <> $2");
        delete.bind(player).bind(kept_token_hash).execute(&mut change).await?;
        let delete = sqlx::query("DELETE FROM return_codes WHERE player = $1").bind(player);
        delete.execute(&mut change).await?;
        Ok(change.commit().await?)
    }

    pub async fn rename(&self, player: i64, name: &Name) -> Result<()> {
        let sql = "UPDATE players SET name = $2, name_key = $3, look_key = $4 WHERE id = $1";
        let update = sqlx::query(sql).bind(player).bind(&name.shown).bind(&name.key);
        if let Err(error) = update.bind(&name.look_key).execute(&self.writers).await {
            return Err(self.name_clash(error, player, name).await);
        }
        self.erasing.ask();
        Ok(())
    }

    /// Takes players and the hashes of their codes, which replace any that they had.
    pub async fn set_return_codes(&self, codes: &[(i64, String)], expires: Date) -> Result<()> {
        let sql = "INSERT INTO return_codes
            SELECT CAST(value ->> 0 AS BIGINT), value ->> 1, $2 FROM ELEMENTS WHERE true
            ON CONFLICT (player) DO UPDATE SET hash = excluded.hash, expires = excluded.expires";
        let insert = sqlx::query(self.with_elements(sql)).bind(json!(codes).to_string());
        Ok(insert.bind(expires as i64).execute(&self.writers).await.map(drop)?)
    }

    /// Gives whether the player had that code.
    pub async fn use_return_code(&self, player: i64, hash: &str, now: Date) -> Result<bool> {
        let sql = "DELETE FROM return_codes WHERE player = $1 AND hash = $2 AND expires > $3";
        let delete = sqlx::query(sql).bind(player).bind(hash).bind(now as i64);
        Ok(delete.execute(&self.writers).await?.rows_affected() == 1)
    }

    pub async fn set_banned(&self, player: i64, is_banned: bool) -> Result<()> {
        let mut change = self.writers.begin().await?;
        let update = sqlx::query("UPDATE players SET banned = $2 WHERE id = $1");
        update.bind(player).bind(i64::from(is_banned)).execute(&mut change).await?;
        leaderboards::rank_afresh(&mut change, player).await?;
        Ok(change.commit().await?)
    }

    /// Their tokens, games and places go with them. Rooms know only their id.
    pub async fn remove_player(&self, player: i64, now: Date) -> Result<()> {
        let mut change = self.writers.begin().await?;
        let sql = "INSERT INTO deleted_tries SELECT contest, $2, $3 FROM games
            WHERE player = $1 AND began >= $4 AND contest IN ('daily', 'run') ON CONFLICT DO NOTHING";
        let today = now / DAY;
        let insert = sqlx::query(sql).bind(player).bind(today as i64).bind(now as i64);
        insert.bind((today * DAY) as i64).execute(&mut change).await?;
        sqlx::query("DELETE FROM players WHERE id = $1").bind(player).execute(&mut change).await?;
        change.commit().await?;
        self.erasing.ask();
        Ok(())
    }

    /// Names the other player, if that is why a name could not be stored.
    async fn name_clash(&self, error: sqlx::Error, player: i64, name: &Name) -> Error {
        if !error.as_database_error().is_some_and(|error| error.is_unique_violation()) {
            return error.into();
        }
        let sql = "SELECT name FROM players WHERE (name_key = $1 OR look_key = $2) AND id <> $3";
        let select = sqlx::query_scalar(sql).bind(&name.key).bind(&name.look_key).bind(player);
        select.fetch_one(&self.readers).await.map_or_else(Error::from, Error::NameTaken)
    }
}
