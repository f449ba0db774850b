//! Connections to either engine that take the same statements. sqlx's own pool for that is set up by a URL
//! alone, and no URL can keep back a start-up parameter that PgBouncer refuses.

use std::time::Duration;

use futures_util::future::BoxFuture;
use futures_util::stream::{self, BoxStream};
use futures_util::{FutureExt, StreamExt, TryStreamExt};
use sqlx::any::{AnyQueryResult, AnyRow, AnyStatement, AnyTypeInfo};
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::pool::{PoolConnection, PoolOptions};
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{
    Any, ConnectOptions, Database, Either, Execute, Executor, PgConnection, PgPool, Postgres,
    Result, SqlSafeStr, SqlStr, Sqlite, SqliteConnection, SqlitePool,
};
use sqlx_core::any::AnyConnectionBackend;
use tokio::time::timeout;

pub const CONNECT_WITHIN: Duration = Duration::from_secs(5);
/// A connection that has rested this long is tried before it is used, and must answer as quickly. A firewall
/// may have dropped it without a word.
const TRIAL: Duration = Duration::from_secs(1);
/// Every statement is written to follow an index. PostgreSQL would plan it while the journals are
/// nearly empty, and go on scanning them as they grow.
const POSTGRES_SETTINGS: &str = "SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off; SET jit = off";
/// The writer's own checkpoint holds up every room, so it is left to `update_file` for as long as
/// can be. What is deleted is overwritten.
const SQLITE_SETTINGS: &str = "PRAGMA wal_autocheckpoint = 10000; PRAGMA secure_delete = ON";

#[derive(Clone)]
pub enum Options {
    Sqlite(Box<SqliteConnectOptions>),
    Postgres(Box<PgConnectOptions>),
}

#[derive(Clone, Debug)]
pub enum Pool {
    Sqlite(SqlitePool),
    Postgres(PgPool),
}

/// A transaction that is open when it is dropped is rolled back.
#[derive(Debug)]
pub struct Connection(Option<Held>);

#[derive(Debug)]
enum Held {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
    PooledSqlite(PoolConnection<Sqlite>),
    PooledPostgres(PoolConnection<Postgres>),
}

type Fetched = Result<Either<AnyQueryResult, AnyRow>>;

impl Options {
    /// Unlike a pool, this says why it cannot connect.
    pub async fn connect(&self) -> Result<Connection> {
        let connecting = async {
            let held = match self {
                Options::Sqlite(options) => Held::Sqlite(options.connect().await?),
                Options::Postgres(options) => Held::Postgres(options.connect().await?),
            };
            Ok(Connection(Some(held)))
        };
        timeout(CONNECT_WITHIN, connecting).await.map_err(|_| sqlx::Error::PoolTimedOut)?
    }

    pub fn pool(&self, size: u32) -> Pool {
        match self.clone() {
            Options::Sqlite(options) => {
                Pool::Sqlite(pool_options(size, SQLITE_SETTINGS).connect_lazy_with(*options))
            }
            Options::Postgres(options) => Pool::Postgres(postgres_pool(*options, size)),
        }
    }
}

pub fn postgres_pool(options: PgConnectOptions, size: u32) -> PgPool {
    let pool: PgPoolOptions = pool_options(size, POSTGRES_SETTINGS);
    let tried = pool.before_acquire(|connection, about| {
        Box::pin(async move {
            if about.idle_for >= TRIAL {
                let ping = sqlx::Connection::ping(connection);
                timeout(TRIAL, ping).await.map_err(|_| sqlx::Error::PoolTimedOut)??;
            }
            Ok(true)
        })
    });
    tried.connect_lazy_with(options)
}

