//! An Endless run: its floors and spare lives.

use mineshaft_rules::{Cell, Game, Grid, Spec};
use mineshaft_solver::max_mines;

use crate::board::Grade;
use crate::dealing::with_mines;
use crate::ruleset::Ruleset;
use crate::score::Earnings;
use crate::strata::Descent;

pub const MAX_LIVES: u32 = 3;
/// At a minute a floor, this would take a week of play. A deeper one in a file is damage.
pub const MAX_FLOOR: u32 = 10_000;
const GROWTH: u32 = 2;
/// Density rises by a step on each floor, up to the cap. Both are in mines per hundred cells.
const DENSITY_STEP: u64 = 1;
const DENSITY_CAP: u64 = 23;
/// At the cap, the grade rises after this many floors.
const FLOORS_PER_GRADE: u32 = 3;

#[derive(Clone, Debug)]
pub struct Run {
    pub(crate) floor: u32,
    pub(crate) lives: u32,
    pub(crate) mines_survived: u32,
    floors_at_cap: u32,
    pub(crate) banked: Earnings,
    /// `None` until the floor is dealt.
    pub(crate) stairs: Option<Cell>,
    /// `None` in a plain run.
    pub(crate) descent: Option<Box<Descent>>,
}

impl Run {
    pub(crate) fn new(ruleset: Ruleset) -> Self {
        let descent = ruleset.has_strata().then(|| Box::new(Descent::new(ruleset)));
        let banked = Earnings::default();
        Self {
            floor: 1,
            lives: 0,
            mines_survived: 0,
            floors_at_cap: 0,
            banked,
            stairs: None,
            descent,
        }
    }

    /// The current floor, from 1.
    pub fn floor(&self) -> u32 {
        self.floor
    }

    pub fn lives(&self) -> u32 {
        self.lives
    }

    pub fn max_lives(&self) -> u32 {
        self.descent.as_deref().map_or(MAX_LIVES, Descent::max_lives)
    }

    /// The current floor's grade, in a plain run whose first floor has the grade `first`.
    pub(crate) fn grade(&self, first: Grade) -> Grade {
        let risen = first as usize + (self.floors_at_cap / FLOORS_PER_GRADE) as usize;
        Grade::ALL.get(risen).copied().unwrap_or(Grade::Evil)
    }

    /// Returns whether there was room for another life.
    pub(crate) fn earn_life(&mut self) -> bool {
        let room = self.lives < self.max_lives();
        self.lives += u32::from(room);
        room
    }

    /// Returns whether there was a life to spend.
    pub(crate) fn spend_life(&mut self) -> bool {
        let held = self.lives > 0;
        self.lives -= u32::from(held);
        held
    }

    /// In a plain run, banks the floor that is left and returns the next one's board.
    pub(crate) fn descend(&mut self, left: &Game) -> Spec {
        let spec = left.layout().spec();
        self.floor += 1;
        self.floors_at_cap += u32::from(spec.mines() >= mines_at_cap(spec.grid()));
        self.banked = self.banked + Earnings::at_end(left);
        self.stairs = None;
        floor_below(spec)
    }
}

/// `spec` with no more mines than a no-guess board can hold.
pub fn first_floor(spec: Spec) -> Spec {
    with_mines(spec.grid(), spec.mines().min(max_mines(spec.grid())))
}

/// Wider, taller and denser, up to the limits. A floor past the density cap keeps its density,
/// as far as a no-guess board can.
pub fn floor_below(spec: Spec) -> Spec {
    let grow = |side: u32| (side + GROWTH).min(Grid::MAX_SIDE);
    let grid = Grid::new(grow(spec.grid().width()), grow(spec.grid().height()))
        .expect("the sides are clamped");
    let area = u64::from(grid.area());
    let same_density = (u64::from(spec.mines()) * area / u64::from(spec.grid().area())) as u32;
    let denser = same_density + (area * DENSITY_STEP).div_ceil(100) as u32;
    first_floor(with_mines(grid, denser.min(mines_at_cap(grid)).max(same_density)))
}

/// Whether a floor that was to be `planned` may have been dealt with this many mines. Dealing gives
/// some up when it finds no board, and on a very narrow floor it may give up nearly all.
pub(crate) fn may_hold(planned: Spec, mines: u32) -> bool {
    let is_narrow = planned.grid().width().min(planned.grid().height()) < 8;
    mines <= planned.mines() && (is_narrow || mines >= planned.mines() / 4)
}

fn mines_at_cap(grid: Grid) -> u32 {
    (u64::from(grid.area()) * DENSITY_CAP / 100) as u32
}
