//! The messages between the page and the club's server, as JSON on one WebSocket.

mod progress;
mod ranking;
mod room;
mod standings;

use mineshaft_club::{KnownCells, RoomMove};
use mineshaft_engine::Millis;
use mineshaft_engine::hidden::{Sealed, unseal};
use mineshaft_engine::log::{GameId, Log};
use mineshaft_rivals::bot::Bot;
use serde::{Deserialize, Serialize};

pub use self::progress::*;
pub use self::ranking::*;
pub use self::room::*;
pub use self::standings::*;

/// A page that was kept offline may be older than its server. It is then told to reload.
pub const VERSION: u32 = 3;
/// Relative to the page.
pub const SOCKET_PATH: &str = "api/v1/socket";
/// The server sends something at least this often.
pub const BEAT: Millis = 10_000;
/// In characters.
pub const LONGEST_NAME: usize = 24;
pub const PASSWORD_LENGTHS: std::ops::RangeInclusive<usize> = 8..=128;
pub const PAIRING_MINUTES: u64 = 10;
/// How much of ranked games one player may store in 24 hours.
pub const QUOTA_MEGABYTES: u64 = 30;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToServer {
    Hello {
        version: u32,
        token: Option<String>,
    },
    Join {
        name: String,
        code: String,
    },
    SignIn {
        name: String,
        /// Or a return code from the operator.
        password: String,
    },
    SetPassword(String),
    SignOut,
    /// Asks for a code that signs another device in.
    NewPairingCode,
    WhoseCode(String),
    Pair(String),
    /// What the list of devices calls this one.
    NameDevice(String),
    Devices,
    SignOutDevice(String),
    /// Turning it off deletes the club's copy.
    KeepProgress(bool),
    /// A part of the JSON of a [`ProgressRequest`].
    Progress {
        text: String,
        is_last: bool,
    },
    Export(ExportFrom),
    Delete,
    Home,
    Leaderboard {
        list: List,
        from: u32,
    },
    Player(String),
    Replay(GameId),
    /// Those of a whole round, by any one of its games.
    RaceReplays(GameId),
    /// Deals a game, unless the player has one open or has had today's try.
    Play(Contest),
    Resume(GameId),
    /// The log's lines from this byte on.
    Lines {
        game: GameId,
        from: usize,
        text: Sealed<String>,
    },
    FirstDig {
        game: GameId,
        cell: u32,
    },
    GiveUp(GameId),
    NewRoom(Setup),
    /// A spectator takes no seat.
    Enter {
        code: String,
        spectates: bool,
    },
    InRoom(RoomAction),
    Start,
    /// The results of the room's match of this index.
    EarlierMatch(usize),
}

/// What a member does in a room. Variant and field names are stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomAction {
    Leave,
    /// Whether they take part in the next round.
    Plays(bool),
    Configure(Setup),
    EndRound,
    /// In a race, from the next round on.
    AddBot(Bot),
    Remove(Seat),
    /// Undoes a removal.
    Readmit(Seat),
    /// The player's moves in a round, from the one of this index on.
    Moves {
        round: u32,
        from: usize,
        moves: Vec<RoomMove>,
        /// A racer's own clock, without penalties, if the last of the moves clears the board.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        finished: Option<Millis>,
    },
    Point(u32),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToPage {
    Beat,
    Welcome(Welcome),
    /// To keep, and to say in every `Hello`.
    Token(String),
    PasswordSet,
    PairingCode(String),
    CodeOf(String),
    Devices(Vec<SignedInDevice>),
    Kept(ProgressReply),
    Refused(Refusal),
    /// The name of the player for whom the wanted name could be taken.
    NameTaken(String),
    /// Lines of JSON, and where the next part starts.
    Exported {
        text: String,
        next: Option<ExportFrom>,
    },
    Home(Home),
    Leaderboard(Leaderboard),
    Player(Profile),
    Replay {
        name: String,
        log: Log,
    },
    /// In the order of their places.
    RaceReplays(Vec<RaceReplay>),
    Game(RankedGame),
    /// The answer to a first dig or a guess, for the log of this length.
    KnownCells {
        at: usize,
        known: KnownCells,
        /// On the server's clock, which stood still while it worked.
        elapsed: Millis,
    },
    /// In a run, the seed of the floor that the player has chosen.
    FloorSeed {
        floor: u32,
        seed: u32,
    },
    Result(RankedResult),
    RoomMade(String),
    Room(RoomView),
    Board(RoundBoard),
    Progress(Progress),
    EarlierMatch(Vec<Round>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Welcome {
    pub name: Option<String>,
    pub account: Option<Account>,
    pub has_password: bool,
    /// Such a player can only sign out, export and delete.
    pub is_banned: bool,
    pub needs_code: bool,
    /// The page's address on the local network, if the server listens there.
    pub local_url: Option<String>,
}

/// A ranked game as the server has it. The log's mines are those of the known.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RankedGame {
    pub contest: Contest,
    pub log: Sealed<Log>,
    /// `None` before a classic game's first dig, and in a run.
    pub known: Option<KnownCells>,
    /// On the server's clock.
    pub elapsed: Millis,
}

impl RankedGame {
    pub fn id(&self) -> GameId {
        unseal(&self.log).id
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RankedResult {
    pub game: GameSummary,
    pub placings: Vec<Placing>,
    /// For a game that was given up, so that it can go into the player's own records.
    pub abandoned: Option<Log>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Home {
    pub open: Option<GameSummary>,
    /// Today's tries at the daily board and the daily run.
    pub dailies: [Option<GameSummary>; 2],
    /// The names of the last few who have been in the club lately, and how many those are in all.
    pub present: Vec<String>,
    pub present_count: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    Outdated,
    /// The database is down or full, or the server is overloaded. It is worth trying again.
    Unavailable,
    TooFast,
    Malformed,
    NotJoined,
    Banned,
    WrongCode,
    NameLength,
    NameCharacters,
    PasswordLength,
    /// Or there is no such player, which is not told.
    WrongPassword,
    /// It is mistyped, used or too old.
    WrongPairingCode,
    ProgressNotKept,
    ProgressFull,
    NoSuchPlayer,
    NoSuchGame,
    HiddenToday,
    QuotaUsed,
    /// The game or the room has been opened in another tab or on another device.
    Elsewhere,
    NoSuchRoom,
    RoomFull,
    Removed,
    NotHost,
    TooFewPlayers,
    /// The room holds as many results as it can.
    TooManyResults,
    /// It is outside the room's limits.
    UnfitBoard,
    /// The first opening clears every such board.
    TooSparse,
    /// No such board was found that needs no guess.
    TooDense {
        mines_that_work: u32,
    },
}
