//! Positions as the packages hold them: a whole number for each cell, row by row.

use anyhow::{Result, anyhow, bail};
use mineshaft_rules::{Cell, Grid, Position, Tile};
use mineshaft_solver::{Analysis, Budget, Language, analyze};

pub const COVERED: i8 = -1;
pub const SILENT: i8 = -2;

pub fn position<T: Copy + Into<i64>>(grid: Grid, mines: i64, values: &[T]) -> Result<Position> {
    let count = u32::try_from(mines).ok().filter(|&mines| mines <= grid.area());
    let count = count.ok_or_else(|| anyhow!("a {grid} board cannot hold {mines} mines"))?;
    let mut position = Position::covered(grid, count);
    for (y, row) in (0..).zip(values.chunks(grid.width() as usize)) {
        for (x, &value) in (0..).zip(row) {
            match value.into() {
                number @ 0..=8 => position.set(Cell::new(x, y), Tile::Open(number as u8)),
                -1 => {}
                -2 => position.set_silent(Cell::new(x, y)),
                wrapped @ (254 | 255) => bail!(
                    "cell ({x},{y}) is {wrapped}, which is how an unsigned array holds {}; use a signed one",
                    wrapped - 256
                ),
                other => bail!(
                    "cell ({x},{y}) is {other}, but must be 0 to 8, -1 if covered, or -2 if silent"
                ),
            }
        }
    }
    Ok(position)
}

/// Flags and exploded mines are written as covered.
pub fn values(position: &Position) -> impl Iterator<Item = i8> {
    position.grid().cells().map(|cell| match position.tile(cell) {
        _ if position.is_silent(cell) => SILENT,
        Tile::Open(number) => number as i8,
        _ => COVERED,
    })
}

/// An impossible position is an error that says why.
pub fn analysis(position: &Position, budget: Budget) -> Result<Analysis<'_>> {
    analyze(position, budget).map_err(|cause| anyhow!(cause.explain(Language::English)))
}
