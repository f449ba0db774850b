//! What a floor is to be, before its mines are laid. No relic has a say in it.

use std::ops::RangeInclusive;

use mineshaft_engine::board::Grade;
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_rules::{Cell, Grid, Spec};

use super::{Danger, Stream, Way, figures};
use crate::ground::with_mines;
use crate::ground::{Stratum, cave};
use crate::plain;

/// A first floor that is denser still passes on only this many mines per thousand cells.
const MOST_INHERITED: u32 = 240;
/// Floors grow from the first floor's sides, or from this if they are shorter.
const LEAST_SIDE: u32 = 9;

pub(super) struct Plan {
    pub seed: u64,
    pub floor: u32,
    pub way: Way,
    pub spec: Spec,
    pub grade: Grade,
    pub walls: Vec<Cell>,
    /// Where the opening is dug. On the first floor, the player may choose.
    pub start: Cell,
}

impl Plan {
    pub fn new(ruleset: Ruleset, floor: u32, way: Way) -> Self {
        let seed = crate::ruleset::seed(ruleset);
        let first = plain::first_floor(ruleset.board());
        let grid = if floor == 1 { first.grid() } else { grid(first.grid(), floor, way) };
        let start = match way.danger {
            Danger::Gauntlet if !way.layer.has(Stratum::Vault) => Cell::new(3, grid.height() / 2),
            _ => Cell::new(grid.width() / 2, grid.height() / 2),
        };
        let walls = if way.layer.has(Stratum::Cave) {
            cave::walls(grid, start, &mut Stream::Walls.on_floor(seed, floor))
        } else {
            Vec::new()
        };
        let room = u64::from(grid.area()) - walls.len() as u64;
        let mines = (room * u64::from(density(first, floor, way)) / 1000) as u32;
        let spec = if floor == 1 { first } else { with_mines(grid, mines) };
        let grade = grade(ruleset.grade().unwrap_or(Grade::Standard), floor, way.danger);
        Self { seed, floor, way, spec, grade, walls, start }
    }

    pub fn is_wall(&self, cell: Cell) -> bool {
        self.walls.binary_search_by_key(&(cell.y, cell.x), |wall| (wall.y, wall.x)).is_ok()
    }

    pub fn rubble(&self) -> u32 {
        let percent =
            if self.way.layer.has(Stratum::Rockfall) { figures::RUBBLE_PERCENT } else { 0 };
        (self.spec.safe_cells() - self.walls.len() as u32) * percent / 100
    }

    /// The digs that should lead to the stairs, for a player who follows the compass.
    pub fn digs(&self) -> RangeInclusive<u32> {
        let usual = 15 + self.floor.min(10);
        let least = match self.way.danger {
            Danger::FarStairs | Danger::Gauntlet => usual * 3 / 2,
            Danger::Strongroom => usual + 6,
            _ => usual,
        };
        least..=least + 10
    }

    /// The lantern's oil, if the stairs take this many digs.
    pub fn oil(&self, digs: u32) -> u32 {
        // A person does not narrow distances down as fast as the search that counted the digs.
        let searching = if self.way.layer.has(Stratum::Lodestone) { 8 } else { 0 };
        digs + searching
            + match self.way.danger {
                Danger::LessOil => digs / 5 + 6,
                // A newcomer is still learning to read the compass.
                _ if self.floor == 1 => digs / 3 + 24,
                _ => digs / 3 + 12,
            }
    }
}

fn grid(first: Grid, floor: u32, way: Way) -> Grid {
    let depth = floor / 3;
    let kind = way.layer.grid_kind();
    let growth = (4 * (floor - 1)).min(floor + 5);
    let sides = match way.danger {
        Danger::Strongroom => [(9 + depth / 2).min(12); 2],
        Danger::Gauntlet => [(22 + 2 * depth).min(40), 8],
        Danger::MotherLode => [(12 + depth).min(20); 2],
        _ => [first.width(), first.height()].map(|side| side.max(LEAST_SIDE) + growth),
    };
    // Walls take about a quarter of a cave.
    let widened = |side| if way.layer.has(Stratum::Cave) { side + side / 6 + 1 } else { side };
    let [width, height] = sides.map(|side| widened(side).min(Grid::MAX_SIDE));
    Grid::new(width, height).and_then(|grid| grid.with_kind(kind)).expect("the sides are clamped")
}

fn density(first: Spec, floor: u32, way: Way) -> u32 {
    let inherited =
        (first.mines() * 1000 / first.grid().area()).clamp(figures::LEAST_DENSITY, MOST_INHERITED);
    let by_depth =
        (inherited + figures::DENSITY_STEP * (floor - 1)).min(figures::DENSITY_CAP.max(inherited));
    let by_grid = way.layer.density_by_grid();
    let by_fossils = if way.layer.has(Stratum::Fossils) { 45 } else { 0 };
    let by_danger = match way.danger {
        Danger::Strongroom => 60,
        Danger::MoreMines | Danger::MotherLode => 30,
        _ => 0,
    };
    (by_depth + by_grid + by_fossils + by_danger).min(290 + by_grid)
}

fn grade(first: Grade, floor: u32, danger: Danger) -> Grade {
    let usual = if floor < figures::FIRST_HARD_FLOOR { first } else { first.max(Grade::Hard) };
    let harder = Grade::ALL.get(usual as usize + 1).copied().unwrap_or(usual);
    if matches!(danger, Danger::HarderReasoning | Danger::Strongroom) { harder } else { usual }
}
