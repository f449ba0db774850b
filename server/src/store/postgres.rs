//! What it takes to use the PostgreSQL that providers sell: their addresses, and their poolers.

use sqlx::Row;
use sqlx::postgres::{PgConnectOptions, PgSslMode};

use super::pool::{Connection, Options};
use crate::error::{Error, Result};

/// In an address, this asks for the system's own certificates, which are always trusted.
const SYSTEM_ROOTS: &str = "sslrootcert=system";
const SHARED_SESSIONS: &str = "its pooler lends a connection for one transaction at a time. The club needs \
    a session of its own for its notices and its prepared statements, so use the pooler's session mode, or the \
    database's direct address";

/// The certificate is checked as psql would check it for this address.
pub fn options(url: &str) -> Result<PgConnectOptions> {
    let wants_system_roots = url.contains(SYSTEM_ROOTS);
    let options: PgConnectOptions = url.replace(SYSTEM_ROOTS, "").parse()?;
    let has_root = url.contains("sslrootcert=") || std::env::var_os("PGSSLROOTCERT").is_some();
    let mode = match options.get_ssl_mode() {
        _ if wants_system_roots => PgSslMode::VerifyFull,
        PgSslMode::Require if has_root => PgSslMode::VerifyCa,
        PgSslMode::Allow => PgSslMode::Prefer,
        mode => mode,
    };
    // PgBouncer refuses this parameter, and the club stores no fractions.
    Ok(options.ssl_mode(mode).extra_float_digits(None))
}

/// Each of two connections must keep one process of the database to itself.
pub async fn check_sessions(first: &mut Connection, options: &Options) -> Result<()> {
    let mut second = options.connect().await?;
    let processes = [process(first).await?, process(&mut second).await?, process(first).await?];
    second.close().await?;
    let is_own = processes[0] != processes[1] && processes[0] == processes[2];
    if is_own { Ok(()) } else { Err(Error::Database(SHARED_SESSIONS.into())) }
}

async fn process(connection: &mut Connection) -> Result<i64> {
    let select = sqlx::raw_sql("SELECT CAST(pg_backend_pid() AS BIGINT)");
    Ok(select.fetch_one(connection).await?.try_get(0)?)
}
