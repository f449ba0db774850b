//! A player's devices, and the codes that add one.

use mineshaft_engine::{Date, Millis};
use mineshaft_protocol::club::SignedInDevice;

use super::Store;
use crate::error::Result;

/// A device's id is this much of its token's hash.
const ID_LENGTH: usize = 12;
/// When a device was last seen is written no more often.
const SEEN_WITHIN: Millis = 3_600_000;

impl Store {
    pub async fn name_device(&self, token_hash: &str, name: &str, now: Date) -> Result<()> {
        let select = sqlx::query("SELECT seen FROM devices WHERE token = $1 AND seen > $2");
        let fresh = select.bind(token_hash).bind((now - SEEN_WITHIN) as i64);
        if fresh.fetch_optional(&self.readers).await?.is_none() {
            let sql = "INSERT INTO devices SELECT hash, $2, $3 FROM tokens WHERE hash = $1
                ON CONFLICT (token) DO UPDATE SET name = $2, seen = $3";
            sqlx::query(sql)
                .bind(token_hash)
                .bind(name)
                .bind(now as i64)
                .execute(&self.writers)
                .await?;
        }
        Ok(())
    }

    /// The asking one comes first, and then the latest seen.
    pub async fn devices(&self, player: i64, token_hash: &str) -> Result<Vec<SignedInDevice>> {
        let sql = "SELECT hash, name, seen FROM tokens LEFT JOIN devices ON token = hash WHERE player = $1";
        let rows: Vec<(String, Option<String>, Option<i64>)> =
            sqlx::query_as(sql).bind(player).fetch_all(&self.readers).await?;
        let mut devices =
            Vec::from_iter(rows.into_iter().map(|(hash, name, seen)| SignedInDevice {
                is_this: hash == token_hash,
                id: hash.chars().take(ID_LENGTH).collect(),
                name: name.unwrap_or_default(),
                seen: seen.map(|seen| seen as Date),
            }));
        devices.sort_by_key(|device| std::cmp::Reverse((device.is_this, device.seen)));
        Ok(devices)
    }

    pub async fn remove_device(&self, player: i64, id: &str) -> Result<()> {
        let sql =
            "DELETE FROM tokens WHERE player = $1 AND substr(hash, 1, CAST($2 AS INTEGER)) = $3";
        let delete = sqlx::query(sql).bind(player).bind(ID_LENGTH as i64).bind(id);
        Ok(delete.execute(&self.writers).await.map(drop)?)
    }

    /// It replaces any that this device had asked for.
    pub async fn set_pairing_code(
        &self,
        token_hash: &str,
        hash: &str,
        expires: Date,
    ) -> Result<()> {
        let sql = "INSERT INTO pairing_codes SELECT hash, $2, $3 FROM tokens WHERE hash = $1
            ON CONFLICT (token) DO UPDATE SET hash = $2, expires = $3";
        let insert = sqlx::query(sql).bind(token_hash).bind(hash).bind(expires as i64);
        Ok(insert.execute(&self.writers).await.map(drop)?)
    }

    /// The name of the player whose code it is.
    pub async fn owner_of_code(&self, hash: &str, now: Date) -> Result<Option<String>> {
        let sql = "SELECT name FROM pairing_codes JOIN tokens ON tokens.hash = token JOIN players ON id = player
            WHERE pairing_codes.hash = $1 AND expires > $2";
        Ok(sqlx::query_scalar(sql)
            .bind(hash)
            .bind(now as i64)
            .fetch_optional(&self.readers)
            .await?)
    }

    /// Gives whether there was such a code. It is gone, and its player has the new token.
    pub async fn use_pairing_code(
        &self,
        hash: &str,
        new_token_hash: &str,
        now: Date,
    ) -> Result<bool> {
        let mut change = self.writers.begin().await?;
        let sql = "DELETE FROM pairing_codes WHERE hash = $1 AND expires > $2 RETURNING token";
        let delete = sqlx::query_scalar::<_, String>(sql).bind(hash).bind(now as i64);
        let Some(token) = delete.fetch_optional(&mut change).await? else { return Ok(false) };
        let insert =
            sqlx::query("INSERT INTO tokens SELECT $1, player FROM tokens WHERE hash = $2");
        insert.bind(new_token_hash).bind(token).execute(&mut change).await?;
        change.commit().await?;
        Ok(true)
    }
}
