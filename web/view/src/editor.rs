//! The analysis board: a position that the player edits.

use mineshaft_engine::face::{Face, Faces};
use mineshaft_rules::{Cell, Grid, Position, Spec, Status, Tile};

pub struct Editor {
    position: Position,
    /// Each edit's cells, and what they showed before.
    edits: Vec<Vec<(Cell, Tile)>>,
}

impl Editor {
    pub fn new(position: Position) -> Self {
        Self { position, edits: Vec::new() }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Shows `tile` on a cell, or covers the cell if it already does.
    pub fn toggle(&mut self, cell: Cell, tile: Tile) {
        self.set(cell, if self.position.tile(cell) == tile { Tile::Covered } else { tile });
    }

    pub fn set(&mut self, cell: Cell, tile: Tile) {
        if self.position.tile(cell) != tile {
            self.edits.push(vec![(cell, self.position.tile(cell))]);
            self.position.set(cell, tile);
        }
    }

    pub fn clear(&mut self) {
        let shown = self.grid().cells().map(|cell| (cell, self.position.tile(cell)));
        self.edits.push(shown.filter(|&(_, tile)| tile != Tile::Covered).collect());
        self.position = Position::covered(self.grid(), self.position.mines());
    }

    pub fn undo(&mut self) {
        let grid = self.grid();
        for (cell, tile) in
            self.edits.pop().into_iter().flatten().filter(|&(cell, _)| grid.contains(cell))
        {
            self.position.set(cell, tile);
        }
    }

    /// Keeps the cells that still fit.
    pub fn resize(&mut self, spec: Spec) {
        let (before, grid) = (self.position.clone(), spec.grid());
        self.position = Position::covered(grid, spec.mines());
        for cell in before.grid().cells().filter(|&cell| grid.contains(cell)) {
            self.position.set(cell, before.tile(cell));
        }
    }
}

impl Faces for Editor {
    fn grid(&self) -> Grid {
        self.position.grid()
    }

    fn face(&self, cell: Cell) -> Face {
        Face::of_tile(self.position.tile(cell), Status::Playing, false)
    }
}
