//! Puts a backup in place of the club, in one transaction that ends only once all has been checked.

use std::io::BufRead;

use serde_json::Value;
use sqlx::AssertSqlSafe;

use super::{BackedUpTable, HEADING, Kind, TABLES, fault};
use crate::error::{Error, Result};
use crate::store::pool::Connection;
use crate::store::{Store, schema};

const BYTES_IN_A_STATEMENT: usize = 1 << 20;
/// Faults that no single row shows: a statement that finds a game's id, and what is wrong with it.
const CROSS_CHECKS: [(&str, &str); 3] = [
    (
        "SELECT id FROM games WHERE NOT EXISTS (SELECT 1 FROM logs WHERE game = id) LIMIT 1",
        "has no log",
    ),
    (
        "SELECT id FROM games JOIN logs ON game = id WHERE status = 'open' AND deal IS NULL
        AND contest IN ('easy', 'normal', 'hard', 'daily') LIMIT 1",
        "has no board",
    ),
    (
        "SELECT game FROM bests WHERE NOT EXISTS (
            SELECT 1 FROM games WHERE id = game AND games.player = bests.player AND status = 'ranked'
        ) LIMIT 1",
        "is on a leaderboard, but is no ranked game of that player",
    ),
];

struct Line {
    number: usize,
    bytes: usize,
    value: Value,
}

struct Lines<'a> {
    file: &'a mut dyn BufRead,
    number: usize,
}

impl Lines<'_> {
    /// Blank lines are skipped.
    fn next(&mut self) -> Result<Option<Line>> {
        let mut text = Vec::new();
        while text.trim_ascii().is_empty() {
            text.clear();
            self.number += 1;
            if self.file.read_until(b'\n', &mut text).map_err(fault)? == 0 {
                return Ok(None);
            }
        }
        let value = serde_json::from_slice(&text).map_err(|_| foreign(self.number))?;
        Ok(Some(Line { number: self.number, bytes: text.len(), value }))
    }
}

fn foreign(number: usize) -> Error {
    fault(format!("line {number} is not part of a club's backup"))
}

impl BackedUpTable {
    fn insert(&self) -> String {
        let names = self.columns.iter().map(|&(name, _)| name);
        let values = self.columns.iter().enumerate().map(|(index, (_, kind))| match kind {
            Kind::Number => format!("CAST(value ->> {index} AS BIGINT)"),
            Kind::Text => format!("value ->> {index}"),
        });
        format!(
            "INSERT INTO {} ({}) SELECT {} FROM ELEMENTS",
            self.name,
            Vec::from_iter(names).join(", "),
            Vec::from_iter(values).join(", ")
        )
    }

    /// Gives the line's row, without the table's name.
    fn checked_row(&self, Line { number, value, .. }: Line) -> Result<Value> {
        let Value::Array(mut row) = value else { return Err(foreign(number)) };
        let row = Value::from(row.split_off(1));
        let unreadable =
            |cause| fault(format!("line {number} is no row of {}: {cause}", self.name));
        (self.check)(&row).map_err(unreadable)?;
        Ok(row)
    }
}

impl Store {
    /// Replaces all of the club, or nothing if the file is damaged.
    pub async fn restore(&self, file: &mut dyn BufRead) -> Result<()> {
        let mut lines = Lines { file, number: 0 };
        match lines.next()?.and_then(|heading| heading.value[HEADING].as_i64()) {
            Some(1..=schema::VERSION) => {}
            Some(version @ 1..) => return Err(Error::NewerSchema(version)),
            _ => return Err(fault("it is not a club's backup")),
        }
        let mut change = self.writers.begin().await?;
        for BackedUpTable { name, .. } in TABLES.iter().rev() {
            sqlx::query(AssertSqlSafe(format!("DELETE FROM {name}"))).execute(&mut change).await?;
        }
        self.insert_rows(&mut change, &mut lines).await?;
        for (sql, cause) in CROSS_CHECKS {
            let select = sqlx::query_scalar::<_, String>(sql);
            if let Some(game) = select.fetch_optional(&mut change).await? {
                return Err(fault(format!("the game {game} {cause}")));
            }
        }
        self.give_name_keys(&mut change).await?;
        change.commit().await?;
        self.erasing.ask();
        Ok(sqlx::query("ANALYZE").execute(&self.writers).await.map(drop)?)
    }

    async fn insert_rows(&self, change: &mut Connection, lines: &mut Lines<'_>) -> Result<()> {
        let mut next = lines.next()?;
        let mut count = 0;
        for table in &TABLES {
            let is_own = |line: &Line| line.value[0] == table.name;
            while next.as_ref().is_some_and(is_own) {
                let mut rows = Vec::new();
                let mut bytes = 0;
                while let Some(line) =
                    next.take_if(|line| is_own(line) && bytes < BYTES_IN_A_STATEMENT)
                {
                    bytes += line.bytes;
                    rows.push(table.checked_row(line)?);
                    next = lines.next()?;
                }
                count += rows.len();
                let insert = sqlx::query(self.with_elements(&table.insert()));
                let inserted =
                    insert.bind(Value::from(rows).to_string()).execute(&mut *change).await;
                inserted.map_err(|error| {
                    fault(format!("its {} cannot be stored: {error}", table.name))
                })?;
            }
        }
        match next {
            Some(line) if line.value.is_array() => Err(foreign(line.number)),
            Some(line) if line.value["rows"] == count => {
                lines.next()?.map_or(Ok(()), |after| Err(foreign(after.number)))
            }
            _ => Err(fault("the backup is cut short or has lost lines")),
        }
    }
}
