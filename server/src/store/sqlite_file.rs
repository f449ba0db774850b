//! Keeps a SQLite club's file private, current, and free of deleted names. On PostgreSQL, all of
//! this does nothing.

use std::fs::{self, DirBuilder, OpenOptions};
use std::io;

#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use mineshaft_engine::Millis;
use sqlx::Row;

use super::{Access, DatabaseUrl, Store};
use crate::error::{Error, Result};
use crate::store::pool::Connection;
use crate::{log, now};

/// Erasing takes longer the more players there are, so no client may cause it more often.
const BETWEEN_ERASINGS: Millis = 3_000;
/// SQLite overwrites a deleted row, but not the copies that it left behind as it moved rows between
/// pages, or the samples in its statistics. Writing the table afresh overwrites all of its pages.
const REWRITE_PLAYERS: &str = "PRAGMA foreign_keys = OFF; PRAGMA temp_store = MEMORY;
    BEGIN IMMEDIATE;
    CREATE TEMP TABLE kept AS SELECT * FROM players;
    DELETE FROM players;
    INSERT INTO players SELECT * FROM kept;
    DROP TABLE IF EXISTS sqlite_stat4;
    COMMIT;
    PRAGMA busy_timeout = 100";

/// Whether the file may hold a name that no player has any more.
#[derive(Default)]
pub struct Erasing {
    is_wanted: AtomicBool,
    last: AtomicU64,
}

impl Erasing {
    pub fn ask(&self) {
        self.is_wanted.store(true, Ordering::Relaxed);
    }
}

impl Store {
    /// Copies the write-ahead log into the file, without holding up any writer.
    pub async fn update_file(&self) -> Result<()> {
        if self.url.is_postgres() {
            return Ok(());
        }
        if now() >= self.erasing.last.load(Ordering::Relaxed) + BETWEEN_ERASINGS {
            self.erase_old_names().await?;
        }
        sqlx::query("PRAGMA wal_checkpoint(PASSIVE)").execute(&self.readers).await?;
        Ok(())
    }

    pub(super) async fn erase_old_names(&self) -> Result<()> {
        if self.url.is_postgres() || !self.erasing.is_wanted.swap(false, Ordering::Relaxed) {
            return Ok(());
        }
        self.erasing.last.store(now(), Ordering::Relaxed);
        let is_erased = self.rewrite_players().await;
        if !matches!(is_erased, Ok(true)) {
            self.erasing.ask();
        }
        is_erased.map(drop)
    }

    /// Gives whether the log could be emptied, which a running backup prevents.
    async fn rewrite_players(&self) -> Result<bool> {
        let mut connection = self.writers.acquire().await?;
        connection.close_on_drop();
        sqlx::raw_sql(REWRITE_PLAYERS).execute(&mut connection).await?;
        let checkpoint = sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)");
        let is_busy = checkpoint.fetch_one(&mut connection).await?.try_get::<i64, _>(0)? != 0;
        connection.close().await?;
        Ok(!is_busy)
    }
}

/// Makes an empty file if there is none, so that it is private from its first byte.
pub fn create(url: &DatabaseUrl) -> Result<()> {
    let DatabaseUrl::Sqlite(path) = url else { return Ok(()) };
    let mut folders = DirBuilder::new();
    #[cfg(unix)]
    folders.mode(0o700);
    folders.recursive(true).create(path.parent().unwrap_or(Path::new("")))?;
    match create_private(path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(()),
        created => Ok(created?),
    }
}

/// For a club that was made readable by all. SQLite gives new logs the file's own permissions.
pub fn make_private(url: &DatabaseUrl) -> Result<()> {
    #[cfg(unix)]
    if let DatabaseUrl::Sqlite(path) = url {
        let path = path.canonicalize()?;
        for path in ["", "-wal", "-shm", "-journal"].map(|ending| with_ending(&path, ending)) {
            let Ok(metadata) = fs::metadata(&path) else { continue };
            let mode = metadata.permissions().mode();
            if mode & 0o077 != 0
                && let Err(error) =
                    fs::set_permissions(&path, PermissionsExt::from_mode(mode & 0o700))
            {
                // Some file systems have no permissions, and the file may be another user's.
                log(&format!("cannot make {} private: {error}", path.display()));
            }
        }
    }
    Ok(())
}

/// The copy appears only once it is whole.
pub async fn keep_copy(url: &DatabaseUrl, version: i64, connection: &mut Connection) -> Result<()> {
    let DatabaseUrl::Sqlite(path) = url else { return Ok(()) };
    let copy = with_ending(&std::path::absolute(path)?, &format!(".v{version}"));
    let partial = with_ending(&copy, ".partial");
    let copied = async {
        let _ = fs::remove_file(&partial);
        create_private(&partial)?;
        sqlx::query("VACUUM INTO $1").bind(&*partial.to_string_lossy()).execute(connection).await?;
        OpenOptions::new().write(true).open(&partial)?.sync_all()?;
        Ok::<_, Error>(fs::rename(&partial, &copy)?)
    };
    if let Err(error) = copied.await {
        let _ = fs::remove_file(&partial);
        return Err(Error::Database(format!("no copy could be kept before migrating it: {error}")));
    }
    log(&format!(
        "migrating the database. {} is a copy of it as it was; delete that once all is well",
        copy.display()
    ));
    Ok(())
}

/// With no write-ahead log, the file can be read without making files beside it.
pub async fn put_log_away(url: &DatabaseUrl) -> Result<()> {
    if url.is_postgres() {
        return Ok(());
    }
    let mut connection = url.options(Access::Change)?.connect().await?;
    sqlx::raw_sql("PRAGMA busy_timeout = 500; PRAGMA wal_checkpoint(FULL)")
        .execute(&mut connection)
        .await?;
    // This fails while another program has the file open, and the file is current all the same.
    let _ = sqlx::raw_sql("PRAGMA journal_mode = DELETE").execute(&mut connection).await;
    Ok(connection.close().await?)
}

fn create_private(path: &Path) -> io::Result<()> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    options.mode(0o600);
    options.write(true).create_new(true).open(path).map(drop)
}

fn with_ending(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}
