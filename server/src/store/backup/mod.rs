//! The club as JSON Lines that either engine reads: a heading, a line for each row, and a count.
//! Rooms, codes and outages are left out, since they last only for days. Devices name themselves again.

mod checks;
mod restore;

use std::io::Write;

use futures_util::TryStreamExt;
use serde_json::{Value, json};
use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Row};

use self::Kind::{Number, Text};
use super::Store;
use super::games::WHOLE_LOG;
use crate::error::{Error, Result};

const HEADING: &str = "mineshaft_club";

#[derive(Clone, Copy)]
enum Kind {
    Number,
    Text,
}

struct BackedUpTable {
    name: &'static str,
    /// The version of the schema, and of backups, that brought it.
    since: i64,
    columns: &'static [(&'static str, Kind)],
    /// Takes a row without the table's name, and says what is wrong with it.
    check: fn(&Value) -> Result<(), String>,
}

/// Each comes after those that it refers to.
const TABLES: [BackedUpTable; 11] = [
    BackedUpTable {
        name: "players",
        since: 1,
        columns: &[
            ("id", Number),
            ("name", Text),
            ("name_key", Text),
            ("password_hash", Text),
            ("banned", Number),
            ("joined", Number),
        ],
        check: checks::player,
    },
    BackedUpTable {
        name: "tokens",
        since: 1,
        columns: &[("hash", Text), ("player", Number)],
        check: checks::token,
    },
    BackedUpTable {
        name: "games",
        since: 1,
        columns: &[
            ("id", Text),
            ("player", Number),
            ("contest", Text),
            ("status", Text),
            ("began", Number),
            ("time_ms", Number),
            ("bbbv", Number),
            ("depth", Number),
            ("slot", Text),
            ("expires", Number),
            ("revision", Number),
        ],
        check: checks::game,
    },
    BackedUpTable {
        name: "logs",
        since: 1,
        columns: &[("game", Text), ("ruleset", Text), ("deal", Text), ("lines", Text)],
        check: checks::log,
    },
    BackedUpTable {
        name: "bests",
        since: 1,
        columns: &[
            ("player", Number),
            ("list", Text),
            ("score", Number),
            ("began", Number),
            ("game", Text),
            ("expires", Number),
        ],
        check: checks::best,
    },
    BackedUpTable {
        name: "dailies",
        since: 1,
        columns: &[("day", Number), ("seed", Number)],
        check: checks::daily,
    },
    BackedUpTable {
        name: "deleted_tries",
        since: 2,
        columns: &[("contest", Text), ("day", Number), ("deleted", Number)],
        check: checks::deleted_try,
    },
    BackedUpTable {
        name: "races",
        since: 2,
        columns: &[
            ("id", Text),
            ("player", Number),
            ("began", Number),
            ("ended", Number),
            ("place", Number),
            ("racers", Number),
            ("time_ms", Number),
            ("mines", Number),
            ("ruleset", Text),
            ("lines", Text),
        ],
        check: checks::race,
    },
    BackedUpTable {
        name: "race_rounds",
        since: 3,
        columns: &[("game", Text), ("round", Text), ("bots", Text)],
        check: checks::race_round,
    },
    BackedUpTable {
        name: "progress_accounts",
        since: 3,
        columns: &[("player", Number), ("is_kept", Number), ("bytes", Number)],
        check: checks::progress_account,
    },
    BackedUpTable {
        name: "progress",
        since: 3,
        columns: &[
            ("player", Number),
            ("section", Text),
            ("name", Text),
            ("number", Number),
            ("bytes", Number),
            ("body", Text),
        ],
        check: checks::progress,
    },
];

fn fault(cause: impl ToString) -> Error {
    Error::Backup(cause.to_string())
}

impl BackedUpTable {
    fn select(&self, schema_version: i64) -> String {
        let has_parts = self.name == "logs" && schema_version >= 2;
        let columns = self.columns.iter().map(|&(name, _)| match name {
            "lines" if has_parts => WHOLE_LOG,
            name => name,
        });
        format!("SELECT {} FROM {}", Vec::from_iter(columns).join(", "), self.name)
    }

    fn line(&self, row: &AnyRow) -> Result<Value> {
        let mut line = vec![json!(self.name)];
        for (index, (_, kind)) in self.columns.iter().enumerate() {
            line.push(match kind {
                Number => json!(row.try_get::<Option<i64>, _>(index)?),
                Text => json!(row.try_get::<Option<String>, _>(index)?),
            });
        }
        Ok(line.into())
    }
}

impl Store {
    /// Writes the club as it is at one moment, while play goes on. An older schema gives a backup of
    /// its own version, which the older release can restore.
    pub async fn back_up(&self, file: &mut dyn Write) -> Result<()> {
        let begin = if self.url.is_postgres() {
            "BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY"
        } else {
            "BEGIN"
        };
        let mut moment = self.readers.begin_with(begin).await?;
        let mut count = 0_u64;
        writeln!(file, "{}", json!({ HEADING: self.schema_version })).map_err(fault)?;
        for table in TABLES.iter().filter(|table| table.since <= self.schema_version) {
            let select = sqlx::query(AssertSqlSafe(table.select(self.schema_version)));
            let mut rows = select.fetch(&mut moment);
            while let Some(row) = rows.try_next().await? {
                writeln!(file, "{}", table.line(&row)?).map_err(fault)?;
                count += 1;
            }
        }
        writeln!(file, "{}", json!({ "rows": count })).map_err(fault)
    }
}
