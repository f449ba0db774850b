//! Players' solo progress. Every statement names the player, and none reads a body's content.

use std::collections::HashMap;

use mineshaft_protocol::club::{
    Change, Cursor, LONGEST_BODY, Page, ProgressReply, Refusal, Section, Usage,
};
use serde_json::json;

use super::Store;
use super::pool::Connection;
use crate::error::Result;
use crate::secrets;

const ITEMS_IN_A_PAGE: i64 = 1_000;
const BYTES_IN_A_PAGE: i64 = 1 << 20;
/// What an item counts toward the quota, besides its body.
const ITEM_BYTES: i64 = 100;
/// Each write skips up to this many numbers by chance, so that one after a restore meets no old head.
const GAP: u64 = 1 << 20;
/// The heads of about 100,000 writes are kept. A device that is further behind starts over.
const HEADS_KEPT: i64 = 50_000 * GAP as i64;

impl Store {
    /// Turning it off deletes all that was kept.
    pub async fn set_keeps_progress(&self, player: i64, is_kept: bool) -> Result<()> {
        let mut change = self.writers.begin().await?;
        if !is_kept {
            let delete = sqlx::query("DELETE FROM progress_accounts WHERE player = $1");
            delete.bind(player).execute(&mut change).await?;
        }
        let sql = "INSERT INTO progress_accounts VALUES ($1, $2, 0) ON CONFLICT (player) DO UPDATE SET is_kept = $2";
        sqlx::query(sql).bind(player).bind(i64::from(is_kept)).execute(&mut change).await?;
        Ok(change.commit().await?)
    }

    pub async fn read_progress(
        &self,
        player: i64,
        section: Section,
        cursor: Cursor,
        counts_rest: bool,
        quota: u64,
    ) -> Result<Page> {
        let mut connection = self.readers.acquire().await?;
        let mut own = OwnSection { connection: &mut connection, player, section };
        let used = own.used_bytes().await?;
        let head = own.head().await?;
        let starts_over =
            cursor.head != 0 && cursor.head as i64 != head && !own.had_head(cursor.head).await?;
        let from = if starts_over { 0 } else { cursor.read.min(cursor.head) as i64 };
        let read = own.end_of_page(from, head).await?;
        Ok(Page {
            items: own.items(from, read).await?,
            rest: if counts_rest { own.count_after(read).await? } else { 0 },
            cursor: Cursor { read: read as u64, head: head as u64 },
            starts_over,
            usage: Usage { used: used as u64, quota },
        })
    }

    /// A page of names and bodies, and the number after which the next begins.
    pub async fn progress_after(
        &self,
        player: i64,
        section: Section,
        after: u64,
    ) -> Result<(Vec<(String, String)>, Option<u64>)> {
        let mut connection = self.readers.acquire().await?;
        let mut own = OwnSection { connection: &mut connection, player, section };
        let head = own.head().await?;
        let end = own.end_of_page(after as i64, head).await?;
        Ok((own.items(after as i64, end).await?, (end < head).then_some(end as u64)))
    }

    /// All of it is taken, or none. A write that frees room is taken even above the quota.
    pub async fn write_progress(
        &self,
        player: i64,
        section: Section,
        known_head: u64,
        changes: Vec<Change>,
        quota: u64,
    ) -> Result<ProgressReply> {
        let mut change = self.writers.begin().await?;
        // This holds off the player's other devices until the end.
        let sql = "UPDATE progress_accounts SET is_kept = 1 WHERE player = $1 AND is_kept = 1 RETURNING bytes";
        let used =
            sqlx::query_scalar::<_, i64>(sql).bind(player).fetch_optional(&mut change).await?;
        let used = used.ok_or(Refusal::ProgressNotKept)?;
        let mut own = OwnSection { connection: &mut change, player, section };
        let head = own.head().await?;
        if head as u64 != known_head {
            return Ok(ProgressReply::Behind);
        }
        let old_sizes = self.sizes(&mut own, &changes).await?;
        let mut growth = -old_sizes.values().sum::<i64>();
        let mut number = head + (secrets::random() % GAP) as i64;
        let mut rows = Vec::new();
        for change in changes {
            let body = own.body_after(&change).await?;
            let bytes = body.len() as i64 + ITEM_BYTES;
            growth += bytes;
            number += 1;
            rows.push((change.name, number, bytes, body));
        }
        if growth > 0 && (used + growth) as u64 > quota {
            return Err(Refusal::ProgressFull.into());
        }
        let sql = "INSERT INTO progress SELECT $2, $3, value ->> 0, CAST(value ->> 1 AS BIGINT),
                CAST(value ->> 2 AS BIGINT), value ->> 3 FROM ELEMENTS WHERE true
            ON CONFLICT (player, section, name)
            DO UPDATE SET number = excluded.number, bytes = excluded.bytes, body = excluded.body";
        let insert = sqlx::query(self.with_elements(sql)).bind(json!(rows).to_string());
        insert.bind(player).bind(section.name()).execute(&mut *own.connection).await?;
        own.remember_head(head).await?;
        let update =
            sqlx::query("UPDATE progress_accounts SET bytes = bytes + $2 WHERE player = $1");
        update.bind(player).bind(growth).execute(&mut change).await?;
        change.commit().await?;
        Ok(ProgressReply::Written(number as u64))
    }

