use mineshaft_protocol::club::Refusal;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}", in_words(*.0))]
    Refused(Refusal),
    #[error("another player is called {0}, and that name is the same or looks like it")]
    NameTaken(String),
    #[error("{0}")]
    Database(String),
    #[error("the database holds {0} that cannot be read")]
    Damaged(&'static str),
    #[error("it is not a Mineshaft club, so it was left untouched")]
    NoClub,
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

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Error::Database(error.to_string())
    }
}

/// For the operator and the API. The page has its own words.
fn in_words(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::Unavailable => "the club's database is not available",
        Refusal::TooFast => "too many requests",
        Refusal::NameLength => "a name has 1 to 24 characters, with a letter or a digit among them",
        Refusal::NameCharacters => "a name cannot hold invisible or control characters",
        Refusal::WrongCode => "this club has a join code; send it as Authorization: Bearer CODE",
        Refusal::NoSuchPlayer => "no player has that name",
        Refusal::NoSuchGame => "no finished game has that id",
        Refusal::HiddenToday => "a daily's replays are hidden until its day ends",
        _ => "the request was refused",
    }
}
