//! What a floor shows beyond its numbers. It holds nothing that the player cannot see.

use std::any::Any;
use std::collections::BTreeMap;

use mineshaft_engine::clues::{Clue, ClueKind, Clues, Subject};
use mineshaft_engine::face::{self, Face, Faces};
use mineshaft_rules::{Cell, Game, Grid};

use super::Layer;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scenery {
    pub layer: Layer,
    /// The floor has been dealt, and the lantern stands in its opening.
    pub has_lantern: bool,
    pub light: Light,
    /// Some numbers count a mine on a dark cell twice.
    pub has_dark_cells: bool,
    /// The glints that pay far more.
    pub gems: Vec<Cell>,
    /// Where a flare has shown the stairs to be.
    pub flare: Option<Cell>,
    pub(crate) clues: Clues,
    pub(crate) veins: Vec<Vec<Cell>>,
    grid: Grid,
    /// For each cell, a sum of the bits below.
    cells: Vec<u8>,
    /// By a cell's index.
    written: BTreeMap<u32, Writing>,
}

pub const WALL: u8 = 1;
pub const GLINT: u8 = 2;
/// A mine that is in sight, and did no harm.
pub const BARE: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Light {
    Bright,
    Low,
    Guttering,
    Out,
}

/// The clues that show on one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Writing {
    number: Option<(ClueKind, u8)>,
    vein_mines: Option<u8>,
    block_mines: Option<u8>,
}

/// What is drawn on a cell beside its face. It is packed in a number, which is 0 for nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Decoration {
    pub glints: bool,
    pub is_gem: bool,
    pub is_dark: bool,
    pub has_flare: bool,
    /// That of its number, unless it is a plain one.
    pub kind: Option<ClueKind>,
    pub vein_mines: Option<u8>,
    /// In the cell and its neighbours.
    pub block_mines: Option<u8>,
}

const KINDS: [ClueKind; 4] =
    [ClueKind::Together, ClueKind::Apart, ClueKind::Liar, ClueKind::Double];

impl Decoration {
    pub fn unpack(number: u32) -> Self {
        let [bits, kind, vein, block] = number.to_le_bytes();
        Self {
            glints: bits & 1 != 0,
            is_gem: bits & 2 != 0,
            is_dark: bits & 4 != 0,
            has_flare: bits & 8 != 0,
            kind: kind.checked_sub(1).map(|index| KINDS[usize::from(index)]),
            vein_mines: vein.checked_sub(1),
            block_mines: block.checked_sub(1),
        }
    }

    fn pack(self) -> u32 {
        let switches = [self.glints, self.is_gem, self.is_dark, self.has_flare];
        let bits = (0..).zip(switches).map(|(place, is_on)| u8::from(is_on) << place).sum();
        let kind = KINDS.iter().position(|&kind| Some(kind) == self.kind).map(|index| index as u8);
        let [kind, vein, block] =
            [kind, self.vein_mines, self.block_mines].map(|count| count.map_or(0, |it| it + 1));
        u32::from_le_bytes([bits, kind, vein, block])
    }
}

impl face::Scenery for Scenery {
    /// Tells walls and special numbers from rubble, and bare mines from those that went off.
    fn face(&self, cell: Cell, face: Face) -> Face {
        match face {
            _ if self.has(cell, WALL) => Face::Wall,
            Face::Exploded if self.has(cell, BARE) => Face::BareMine,
            Face::Rubble => self.writing(cell).number.map_or(face, |(_, value)| Face::Open(value)),
            face => face,
        }
    }

    fn decoration(&self, cell: Cell, face: Face) -> u32 {
        let writing = self.writing(cell);
        let glints = self.glints(cell, face);
        let is_number = matches!(face, Face::Open(_) | Face::Stairs(_));
        let may_be_mine = !is_number && !matches!(face, Face::Rubble | Face::Wall);
        let decoration = Decoration {
            glints,
            is_gem: glints && self.gems.contains(&cell),
            is_dark: self.has_dark_cells && may_be_mine && (cell.x + cell.y) % 2 == 1,
            has_flare: self.flare == Some(cell) && !face.is_opened(),
            kind: if is_number { writing.number.map(|(kind, _)| kind) } else { None },
            vein_mines: if glints { writing.vein_mines } else { None },
            block_mines: writing.block_mines,
        };
        decoration.pack()
    }

    fn clues(&self) -> &Clues {
        &self.clues
    }
}

