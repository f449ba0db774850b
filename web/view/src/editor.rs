//! The analysis board: a position that the player edits.

use mineshaft_engine::face::{Face, Faces};
use mineshaft_rules::{Cell, Grid, Position, Spec, Tile};

pub struct Editor {
    position: Position,
    /// What each edit replaced.
    edits: Vec<Edit>,
    /// The last edit is a stroke that is still being drawn.
    is_painting: bool,
}

enum Edit {
    Cells(Vec<(Cell, Brush)>),
    Whole(Position),
}

/// What a cell can be set to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Tile(Tile),
    Rubble,
}

impl Brush {
    pub const COVER: Self = Self::Tile(Tile::Covered);

    pub fn at(position: &Position, cell: Cell) -> Self {
        if position.is_silent(cell) { Self::Rubble } else { Self::Tile(position.tile(cell)) }
    }

    pub fn apply(self, position: &mut Position, cell: Cell) {
        match self {
            Self::Tile(tile) => position.set(cell, tile),
            Self::Rubble => position.set_silent(cell),
        }
    }
}

impl Editor {
    pub fn new(position: Position) -> Self {
        Self { position, edits: Vec::new(), is_painting: false }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Sets a cell, or covers it if it is already so.
    pub fn toggle(&mut self, cell: Cell, brush: Brush) {
        self.set(cell, if Brush::at(&self.position, cell) == brush { Brush::COVER } else { brush });
    }

    pub fn set(&mut self, cell: Cell, brush: Brush) {
        self.end_stroke();
        self.paint(cell, brush);
        self.end_stroke();
    }

    /// Sets a cell as part of a stroke, which is undone as one.
    pub fn paint(&mut self, cell: Cell, brush: Brush) {
        let before = (cell, Brush::at(&self.position, cell));
        match self.edits.last_mut() {
            _ if before.1 == brush => return,
            Some(Edit::Cells(stroke)) if self.is_painting => stroke.push(before),
            _ => self.edits.push(Edit::Cells(vec![before])),
        }
        self.is_painting = true;
        brush.apply(&mut self.position, cell);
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
                cells.into_iter().rev().for_each(|(cell, was)| was.apply(&mut self.position, cell));
            }
            Some(Edit::Whole(position)) => self.position = position,
            None => {}
        }
    }

    /// Keeps the cells that still fit.
    pub fn resize(&mut self, spec: Spec) {
        let mut resized = Position::covered(spec.grid(), spec.mines());
        for cell in self.grid().cells().filter(|&cell| spec.grid().contains(cell)) {
            Brush::at(&self.position, cell).apply(&mut resized, cell);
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
        Face::in_position(&self.position, cell)
    }
}
