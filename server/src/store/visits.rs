//! Who has been in the club lately.

use mineshaft_engine::{Date, Millis};

use super::Store;
use crate::error::Result;

const PRESENT_FOR: Millis = 600_000;
const NAMES_SHOWN: i64 = 12;

impl Store {
    pub async fn note_visit(&self, player: i64, now: Date) -> Result<()> {
        let sql = "INSERT INTO visits SELECT id, $2 FROM players WHERE id = $1
            ON CONFLICT (player) DO UPDATE SET seen = $2";
        Ok(sqlx::query(sql).bind(player).bind(now as i64).execute(&self.writers).await.map(drop)?)
    }

    /// The latest names, and the count of all.
    pub async fn present(&self, now: Date) -> Result<(Vec<String>, u32)> {
        let since = (now - PRESENT_FOR) as i64;
        let sql =
            "SELECT name FROM visits JOIN players ON id = player WHERE seen > $1 AND banned = 0
            ORDER BY seen DESC LIMIT $2";
        let names: Vec<String> =
            sqlx::query_scalar(sql).bind(since).bind(NAMES_SHOWN).fetch_all(&self.readers).await?;
        if names.len() < NAMES_SHOWN as usize {
            let count = names.len() as u32;
            return Ok((names, count));
        }
        let count = sqlx::query_scalar::<_, i64>("SELECT COUNT(*) FROM visits WHERE seen > $1");
        Ok((names, count.bind(since).fetch_one(&self.readers).await? as u32))
    }
}
