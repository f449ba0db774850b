//! The analysis board: a position that the player edits.

use mineshaft_engine::face::{Face, Faces};
use mineshaft_rules::{Cell, Grid, Position, Spec, Status, Tile};

pub struct Editor {
    position: Position,
    /// What each edit replaced.
    edits: Vec<Edit>,
    /// The last edit is a stroke that is still being drawn.
    is_painting: bool,
}

enum Edit {
    Cells(Vec<(Cell, Tile)>),
    Whole(Position),
}

impl Editor {
    pub fn new(position: Position) -> Self {
        Self { position, edits: Vec::new(), is_painting: false }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Shows `tile` on a cell, or covers the cell if it already does.
    pub fn toggle(&mut self, cell: Cell, tile: Tile) {
        self.set(cell, if self.position.tile(cell) == tile { Tile::Covered } else { tile });
    }

    pub fn set(&mut self, cell: Cell, tile: Tile) {
        self.end_stroke();
        self.paint(cell, tile);
        self.end_stroke();
    }

    /// Sets a cell as part of a stroke, which is undone as one.
    pub fn paint(&mut self, cell: Cell, tile: Tile) {
        let before = (cell, self.position.tile(cell));
        match self.edits.last_mut() {
            _ if before.1 == tile => return,
            Some(Edit::Cells(stroke)) if self.is_painting => stroke.push(before),
            _ => self.edits.push(Edit::Cells(vec![before])),
        }
        self.is_painting = true;
        self.position.set(cell, tile);
    }

    /// Returns whether there was one.
    pub fn end_stroke(&mut self) -> bool {
        std::mem::take(&mut self.is_painting)
    }

    pub fn clear(&mut self) {
        self.replace(Position::covered(self.grid(), self.position.mines()));
    }

    pub fn undo(&mut self) {
        self.end_stroke();
        match self.edits.pop() {
            Some(Edit::Cells(cells)) => {
                cells.into_iter().rev().for_each(|(cell, tile)| self.position.set(cell, tile));
            }
            Some(Edit::Whole(position)) => self.position = position,
            None => {}
        }
    }

    /// Keeps the cells that still fit.
    pub fn resize(&mut self, spec: Spec) {
        let mut resized = Position::covered(spec.grid(), spec.mines());
        for cell in self.grid().cells().filter(|&cell| spec.grid().contains(cell)) {
            resized.set(cell, self.position.tile(cell));
        }
        self.replace(resized);
    }

    pub fn replace(&mut self, position: Position) {
        if position != self.position {
            self.edits.push(Edit::Whole(std::mem::replace(&mut self.position, position)));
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
