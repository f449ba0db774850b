//! All of the club's SQL. The same statements run on SQLite and on PostgreSQL.

mod backup;
mod games;
mod leaderboards;
mod players;
mod rooms;
mod url;

use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, AnyPool, AssertSqlSafe, Connection, SqlSafeStr};

pub use self::games::StoredGame;
pub use self::players::Player;
pub use self::rooms::RoomEntry;
pub use self::url::DatabaseUrl;
use crate::error::{Error, Result};

/// The schema's version is the length of this list. Only add to its end.
const MIGRATIONS: &[&str] = &[include_str!("../../migrations/1.sql")];
const CONNECT_WITHIN: Duration = Duration::from_secs(5);
const POSTGRES_CONNECTIONS: u32 = 10;
const SQLITE_READERS: u32 = 4;
/// Every statement is written to follow an index. PostgreSQL would plan it while the journals are
/// nearly empty, and go on scanning them as they grow.
const POSTGRES_SETTINGS: &str = "SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off; SET jit = off";
/// A checkpoint holds up every room, and takes about as long after many turns as after a few.
const SQLITE_SETTINGS: &str = "PRAGMA wal_autocheckpoint = 10000";

#[derive(Clone)]
pub struct Store {
    url: DatabaseUrl,
    readers: AnyPool,
    /// SQLite has one writer at a time. Queueing for it here is faster than retrying there.
    writers: AnyPool,
}

impl Store {
    /// Brings the schema up to date. Without `may_create`, SQLite's file must exist.
    pub async fn open(url: &DatabaseUrl, may_create: bool) -> Result<Self> {
        let opened = tokio::time::timeout(CONNECT_WITHIN, connect(url, may_create)).await;
        let ready = async {
            let (text, mut connection) = opened.map_err(|_| Error::no_answer())??;
            migrate(&mut connection).await?;
            if !url.is_postgres() {
                sqlx::query("PRAGMA journal_mode = WAL").execute(&mut connection).await?;
            }
            connection.close().await?;
            let pool = |size| {
                let options =
                    AnyPoolOptions::new().max_connections(size).acquire_timeout(CONNECT_WITHIN);
                let settings = if url.is_postgres() { POSTGRES_SETTINGS } else { SQLITE_SETTINGS };
                options
                    .test_before_acquire(url.is_postgres())
                    .after_connect(move |connection, _| {
                        Box::pin(async move {
                            sqlx::raw_sql(settings).execute(connection).await.map(drop)
                        })
                    })
                    .connect_lazy(&text)
            };
            let readers =
                pool(if url.is_postgres() { POSTGRES_CONNECTIONS } else { SQLITE_READERS })?;
            let writers = if url.is_postgres() { readers.clone() } else { pool(1)? };
            Ok::<_, Error>(Self { url: url.clone(), readers, writers })
        };
        ready
            .await
            .map_err(|error| Error::Database(format!("cannot open the database {url}: {error}")))
    }

    pub async fn ping(&self) -> Result<()> {
        sqlx::query("SELECT day FROM dailies LIMIT 1").fetch_optional(&self.readers).await?;
        Ok(())
    }

    /// Puts the elements of the JSON array `$1` in place of `ELEMENTS`, as a table with the column
    /// `value`. So one statement takes any number of rows.
    fn with_elements(&self, sql: &str) -> AssertSqlSafe<String> {
        let table = if self.url.is_postgres() {
            "jsonb_array_elements(CAST($1 AS jsonb))"
        } else {
            "json_each($1)"
        };
        AssertSqlSafe(sql.replace("ELEMENTS", table))
    }
}

async fn connect(url: &DatabaseUrl, may_create: bool) -> Result<(String, AnyConnection)> {
    sqlx::any::install_default_drivers();
    let text = url.for_connecting(may_create)?;
    let connection = AnyConnection::connect(&text).await?;
    Ok((text, connection))
}

async fn migrate(connection: &mut AnyConnection) -> Result<()> {
    let migrations = (1..).zip(MIGRATIONS).map(|(version, sql)| {
        // Its checksum must not depend on how the source was checked out.
        let sql = AssertSqlSafe(sql.replace('\r', "")).into_sql_str();
        Migration::new(version, "club".into(), MigrationType::Simple, sql, false)
    });
    let migrator = Migrator::with_migrations(migrations.collect());
    migrator.run_direct(None, connection, false).await.map_err(|error| match error {
        MigrateError::VersionMissing(version) => Error::NewerSchema(version),
        error => Error::Database(error.to_string()),
    })
}

fn is_duplicate(error: &sqlx::Error) -> bool {
    error.as_database_error().is_some_and(|error| error.is_unique_violation())
}
