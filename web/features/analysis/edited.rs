//! The position that is being examined, and the player's corrections to what was read of it.

use std::collections::{BTreeMap, BTreeSet};

use mineshaft_engine::face::{Face, Faces, Scenery};
use mineshaft_protocol::pictures::Details;
use mineshaft_rules::{Cell, Excerpt, Grid, Tile};
use mineshaft_view::editor::{Brush, Editor};

/// The columns, rows and mines of the boards that most programs offer.
const USUAL_BOARDS: [[u32; 3]; 9] = [
    [8, 8, 10],
    [9, 9, 10],
    [16, 16, 40],
    [30, 16, 99],
    [16, 30, 99],
    [30, 20, 130],
    [10, 8, 10],
    [18, 14, 40],
    [24, 20, 99],
];

pub struct EditedBoard {
    editor: Editor,
    reading: Option<Reading>,
    marks: Marks,
}

struct Reading {
    details: Details,
    /// What each doubtful cell was read as. It stays doubtful until it is confirmed, or is something else.
    doubts: BTreeMap<Cell, Brush>,
    /// The editor's steps up to it. Undoing one more leaves the picture behind.
    steps: usize,
}

/// What is drawn on the cells beside their faces.
#[derive(Debug, Default)]
pub struct Marks {
    doubtful: BTreeSet<Cell>,
    pub selected: Option<Cell>,
    pub cut: [bool; 4],
}

/// A number of mines that the board may well have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    Usual(u32),
    FromCounter { left: u32, total: u32 },
}

impl Marks {
    pub const DOUBTFUL: u32 = 1;
    pub const SELECTED: u32 = 2;
}

impl EditedBoard {
    pub fn new(excerpt: Excerpt, details: Option<Details>) -> Self {
        let mut board =
            Self { editor: Editor::new(excerpt.clone()), reading: None, marks: Marks::default() };
        board.open(excerpt, details);
        board
    }

    /// Undo brings back the position that was there.
    pub fn open(&mut self, excerpt: Excerpt, details: Option<Details>) {
        self.editor.replace(excerpt);
        let grid = self.grid();
        self.reading = details.map(|details| {
            let cells = details.doubtful.iter().map(|&index| grid.cell(index as usize));
            let doubts = cells.map(|cell| (cell, self.editor.at(cell))).collect();
            Reading { details, doubts, steps: self.editor.steps() }
        });
        self.marks.selected = None;
        self.edit(|_| {});
    }

    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut Editor)) {
        change(&mut self.editor);
        let grid = self.grid();
        self.reading.take_if(|reading| {
            self.editor.steps() < reading.steps
                || reading.details.lattice.counts != [grid.width(), grid.height()]
        });
        let doubts = self.reading.iter().flat_map(|reading| &reading.doubts);
        self.marks.doubtful = doubts
            .filter(|&(&cell, &read)| self.editor.at(cell) == read)
            .map(|(&cell, _)| cell)
            .collect();
        self.marks.selected.take_if(|cell| !grid.contains(*cell));
        self.marks.cut = self.editor.excerpt().cut;
    }

    /// As one step that can be undone.
    pub fn change(&mut self, change: impl FnOnce(&mut Excerpt)) {
        let mut excerpt = self.editor.excerpt().clone();
        change(&mut excerpt);
        self.edit(|editor| editor.replace(excerpt));
    }

    pub fn is_from_picture(&self) -> bool {
        self.reading.is_some()
    }

    /// With the cells that are still doubtful.
    pub fn details(&self) -> Option<Details> {
        Some(Details { doubtful: self.doubtful(), ..self.reading.as_ref()?.details.clone() })
    }

    /// As indices.
    pub fn doubtful(&self) -> Vec<u32> {
        self.marks.doubtful.iter().map(|&cell| self.grid().index(cell) as u32).collect()
    }

    pub fn marks(&self) -> &Marks {
        &self.marks
    }

    pub fn select(&mut self, cell: Option<Cell>) {
        self.marks.selected = cell;
    }

    /// Says what a cell is. Gives the others that look like it, and are still read as it was.
    pub fn correct(&mut self, cell: Cell, brush: Brush) -> Vec<Cell> {
        let mut alike = self.read_alike(cell);
        if self.editor.at(cell) == brush {
            // Being right about one is being right about all that look the same.
            if let Some(reading) = &mut self.reading {
                alike.drain(..).for_each(|cell| _ = reading.doubts.remove(&cell));
            }
        }
        alike.retain(|&other| other != cell);
        self.correct_all(&[cell], brush);
        alike
    }

    pub fn correct_all(&mut self, cells: &[Cell], brush: Brush) {
        self.edit(|editor| {
            editor.end_stroke();
            cells.iter().for_each(|&cell| editor.paint(cell, brush));
            editor.end_stroke();
        });
    }

    /// Those that could be offered in place of no count.
    pub fn counts(&self) -> Vec<Count> {
        let excerpt = self.editor.excerpt();
        let grid = self.grid();
        let left = self.reading.as_ref().and_then(|reading| reading.details.counter);
        let from_counter = left.map(|left| Count::FromCounter { left, total: left + self.flags() });
        let usual =
            USUAL_BOARDS.into_iter().find(|board| board[..2] == [grid.width(), grid.height()]);
        let mut counts = Vec::from_iter(
            from_counter.into_iter().chain(usual.map(|board| Count::Usual(board[2]))),
        );
        counts.dedup_by_key(|count| count.total());
        counts.retain(|count| count.total() < grid.area() && !excerpt.cut.contains(&true));
        counts
    }

    pub fn flags(&self) -> u32 {
        self.grid().cells().filter(|&cell| self.editor.position().tile(cell) == Tile::Flag).count()
            as u32
    }

    /// Whether it has no open cell yet, so that there is nothing to say of it.
    pub fn is_blank(&self) -> bool {
        self.grid().cells().all(|cell| !self.editor.position().tile(cell).is_opened())
    }

    fn read_alike(&self, cell: Cell) -> Vec<Cell> {
        let Some(Reading { details, .. }) = &self.reading else { return Vec::new() };
        let kind = |cell: Cell| (details.looks.get(self.grid().index(cell)), self.editor.at(cell));
        self.grid().cells().filter(|&other| kind(other) == kind(cell)).collect()
    }
}

impl Count {
    pub fn total(self) -> u32 {
        let (Count::Usual(total) | Count::FromCounter { total, .. }) = self;
        total
    }
}

impl Faces for EditedBoard {
    fn grid(&self) -> Grid {
        self.editor.grid()
    }

    fn face(&self, cell: Cell) -> Face {
        self.editor.face(cell)
    }

    fn scenery(&self) -> Option<&dyn Scenery> {
        Some(&self.marks)
    }
}

impl Scenery for Marks {
    fn face(&self, _: Cell, face: Face) -> Face {
        face
    }

    fn decoration(&self, cell: Cell, _: Face) -> u32 {
        u32::from(self.doubtful.contains(&cell)) * Self::DOUBTFUL
            + u32::from(self.selected == Some(cell)) * Self::SELECTED
    }
}
