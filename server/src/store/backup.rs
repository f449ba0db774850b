//! The club as JSON Lines that either engine reads: a heading, a line for each row, and a count.
//! Rooms are left out, since they last only a day.

use std::io::{BufRead, Write};

use futures_util::TryStreamExt;
use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, Row};

use super::{MIGRATIONS, Store};
use crate::error::{Error, Result};

/// Each table, after those that it refers to, and whether each column is a `N`umber or `T`ext.
const TABLES: [(&str, &str); 6] = [
    ("players", "NTTTNN"),
    ("tokens", "TN"),
    ("games", "TNTTNNNNTNN"),
    ("logs", "TTTT"),
    ("bests", "NTNNTN"),
    ("dailies", "NN"),
];
const HEADING: &str = "mineshaft_club";
const BYTES_IN_A_STATEMENT: usize = 1 << 20;

fn fault(cause: impl ToString) -> Error {
    Error::Backup(cause.to_string())
}

impl Store {
    /// Writes the club as it is at one moment, while play goes on.
    pub async fn back_up(&self, file: &mut dyn Write) -> Result<()> {
        let begin =
            if self.url.is_postgres() { "BEGIN ISOLATION LEVEL REPEATABLE READ" } else { "BEGIN" };
        let (mut moment, mut count) = (self.readers.begin_with(begin).await?, 0_u64);
        writeln!(file, "{}", json!({ HEADING: MIGRATIONS.len() })).map_err(fault)?;
        for (table, columns) in TABLES {
            let mut rows =
                sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table}"))).fetch(&mut *moment);
            while let Some(row) = rows.try_next().await? {
                let mut line = vec![json!(table)];
                for (index, kind) in columns.chars().enumerate() {
                    line.push(match kind {
                        'N' => json!(row.try_get::<Option<i64>, _>(index)?),
                        _ => json!(row.try_get::<Option<String>, _>(index)?),
                    });
                }
                writeln!(file, "{}", json!(line)).map_err(fault)?;
                count += 1;
            }
        }
        writeln!(file, "{}", json!({ "rows": count })).map_err(fault)
    }

    /// Replaces all of the club, or nothing if the file is damaged.
    pub async fn restore(&self, file: &mut dyn BufRead) -> Result<()> {
        let mut lines = (1..).zip(file.lines()).map(|(number, line)| {
            let damaged = || fault(format!("line {number} is not part of a club's backup"));
            let line = line.map_err(|_| damaged())?;
            Ok::<_, Error>((
                serde_json::from_str::<Value>(&line).map_err(|_| damaged())?,
                line.len(),
            ))
        });
        match lines.next().transpose()?.and_then(|(heading, _)| heading[HEADING].as_u64()) {
            Some(1) => {}
            Some(version) => return Err(Error::NewerSchema(version as i64)),
            None => return Err(fault("it is not a club's backup")),
        }
        let mut change = self.writers.begin().await?;
        for (table, _) in TABLES.into_iter().rev() {
            sqlx::query(AssertSqlSafe(format!("DELETE FROM {table}")))
                .execute(&mut *change)
                .await?;
        }
        let (mut next, mut count) = (lines.next().transpose()?, 0_u64);
        for (table, columns) in TABLES {
            let values = (1..).zip(columns.chars()).map(|(index, kind)| {
                format!(
                    "CAST(value ->> {index} AS {})",
                    if kind == 'N' { "BIGINT" } else { "TEXT" }
                )
            });
            let sql = format!(
                "INSERT INTO {table} SELECT {} FROM ELEMENTS",
                Vec::from_iter(values).join(", ")
            );
            let is_own = |(row, _): &(Value, usize)| row[0] == table;
            while next.as_ref().is_some_and(is_own) {
                let (mut rows, mut bytes) = (Vec::new(), 0);
                while let Some((row, length)) =
                    next.take_if(|row| is_own(row) && bytes < BYTES_IN_A_STATEMENT)
                {
                    rows.push(row);
                    (bytes, count, next) = (bytes + length, count + 1, lines.next().transpose()?);
                }
                let insert =
                    sqlx::query(self.with_elements(&sql)).bind(Value::from(rows).to_string());
                insert.execute(&mut *change).await?;
            }
        }
        if next.is_none_or(|(last, _)| last["rows"] != count) {
            return Err(fault("the backup is cut short or has lost lines"));
        }
        change.commit().await?;
        Ok(sqlx::query("ANALYZE").execute(&self.writers).await.map(drop)?)
    }
}
