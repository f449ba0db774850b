//! The one animation type behind every effect on the board.

use mineshaft_engine::Millis;
use mineshaft_rules::Cell;

/// What follows the last frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Stop,
    Hold,
    Loop,
}

/// Frames shown by elapsed time, so a slow device skips frames rather than running late.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Animation {
    pub frames: u32,
    pub interval: Millis,
    pub position: Cell,
    /// The side of a frame, in cells, centred on `position`.
    pub scale: f64,
    pub start: Millis,
    pub end: End,
}

impl Animation {
    /// The frame to show, or `None` before the start and after a stop.
    pub fn frame(&self, now: Millis) -> Option<u32> {
        let step = now.checked_sub(self.start)? / self.interval;
        let frames = u64::from(self.frames);
        let frame = match self.end {
            End::Stop => Some(step).filter(|&step| step < frames)?,
            End::Hold => step.min(frames - 1),
            End::Loop => step % frames,
        };
        Some(frame as u32)
    }

    /// Whether the frame will never change again.
    pub fn is_settled(&self, now: Millis) -> bool {
        self.end != End::Loop && now >= self.start + self.interval * u64::from(self.frames)
    }
}
