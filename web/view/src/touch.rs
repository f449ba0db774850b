//! Turns fingers into taps, long presses and drags. Nothing is decided until a finger lifts, so a
//! cancelled touch changes no cell. Two thumbs may overlap, and each taps unless one of them moves
//! or they land together.

use mineshaft_engine::Millis;

use crate::geometry::Point;

/// How far a finger may wander, in CSS pixels, before it drags.
const SLOP: f64 = 10.0;
/// Fingers that land within this time are one gesture. Thumbs that tap in turn are slower.
const LANDING: Millis = 70;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// A finger came down, and may yet act on its cell.
    Press(Point),
    Tap {
        down: Point,
        up: Point,
    },
    LongPress {
        down: Point,
        up: Point,
    },
    /// It abandons every press, as does a pinch.
    Pan {
        from: Point,
        to: Point,
    },
    /// The middle of two fingers moved, and their distance changed by `scale`.
    Pinch {
        from: Point,
        to: Point,
        scale: f64,
    },
    /// The touch came to nothing.
    Abandon,
}

#[derive(Clone, Copy, Debug)]
struct Finger {
    id: i32,
    /// Where it came down, until a drag begins.
    at: Point,
    since: Millis,
}

#[derive(Debug)]
pub struct Touch {
    long_press: Millis,
    fingers: Vec<Finger>,
    /// Holds until every finger is up.
    dragging: bool,
    /// No other finger has been down since the first landed.
    is_lone: bool,
}

impl Touch {
    pub fn new(long_press: Millis) -> Self {
        Self { long_press, fingers: Vec::new(), dragging: false, is_lone: true }
    }

    pub fn is_lone(&self) -> bool {
        self.is_lone
    }

    pub fn down(&mut self, id: i32, at: Point, now: Millis) -> Gesture {
        self.fingers.retain(|finger| finger.id != id);
        self.is_lone = self.fingers.is_empty();
        self.dragging = match self.fingers[..] {
            [] => false,
            [other] => self.dragging || now <= other.since + LANDING,
            // A third finger is a palm, or the system's gesture.
            _ => true,
        };
        self.fingers.push(Finger { id, at, since: now });
        if self.dragging { Gesture::Abandon } else { Gesture::Press(at) }
    }

    pub fn slide(&mut self, id: i32, to: Point) -> Option<Gesture> {
        let index = self.fingers.iter().position(|finger| finger.id == id)?;
        self.dragging |= self.fingers[index].at.distance(to) > SLOP;
        if !self.dragging {
            return None;
        }
        let from = std::mem::replace(&mut self.fingers[index].at, to);
        match self.fingers.len() {
            1 => Some(Gesture::Pan { from, to }),
            2 => {
                let other = self.fingers[1 - index].at;
                let scale = to.distance(other).max(1.0) / from.distance(other).max(1.0);
                Some(Gesture::Pinch { from: from.midway(other), to: to.midway(other), scale })
            }
            _ => None,
        }
    }

    /// `None` for a finger that did not come down on the board.
    pub fn up(&mut self, id: i32, up: Point, now: Millis) -> Option<Gesture> {
        let index = self.fingers.iter().position(|finger| finger.id == id)?;
        let Finger { at: down, since, .. } = self.fingers.remove(index);
        Some(match now.saturating_sub(since) {
            _ if self.dragging => Gesture::Abandon,
            held if held >= self.long_press => Gesture::LongPress { down, up },
            _ => Gesture::Tap { down, up },
        })
    }

    pub fn cancel(&mut self) -> Gesture {
        self.fingers.clear();
        Gesture::Abandon
    }
}
