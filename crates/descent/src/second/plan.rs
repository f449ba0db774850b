//! What a floor is to be, before its mines are laid. No relic has a say in it.

use std::ops::RangeInclusive;

use mineshaft_engine::board::{Grade, PackedSpec};
use mineshaft_engine::dealing::DealRequest;
use mineshaft_engine::ruleset::{Dealing, Ruleset};
use mineshaft_rules::{Cell, Grid, GridKind, Spec};

use super::figures::BOTTOM;
use super::{Burden, Kind, Map, Place, Stream, Tier};
use crate::ground::{Stratum, cave, with_mines};
use crate::stairs::Compass;
use crate::{plain, ruleset};

/// A phone of 390 pixels shows this many cells across, beside the counts of lines.
const MOST_ACROSS: u32 = 12;
const LONGEST: u32 = 36;
const LONGEST_LAIR: u32 = 22;
const VAULT_SIDE: u32 = 7;
const RUBBLE_PERCENT: u32 = 20;

#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub place: Place,
    pub tier: Tier,
    pub seed: u64,
    pub spec: Spec,
    pub grade: Grade,
    pub walls: Vec<Cell>,
    /// Where the opening is dug. On the first floor, the player may choose.
    pub start: Cell,
    /// 1 if the stairs lie to the right of the start, -1 if to the left, and 0 if anywhere.
    heading: i32,
}

/// A floor's own seed. It tells nothing of the `secret`, nor of any other floor's seed.
pub fn floor_seed(secret: u64, place: Place) -> u32 {
    Stream::FloorSeed.of(secret, place.floor << 2 | place.lane as u32).next_seed() as u32
}

impl Plan {
    pub fn new(ruleset: Ruleset, tier: Tier, place: Place, seed: u32) -> Self {
        let seed = u64::from(seed);
        let first = plain::first_floor(ruleset.board());
        let grid = if place.floor == 1 { first.grid() } else { grid(place, tier) };
        let heading = match place.kind {
            _ if place.floor == 1 => 0,
            Kind::Vault(_) => 0,
            _ => 2 * Stream::Heading.of(seed, 0).below(2) as i32 - 1,
        };
        let middle = grid.width() / 2;
        let start = Cell::new(
            middle.saturating_add_signed(-heading * (middle / 4) as i32),
            grid.height() / 2,
        );
        let walls = if place.layer.has(Stratum::Cave) {
            cave::walls(grid, start, &mut Stream::Walls.of(seed, 0))
        } else {
            Vec::new()
        };
        let room = grid.area() - walls.len() as u32;
        let (spec, grade) = match (place.floor, ruleset.dealing()) {
            (1, Dealing::Seeded { grade: Some(chosen), .. }) => (first, chosen),
            (1, _) => (first, Grade::Standard),
            _ => (with_mines(grid, room * density(place) / 1000), grade(place, tier)),
        };
        Self { place, tier, seed, spec, grade, walls, start, heading }
    }

    pub fn of_request(request: DealRequest, tier: Tier) -> Option<Self> {
        let (floor, lane) = postcard::from_bytes(&request.details).ok()?;
        let place = Map::place(ruleset::seed(request.ruleset), floor, lane)?;
        Some(Self::new(request.ruleset, tier, place, request.seed as u32))
    }

    pub fn request(&self, ruleset: Ruleset, start: Cell) -> DealRequest {
        let mut details = [0; 16];
        postcard::to_slice(&(self.place.floor, self.place.lane), &mut details)
            .expect("they are short");
        DealRequest {
            ruleset,
            board: PackedSpec::of(self.spec),
            grade: Some(self.grade),
            start: self.spec.grid().index(start) as u32,
            seed: self.seed,
            details,
        }
    }

    /// How many cells a cell lies toward the stairs' end of the floor. Behind the start, it is negative.
    pub fn ahead(&self, cell: Cell) -> i32 {
        self.heading * (cell.x as i32 - self.start.x as i32)
    }

