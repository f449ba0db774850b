use std::ops::Range;

use mineshaft_rules::{Layout, Position, Recording, Spec};

use crate::{Date, Error};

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
    /// Games in their file's order. In one that was read, at least one is sound.
    Series(Vec<SeriesGame>),
}

/// One game of a series.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SeriesGame {
    /// The bytes of the file that hold it.
    pub span: Range<usize>,
    /// The game, or why it cannot be read.
    pub replay: Result<Replay, Error>,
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
    /// The mines were moved so that every forced guess survived.
    Mercy,
    /// The mines were moved so that every forced guess survived, and any other lost.
    Strict,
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
            Content::Position(_) | Content::Series(_) => None,
        }
    }

    /// What the player sees: at the end of a replay or of a series, or all covered for a bare board.
    pub fn position(&self) -> Position {
        let at_end = |replay: &Replay| {
            let mut playback = replay.recording.play();
            playback.finish();
            playback.game().position()
        };
        match self {
            Content::Replay(replay) => at_end(replay),
            Content::Series(games) => {
                let last = games.iter().rev().find_map(|game| game.replay.as_ref().ok());
                last.map_or_else(|| Position::covered(Spec::EASY.grid(), 0), at_end)
            }
            Content::Board(_, Some(position)) | Content::Position(position) => position.clone(),
            Content::Board(layout, None) => Position::covered(layout.grid(), layout.spec().mines()),
        }
    }
}
