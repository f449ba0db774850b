//! How a challenge's game went: its pace, and where its time was spent.

use mineshaft_rivals::Pace;

use super::Challenge;

/// The board is cut into this many parts each way.
pub const REGIONS: usize = 3;

impl Challenge {
    pub fn pace(&self) -> Pace {
        Pace::of(&self.recording())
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
