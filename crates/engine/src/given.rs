//! A board whose mines are given rather than dealt. It is played from the start or from some moment of another game.

use mineshaft_rules::{Game, Layout, Position, Spec, Tile};

use crate::bitmap;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GivenBoard {
    layout: Layout,
    /// The open cells and the flags, packed. They fit the layout, and leave something to do.
    head_start: Option<[Vec<u8>; 2]>,
}

impl GivenBoard {
    pub fn new(layout: Layout) -> Self {
        Self { layout, head_start: None }
    }

    /// Exploded mines become flags. `None` if the position misfits, or is already won.
    pub fn from_position(layout: Layout, position: &Position) -> Option<Self> {
        let grid = position.grid();
        let showing = |wanted: fn(Tile) -> bool| {
            bitmap::pack(grid, grid.cells().filter(|&cell| wanted(position.tile(cell))))
        };
        let cells = [
            showing(|tile| matches!(tile, Tile::Open(_))),
            showing(|tile| matches!(tile, Tile::Flag | Tile::Exploded)),
        ];
        let head_start = Some(cells).filter(|cells| cells.iter().flatten().any(|&bits| bits != 0));
        Self { layout, head_start }.checked()
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn head_start(&self) -> Option<Position> {
        let [open, flags] = self.head_start.as_ref()?;
        let grid = self.layout.grid();
        let mut position = Position::covered(grid, self.layout.spec().mines());
        for (bits, is_open) in [(flags, false), (open, true)] {
            for cell in bitmap::unpack(grid, bits)? {
                let number = self.layout.number(Some(cell).filter(|&cell| grid.contains(cell))?);
                position.set(cell, if is_open { Tile::Open(number?) } else { Tile::Flag });
                if is_open && self.layout.is_silent(cell) {
                    position.set_silent(cell);
                }
            }
        }
        Some(position)
    }

    pub(crate) fn game(&self) -> Game {
        let begun = self
            .head_start()
            .and_then(|position| Game::from_position(self.layout.clone(), &position));
        begun.unwrap_or_else(|| Game::new(self.layout.clone()))
    }

    /// The layout and then, after a head start, its open cells and its flags.
    pub fn to_text(&self) -> String {
        let mines = bitmap::to_text(&bitmap::pack_layout(&self.layout));
        self.head_start
            .iter()
            .flatten()
            .fold(mines, |text, bits| text + " " + &bitmap::to_text(bits))
    }

    pub fn from_text(text: &str, spec: Spec) -> Option<Self> {
        let mut words = text.split(' ').map(bitmap::from_text);
        let layout = bitmap::unpack_layout(spec.grid(), &words.next()??)
            .filter(|layout| layout.spec() == spec)?;
        let head_start = match words.next() {
            Some(open) => Some([open?, words.next()??]),
            None => None,
        };
        Self { layout, head_start }.checked()
    }

    fn checked(self) -> Option<Self> {
        let fits = self.head_start.is_none()
            || self.head_start().is_some() && !self.game().status().is_over();
        fits.then_some(self)
    }
}
