//! All of the club's SQL. The same statements run on SQLite and on PostgreSQL.

mod backup;
mod devices;
mod games;
mod leaderboards;
mod name_keys;
mod players;
mod pool;
mod postgres;
mod progress;
mod races;
mod rooms;
mod schema;
mod sqlite_file;
mod uptime;
mod url;
mod visits;

use std::sync::Arc;

use sqlx::AssertSqlSafe;

pub use self::games::StoredGame;
pub use self::players::Player;
use self::pool::Pool;
pub use self::races::{BotResult, KeptRace};
pub use self::rooms::RoomEntry;
use self::sqlite_file::Erasing;
pub use self::url::DatabaseUrl;
use crate::error::{Error, Result};

const POSTGRES_CONNECTIONS: u32 = 10;
const SQLITE_READERS: u32 = 4;

/// What opening a database may do to it. Each allows what those before it do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Access {
    /// Nothing is written, so the schema may be an older one.
    Read,
    /// The schema is brought up to date.
    Change,
    /// A club is made if there is none.
    Create,
    Serve,
}

#[derive(Clone)]
pub struct Store {
    url: DatabaseUrl,
    access: Access,
    schema_version: i64,
    readers: Pool,
    /// SQLite has one writer at a time. Queueing for it here is faster than retrying there.
    writers: Pool,
    erasing: Arc<Erasing>,
}

impl Store {
    pub async fn open(url: &DatabaseUrl, access: Access) -> Result<Self> {
        let opened = Self::connect(url, access).await;
        opened.map_err(|error| Error::Database(format!("cannot open the database {url}: {error}")))
    }

    /// Leaves all of a SQLite club in its one file.
    pub async fn close(&self) -> Result<()> {
        let erased = self.erase_old_names().await;
        self.readers.close().await;
        self.writers.close().await;
        if self.access == Access::Serve {
            sqlite_file::put_log_away(&self.url).await?;
        }
        erased
    }

    pub async fn ping(&self) -> Result<()> {
        sqlx::query("SELECT day FROM dailies LIMIT 1").fetch_optional(&self.readers).await?;
        Ok(())
    }

    async fn connect(url: &DatabaseUrl, access: Access) -> Result<Self> {
        if access >= Access::Create {
            sqlite_file::create(url)?;
        }
        let options = url.options(access)?;
        let mut connection = options.connect().await?;
        if url.is_postgres() {
            postgres::check_sessions(&mut connection, &options).await?;
        }
        let prepared = schema::prepare(url, access, &mut connection).await;
        connection.close().await?;
        let schema_version = prepared?;
        let readers =
            options.pool(if url.is_postgres() { POSTGRES_CONNECTIONS } else { SQLITE_READERS });
        let writers = if url.is_postgres() { readers.clone() } else { options.pool(1) };
        let erasing = Arc::default();
        let store = Self { url: url.clone(), access, schema_version, readers, writers, erasing };
        if access >= Access::Change {
            let mut change = store.writers.begin().await?;
            store.give_name_keys(&mut change).await?;
            change.commit().await?;
        }
        if access == Access::Serve {
            // The last server may have been killed before it came to this.
            store.erasing.ask();
        }
        Ok(store)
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
