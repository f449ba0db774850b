//! Where the database is.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use directories::ProjectDirs;
use sqlx::sqlite::SqliteConnectOptions;

use super::pool::Options;
use super::{Access, postgres};
use crate::error::{Error, Result};

/// It prints without its password.
#[derive(Clone)]
pub enum DatabaseUrl {
    Sqlite(PathBuf),
    Postgres(String),
}

impl DatabaseUrl {
    /// With none, it is SQLite in the user's data folder.
    pub(crate) fn or_default(url: Option<Self>) -> Result<Self> {
        let in_data_folder = || {
            Some(Self::Sqlite(
                ProjectDirs::from("", "", "Mineshaft")?.data_dir().join("club.sqlite"),
            ))
        };
        let fault = "cannot open a database, as this user has no data folder; give --database";
        url.or_else(in_data_folder).ok_or(Error::Database(fault.into()))
    }

    pub(super) fn is_postgres(&self) -> bool {
        matches!(self, Self::Postgres(_))
    }

    pub(super) fn options(&self, access: Access) -> Result<Options> {
        Ok(match self {
            Self::Postgres(url) => Options::Postgres(postgres::options(url)?.into()),
            Self::Sqlite(path) => {
                let options = SqliteConnectOptions::new().filename(path);
                Options::Sqlite(options.read_only(access == Access::Read).into())
            }
        })
    }
}

impl FromStr for DatabaseUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim().split_once(':') {
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres(text.trim().into())),
            Some(("sqlite", ":memory:")) => Err("the club needs a file, as in sqlite:club.sqlite"),
            Some(("sqlite", path)) if !path.is_empty() => {
                Ok(Self::Sqlite(path.strip_prefix("//").unwrap_or(path).into()))
            }
            _ => Err("a database is sqlite:PATH or postgres://USER@HOST/NAME"),
        }
    }
}

impl fmt::Display for DatabaseUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => write!(f, "sqlite:{}", path.display()),
            Self::Postgres(url) => write!(f, "postgres://{}", host_and_name(url).unwrap_or("…")),
        }
    }
}

/// `None` if an `@` comes after the host would end, since that may still be part of a password.
fn host_and_name(url: &str) -> Option<&str> {
    let (_, rest) = url.split_once("//")?;
    let host_end = rest.find(['/', '?', '#']).unwrap_or(rest.len());
    if rest[host_end..].contains('@') {
        return None;
    }
    rest.rsplit('@').next()?.split(['?', '#']).next()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_part_of_a_password_is_shown() {
        for (url, shown) in [
            ("postgres://club:hunter@two@db:5432/club", "postgres://db:5432/club"),
            ("postgresql://db/club?password=hunter", "postgres://db/club"),
            ("postgres://db/club?password=hunter@two", "postgres://…"),
            ("postgres://club:hunter@two/three@db/club", "postgres://…"),
            ("postgres://club:hunter?two@db/club", "postgres://…"),
            ("postgres:club:hunter@db", "postgres://…"),
        ] {
            assert_eq!(url.parse::<DatabaseUrl>().unwrap().to_string(), shown);
        }
    }
}
