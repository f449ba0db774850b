//! What is known about each cell, and the quick rules that add to it. It holds no hidden mine:
//! a cell's number arrives only when the caller opens it.

mod links;
mod sweep;

use mineshaft_rules::{Cell, Grid, GridKind};

use self::links::Links;
use crate::budget::{Budget, Spent};
use crate::count::Constraint;
use crate::scan::each_index;

/// An index into the field, which has a border two cells wide so that no step needs a check.
pub type At = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Unknown,
    Mine,
    /// Safe, but its number is not known.
    Safe,
    Open,
    /// Safe, and it will never show a number.
    Silent,
    Border,
}

impl State {
    /// Whether it could never show a number.
    #[inline]
    pub fn is_wall(self) -> bool {
        matches!(self, State::Mine | State::Silent | State::Border)
    }
}

/// Aligned as one word, so that a scan reads many at once.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(4))]
struct Spot {
    state: State,
    /// A bit for each unknown neighbour, in reading order.
    unknown: u8,
    /// Its number, or 0 until it is open, minus the known mines around it.
    need: i8,
    awaits_pairing: bool,
}

impl Spot {
    /// Open, with unknown neighbours.
    #[inline(always)]
    fn is_clue(&self) -> bool {
        (self.state == State::Open) & (self.unknown != 0)
    }
}

const BORDER: Spot = Spot { state: State::Border, unknown: 0, need: 0, awaits_pairing: false };

/// A cell that became known, and the one or two clues that decided it (0 for none).
#[derive(Clone, Copy, Debug)]
pub struct Finding {
    pub at: At,
    pub because: [At; 2],
}

/// This clue can no longer be met.
pub struct Clash(pub At);

#[derive(Clone, Debug)]
pub struct Field {
    grid: Grid,
    stride: u32,
    spots: Vec<Spot>,
    /// From a square to its neighbours. Other grids have links instead.
    steps: [i32; 8],
    links: Option<Links>,
    /// Clues that are full, crowded or broken.
    singles: Vec<At>,
    /// Clues that changed since they were compared with their neighbours.
    unpaired: Vec<At>,
    pub trail: Vec<Finding>,
    pub unknown: u32,
    pub mines_left: i64,
    /// Steps taken since [`Field::charge`].
    work: usize,
}

/// Each set of neighbours as a bitboard of 8-bit rows, centred on bit 27.
static SPREAD: [u64; 256] = {
    let mut table = [0; 256];
    let mut mask = 0;
    while mask < 256 {
        let bits = mask as u64;
        table[mask] = (bits & 7) << 18 | (bits & 8) << 23 | (bits & 16) << 24 | (bits >> 5) << 34;
        mask += 1;
    }
    table
};

impl Field {
    fn all_border(grid: Grid) -> Self {
        let stride = grid.width() + 2;
        let row = stride as i32;
        let mut field = Self {
            grid,
            stride,
            links: None,
            spots: vec![BORDER; ((grid.height() + 4) * stride + 4) as usize],
            steps: [-row - 1, -row, -row + 1, -1, 1, row - 1, row, row + 1],
            singles: Vec::with_capacity(64),
            unpaired: Vec::with_capacity(64),
            trail: Vec::with_capacity(64),
            unknown: 0,
            mines_left: 0,
            work: 0,
        };
        field.links = (grid.kind() != GridKind::Square).then(|| field.make_links());
        field
    }

    pub fn covered(grid: Grid, mines: u32) -> Self {
        let mut field =
            Self { unknown: grid.area(), mines_left: mines.into(), ..Self::all_border(grid) };
        let edge = |on_edge: bool, outside: u8| if on_edge { !outside } else { 0xff };
        for cell in grid.cells() {
            let unknown = edge(cell.y == 0, 0b0000_0111)
                & edge(cell.y + 1 == grid.height(), 0b1110_0000)
                & edge(cell.x == 0, 0b0010_1001)
                & edge(cell.x + 1 == grid.width(), 0b1001_0100);
            let at = field.at(cell);
            field.spots[at as usize] = Spot { state: State::Unknown, unknown, ..BORDER };
        }
        for cell in grid.cells().take_while(|_| grid.kind() != GridKind::Square) {
            let at = field.at(cell);
            let around = field.around(field.at(cell));
            let is_unknown = |&near: &At| u8::from(field.state(near) == State::Unknown);
            field.spots[at as usize].unknown =
                around.iter().rev().fold(0, |bits, near| bits << 1 | is_unknown(near));
        }
        field
    }

