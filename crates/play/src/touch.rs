//! Turns fingers into taps, long presses and drags. Nothing is decided until a finger lifts, so a
//! cancelled touch changes no cell.

use crate::Millis;
use crate::geometry::Point;

pub const LONG_PRESS: Millis = 350;
/// How far a finger may wander, in CSS pixels, before it drags.
const SLOP: f64 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// A lone finger came down.
    Press(Point),
    Tap {
        down: Point,
        up: Point,
    },
    LongPress {
        down: Point,
        up: Point,
    },
    /// A pan, or a pinch when `scale` is not 1. It abandons the press.
    Drag {
        from: Point,
        to: Point,
        scale: f64,
    },
    /// The press came to nothing.
    Abandon,
}

#[derive(Debug, Default)]
pub struct Touch {
    fingers: Vec<(i32, Point)>,
    /// Where and when the lone finger came down, while it may still act on a cell.
    press: Option<(Point, Millis)>,
}

impl Touch {
    pub fn down(&mut self, id: i32, at: Point, now: Millis) -> Gesture {
        self.fingers.retain(|finger| finger.0 != id);
        self.fingers.push((id, at));
        self.press = (self.fingers.len() == 1).then_some((at, now));
        if self.press.is_some() { Gesture::Press(at) } else { Gesture::Abandon }
    }

    pub fn slide(&mut self, id: i32, to: Point) -> Option<Gesture> {
        let index = self.fingers.iter().position(|finger| finger.0 == id)?;
        if self.press.is_some_and(|(down, _)| down.distance(to) <= SLOP) {
            return None;
        }
        self.press = None;
        let from = std::mem::replace(&mut self.fingers[index].1, to);
        match (&self.fingers[..], index) {
            ([_], _) => Some(Gesture::Drag { from, to, scale: 1.0 }),
            (&[_, (_, other)], 0) | (&[(_, other), _], _) => Some(Gesture::Drag {
                from: from.midway(other),
                to: to.midway(other),
                scale: to.distance(other).max(1.0) / from.distance(other).max(1.0),
            }),
            _ => None,
        }
    }

    pub fn up(&mut self, id: i32, up: Point, now: Millis) -> Gesture {
        self.fingers.retain(|finger| finger.0 != id);
        match self.press.take() {
            Some((down, since)) if now >= since + LONG_PRESS => Gesture::LongPress { down, up },
            Some((down, _)) => Gesture::Tap { down, up },
            None => Gesture::Abandon,
        }
    }

    pub fn cancel(&mut self) -> Gesture {
        *self = Self::default();
        Gesture::Abandon
    }
}
