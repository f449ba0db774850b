//! What can change a game, and what each change leads to.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use mineshaft_rules::{Cell, Move};

use crate::dealing::Dealt;
use crate::guess::Relaid;
use crate::word::Word;

/// Everything that can change a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Act {
    /// Lays the mines and opens the start.
    Deal(Dealt),
    Move(Move),
    /// A move before which the guess rule moves the hidden mines.
    Relay(Relaid),
    /// Takes the stairs, in a game of several floors.
    Descend,
    /// A hint or the odds were shown.
    Assist,
    QuestionMarks(bool),
    OfMode(ModeAct),
}

/// An act that only its mode understands. A log holds it as its word and its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ModeAct {
    pub word: Word,
    pub number: u32,
}

/// Something that the page should show or sound.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Dealt,
    Opened {
        from: Cell,
        cells: Vec<Cell>,
    },
    Marked(Cell),
    ChordRefused(Vec<Cell>),
    Exploded(Cell),
    /// The guess rule took the mines out of this move's way.
    Spared(Cell),
    StairsFound(Cell),
    FloorCleared {
        stairs: Cell,
    },
    /// The player has taken the stairs, and is now between two floors.
    LeftFloor,
    /// The next floor is in view, and waits for its mines.
    Descended,
    Won,
    Lost {
        at: Cell,
    },
    OfMode(ModeEvent),
}

/// An event of a mode's own type.
#[derive(Clone, Debug)]
pub struct ModeEvent(Arc<dyn AnyEvent>);

trait AnyEvent: Any + Debug + Send + Sync {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Any + Debug + PartialEq + Send + Sync> AnyEvent for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl PartialEq for ModeEvent {
    fn eq(&self, other: &Self) -> bool {
        (*self.0).equals(&*other.0)
    }
}

impl Act {
    pub fn is_move(&self) -> bool {
        matches!(self, Act::Move(_) | Act::Relay(_))
    }

    /// Whether an act that led to these events belongs in the log. A wasted click is only part of
    /// the pointer's path.
    pub fn is_logged(&self, events: &[Event]) -> bool {
        !matches!(self, Act::Move(_))
            || matches!(events.first(), Some(Event::Opened { .. } | Event::Marked(_)))
    }
}

impl Event {
    pub fn of_mode<T: Any + Debug + PartialEq + Send + Sync>(event: T) -> Self {
        Event::OfMode(ModeEvent(Arc::new(event)))
    }

    /// The mode's own event, if it is of this type.
    pub fn downcast<T: Any>(&self) -> Option<&T> {
        let Event::OfMode(ModeEvent(event)) = self else { return None };
        (&**event as &dyn Any).downcast_ref()
    }
}
