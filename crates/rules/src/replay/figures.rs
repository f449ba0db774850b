use crate::{Clicks, Spec, Status};

/// A game's figures at some moment. A rate is `None` where it would divide by zero.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Figures {
    /// The board.
    pub spec: Spec,
    /// How far the game has come.
    pub status: Status,
    /// Milliseconds since a cell was first opened.
    pub time: u32,
    /// The openings plus the island cells, which are the numbers that touch no zero.
    pub bbbv: u32,
    /// The island cells and whole openings that the player has opened.
    pub solved_bbbv: u32,
    /// Connected groups of zeros.
    pub openings: u32,
    /// Connected groups of island cells.
    pub islands: u32,
    /// Every click, wasted ones included.
    pub clicks: Clicks,
    /// Clicks that opened a safe cell, chords that opened anything, and each mine's first flag.
    pub effective_clicks: u32,
    /// Whether the player has placed a flag.
    pub flagged: bool,
    /// How far the pointer has gone over the board since the first opening, at 16 to a cell.
    pub path: f64,
}

impl Figures {
    /// The time in seconds.
    pub fn seconds(&self) -> f64 {
        f64::from(self.time) / 1000.0
    }

    /// Solved 3BV a second.
    pub fn bbbv_per_second(&self) -> Option<f64> {
        ratio(self.solved_bbbv, self.seconds())
    }

    /// IOE, the index of efficiency: solved 3BV a click.
    pub fn efficiency(&self) -> Option<f64> {
        ratio(self.solved_bbbv, self.clicks.total())
    }

    /// The share of clicks that were effective.
    pub fn correctness(&self) -> Option<f64> {
        ratio(self.effective_clicks, self.clicks.total())
    }

    /// Solved 3BV for each effective click.
    pub fn throughput(&self) -> Option<f64> {
        ratio(self.solved_bbbv, self.effective_clicks)
    }

    /// The seconds that the whole board would take at this pace.
    pub fn estimated_seconds(&self) -> Option<f64> {
        ratio(self.seconds() * f64::from(self.bbbv), self.solved_bbbv)
    }

    /// RQP: e × (e + 1) / 3BV, where e is the estimated time.
    pub fn rqp(&self) -> Option<f64> {
        self.estimated_seconds().and_then(|time| ratio(time * (time + 1.0), self.bbbv))
    }

    /// QG: seconds^1.7 / solved 3BV.
    pub fn qg(&self) -> Option<f64> {
        ratio(self.seconds().powf(1.7), self.solved_bbbv)
    }

    /// STNB, with the constants of September 2023. Only 8x8/10, 16x16/40 and 30x16/99 have one.
    pub fn stnb(&self) -> Option<f64> {
        let constant = match self.spec {
            Spec::TOURNAMENT => 36.0,
            Spec::NORMAL => 162.0,
            Spec::HARD => 435.0,
            _ => return None,
        };
        let pace = ratio(self.solved_bbbv, self.seconds().powf(1.7))?;
        Some(constant * pace * ratio(self.solved_bbbv, self.bbbv)?.sqrt())
    }
}

fn ratio(above: impl Into<f64>, below: impl Into<f64>) -> Option<f64> {
    let below = below.into();
    (below > 0.0).then(|| above.into() / below)
}