    /// Of those that are stored already.
    async fn sizes(
        &self,
        own: &mut OwnSection<'_>,
        changes: &[Change],
    ) -> Result<HashMap<String, i64>> {
        let sql = "SELECT name, bytes FROM ELEMENTS AS wanted CROSS JOIN progress
            WHERE player = $2 AND section = $3 AND name = wanted.value ->> 0";
        let names = json!(Vec::from_iter(changes.iter().map(|change| [&change.name])));
        let select = sqlx::query_as(self.with_elements(sql)).bind(names.to_string());
        let select = select.bind(own.player).bind(own.section.name());
        Ok(HashMap::from_iter(select.fetch_all(&mut *own.connection).await?))
    }
}

struct OwnSection<'a> {
    connection: &'a mut Connection,
    player: i64,
    section: Section,
}

impl OwnSection<'_> {
    async fn used_bytes(&mut self) -> Result<i64> {
        let select = sqlx::query_scalar(
            "SELECT bytes FROM progress_accounts WHERE player = $1 AND is_kept = 1",
        );
        let used = select.bind(self.player).fetch_optional(&mut *self.connection).await?;
        Ok(used.ok_or(Refusal::ProgressNotKept)?)
    }

    async fn head(&mut self) -> Result<i64> {
        let sql = "SELECT number FROM progress WHERE player = $1 AND section = $2 ORDER BY number DESC LIMIT 1";
        let select = sqlx::query_scalar(sql).bind(self.player).bind(self.section.name());
        Ok(select.fetch_optional(&mut *self.connection).await?.unwrap_or(0))
    }

    async fn had_head(&mut self, head: u64) -> Result<bool> {
        let sql =
            "SELECT head FROM progress_heads WHERE player = $1 AND section = $2 AND head = $3";
        let select = sqlx::query(sql).bind(self.player).bind(self.section.name()).bind(head as i64);
        Ok(select.fetch_optional(&mut *self.connection).await?.is_some())
    }

    async fn remember_head(&mut self, head: i64) -> Result<()> {
        let statements = [
            ("INSERT INTO progress_heads VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", head),
            (
                "DELETE FROM progress_heads WHERE player = $1 AND section = $2 AND head < $3",
                head - HEADS_KEPT,
            ),
        ];
        for (sql, number) in statements {
            let statement =
                sqlx::query(sql).bind(self.player).bind(self.section.name()).bind(number);
            statement.execute(&mut *self.connection).await?;
        }
        Ok(())
    }

    /// The number of the last item of the page that follows `from`, or the head if that page is the last.
    async fn end_of_page(&mut self, from: i64, head: i64) -> Result<i64> {
        let sql = "SELECT number, bytes FROM progress WHERE player = $1 AND section = $2
            AND number > $3 AND number <= $4 ORDER BY number LIMIT $5";
        let select =
            sqlx::query_as::<_, (i64, i64)>(sql).bind(self.player).bind(self.section.name());
        let sizes = select
            .bind(from)
            .bind(head)
            .bind(ITEMS_IN_A_PAGE)
            .fetch_all(&mut *self.connection)
            .await?;
        let mut total = 0;
        for (count, (number, bytes)) in (1..).zip(sizes) {
            total += bytes;
            if total >= BYTES_IN_A_PAGE || count == ITEMS_IN_A_PAGE {
                return Ok(number);
            }
        }
        Ok(head)
    }

    async fn items(&mut self, from: i64, to: i64) -> Result<Vec<(String, String)>> {
        let sql = "SELECT name, body FROM progress WHERE player = $1 AND section = $2
            AND number > $3 AND number <= $4 ORDER BY number";
        let select = sqlx::query_as(sql).bind(self.player).bind(self.section.name());
        Ok(select.bind(from).bind(to).fetch_all(&mut *self.connection).await?)
    }

    async fn count_after(&mut self, number: i64) -> Result<u32> {
        let sql =
            "SELECT COUNT(*) FROM progress WHERE player = $1 AND section = $2 AND number > $3";
        let select = sqlx::query_scalar::<_, i64>(sql).bind(self.player).bind(self.section.name());
        Ok(select.bind(number).fetch_one(&mut *self.connection).await? as u32)
    }

    async fn body_after(&mut self, Change { name, kept, text }: &Change) -> Result<String> {
        let mut old = String::new();
        if *kept > 0 {
            let sql = "SELECT body FROM progress WHERE player = $1 AND section = $2 AND name = $3";
            let select =
                sqlx::query_scalar(sql).bind(self.player).bind(self.section.name()).bind(name);
            old = select.fetch_optional(&mut *self.connection).await?.unwrap_or_default();
        }
        let body = [old.get(..*kept).ok_or(Refusal::Malformed)?, text].concat();
        if body.len() > LONGEST_BODY { Err(Refusal::ProgressFull.into()) } else { Ok(body) }
    }
}
