//! Tells a club from any other database, and brings its schema up to date.

use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AssertSqlSafe, Row, SqlSafeStr};

use super::{Access, DatabaseUrl, sqlite_file};
use crate::error::{Error, Result};
use crate::store::pool::Connection;

/// Only add to the end of this list.
const MIGRATIONS: &[&str] = &[
    include_str!("../../migrations/1.sql"),
    include_str!("../../migrations/2.sql"),
    include_str!("../../migrations/3.sql"),
];
pub const VERSION: i64 = MIGRATIONS.len() as i64;
/// Other programs keep their migrations in a table of the same name.
const DESCRIPTION: &str = "club";
const MIGRATIONS_TABLE: &str = "_sqlx_migrations";

/// Gives the version that the schema has afterwards.
pub async fn prepare(
    url: &DatabaseUrl,
    access: Access,
    connection: &mut Connection,
) -> Result<i64> {
    let found = version(url, connection).await?;
    if found > VERSION {
        return Err(Error::NewerSchema(found));
    }
    if found == 0 && access < Access::Create {
        return Err(Error::NoClub);
    }
    if access == Access::Read {
        return Ok(found);
    }
    sqlite_file::make_private(url)?;
    let is_older = (1..VERSION).contains(&found);
    if is_older {
        sqlite_file::keep_copy(url, found, connection).await?;
    }
    migrate(connection).await?;
    if is_older && !url.is_postgres() {
        // Version 1 left deleted names in the file's free space.
        sqlx::raw_sql("VACUUM").execute(&mut *connection).await?;
    }
    if access == Access::Serve && !url.is_postgres() {
        sqlx::raw_sql("PRAGMA journal_mode = WAL").execute(connection).await?;
    }
    Ok(VERSION)
}

/// 0 if there is room for a club. A PostgreSQL database may be shared, but a SQLite file is not.
async fn version(url: &DatabaseUrl, connection: &mut Connection) -> Result<i64> {
    let sql = if url.is_postgres() {
        "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = ANY (current_schemas(false))"
    } else {
        "SELECT name FROM sqlite_master WHERE type = 'table'"
    };
    let tables: Vec<String> = sqlx::query_scalar(sql).fetch_all(&mut *connection).await?;
    let mut version = 0;
    if tables.iter().any(|name| name == MIGRATIONS_TABLE) {
        let select = sqlx::query("SELECT version, description FROM _sqlx_migrations");
        for row in select.fetch_all(connection).await? {
            if row.try_get::<String, _>(1)? != DESCRIPTION {
                return Err(Error::NoClub);
            }
            version = version.max(row.try_get(0)?);
        }
    }
    let has_other_tables = tables.iter().any(|name| name != MIGRATIONS_TABLE);
    if version == 0 && has_other_tables && !url.is_postgres() {
        return Err(Error::NoClub);
    }
    Ok(version)
}

async fn migrate(connection: &mut Connection) -> Result<()> {
    let migrations = (1..).zip(MIGRATIONS).map(|(version, sql)| {
        // Its checksum must not depend on how the source was checked out.
        let sql = AssertSqlSafe(sql.replace('\r', "")).into_sql_str();
        Migration::new(version, DESCRIPTION.into(), MigrationType::Simple, sql, false)
    });
    let migrator = Migrator::with_migrations(migrations.collect());
    connection.migrate(&migrator).await.map_err(|error| match error {
        MigrateError::VersionMissing(version) => Error::NewerSchema(version),
        error => Error::Database(error.to_string()),
    })
}
