use crate::{Cell, Game, Move};

/// Something that a mouse did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MouseEvent {
    /// The pointer moved.
    Move,
    /// The left button went down.
    LeftPress,
    /// The left button went down with Shift held, so its release chords.
    ShiftLeftPress,
    /// The left button came up.
    LeftRelease,
    /// The right button went down.
    RightPress,
    /// The right button came up.
    RightRelease,
    /// The middle button went down.
    MiddlePress,
    /// The middle button came up.
    MiddleRelease,
    /// Releases were lost, as when the window loses focus: lets go of every button without a move.
    Cancel,
}

/// The cells that should look pressed in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pressed {
    /// None.
    Nothing,
    /// One cell, about to be clicked.
    Cell(Cell),
    /// A cell and its neighbours, about to be chorded.
    Block(Cell),
}

/// Clicks as ranking sites count them, wasted ones included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clicks {
    /// Left clicks.
    pub left: u32,
    /// Right clicks.
    pub right: u32,
    /// Chords.
    pub double: u32,
}

impl Clicks {
    /// All three kinds together.
    pub fn total(self) -> u32 {
        self.left + self.right + self.double
    }
}

/// The tournament mouse: flags go down on press, cells open on release, and a two-button chord
/// fires on the first release. Each event acts on the cell under its own position.
///
/// ```
/// use mineshaft_rules::{Cell, Game, Grid, Layout, Mouse, MouseEvent, Move};
///
/// let game = Game::new(Layout::new(Grid::new(3, 1)?, [Cell::new(2, 0)])?);
/// let (first, second) = (Cell::new(0, 0), Cell::new(1, 0));
/// let mut mouse = Mouse::default();
/// assert_eq!(mouse.handle(MouseEvent::LeftPress, Some(first), &game), None);
/// assert_eq!(mouse.handle(MouseEvent::LeftRelease, Some(second), &game), Some(Move::Open(second)));
/// # Ok::<(), mineshaft_rules::BoardError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Mouse {
    held: Held,
    at: Option<Cell>,
    clicks: Clicks,
    click_chords: bool,
}

#[derive(Clone, Copy, Debug, Default)]
struct Held {
    left: bool,
    right: bool,
    middle: bool,
    shift: bool,
    /// The left release will open.
    armed: bool,
    /// A right press changed nothing, and counts only if it does not become a chord.
    idle: bool,
}

impl Mouse {
    /// Sets whether a left click on an open cell chords. It is off at first.
    pub fn set_click_chords(&mut self, on: bool) {
        self.click_chords = on;
    }

    /// Takes an event at a cell, or off the board for `None`, and returns the move to apply.
    /// Once the game is over, buttons are still followed, but make no moves and are not counted.
    #[inline]
    pub fn handle(&mut self, event: MouseEvent, at: Option<Cell>, game: &Game) -> Option<Move> {
        self.at = at.filter(|&cell| game.grid().contains(cell));
        let clicks = self.clicks;
        let action = self.step(event, game);
        if game.status().is_over() {
            self.clicks = clicks;
            return None;
        }
        action
    }

    fn step(&mut self, event: MouseEvent, game: &Game) -> Option<Move> {
        let unopened = self.at.map(|cell| !game.tile(cell).is_opened());
        let held = self.held;
        let released = Held { armed: false, idle: false, shift: false, ..held };
        match event {
            MouseEvent::Move => {}
            MouseEvent::Cancel => self.held = Held::default(),
            MouseEvent::LeftPress | MouseEvent::ShiftLeftPress => {
                let shift = held.shift || event == MouseEvent::ShiftLeftPress;
                self.held = Held { left: true, armed: true, shift, ..held };
            }
            MouseEvent::LeftRelease => {
                self.held = Held { left: false, ..released };
                let click_chords = held.armed && self.click_chords && unopened == Some(false);
                if held.right || held.shift || click_chords {
                    return self.chord();
                }
                if held.armed {
                    self.clicks.left += 1;
                    return self.at.map(Move::Open);
                }
            }
            MouseEvent::RightPress => {
                self.held.right = true;
                if !held.left {
                    self.held.idle = unopened != Some(true);
                    if !self.held.idle {
                        self.clicks.right += 1;
                        return self.at.map(Move::Mark);
                    }
                }
            }
            MouseEvent::RightRelease => {
                self.held = Held { right: false, ..released };
                if held.left {
                    return self.chord();
                }
                self.clicks.right += u32::from(held.idle);
            }
            MouseEvent::MiddlePress => self.held.middle = true,
            MouseEvent::MiddleRelease => {
                self.held.middle = false;
                return self.chord();
            }
        }
        None
    }

    /// What the held buttons press in.
    pub fn pressed(&self) -> Pressed {
        let Held { left, right, middle, shift, armed, .. } = self.held;
        match self.at {
            Some(cell) if middle || left && (right || shift) => Pressed::Block(cell),
            Some(cell) if left && armed => Pressed::Cell(cell),
            _ => Pressed::Nothing,
        }
    }

    /// The clicks so far.
    pub fn clicks(&self) -> Clicks {
        self.clicks
    }

    fn chord(&mut self) -> Option<Move> {
        self.clicks.double += 1;
        self.at.map(Move::Chord)
    }
}
