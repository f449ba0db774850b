//! Reads a custom board as typed.

use mineshaft_rules::{BoardError, Grid, Spec};

/// Anything but a whole number is reported as out of range, so one message covers both faults.
pub fn read(width: &str, height: &str, mines: &str) -> Result<Spec, BoardError> {
    let grid = Grid::new(whole_number(width), whole_number(height))?;
    Spec::new(grid.width(), grid.height(), whole_number(mines))
}

fn whole_number(text: &str) -> u32 {
    mineshaft_text::typed::whole_number(text).unwrap_or(u32::MAX)
}