impl Scenery {
    pub(crate) fn new(layer: Layer, grid: Grid, walls: &[Cell]) -> Self {
        let mut scenery = Self {
            layer,
            has_lantern: false,
            light: Light::Bright,
            has_dark_cells: false,
            gems: Vec::new(),
            flare: None,
            clues: Clues::default(),
            veins: Vec::new(),
            grid,
            cells: vec![0; grid.area() as usize],
            written: BTreeMap::new(),
        };
        walls.iter().for_each(|&wall| scenery.set(wall, WALL, true));
        scenery
    }

    /// `None` unless the board lies among the strata.
    pub fn of(board: &dyn Faces) -> Option<&Self> {
        (board.scenery()? as &dyn Any).downcast_ref()
    }

    /// Each vein's cells, those that have been dug included.
    pub fn veins(&self) -> &[Vec<Cell>] {
        &self.veins
    }

    /// Whether a cell that shows this face has ore in sight.
    pub fn glints(&self, cell: Cell, face: Face) -> bool {
        self.has(cell, GLINT) && matches!(face, Face::Covered | Face::Flag | Face::Question)
    }

    /// The rows and columns that are counted.
    pub fn lines(&self) -> impl Iterator<Item = &Subject> {
        self.counts_of_lines().map(|clue| &clue.subject)
    }

    /// Each of them that is wanted, and its mines less the flags and mines that `board`
    /// shows in it.
    pub fn unflagged_in_lines<'a>(
        &'a self,
        board: &'a dyn Faces,
        is_wanted: impl Fn(&Subject) -> bool + 'a,
    ) -> impl Iterator<Item = (&'a Subject, i32)> {
        self.counts_of_lines().filter(move |clue| is_wanted(&clue.subject)).map(move |clue| {
            let faces = clue.subject.cells(self.grid).into_iter().map(|cell| board.face(cell));
            let marked =
                faces.filter(|face| matches!(face, Face::Flag | Face::BareMine | Face::Exploded));
            (&clue.subject, clue.value as i32 - marked.count() as i32)
        })
    }

    pub(crate) fn add_vein(&mut self, vein: Vec<Cell>) {
        vein.iter().for_each(|&cell| self.set(cell, GLINT, true));
        self.veins.push(vein);
    }

    pub(crate) fn add_clue(&mut self, clue: Clue) {
        let value = clue.value as u8;
        match &clue.subject {
            Subject::Around(at) => {
                self.written.entry(*at).or_default().number = Some((clue.kind, value));
            }
            Subject::Block(at) => self.written.entry(*at).or_default().block_mines = Some(value),
            Subject::Patch(cells) => {
                for &at in cells {
                    self.written.entry(at).or_default().vein_mines = Some(value);
                }
            }
            Subject::Row(_) | Subject::Column(_) => {}
        }
        self.clues.list.push(clue);
    }

    /// Adds the count of the mines in these cells, unless it shows already.
    pub(crate) fn add_count(&mut self, subject: Subject, game: &Game) {
        if self.clues.list.iter().all(|clue| clue.subject != subject) {
            let cells = subject.cells(self.grid).into_iter();
            let value = cells.filter(|&cell| game.layout().is_mine(cell)).count() as u32;
            self.add_clue(Clue { subject, kind: ClueKind::Count, value, since: game.opened() });
        }
    }

    pub(crate) fn add_vein_counts(&mut self, game: &Game) {
        for vein in self.veins.clone() {
            let indices = vein.into_iter().map(|cell| self.grid.index(cell) as u32);
            self.add_count(Subject::Patch(indices.collect()), game);
        }
    }

    pub(crate) fn has(&self, cell: Cell, bit: u8) -> bool {
        self.cells[self.grid.index(cell)] & bit != 0
    }

    pub(crate) fn set(&mut self, cell: Cell, bit: u8, on: bool) {
        let bits = &mut self.cells[self.grid.index(cell)];
        *bits = if on { *bits | bit } else { *bits & !bit };
    }

    fn counts_of_lines(&self) -> impl Iterator<Item = &Clue> {
        let is_line = |clue: &&Clue| matches!(clue.subject, Subject::Row(_) | Subject::Column(_));
        self.clues.list.iter().filter(is_line)
    }

    fn writing(&self, cell: Cell) -> Writing {
        self.written.get(&(self.grid.index(cell) as u32)).copied().unwrap_or_default()
    }
}
