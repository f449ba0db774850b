//! Games as a layout plus timed inputs, and the figures that players judge them by.

mod figures;
mod playback;
mod shape;
mod zini;

pub use self::figures::Figures;
pub use self::playback::{Playback, Turn};
pub use self::zini::Zini;
use crate::{Cell, GridKind, Layout, MouseEvent, Move, Position};

/// A game, as its layout and all that the player did.
///
/// ```
/// use mineshaft_rules::{Action, Cell, Grid, Input, Layout, MouseEvent, Recording, Status};
///
/// let mut recording = Recording::new(Layout::new(Grid::new(3, 1)?, [Cell::new(1, 0)])?);
/// for (time, x) in [(0, 8), (500, 40)] {
///     for event in [MouseEvent::LeftPress, MouseEvent::LeftRelease] {
///         recording.inputs.push(Input { time, action: Action::Mouse(event), x, y: 8 });
///     }
/// }
/// let figures = recording.figures();
/// assert_eq!((figures.status, figures.bbbv_per_second()), (Status::Won, Some(4.0)));
/// # Ok::<(), mineshaft_rules::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recording {
    /// The mines as they lay after the first click.
    pub layout: Layout,
    /// The side of a cell, in the units of the inputs. 0 is read as 1.
    pub cell_size: u32,
    /// Whether question marks are on at the start.
    pub question_marks: bool,
    /// Whether a left click on an open cell chords.
    pub click_chords: bool,
    /// What was open and marked before play. It is ignored unless it fits the layout.
    pub head_start: Option<Position>,
    /// In order of time.
    pub inputs: Vec<Input>,
}

/// One thing that the player did, and where the pointer was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Input {
    /// In milliseconds, from any moment before the game.
    pub time: u32,
    /// What happened.
    pub action: Action,
    /// From the board's left edge. It may lie off the board. Among hexagons, each cell is a square
    /// here, and those of the odd rows lie half a cell to the right.
    pub x: i32,
    /// From the board's top edge.
    pub y: i32,
}

/// What an [`Input`] does to the cell under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Goes through the [`Mouse`](crate::Mouse).
    Mouse(MouseEvent),
    /// Opens with no button, as a key does. It counts as a left click.
    Open,
    /// Chords with no button. It counts as a double click.
    Chord,
    /// Marks with no button. It counts as a right click.
    Mark,
    /// A flag that was placed before the recording began. It counts as a right click.
    EarlyFlag,
    /// Turns question marks on or off.
    ToggleQuestionMarks,
    /// Straight after an explosion, [lets the game go on](crate::Game::revive).
    Revive,
}

impl Action {
    /// The action that makes `made` with no button, and the cell to make it on.
    pub fn of(made: Move) -> (Self, Cell) {
        match made {
            Move::Open(cell) => (Action::Open, cell),
            Move::Chord(cell) => (Action::Chord, cell),
            Move::Mark(cell) => (Action::Mark, cell),
        }
    }

    /// Whether its input's position is the pointer's, rather than a filler.
    pub fn has_position(self) -> bool {
        !matches!(
            self,
            Action::ToggleQuestionMarks | Action::Revive | Action::Mouse(MouseEvent::Cancel)
        )
    }
}

impl Recording {
    /// The cell size of the original game, and of most files.
    pub const CELL_SIZE: u32 = 16;

    /// A recording with no inputs yet, and every option off.
    pub fn new(layout: Layout) -> Self {
        Self {
            layout,
            cell_size: Self::CELL_SIZE,
            question_marks: false,
            click_chords: false,
            head_start: None,
            inputs: Vec::new(),
        }
    }

    /// The cell under an input, or `None` off the board.
    #[inline]
    pub fn cell_under(&self, input: Input) -> Option<Cell> {
        let along = |length: i32| length as u32 / self.cell_size.max(1);
        self.is_on_board(input).then(|| Cell::new(along(self.along_row(input)), along(input.y)))
    }

    #[inline]
    fn is_on_board(&self, input: Input) -> bool {
        let grid = self.layout.grid();
        let size = i64::from(self.cell_size.max(1));
        let within =
            |length: i32, cells: u32| (0..i64::from(cells) * size).contains(&length.into());
        within(self.along_row(input), grid.width()) && within(input.y, grid.height())
    }

    /// How far an input lies from the start of its own row.
    #[inline]
    fn along_row(&self, input: Input) -> i32 {
        let size = self.cell_size.max(1);
        let is_shifted =
            self.layout.grid().kind() == GridKind::Hex && input.y as u32 / size % 2 == 1;
        if is_shifted { input.x.saturating_sub_unsigned(size / 2) } else { input.x }
    }

    /// Starts to play it back.
    pub fn play(&self) -> Playback<'_> {
        Playback::new(self)
    }

    /// Plays it to its end.
    pub fn figures(&self) -> Figures {
        let mut playback = self.play();
        playback.finish();
        playback.figures()
    }
}