    /// Becomes a copy of a settled field of the same size, with no trail, without allocating.
    pub fn reset_to(&mut self, other: &Field) {
        self.spots.copy_from_slice(&other.spots);
        self.unknown = other.unknown;
        self.mines_left = other.mines_left;
        self.singles.clear();
        self.unpaired.clear();
        self.trail.clear();
        self.work += self.spots.len() / 8;
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn len(&self) -> usize {
        self.spots.len()
    }

    #[inline]
    pub fn at(&self, cell: Cell) -> At {
        (cell.y + 2) * self.stride + cell.x + 2
    }

    pub fn cell(&self, at: At) -> Cell {
        Cell::new((at - 2) % self.stride, (at - 2) / self.stride - 2)
    }

    #[inline]
    pub fn state(&self, at: At) -> State {
        self.spots[at as usize].state
    }

    #[inline]
    pub fn around(&self, at: At) -> [At; 8] {
        match &self.links {
            None => self.steps.map(|step| at.wrapping_add_signed(step)),
            Some(links) => links[at as usize],
        }
    }

    /// The distance between two rows.
    pub fn stride(&self) -> u32 {
        self.stride
    }

    #[inline]
    pub fn unknown_around(&self, at: At) -> impl Iterator<Item = At> + use<> {
        self.chosen(at, self.spots[at as usize].unknown)
    }

    #[inline]
    pub fn count_unknown_around(&self, at: At) -> u32 {
        self.spots[at as usize].unknown.count_ones()
    }

    /// For an open cell, the mines among its unknown neighbours.
    pub fn need(&self, at: At) -> i8 {
        self.spots[at as usize].need
    }

    pub fn states(&self) -> impl Iterator<Item = State> {
        self.spots.iter().map(|spot| spot.state)
    }

    /// Visits the cells in a state, in reading order.
    #[inline]
    pub fn each_in(&self, state: State, mut visit: impl FnMut(At)) {
        each_index(&self.spots, |spot| spot.state == state, |index| visit(index as At));
    }

    /// Visits the open cells that still touch unknown ones, in reading order.
    #[inline(always)]
    pub fn each_clue(&self, mut visit: impl FnMut(At)) {
        each_index(&self.spots, Spot::is_clue, |index| visit(index as At));
    }

    pub fn cells_in(&self, state: State) -> Vec<Cell> {
        let mut cells = Vec::new();
        self.each_in(state, |at| cells.push(self.cell(at)));
        cells
    }

    pub fn unknown_cells(&self) -> impl Iterator<Item = At> {
        (0..).zip(&self.spots).filter(|(_, spot)| spot.state == State::Unknown).map(|(at, _)| at)
    }

    /// The open cells that still touch unknown ones, in reading order.
    pub fn constraints(&self) -> Vec<Constraint> {
        let mut constraints = Vec::with_capacity(32);
        self.each_clue(|at| {
            let spot = self.spots[at as usize];
            let cells = self.chosen(at, spot.unknown).collect();
            constraints.push(Constraint { at: self.cell(at), need: spot.need.into(), cells });
        });
        constraints
    }

    pub fn charge(&mut self, budget: &mut Budget) -> Result<(), Spent> {
        budget.spend(std::mem::take(&mut self.work))
    }

    /// Records that an unknown cell is a mine or safe.
    #[inline]
    pub fn learn(&mut self, at: At, state: State, because: [At; 2]) {
        let mine = state == State::Mine;
        self.spots[at as usize].state = state;
        self.trail.push(Finding { at, because });
        self.unknown -= 1;
        self.mines_left -= i64::from(mine);
        self.work += 6;
        for (side, neighbour) in self.around(at).into_iter().enumerate() {
            let spot = &mut self.spots[neighbour as usize];
            spot.unknown &= !(0x80 >> side);
            // The border takes the counts of many cells, and nothing reads them.
            spot.need = spot.need.wrapping_sub(mine.into());
            self.wake(neighbour);
        }
    }

    /// Gives a safe cell its number.
    #[inline]
    pub fn open(&mut self, at: At, number: u8) {
        self.spots[at as usize].state = State::Open;
        self.renumber(at, number as i8);
    }

    /// Opens a safe cell that turns out to have no number.
    pub fn silence(&mut self, at: At) {
        self.spots[at as usize].state = State::Silent;
    }

    /// Opens a cell as if `need` of its unknown neighbours were mines.
    pub fn suppose_open(&mut self, at: At, need: u8) {
        if self.state(at) == State::Unknown {
            self.learn(at, State::Safe, [0; 2]);
        }
        self.open(at, (need as i8 - self.need(at)) as u8);
    }

    /// Takes back the findings past the first `kept`, none of which may have been opened.
    pub fn retract(&mut self, kept: usize) {
        while self.trail.len() > kept {
            let Some(Finding { at, .. }) = self.trail.pop() else { break };
            self.forget(at, 0);
        }
        self.rest();
    }

    pub fn renumber(&mut self, at: At, change: i8) {
        self.spots[at as usize].need += change;
        self.wake(at);
    }

    /// Makes a known cell unknown again. `number` is the one that it was opened with, if it was.
    pub fn forget(&mut self, at: At, number: u8) {
        let spot = &mut self.spots[at as usize];
        let mine = spot.state == State::Mine;
        spot.need -= if spot.state == State::Open { number as i8 } else { 0 };
        spot.state = State::Unknown;
        self.unknown += 1;
        self.mines_left += i64::from(mine);
        self.work += 4;
        for (side, neighbour) in self.around(at).into_iter().enumerate() {
            let spot = &mut self.spots[neighbour as usize];
            spot.unknown |= 0x80 >> side;
            spot.need = spot.need.wrapping_add(mine.into());
        }
    }

    /// Has the rules look at a clue again.
    #[inline]
    pub fn wake(&mut self, at: At) {
        let spot = &mut self.spots[at as usize];
        if spot.state != State::Open || spot.unknown == 0 && spot.need == 0 {
            return;
        }
        if spot.need <= 0 || spot.need >= spot.unknown.count_ones() as i8 {
            self.singles.push(at);
        } else if !std::mem::replace(&mut spot.awaits_pairing, true) {
            self.unpaired.push(at);
        }
    }

    /// Drops what the rules have yet to look at, for a caller that knows it leads nowhere.
    pub fn rest(&mut self) {
        self.singles.clear();
        for at in self.unpaired.drain(..) {
            self.spots[at as usize].awaits_pairing = false;
        }
    }

    /// Applies the single-number rule until it finds nothing more.
    pub fn apply_singles(&mut self) -> Result<(), Clash> {
        while let Some(at) = self.singles.pop() {
            let Spot { state, unknown, need, .. } = self.spots[at as usize];
            let count = unknown.count_ones() as i8;
            match need {
                _ if state != State::Open => {}
                0 => self.learn_all(at, unknown, State::Safe, [at, 0]),
                _ if need == count => self.learn_all(at, unknown, State::Mine, [at, 0]),
                _ if need < 0 || need > count => return Err(Clash(at)),
                _ => self.wake(at),
            }
        }
        Ok(())
    }

    /// Finds one pair of clues where one needs so many more mines than the other that all its own
    /// cells are mines, and all the other's own cells safe. Returns whether there was one.
    pub fn apply_pair(&mut self) -> bool {
        while let Some(at) = self.unpaired.pop() {
            self.spots[at as usize].awaits_pairing = false;
            let spot = self.spots[at as usize];
            if spot.state == State::Open && spot.unknown != 0 && self.pair_up(at, spot) {
                self.wake(at);
                return true;
            }
        }
        false
    }

    fn pair_up(&mut self, at: At, spot: Spot) -> bool {
        if self.links.is_some() {
            return self.pair_up_by_links(at, spot);
        }
        self.work += 8;
        let cells = SPREAD[usize::from(spot.unknown)];
        for dy in -2..3 {
            let first = at.wrapping_add_signed(dy * self.stride as i32 - 2);
            let row = self.spots[first as usize..][..5].iter().rev();
            let mut clues = row.fold(0_u32, |clues, other| clues << 1 | u32::from(other.is_clue()));
            while clues != 0 {
                let other_at = first + clues.trailing_zeros();
                let dx = clues.trailing_zeros() as i32 - 2;
                let other = self.spots[other_at as usize];
                clues &= clues - 1;
                let others =
                    SPREAD[usize::from(other.unknown)].rotate_left((dy * 8 + dx) as u32 % 64);
                if cells & others == 0 || cells == others {
                    continue;
                }
                let own = cells & !others;
                let theirs = others & !cells;
                let (mines, safe) = match i32::from(spot.need - other.need) {
                    surplus if surplus == own.count_ones() as i32 => (own, theirs),
                    surplus if -surplus == theirs.count_ones() as i32 => (theirs, own),
                    _ => continue,
                };
                for (mut bits, state) in [(mines, State::Mine), (safe, State::Safe)] {
                    while bits != 0 {
                        let bit = bits.trailing_zeros() as i32;
                        let step = (bit / 8 - 3) * self.stride as i32 + bit % 8 - 3;
                        self.learn(at.wrapping_add_signed(step), state, [at, other_at]);
                        bits &= bits - 1;
                    }
                }
                return true;
            }
        }
        false
    }

    /// Applies both rules until they find nothing more. No cell is opened.
    pub fn settle(&mut self) -> Result<(), Clash> {
        self.apply_singles()?;
        while self.apply_pair() {
            self.apply_singles()?;
        }
        Ok(())
    }

    /// Supposes each unknown cell beside a clue to be a mine, then safe, and follows single
    /// numbers from there. Learns the opposite of each supposition that breaks a clue, and
    /// returns whether there was any. The field must be settled.
    pub fn apply_chains(&mut self, budget: &mut Budget) -> Result<bool, Spent> {
        self.work += self.spots.len() / 4;
        // What a harmless supposition implies is harmless too.
        let mut harmless = vec![[false; 2]; self.spots.len()];
        let mut refuted = Vec::new();
        for at in 0..self.spots.len() as At {
            let beside_clue =
                || self.around(at).iter().any(|&clue| self.state(clue) == State::Open);
            if self.state(at) != State::Unknown || !beside_clue() {
                continue;
            }
            for (supposed, opposite) in [(State::Mine, State::Safe), (State::Safe, State::Mine)] {
                if harmless[at as usize][usize::from(supposed == State::Mine)] {
                    continue;
                }
                let mark = self.trail.len();
                self.learn(at, supposed, [0; 2]);
                let holds = self.apply_singles().is_ok();
                for &Finding { at, .. } in &self.trail[mark..] {
                    harmless[at as usize][usize::from(self.state(at) == State::Mine)] |= holds;
                }
                self.retract(mark);
                self.charge(budget)?;
                if !holds {
                    refuted.push((at, opposite));
                    break;
                }
            }
        }
        Ok(self.learn_each(refuted))
    }

    /// The unknown cells whose chance of a mine is 0 or 1.
    pub fn settled_by(&self, chances: &[f64]) -> Vec<(At, State)> {
        let state = |at: At| match chances[at as usize] {
            0.0 => Some((at, State::Safe)),
            1.0 => Some((at, State::Mine)),
            _ => None,
        };
        self.unknown_cells().filter_map(state).collect()
    }

    /// Returns whether there was anything to learn.
    pub fn learn_each(&mut self, findings: impl IntoIterator<Item = (At, State)>) -> bool {
        let before = self.unknown;
        for (at, state) in findings {
            self.learn(at, state, [0; 2]);
        }
        self.unknown < before
    }

    #[inline]
    fn learn_all(&mut self, clue: At, mask: u8, state: State, because: [At; 2]) {
        for at in self.chosen(clue, mask) {
            self.learn(at, state, because);
        }
    }

    /// The neighbours of `at` whose bits are set.
    #[inline]
    fn chosen(&self, at: At, mut mask: u8) -> impl Iterator<Item = At> + use<> {
        let around = self.around(at);
        std::iter::from_fn(move || {
            let near = *around.get(mask.trailing_zeros() as usize)?;
            mask &= mask - 1;
            Some(near)
        })
    }
}