fn pool_options<D: Database>(size: u32, settings: &'static str) -> PoolOptions<D>
where
    D::Connection: AnyConnectionBackend,
{
    let options = PoolOptions::<D>::new().max_connections(size).acquire_timeout(CONNECT_WITHIN);
    options.test_before_acquire(false).after_connect(move |connection, _| {
        let results = connection.fetch_many(settings.into_sql_str(), false, None);
        results.try_for_each(|_| std::future::ready(Ok(()))).boxed()
    })
}

impl Pool {
    pub async fn acquire(&self) -> Result<Connection> {
        let held = match self {
            Pool::Sqlite(pool) => Held::PooledSqlite(pool.acquire().await?),
            Pool::Postgres(pool) => Held::PooledPostgres(pool.acquire().await?),
        };
        Ok(Connection(Some(held)))
    }

    pub async fn begin(&self) -> Result<Connection> {
        self.begin_with("BEGIN").await
    }

    pub async fn begin_with(&self, statement: &'static str) -> Result<Connection> {
        let mut connection = self.acquire().await?;
        connection.backend().begin(Some(statement.into_sql_str())).await?;
        Ok(connection)
    }

    pub async fn close(&self) {
        match self {
            Pool::Sqlite(pool) => pool.close().await,
            Pool::Postgres(pool) => pool.close().await,
        }
    }
}

impl Connection {
    pub async fn commit(mut self) -> Result<()> {
        self.backend().commit().await
    }

    pub async fn rollback(mut self) -> Result<()> {
        self.backend().rollback().await
    }

    pub async fn migrate(&mut self, migrator: &Migrator) -> Result<(), MigrateError> {
        match self.held() {
            Held::Sqlite(connection) => migrator.run_direct(None, connection, false).await,
            Held::Postgres(connection) => migrator.run_direct(None, connection, false).await,
            Held::PooledSqlite(connection) => {
                migrator.run_direct(None, &mut **connection, false).await
            }
            Held::PooledPostgres(connection) => {
                migrator.run_direct(None, &mut **connection, false).await
            }
        }
    }

    /// For one whose settings must not go back into the pool.
    pub fn close_on_drop(&mut self) {
        match self.held() {
            Held::PooledSqlite(connection) => connection.close_on_drop(),
            Held::PooledPostgres(connection) => connection.close_on_drop(),
            Held::Sqlite(_) | Held::Postgres(_) => {}
        }
    }

    pub async fn close(mut self) -> Result<()> {
        match self.0.take() {
            Some(Held::Sqlite(connection)) => sqlx::Connection::close(connection).await,
            Some(Held::Postgres(connection)) => sqlx::Connection::close(connection).await,
            Some(Held::PooledSqlite(connection)) => connection.close().await,
            Some(Held::PooledPostgres(connection)) => connection.close().await,
            None => Ok(()),
        }
    }

    fn held(&mut self) -> &mut Held {
        self.0.as_mut().expect("only closing takes it")
    }

    fn backend(&mut self) -> &mut dyn AnyConnectionBackend {
        match self.held() {
            Held::Sqlite(connection) => connection,
            Held::Postgres(connection) => connection,
            Held::PooledSqlite(connection) => &mut **connection,
            Held::PooledPostgres(connection) => &mut **connection,
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        if self.0.is_some() && self.backend().is_in_transaction() {
            self.backend().start_rollback();
        }
    }
}

impl<'c> Executor<'c> for &'c mut Connection {
    type Database = Any;

    fn fetch_many<'e, 'q: 'e, E: 'q + Execute<'q, Any>>(
        self,
        mut query: E,
    ) -> BoxStream<'e, Fetched>
    where
        'c: 'e,
    {
        let is_persistent = query.persistent();
        match query.take_arguments() {
            Ok(arguments) => self.backend().fetch_many(query.sql(), is_persistent, arguments),
            Err(error) => stream::iter([Err(sqlx::Error::Encode(error))]).boxed(),
        }
    }

    /// The statement runs to its end, so that a write is done by the time that its row is given.
    fn fetch_optional<'e, 'q: 'e, E: 'q + Execute<'q, Any>>(
        self,
        query: E,
    ) -> BoxFuture<'e, Result<Option<AnyRow>>>
    where
        'c: 'e,
    {
        self.fetch_all(query).map(|rows| Ok(rows?.into_iter().next())).boxed()
    }

    fn prepare_with<'e>(
        self,
        sql: SqlStr,
        types: &'e [AnyTypeInfo],
    ) -> BoxFuture<'e, Result<AnyStatement>>
    where
        'c: 'e,
    {
        self.backend().prepare_with(sql, types)
    }
}

impl<'p> Executor<'p> for &'p Pool {
    type Database = Any;

    /// All rows are read before the first is given. A long result needs a connection of its own.
    fn fetch_many<'e, 'q: 'e, E: 'q + Execute<'q, Any>>(self, query: E) -> BoxStream<'e, Fetched>
    where
        'p: 'e,
    {
        let all = async move {
            match self.acquire().await {
                Ok(mut connection) => connection.fetch_many(query).collect().await,
                Err(error) => vec![Err(error)],
            }
        };
        all.map(stream::iter).flatten_stream().boxed()
    }

    fn fetch_optional<'e, 'q: 'e, E: 'q + Execute<'q, Any>>(
        self,
        query: E,
    ) -> BoxFuture<'e, Result<Option<AnyRow>>>
    where
        'p: 'e,
    {
        async move { self.acquire().await?.fetch_optional(query).await }.boxed()
    }

    fn prepare_with<'e>(
        self,
        sql: SqlStr,
        types: &'e [AnyTypeInfo],
    ) -> BoxFuture<'e, Result<AnyStatement>>
    where
        'p: 'e,
    {
        async move { self.acquire().await?.prepare_with(sql, types).await }.boxed()
    }
}
