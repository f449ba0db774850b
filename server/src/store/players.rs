//! Players and their tokens.

use std::collections::HashMap;

use mineshaft_engine::Date;
use mineshaft_protocol::club::Refusal;
use serde_json::json;
use sqlx::Row;
use sqlx::any::AnyRow;

use super::{Store, is_duplicate, leaderboards};
use crate::error::{Error, Result};
use crate::names::Name;

#[derive(Clone, PartialEq, Eq)]
pub struct Player {
    pub(crate) id: i64,
    pub name: String,
    pub(crate) password_hash: Option<String>,
    pub is_banned: bool,
    pub joined: Date,
}

fn player(row: &AnyRow) -> Result<Player> {
    Ok(Player {
        id: row.try_get("id")?,
        name: row.try_get("name")?,
        password_hash: row.try_get("password_hash")?,
        is_banned: row.try_get::<i64, _>("banned")? != 0,
        joined: row.try_get::<i64, _>("joined")? as Date,
    })
}

fn name_taken(error: sqlx::Error) -> Error {
    if is_duplicate(&error) { Refusal::NameTaken.into() } else { error.into() }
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
        let insert = sqlx::query("INSERT INTO players VALUES ($1, $2, $3, NULL, 0, $4)");
        let insert = insert.bind(id).bind(&name.shown).bind(&name.key).bind(now as i64);
        insert.execute(&mut *change).await.map_err(name_taken)?;
        let insert = sqlx::query("INSERT INTO tokens VALUES ($1, $2)").bind(token_hash).bind(id);
        insert.execute(&mut *change).await?;
        Ok(change.commit().await?)
    }

    /// Finds a name however it is typed.
    pub async fn player_named(&self, name: &str) -> Result<Player> {
        let name = Name::new(name).map_err(|_| Refusal::NoSuchPlayer)?;
        let select = sqlx::query("SELECT * FROM players WHERE name_key = $1").bind(name.key);
        player(&select.fetch_optional(&self.readers).await?.ok_or(Refusal::NoSuchPlayer)?)
    }

    pub async fn player_with_token(&self, hash: &str) -> Result<Option<Player>> {
        let sql = "SELECT players.* FROM tokens JOIN players ON id = player WHERE hash = $1";
        sqlx::query(sql)
            .bind(hash)
            .fetch_optional(&self.readers)
            .await?
            .as_ref()
            .map(player)
            .transpose()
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

    /// Removes all of the player's tokens but one.
    pub async fn set_password(&self, player: i64, hash: &str, kept_token_hash: &str) -> Result<()> {
        let mut change = self.writers.begin().await?;
        let update = sqlx::query("UPDATE players SET password_hash = $2 WHERE id = $1");
        update.bind(player).bind(hash).execute(&mut *change).await?;
        let delete = sqlx::query("DELETE FROM tokens WHERE player = $1 AND hash <> $2");
        delete.bind(player).bind(kept_token_hash).execute(&mut *change).await?;
        Ok(change.commit().await?)
    }

    pub async fn rename(&self, player: i64, name: &Name) -> Result<()> {
        let update = sqlx::query("UPDATE players SET name = $2, name_key = $3 WHERE id = $1");
        let update = update.bind(player).bind(&name.shown).bind(&name.key);
        update.execute(&self.writers).await.map(drop).map_err(name_taken)
    }

    pub async fn set_banned(&self, player: i64, is_banned: bool) -> Result<()> {
        let mut change = self.writers.begin().await?;
        let update = sqlx::query("UPDATE players SET banned = $2 WHERE id = $1");
        update.bind(player).bind(i64::from(is_banned)).execute(&mut *change).await?;
        leaderboards::rank_afresh(&mut change, player).await?;
        Ok(change.commit().await?)
    }

    /// Their tokens, games and places go with them. Rooms know only their id.
    pub async fn remove_player(&self, player: i64) -> Result<()> {
        let delete = sqlx::query("DELETE FROM players WHERE id = $1").bind(player);
        Ok(delete.execute(&self.writers).await.map(drop)?)
    }
}