    pub fn rubble(&self) -> u32 {
        let by_tier = if self.place.floor == 1 { 0 } else { self.tier.figure(Burden::Rubble) };
        let percent =
            if self.place.layer.has(Stratum::Rockfall) { RUBBLE_PERCENT } else { by_tier };
        (self.spec.safe_cells() - self.walls.len() as u32) * percent / 100
    }

    /// What it tells with no relic.
    pub fn compass(&self) -> Compass {
        if self.place.layer.has(Stratum::Lodestone) {
            Compass::Distance
        } else {
            Compass::Direction
        }
    }

    /// The digs that should lead to the stairs, for a player who follows the compass.
    pub fn digs(&self) -> RangeInclusive<u32> {
        let usual = 24 + self.place.floor.min(BOTTOM) + 3 * self.tier.figure(Burden::LongFloors);
        let least = match self.place.kind {
            Kind::Vault(_) => 8,
            Kind::Quiet | Kind::Trader | Kind::Camp => usual - 3,
            Kind::Entrance | Kind::Rich => usual,
            Kind::Guardian(_) => usual + 10 + 4 * self.tier.figure(Burden::DeepLairs),
        };
        least..=least + 8
    }

    /// How often even the easiest way to the stairs should take two clues at once.
    pub fn stops(&self) -> u32 {
        let usual = 2 + self.place.floor.min(BOTTOM) / 3 + self.tier.figure(Burden::HardRock);
        match self.place.kind {
            _ if self.place.floor == 1 => 0,
            Kind::Quiet => 0,
            Kind::Vault(_) => 1,
            Kind::Rich | Kind::Guardian(_) => usual + 1,
            _ => usual,
        }
    }

    pub fn veins(&self) -> u32 {
        let usual = if self.place.act() < 2 { 6 } else { 7 };
        match self.place.kind {
            _ if self.spec.grid().area() < 100 && self.place.floor == 1 => 2,
            Kind::Vault(_) => 0,
            Kind::Quiet => 2,
            Kind::Rich => usual + 4,
            _ => usual,
        }
    }
}

/// Its long side is its width, and a phone turns it upright.
fn grid(place: Place, tier: Tier) -> Grid {
    let kind = place.layer.grid_kind();
    // A torus shows a copy of its far edge on each side.
    let most_across = if kind == GridKind::Torus { MOST_ACROSS - 2 } else { MOST_ACROSS };
    let across = (11 + place.act()).min(most_across);
    let length = 14 + place.floor * 2 / 3;
    let added = tier.figure(Burden::LongFloors);
    let [width, height] = match place.kind {
        Kind::Vault(_) => [VAULT_SIDE; 2],
        Kind::Guardian(_) => {
            [length.min(LONGEST_LAIR) + added + tier.figure(Burden::DeepLairs), across]
        }
        // Walls take about a quarter of a cave.
        _ if place.layer.has(Stratum::Cave) => [(length + 1).min(LONGEST) + added, most_across],
        _ => [length.min(LONGEST) + added, across],
    };
    Grid::new(width, height).and_then(|grid| grid.with_kind(kind)).expect("the sides are small")
}

/// In mines per thousand cells.
fn density(place: Place) -> u32 {
    let by_depth = (205 + 9 * place.floor / 2).min(270);
    let by_kind = match place.kind {
        Kind::Vault(_) => return 270,
        Kind::Guardian(_) => by_depth.min(240),
        Kind::Quiet => by_depth - 25,
        Kind::Rich => by_depth + 30,
        _ => by_depth,
    };
    let by_fossils = if place.layer.has(Stratum::Fossils) { 45 } else { 0 };
    (by_kind + by_fossils).min(290) + place.layer.density_by_grid()
}

fn grade(place: Place, tier: Tier) -> Grade {
    match place.kind {
        Kind::Quiet => Grade::Gentle,
        Kind::Vault(_) | Kind::Guardian(_) => Grade::Standard,
        Kind::Rich if place.act() > 0 => Grade::Hard,
        _ if tier.has(Burden::HardRock) || place.floor > BOTTOM => Grade::Hard,
        _ => Grade::Standard,
    }
}
