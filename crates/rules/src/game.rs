use crate::{Cell, Grid, GridKind, Layout, Position};

/// What the player sees of a cell during play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// Unopened and unmarked.
    Covered,
    /// Unopened, and protected from opening.
    Flag,
    /// Unopened, with a note that protects nothing.
    Question,
    /// Safe, with this many adjacent mines, unless the cell is [silent](Position::is_silent).
    Open(u8),
    /// A mine that was opened.
    Exploded,
}

impl Tile {
    /// Whether a click, a chord or a flood would open it.
    #[inline]
    pub fn can_open(self) -> bool {
        matches!(self, Tile::Covered | Tile::Question)
    }

    /// Whether it has been opened, safely or not.
    pub fn is_opened(self) -> bool {
        matches!(self, Tile::Open(_) | Tile::Exploded)
    }
}

/// One thing that a player can do. A move off the board does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Opens a cell and, if it is a zero, its whole region and rim. Flags stop the spread.
    Open(Cell),
    /// Opens the unflagged neighbours of a number that has as many flags as it needs.
    Chord(Cell),
    /// Steps a cell from covered to flag, then to question mark if those are on, and back.
    Mark(Cell),
}

/// What a move did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// Nothing changed.
    Nothing,
    /// This cell's mark changed.
    Marked(Cell),
    /// These cells opened, nearest first. Any mine that exploded is among them.
    Opened(Vec<Cell>),
    /// A chord had too few or too many flags. These are the cells that it would have opened.
    ChordRefused(Vec<Cell>),
}

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// No cell is open yet, though some may be marked.
    Ready,
    /// Under way.
    Playing,
    /// Every safe cell is open.
    Won,
    /// A mine exploded.
    Lost,
}

impl Status {
    /// Whether moves are ignored from here on.
    pub fn is_over(self) -> bool {
        matches!(self, Status::Won | Status::Lost)
    }
}

/// A layout and all that the player has done to it.
#[derive(Clone, Debug)]
pub struct Game {
    layout: Layout,
    tiles: Vec<Tile>,
    status: Status,
    question_marks: bool,
    opened: u32,
    flags: u32,
    exploded: u32,
    /// Exploded mines that [`Game::revive`] has forgiven.
    survived: u32,
}

impl Game {
    /// A game with every cell covered and question marks off.
    pub fn new(layout: Layout) -> Self {
        Self {
            tiles: vec![Tile::Covered; layout.grid().area() as usize],
            layout,
            status: Status::Ready,
            question_marks: false,
            opened: 0,
            flags: 0,
            exploded: 0,
            survived: 0,
        }
    }

    /// A game that stands at `position`, or `None` if that does not fit the layout. Any exploded
    /// mines count as [survived](Game::revive).
    pub fn from_position(layout: Layout, position: &Position) -> Option<Self> {
        let mut game = Self::new(layout);
        if position.grid() != game.grid() {
            return None;
        }
        for cell in game.grid().cells() {
            let tile = position.tile(cell);
            if tile.is_opened() {
                game.uncover(cell);
                (position.is_silent(cell) == game.is_silent(cell)).then_some(())?;
            } else {
                game.flags += u32::from(tile == Tile::Flag);
                game.set_tile(cell, tile);
            }
        }
        game.survived = game.exploded;
        game.status = match game.opened {
            0 => Status::Ready,
            opened if opened == game.layout.spec().safe_cells() => Status::Won,
            _ => Status::Playing,
        };
        (game.tiles == position.tiles).then_some(game)
    }

    /// Turns question marks on or off. Those already on the board stay.
    pub fn set_question_marks(&mut self, on: bool) {
        self.question_marks = on;
    }

    /// Swaps in another layout and keeps the marks, so mines can be dealt around a first click.
    ///
    /// # Panics
    /// If a cell is already open or `layout` has another size.
    pub fn redeal(&mut self, layout: Layout) {
        assert!(self.status == Status::Ready, "mines cannot move once a cell is open");
        assert!(layout.grid() == self.grid(), "the new layout has another size");
        self.layout = layout;
    }

    /// Swaps in another layout in mid-game, if it fits all that the player sees. Returns whether it did.
    pub fn relay(&mut self, layout: Layout) -> bool {
        let shows_the_same = |cell| {
            let shown = |layout: &Layout| (layout.is_mine(cell), layout.clue(cell));
            !self.tile(cell).is_opened() || shown(&layout) == shown(&self.layout)
        };
        let fits = layout.spec() == self.layout.spec() && self.grid().cells().all(shows_the_same);
        if fits {
            self.layout = layout;
        }
        fits
    }

    /// Makes a move.
    pub fn apply(&mut self, action: Move) -> Outcome {
        let (Move::Open(cell) | Move::Chord(cell) | Move::Mark(cell)) = action;
        if self.status.is_over() || !self.grid().contains(cell) {
            return Outcome::Nothing;
        }
        match action {
            Move::Open(_) if self.tile(cell).can_open() => self.open(vec![cell]),
            Move::Open(_) => Outcome::Nothing,
            Move::Chord(_) => self.chord(cell),
            Move::Mark(_) => self.mark(cell),
        }
    }

