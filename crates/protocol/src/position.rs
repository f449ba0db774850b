use mineshaft_rules::{Grid, Position, Tile};
use serde::{Deserialize, Serialize};

/// A player's view, a byte to a cell.
#[derive(Debug, Serialize, Deserialize)]
pub struct PackedPosition {
    width: u32,
    mines: u32,
    tiles: Vec<u8>,
}

const COVERED: u8 = 9;
const FLAG: u8 = 10;
const EXPLODED: u8 = 11;

impl PackedPosition {
    pub fn of(position: &Position) -> Self {
        let tiles = position.grid().cells().map(|cell| match position.tile(cell) {
            Tile::Open(number) => number,
            Tile::Covered | Tile::Question => COVERED,
            Tile::Flag => FLAG,
            Tile::Exploded => EXPLODED,
        });
        Self { width: position.grid().width(), mines: position.mines(), tiles: tiles.collect() }
    }

    pub fn unpack(&self) -> Option<Position> {
        let grid =
            Grid::new(self.width, (self.tiles.len() as u32).checked_div(self.width)?).ok()?;
        let mut position = Position::covered(grid, self.mines);
        for (cell, &byte) in grid.cells().zip(&self.tiles) {
            let tile = match byte {
                COVERED => Tile::Covered,
                FLAG => Tile::Flag,
                EXPLODED => Tile::Exploded,
                number => Tile::Open(number),
            };
            position.set(cell, tile);
        }
        Some(position)
    }
}
