//! What was read from a picture.

use mineshaft_rules::{Excerpt, Grid, Position, Tile};
use serde::Serialize;

use crate::extent::Extent;
use crate::sites::Sites;
use crate::{Lattice, Picture, counter, naming, rules, sides};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Number(u8),
    Covered,
    Flag,
    Mine,
    /// Something lies over it, so it may be anything.
    Hidden,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReadCell {
    pub symbol: Symbol,
    /// A person should check it.
    pub is_doubtful: bool,
    /// Cells that look alike have the same one.
    pub look: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub width: usize,
    /// Row by row.
    pub cells: Vec<ReadCell>,
    /// The cells' rectangle in the file's pixels: left, top, right and bottom.
    pub area: [f32; 4],
    /// For the same four sides, whether the board may go on beyond it.
    pub cut: [bool; 4],
    /// The mines left, if the picture has a counter of red segments.
    pub counter: Option<u32>,
}

/// What a picture adds to the JSON of an analysis. These keys are promised to stay.
#[derive(Clone, Serialize)]
pub struct Report {
    #[serde(rename = "box")]
    pub area: [i32; 4],
    pub doubtful: Vec<[u32; 2]>,
    pub counter: Option<u32>,
}

impl Symbol {
    pub fn to_char(self) -> char {
        match self {
            Symbol::Number(number) => char::from(b'0' + number),
            Symbol::Covered => '.',
            Symbol::Flag => 'F',
            Symbol::Mine => '*',
            Symbol::Hidden => '?',
        }
    }
}

impl Reading {
    /// For a lattice that a person has placed. `counts` are its columns and rows.
    pub fn of_area(picture: &Picture, area: [f32; 4], counts: [u32; 2]) -> Self {
        let area = area.map(|place| place / picture.shrink);
        let pitch =
            [0, 1].map(|axis| ((area[axis + 2] - area[axis]) / counts[axis] as f32).max(1.0));
        let mut sites = Sites::new(picture, Lattice { origin: [area[0], area[1]], pitch });
        Self::of(&mut sites, Extent { first: [0; 2], last: counts.map(|count| count as i32 - 1) })
    }

    pub(crate) fn of(sites: &mut Sites, extent: Extent) -> Self {
        let cells = naming::name(sites, extent);
        let width = extent.count(0);
        let symbols = Vec::from_iter(cells.iter().map(|cell| cell.symbol));
        let [left, top] = sites.lattice.corner(extent.first);
        let [right, bottom] = sites.lattice.corner(extent.last.map(|place| place + 1));
        let area = [left, top, right, bottom];
        Self {
            cut: sides::cut(sites, extent, rules::Board { width, symbols: &symbols }),
            counter: counter::read(sites.picture, area, sites.lattice.pitch[1]),
            area: area.map(|place| place * sites.picture.shrink),
            width,
            cells,
        }
    }

    /// It has no mine count.
    pub fn excerpt(&self) -> Excerpt {
        let grid = Grid::new(self.width as u32, (self.cells.len() / self.width) as u32)
            .expect("a larger board is not read");
        let mut excerpt =
            Excerpt { is_counted: false, cut: self.cut, ..Position::covered(grid, 0).into() };
        for (cell, read) in grid.cells().zip(&self.cells) {
            match read.symbol {
                Symbol::Number(number) => excerpt.position.set(cell, Tile::Open(number)),
                Symbol::Flag => excerpt.position.set(cell, Tile::Flag),
                Symbol::Mine => excerpt.position.set(cell, Tile::Exploded),
                Symbol::Hidden => _ = excerpt.hidden.insert(cell),
                Symbol::Covered => {}
            }
        }
        excerpt
    }

    pub fn report(&self) -> Report {
        Report {
            area: self.area.map(|place| place.round() as i32),
            doubtful: self.doubtful(),
            counter: self.counter,
        }
    }

    pub fn rows(&self) -> Vec<String> {
        self.cells
            .chunks(self.width)
            .map(|row| row.iter().map(|cell| cell.symbol.to_char()).collect())
            .collect()
    }

    /// Each is a column and a row.
    pub fn doubtful(&self) -> Vec<[u32; 2]> {
        let indices = (0..self.cells.len()).filter(|&index| self.cells[index].is_doubtful);
        indices
            .map(|index| [index % self.width, index / self.width].map(|place| place as u32))
            .collect()
    }
}
