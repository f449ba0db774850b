//! The analysis board: a position that the player edits.

use std::collections::BTreeSet;

use mineshaft_engine::face::{Face, Faces};
use mineshaft_rules::{Cell, Excerpt, Grid, Position, Spec, Tile};

pub struct Editor {
    excerpt: Excerpt,
    /// What each edit replaced.
    edits: Vec<Edit>,
    /// The last edit is a stroke that is still being drawn.
    is_painting: bool,
}

enum Edit {
    Cells(Vec<(Cell, Brush)>),
    Whole(Excerpt),
}

/// What a cell can be set to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Tile(Tile),
    Rubble,
    /// It may be anything.
    Hidden,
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
            Self::Hidden => position.set(cell, Tile::Covered),
        }
    }

    fn apply_to(self, excerpt: &mut Excerpt, cell: Cell) {
        self.apply(&mut excerpt.position, cell);
        excerpt.hidden.remove(&cell);
        excerpt.hidden.extend((self == Self::Hidden).then_some(cell));
    }
}

impl Editor {
    pub fn new(excerpt: impl Into<Excerpt>) -> Self {
        Self { excerpt: excerpt.into(), edits: Vec::new(), is_painting: false }
    }

    pub fn position(&self) -> &Position {
        &self.excerpt.position
    }

    pub fn excerpt(&self) -> &Excerpt {
        &self.excerpt
    }

    pub fn at(&self, cell: Cell) -> Brush {
        if self.excerpt.hidden.contains(&cell) {
            Brush::Hidden
        } else {
            Brush::at(self.position(), cell)
        }
    }

    /// Sets a cell, or covers it if it is already so.
    pub fn toggle(&mut self, cell: Cell, brush: Brush) {
        self.set(cell, if self.at(cell) == brush { Brush::COVER } else { brush });
    }

    pub fn set(&mut self, cell: Cell, brush: Brush) {
        self.end_stroke();
        self.paint(cell, brush);
        self.end_stroke();
    }

    /// Sets a cell as part of a stroke, which is undone as one.
    pub fn paint(&mut self, cell: Cell, brush: Brush) {
        let before = (cell, self.at(cell));
        match self.edits.last_mut() {
            _ if before.1 == brush => return,
            Some(Edit::Cells(stroke)) if self.is_painting => stroke.push(before),
            _ => self.edits.push(Edit::Cells(vec![before])),
        }
        self.is_painting = true;
        brush.apply_to(&mut self.excerpt, cell);
    }

    pub fn is_painting(&self) -> bool {
        self.is_painting
    }

    pub fn end_stroke(&mut self) {
        self.is_painting = false;
    }

    pub fn clear(&mut self) {
        let position = Position::covered(self.grid(), self.position().mines());
        self.replace(Excerpt { position, hidden: BTreeSet::new(), ..self.excerpt });
    }

    /// How many times it can be undone.
    pub fn steps(&self) -> usize {
        self.edits.len()
    }

    pub fn undo(&mut self) {
        self.end_stroke();
        match self.edits.pop() {
            Some(Edit::Cells(cells)) => {
                cells
                    .into_iter()
                    .rev()
                    .for_each(|(cell, was)| was.apply_to(&mut self.excerpt, cell));
            }
            Some(Edit::Whole(excerpt)) => self.excerpt = excerpt,
            None => {}
        }
    }

    /// Keeps the cells that still fit.
    pub fn resize(&mut self, spec: Spec) {
        let mut resized = Excerpt {
            cut: self.excerpt.cut,
            ..Position::covered(spec.grid(), spec.mines()).into()
        };
        for cell in self.grid().cells().filter(|&cell| spec.grid().contains(cell)) {
            self.at(cell).apply_to(&mut resized, cell);
        }
        self.replace(resized);
    }

    pub fn replace(&mut self, excerpt: Excerpt) {
        if excerpt != self.excerpt {
            self.edits.push(Edit::Whole(std::mem::replace(&mut self.excerpt, excerpt)));
        }
    }
}

impl Faces for Editor {
    fn grid(&self) -> Grid {
        self.position().grid()
    }

    fn face(&self, cell: Cell) -> Face {
        if self.at(cell) == Brush::Hidden {
            Face::Question
        } else {
            Face::in_position(self.position(), cell)
        }
    }
}