    /// Lets a lost game go on. Its exploded mines stay, and count as flags from now on.
    pub fn revive(&mut self) {
        if self.status == Status::Lost {
            self.status = Status::Playing;
            self.survived = self.exploded;
        }
    }

    /// The hidden truth.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The size.
    #[inline]
    pub fn grid(&self) -> Grid {
        self.layout.grid()
    }

    /// How far the game has come.
    pub fn status(&self) -> Status {
        self.status
    }

    /// What the player sees at `cell`.
    ///
    /// # Panics
    /// If `cell` is off the board.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles[self.grid().index(cell)]
    }

    /// Whether `cell` is open and shows no number.
    ///
    /// # Panics
    /// If `cell` is off the board.
    #[inline]
    pub fn is_silent(&self, cell: Cell) -> bool {
        self.layout.is_silent(cell) && self.tile(cell).is_opened()
    }

    /// All that the player sees.
    pub fn position(&self) -> Position {
        let grid = self.grid();
        let mines = self.layout.spec().mines();
        let mut position = Position { grid, mines, tiles: self.tiles.clone(), silent: Vec::new() };
        if self.layout.has_silent_cells() {
            grid.cells()
                .filter(|&cell| self.is_silent(cell))
                .for_each(|cell| position.set_silent(cell));
        }
        position
    }

    /// The number of safe cells that are open.
    pub fn opened(&self) -> u32 {
        self.opened
    }

    /// The number of flags on the board.
    pub fn flags(&self) -> u32 {
        self.flags
    }

    /// Mines minus flags, which may be negative. Mines that exploded in a revived game are
    /// known, so they count as flags.
    pub fn mines_left(&self) -> i32 {
        self.layout.spec().mines() as i32 - (self.flags + self.survived) as i32
    }

    fn mark(&mut self, cell: Cell) -> Outcome {
        let before = self.tile(cell);
        let after = match before {
            Tile::Covered => Tile::Flag,
            Tile::Flag if self.question_marks => Tile::Question,
            Tile::Flag | Tile::Question => Tile::Covered,
            Tile::Open(_) | Tile::Exploded => return Outcome::Nothing,
        };
        self.flags = self.flags + u32::from(after == Tile::Flag) - u32::from(before == Tile::Flag);
        self.set_tile(cell, after);
        Outcome::Marked(cell)
    }

    fn chord(&mut self, cell: Cell) -> Outcome {
        let clue = if self.tile(cell).is_opened() { self.layout.clue(cell) } else { None };
        let Some(number) = clue else { return Outcome::Nothing };
        let neighbours = self.grid().neighbours(cell);
        let targets: Vec<Cell> = neighbours.clone().filter(|&n| self.tile(n).can_open()).collect();
        let flags = neighbours.filter(|&n| matches!(self.tile(n), Tile::Flag | Tile::Exploded));
        if targets.is_empty() {
            Outcome::Nothing
        } else if number == 0 || flags.count() == usize::from(number) {
            self.open(targets)
        } else {
            Outcome::ChordRefused(targets)
        }
    }

    /// Opens `cells` and floods from the zeros among them. The list doubles as the queue.
    fn open(&mut self, mut cells: Vec<Cell>) -> Outcome {
        self.status = Status::Playing;
        for &cell in &cells {
            self.uncover(cell);
        }
        let mut next = 0;
        while let Some(&cell) = cells.get(next) {
            next += 1;
            self.flood_from(cell, &mut cells);
        }
        if self.status == Status::Playing && self.opened == self.layout.spec().safe_cells() {
            self.status = Status::Won;
        }
        Outcome::Opened(cells)
    }

    /// A browser optimises WebAssembly between calls, so a flood that is one long call stays slow.
    #[inline(never)]
    fn flood_from(&mut self, cell: Cell, opened: &mut Vec<Cell>) {
        if self.layout.clue(cell) != Some(0) {
            return;
        }
        let grid = self.grid();
        if grid.kind() != GridKind::Square {
            for neighbour in grid.neighbours(cell) {
                if self.tile(neighbour).can_open() {
                    self.uncover(neighbour);
                    opened.push(neighbour);
                }
            }
            return;
        }
        for y in cell.y.saturating_sub(1)..(cell.y + 2).min(grid.height()) {
            for x in cell.x.saturating_sub(1)..(cell.x + 2).min(grid.width()) {
                if self.tiles[(y * grid.width() + x) as usize].can_open() {
                    self.uncover(Cell::new(x, y));
                    opened.push(Cell::new(x, y));
                }
            }
        }
    }

    fn uncover(&mut self, cell: Cell) {
        if let Some(number) = self.layout.number(cell) {
            self.set_tile(cell, Tile::Open(number));
            self.opened += 1;
        } else {
            self.set_tile(cell, Tile::Exploded);
            self.exploded += 1;
            self.status = Status::Lost;
        }
    }

    fn set_tile(&mut self, cell: Cell, tile: Tile) {
        let index = self.grid().index(cell);
        self.tiles[index] = tile;
    }
}
