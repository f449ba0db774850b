//! The second half of a double click must not act on whatever the first half brought up.

use mineshaft_engine::Millis;

use crate::geometry::Point;

/// The longest gap between two clicks that systems treat as a double click by default.
pub const DOUBLE_CLICK: Millis = 500;

/// How far a hand drifts between the halves of a double click, in CSS pixels.
const MOUSE_DRIFT: f64 = 4.0;
const FINGER_DRIFT: f64 = 24.0;

/// The end of a click or a tap.
#[derive(Clone, Copy, Debug)]
pub struct Release {
    pub at: Point,
    pub time: Millis,
    pub by_finger: bool,
}

impl Release {
    /// Whether a press is the second half of a double click that began with this release.
    pub fn is_repeated_by(self, press: Point, now: Millis) -> bool {
        let drift = if self.by_finger { FINGER_DRIFT } else { MOUSE_DRIFT };
        now < self.time + DOUBLE_CLICK && self.at.distance(press) <= drift
    }
}
