//! How a challenge's game went: its pace, and where its time was spent.

use super::{Challenge, opened};

/// The board is cut into this many parts each way.
pub const REGIONS: usize = 3;

/// The share of the safe cells that was open after each move, and when. It names no cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress(Vec<(u32, f64)>);

impl Challenge {
    pub fn progress(&self) -> Progress {
        let share = |count: u32| f64::from(count) / f64::from(self.spec().safe_cells());
        let mut steps = vec![(0, share(opened(&self.layout, self.start).opened()))];
        self.play(&mut |time, _, game| steps.push((time, share(game.opened()))));
        Progress(steps)
    }

    /// Row by row, the milliseconds that led up to the moves in each part of the board.
    pub fn time_by_region(&self) -> [[u32; REGIONS]; REGIONS] {
        let grid = self.layout.grid();
        let mut regions = [[0; REGIONS]; REGIONS];
        let mut before = 0;
        let part = |along: u32, side: u32| along as usize * REGIONS / side as usize;
        for &(time, cell) in &self.moves {
            regions[part(cell.y, grid.height())][part(cell.x, grid.width())] +=
                time.saturating_sub(before);
            before = before.max(time);
        }
        regions
    }
}

impl Progress {
    pub fn at(&self, time: u32) -> f64 {
        self.0[self.0.partition_point(|step| step.0 <= time) - 1].1
    }

    /// When it first got this far.
    pub fn time_to(&self, share: f64) -> Option<u32> {
        self.0.iter().find(|step| step.1 >= share).map(|step| step.0)
    }

    pub fn steps(&self) -> &[(u32, f64)] {
        &self.0
    }
}
