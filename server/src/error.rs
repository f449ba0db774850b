use mineshaft_protocol::club::Refusal;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}", in_words(*.0))]
    Refused(Refusal),
    #[error("{0}")]
    Database(String),
    #[error("its schema is version {0}, from a newer Mineshaft, so it was left untouched")]
    NewerSchema(i64),
    #[error("{0}")]
    Backup(String),
}

impl Error {
    /// All that a player is told.
    pub fn refusal(&self) -> Refusal {
        if let Error::Refused(refusal) = self { *refusal } else { Refusal::Unavailable }
    }

    pub(crate) fn no_answer() -> Self {
        Error::Database("the database does not answer".into())
    }

    pub(crate) fn damaged(what: &str) -> Self {
        Error::Database(format!("the database holds {what} that cannot be read"))
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Error::Refused(refusal)
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        match error {
            sqlx::Error::PoolTimedOut => Error::no_answer(),
            error => Error::Database(error.to_string()),
        }
    }
}

/// For the operator and the API. The page has its own words.
fn in_words(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::Unavailable => "the club's database is not available",
        Refusal::TooFast => "too many requests",
        Refusal::NameLength => "a name has 1 to 24 characters, with a letter or a digit among them",
        Refusal::NameCharacters => "a name cannot hold invisible or control characters",
        Refusal::NameTaken => "another player has that name, or one that looks like it",
        Refusal::NoSuchPlayer => "no player has that name",
        Refusal::NoSuchGame => "no finished game has that id",
        Refusal::HiddenToday => "a daily's replays are hidden until its day ends",
        _ => "the request was refused",
    }
}
