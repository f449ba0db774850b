//! Each room's journal. An entry follows only the one before it, so all processes agree on the order.

use std::collections::HashSet;
use std::time::Duration;

use mineshaft_engine::Date;
use mineshaft_engine::daily::DAY;
use serde_json::json;
use sqlx::Row;
use sqlx::any::AnyRow;
use sqlx::postgres::PgListener;
use tokio::time::timeout;

use super::pool::{CONNECT_WITHIN, postgres_pool};
use super::{DatabaseUrl, Store, postgres};
use crate::error::{Error, Result};

const CHANNEL: &str = "mineshaft_rooms";
/// A notice holds at most 8,000 bytes.
const CODES_IN_A_NOTICE: usize = 1_000;
/// Entries outlive the next snapshot by this long, for processes that have yet to read them.
const KEPT_FOR: u64 = 60_000;
/// A listener that hears nothing for this long makes sure that its connection lives.
const QUIET: Duration = Duration::from_secs(20);
const ENTRIES_IN_A_PAGE: i64 = 500;

pub struct RoomEntry {
    pub room: String,
    /// From 1.
    pub number: i64,
    pub is_snapshot: bool,
    pub body: String,
}

fn room_entry(row: &AnyRow) -> Result<RoomEntry> {
    Ok(RoomEntry {
        room: row.try_get("room")?,
        number: row.try_get("number")?,
        is_snapshot: row.try_get::<Option<i64>, _>("snapshot")?.is_some(),
        body: row.try_get("body")?,
    })
}

impl Store {
    /// Gives the rooms whose entries were taken. In the others, another process came first.
    pub async fn append_entries(
        &self,
        entries: &[RoomEntry],
        process: &str,
    ) -> Result<HashSet<String>> {
        let now = crate::now();
        let mut rows = Vec::from_iter(
            entries
                .iter()
                .map(|new| (&new.room, new.number, new.is_snapshot.then_some(now), &new.body)),
        );
        // Processes that lock rows in one order cannot deadlock.
        rows.sort();
        let sql = "INSERT INTO room_entries SELECT * FROM (
                SELECT value ->> 0 AS room, CAST(value ->> 1 AS BIGINT) AS number,
                    CAST(value ->> 2 AS BIGINT) AS snapshot, value ->> 3 AS body, $2 AS written FROM ELEMENTS
            ) AS added
            WHERE added.number = 1 OR 1 = (
                SELECT COUNT(*) FROM room_entries WHERE room = added.room AND number = added.number - 1
            )
            ON CONFLICT DO NOTHING RETURNING room";
        let insert = sqlx::query(self.with_elements(sql)).bind(json!(rows).to_string());
        let taken = insert.bind(now as i64).fetch_all(&self.writers).await?;
        let taken = taken.iter().map(|row| row.try_get(0)).collect::<Result<Vec<String>, _>>()?;
        if self.url.is_postgres() {
            for rooms in taken.chunks(CODES_IN_A_NOTICE) {
                let notify = sqlx::query("SELECT 1 FROM pg_notify($1, $2)").bind(CHANNEL);
                notify
                    .bind(format!("{process} {}", rooms.join(" ")))
                    .execute(&self.writers)
                    .await?;
            }
        }
        Ok(taken.into_iter().collect())
    }

    /// The entries of each room after the one of the given number, in order.
    pub async fn entries_after(&self, rooms: &[(&str, i64)]) -> Result<Vec<RoomEntry>> {
        let sql = "SELECT room, number, snapshot, body FROM ELEMENTS AS known CROSS JOIN room_entries
            WHERE room = known.value ->> 0 AND number > CAST(known.value ->> 1 AS BIGINT) ORDER BY number";
        let select = sqlx::query(self.with_elements(sql)).bind(json!(rooms).to_string());
        select.fetch_all(&self.readers).await?.iter().map(room_entry).collect()
    }

    /// Some of one room's entries after the one of this number, in order.
    pub async fn next_entries(&self, room: &str, number: i64) -> Result<Vec<RoomEntry>> {
        let sql =
            "SELECT * FROM room_entries WHERE room = $1 AND number > $2 ORDER BY number LIMIT $3";
        let select = sqlx::query(sql).bind(room).bind(number).bind(ENTRIES_IN_A_PAGE);
        select.fetch_all(&self.readers).await?.iter().map(room_entry).collect()
    }

    /// The number of a room's latest snapshot, or `None` if there is no such room.
    pub async fn latest_snapshot(&self, room: &str) -> Result<Option<i64>> {
        let sql = "SELECT number FROM room_entries WHERE room = $1 AND snapshot IS NOT NULL
            ORDER BY number DESC LIMIT 1";
        let row = sqlx::query(sql).bind(room).fetch_optional(&self.readers).await?;
        Ok(row.map(|row| row.try_get(0)).transpose()?)
    }

    /// Drops the entries that a snapshot has replaced, and the rooms that nobody has been in for a day.
    pub async fn drop_old_entries(&self, now: Date) -> Result<()> {
        let sql = "SELECT room, MAX(number) FROM room_entries WHERE snapshot < $1
            GROUP BY room HAVING COUNT(*) > 1";
        let select = sqlx::query_as::<_, (String, i64)>(sql).bind((now - KEPT_FOR) as i64);
        for (room, snapshot) in select.fetch_all(&self.readers).await? {
            let delete = sqlx::query("DELETE FROM room_entries WHERE room = $1 AND number < $2");
            delete.bind(room).bind(snapshot).execute(&self.writers).await?;
        }
        let yesterday = (now - DAY) as i64;
        let sql = "SELECT room FROM room_entries WHERE snapshot IS NOT NULL
            GROUP BY room HAVING MAX(snapshot) < $1";
        let select = sqlx::query_scalar::<_, String>(sql).bind(yesterday);
        for room in select.fetch_all(&self.readers).await? {
            // A room with anyone in it is written to every few seconds.
            let sql = "DELETE FROM room_entries WHERE room = $1
                AND NOT EXISTS (SELECT 1 FROM room_entries WHERE room = $1 AND written >= $2)";
            sqlx::query(sql).bind(room).bind(yesterday).execute(&self.writers).await?;
        }
        Ok(())
    }

    /// Tells of the rooms that other processes write to, until the connection fails. SQLite has no others.
    pub async fn listen(&self, process: &str, tell: impl Fn(Vec<String>)) -> Result<()> {
        let DatabaseUrl::Postgres(url) = &self.url else { return std::future::pending().await };
        let mut listener =
            PgListener::connect_with(&postgres_pool(postgres::options(url)?, 1)).await?;
        listener.listen(CHANNEL).await?;
        loop {
            let Ok(notice) = timeout(QUIET, listener.recv()).await else {
                let trial =
                    timeout(CONNECT_WITHIN, sqlx::raw_sql("SELECT 1").execute(&mut listener));
                trial.await.map_err(|_| Error::no_answer())??;
                continue;
            };
            let notice = notice?;
            let mut words = notice.payload().split(' ');
            if words.next() != Some(process) {
                tell(words.map(String::from).collect());
            }
        }
    }
}
