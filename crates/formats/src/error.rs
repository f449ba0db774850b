use std::fmt;

use mineshaft_rules::{BoardError, Grid};
use mineshaft_text::Lang;

use crate::Format;
use crate::messages::Messages;

/// Why a file cannot be read or written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    format: Option<Format>,
    place: Option<Place>,
    /// In each language.
    cause: Box<[String; Lang::ALL.len()]>,
}

/// Where in a file a fault lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// Counted from 0.
    Byte(usize),
    /// Counted from 1.
    Line(usize),
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// The format that was being read or written, if one was recognised.
    pub fn format(&self) -> Option<Format> {
        self.format
    }

    /// Where the fault lies, if at any one place.
    pub fn place(&self) -> Option<Place> {
        self.place
    }

    /// The message in the language of a tag such as `zh-CN`, or else in English.
    pub fn message(&self, language: &str) -> String {
        let lang = Lang::from_tag(language).unwrap_or(Lang::En);
        let cause = &self.cause[lang as usize];
        match (self.format, self.place) {
            (Some(format), Some(Place::Byte(byte))) => lang.file_fault_at_byte(format, byte, cause),
            (Some(format), Some(Place::Line(line))) => lang.file_fault_at_line(format, line, cause),
            (Some(format), None) => lang.file_fault(format, cause),
            (None, _) => cause.clone(),
        }
    }

    pub(crate) fn new<T: Into<String>>(cause: impl Fn(Lang) -> T) -> Self {
        let cause = Box::new(Lang::ALL.map(|lang| cause(lang).into()));
        Self { format: None, place: None, cause }
    }

    pub(crate) fn at_byte(self, byte: usize) -> Self {
        Self { place: Some(Place::Byte(byte)), ..self }
    }

    pub(crate) fn at_line(self, line: usize) -> Self {
        Self { place: Some(Place::Line(line)), ..self }
    }

    /// For a file that lies at `start` inside another.
    pub(crate) fn shifted(self, start: usize) -> Self {
        match self.place {
            Some(Place::Byte(byte)) => self.at_byte(start + byte),
            _ => self,
        }
    }

    pub(crate) fn in_game(self, number: usize) -> Self {
        let Self { cause, .. } =
            Self::new(|lang| lang.file_fault_in_game(number, &self.cause[lang as usize]));
        Self { cause, ..self }
    }

    pub(crate) fn within(self, format: Format) -> Self {
        Self { format: Some(format), ..self }
    }

    pub(crate) fn of_board(error: BoardError) -> Self {
        Self::new(|lang| match error {
            BoardError::Width(width) => lang.file_width(width, Grid::MAX_SIDE),
            BoardError::Height(height) => lang.file_height(height, Grid::MAX_SIDE),
            BoardError::TooManyMines { grid, requested } => {
                lang.file_too_many_mines(grid, requested)
            }
            BoardError::MineOffBoard(cell) => lang.file_mine_off_board(cell),
            BoardError::RepeatedMine(cell) => lang.file_mine_repeated(cell),
            BoardError::SmallTorus(grid) => lang.file_small_torus(grid),
            _ => error.to_string(),
        })
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message("en"))
    }
}

impl std::error::Error for Error {}
