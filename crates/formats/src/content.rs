use mineshaft_rules::{Layout, Position, Recording};

use crate::Date;

/// What a file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Content {
    /// A whole game.
    Replay(Replay),
    /// Where the mines lie, and perhaps a position that fits them.
    Board(Layout, Option<Position>),
    /// What a player sees, and no more.
    Position(Position),
}

/// A recording, and what its file says about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    /// The game.
    pub recording: Recording,
    /// Empty if unknown. Names that are read hold no control characters.
    pub player: String,
    /// The program that wrote the file. Files that we write name Mineshaft.
    pub program: String,
    /// When the game began.
    pub date: Option<Date>,
    /// How its board came about.
    pub mode: Mode,
    /// Whether the player had help.
    pub assisted: bool,
}

/// How a game's board came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// The mines fell at random.
    Classic,
    /// It was dealt to need no guess.
    NoGuess,
    /// The player may have seen it before.
    KnownBoard,
}

impl Replay {
    /// An unassisted classic game by nobody in particular.
    pub fn new(recording: Recording) -> Self {
        let (player, program) = Default::default();
        Self { recording, player, program, date: None, mode: Mode::Classic, assisted: false }
    }
}

impl Content {
    /// Where the mines lie, if that is known.
    pub fn layout(&self) -> Option<&Layout> {
        match self {
            Content::Replay(replay) => Some(&replay.recording.layout),
            Content::Board(layout, _) => Some(layout),
            Content::Position(_) => None,
        }
    }

    /// What the player sees: at the end of a replay, or all covered for a bare board.
    pub fn position(&self) -> Position {
        match self {
            Content::Replay(replay) => {
                let mut playback = replay.recording.play();
                playback.finish();
                playback.game().position()
            }
            Content::Board(_, Some(position)) | Content::Position(position) => position.clone(),
            Content::Board(layout, None) => Position::covered(layout.grid(), layout.spec().mines()),
        }
    }
}
