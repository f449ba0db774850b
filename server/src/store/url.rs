//! Where the database is.

use std::path::PathBuf;
use std::str::FromStr;
use std::{fmt, fs};

use directories::ProjectDirs;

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

    pub(super) fn for_connecting(&self, may_create: bool) -> Result<String> {
        let path = match self {
            Self::Postgres(url) => return Ok(url.clone()),
            Self::Sqlite(path) => path,
        };
        if let Some(folder) = path.parent().filter(|_| may_create) {
            fs::create_dir_all(folder).map_err(|error| Error::Database(error.to_string()))?;
        }
        let escaped =
            path.to_string_lossy().replace('%', "%25").replace('?', "%3F").replace('#', "%23");
        Ok(format!("sqlite:{escaped}?mode={}", if may_create { "rwc" } else { "rw" }))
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
            _ => Err("a database is sqlite:PATH or postgres://USER:PASSWORD@HOST/NAME"),
        }
    }
}

impl fmt::Display for DatabaseUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => write!(f, "sqlite:{}", path.display()),
            Self::Postgres(url) => {
                let after_user =
                    url.rsplit_once('@').or(url.split_once("//")).map_or("", |split| split.1);
                write!(f, "postgres://{}", after_user.split('?').next().unwrap_or_default())
            }
        }
    }
}
