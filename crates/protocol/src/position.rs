use mineshaft_engine::board::StoredGrid;
use mineshaft_engine::clues::Clues;
use mineshaft_engine::face::Faces;
use mineshaft_rules::{Excerpt, Grid, Position, Tile};
use serde::{Deserialize, Serialize};

/// A player's view, a byte to a cell.
#[derive(Debug, Serialize, Deserialize)]
pub struct PackedPosition {
    kind: StoredGrid,
    width: u32,
    mines: Option<u32>,
    cut: [bool; 4],
    tiles: Vec<u8>,
    pub clues: Clues,
}

const COVERED: u8 = 9;
const FLAG: u8 = 10;
const EXPLODED: u8 = 11;
const SILENT: u8 = 12;
const HIDDEN: u8 = 13;

impl PackedPosition {
    pub fn of(position: &Position) -> Self {
        let tiles = position.grid().cells().map(|cell| match position.tile(cell) {
            Tile::Open(0) if position.is_silent(cell) => SILENT,
            Tile::Open(number) => number,
            Tile::Covered | Tile::Question => COVERED,
            Tile::Flag => FLAG,
            Tile::Exploded => EXPLODED,
        });
        Self {
            kind: StoredGrid(position.grid().kind()),
            width: position.grid().width(),
            mines: Some(position.mines()),
            cut: [false; 4],
            tiles: tiles.collect(),
            clues: Clues::default(),
        }
    }

    pub fn of_excerpt(excerpt: &Excerpt) -> Self {
        let mut packed =
            Self { mines: excerpt.mines(), cut: excerpt.cut, ..Self::of(&excerpt.position) };
        excerpt
            .hidden
            .iter()
            .for_each(|&cell| packed.tiles[excerpt.position.grid().index(cell)] = HIDDEN);
        packed
    }

    pub fn unpack_excerpt(&self) -> Option<Excerpt> {
        let position = self.unpack()?;
        let hidden = position.grid().cells().zip(&self.tiles).filter(|&(_, &byte)| byte == HIDDEN);
        let hidden = hidden.map(|(cell, _)| cell).collect();
        Some(Excerpt { position, is_counted: self.mines.is_some(), cut: self.cut, hidden })
    }

    pub fn with_clues_of(self, board: &dyn Faces) -> Self {
        Self { clues: board.clues().clone(), ..self }
    }

    pub fn unpack(&self) -> Option<Position> {
        let grid = Grid::new(self.width, (self.tiles.len() as u32).checked_div(self.width)?)
            .ok()?
            .with_kind(self.kind.0)
            .ok()?;
        let mut position = Position::covered(grid, self.mines.unwrap_or(0));
        for (cell, &byte) in grid.cells().zip(&self.tiles) {
            match byte {
                COVERED | HIDDEN => {}
                FLAG => position.set(cell, Tile::Flag),
                EXPLODED => position.set(cell, Tile::Exploded),
                SILENT => position.set_silent(cell),
                number => position.set(cell, Tile::Open(number)),
            }
        }
        Some(position)
    }
}
