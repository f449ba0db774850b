//! A game's counters. Those that depend on hidden mines are kept back until it is over.

use std::cell::{Cell, OnceCell};

use mineshaft_engine::log::Log;
use mineshaft_engine::ruleset::Mode;
use mineshaft_engine::{Millis, verify};
use mineshaft_records::counters::Reading;
use mineshaft_rules::Figures;

use super::Session;

/// A practice game is played back after each move, if its board has no more cells than this.
const LARGEST_LIVE: u32 = 10_000;

#[derive(Default)]
pub(super) struct Counts {
    /// How long the log was when this session took it up, and what that part of it counts.
    resumed_at: usize,
    earlier: OnceCell<Reading>,
    /// The figures of the log when it was this long.
    known: Cell<Option<(usize, Figures)>>,
}

impl Counts {
    pub fn after(log: &Log) -> Self {
        Self { resumed_at: log.lines.len(), ..Self::default() }
    }
}

impl Session {
    /// For a game of one board.
    pub fn reading(&self, now: Millis) -> Reading {
        if let Some(report) = self.state().report() {
            let figures = self.figures().map(Reading::from);
            return figures.unwrap_or(Reading { time: report.time as u32, ..Reading::default() });
        }
        let earlier = self.counts.earlier.get_or_init(|| {
            let lines = self.game.log.lines[..self.counts.resumed_at].into();
            verify::figures(&Log { lines, ..self.game.log.clone() }, self.game.modes)
                .map(Reading::from)
                .unwrap_or_default()
        });
        let time = self.game.elapsed(now) as u32;
        let path = earlier.path + self.game.path.travelled();
        let clicks = [0, 1, 2].map(|kind| earlier.clicks[kind] + self.game.path.clicks()[kind]);
        let is_known = self.game.log.ruleset.mode() == Mode::Practice
            && self.state().grid().area() <= LARGEST_LIVE;
        let figures = is_known.then(|| self.figures()).flatten().map(|mut figures| {
            figures.time = time;
            [figures.clicks.left, figures.clicks.right, figures.clicks.double] = clicks;
            figures
        });
        Reading { time, clicks, path, figures }
    }

    fn figures(&self) -> Option<Figures> {
        let length = self.game.log.lines.len();
        let known = self.counts.known.get().filter(|known| known.0 == length).map(|known| known.1);
        let figures = known.or_else(|| verify::figures(&self.game.log, self.game.modes))?;
        self.counts.known.set(Some((length, figures)));
        Some(figures)
    }
}
