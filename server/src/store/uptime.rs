//! The heartbeat, past outages, and the health check.

use mineshaft_engine::Date;

use super::Store;
use crate::error::Result;
use crate::outages::Outage;
use crate::secrets;

/// As much as a long game's log. A small write may still find room on a disk that is full.
const TRIAL_BYTES: usize = 64 * 1024;

impl Store {
    pub async fn heartbeat(&self) -> Result<Option<Date>> {
        let select = sqlx::query_scalar("SELECT beat FROM heartbeat WHERE id = 1");
        Ok(select.fetch_optional(&self.readers).await?.map(|beat: i64| beat as Date))
    }

    pub async fn set_heartbeat(&self, now: Date) -> Result<()> {
        let sql = "INSERT INTO heartbeat VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET beat = $1";
        Ok(sqlx::query(sql).bind(now as i64).execute(&self.writers).await.map(drop)?)
    }

    pub async fn outages(&self) -> Result<Vec<Outage>> {
        let select = sqlx::query_as("SELECT began, ended FROM outages");
        let rows: Vec<(i64, i64)> = select.fetch_all(&self.readers).await?;
        let outage = |(began, ended)| Outage { began: began as Date, ended: ended as Date };
        Ok(rows.into_iter().map(outage).collect())
    }

    /// Forgets those that ended before `kept_from`.
    pub async fn add_outage(&self, outage: Outage, kept_from: Date) -> Result<()> {
        let mut change = self.writers.begin().await?;
        let sql =
            "INSERT INTO outages VALUES ($1, $2) ON CONFLICT (began) DO UPDATE SET ended = $2";
        let insert = sqlx::query(sql).bind(outage.began as i64).bind(outage.ended as i64);
        insert.execute(&mut change).await?;
        let delete = sqlx::query("DELETE FROM outages WHERE ended < $1").bind(kept_from as i64);
        delete.execute(&mut change).await?;
        Ok(change.commit().await?)
    }

    /// The filler is random, so that neither engine can skip or compress it.
    pub async fn try_writing(&self) -> Result<()> {
        let mut filler = String::new();
        while filler.len() < TRIAL_BYTES {
            filler += &secrets::token();
        }
        let sql =
            "INSERT INTO trial_writes VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET filler = $1";
        Ok(sqlx::query(sql).bind(filler).execute(&self.writers).await.map(drop)?)
    }
}
