//! An Endless run: its floors, stairs and spare lives.

use mineshaft_rules::{Cell, Game, Grid, Rng, Spec};

use crate::score::Earnings;

pub const MAX_LIVES: u32 = 3;
const GROWTH: u32 = 2;
/// Density closes a twelfth of its gap to a quarter on each floor.
const DENSITY_CAP: f64 = 0.25;
const DENSITY_STEP: f64 = 1.0 / 12.0;

#[derive(Clone, Debug)]
pub struct Run {
    floor: u32,
    lives: u32,
    banked: Earnings,
    /// Hidden once the floor's first opening is dug.
    stairs: Option<Cell>,
}

impl Run {
    pub(crate) fn new() -> Self {
        Self { floor: 1, lives: 0, banked: Earnings::default(), stairs: None }
    }

    /// The current floor, from 1.
    pub fn floor(&self) -> u32 {
        self.floor
    }

    pub fn lives(&self) -> u32 {
        self.lives
    }

    pub(crate) fn banked(&self) -> Earnings {
        self.banked
    }

    pub(crate) fn stairs(&self) -> Option<Cell> {
        self.stairs
    }

    /// Puts the stairs under a safe cell, outside the first opening if that left any covered.
    pub(crate) fn hide_stairs(&mut self, game: &Game, rng: &mut Rng) {
        let safe = game.grid().cells().filter(|&cell| !game.layout().is_mine(cell));
        let covered = safe.clone().filter(|&cell| !game.tile(cell).is_opened());
        self.stairs = rng.choose(covered).or_else(|| rng.choose(safe));
    }

    /// Returns whether there was room for another life.
    pub(crate) fn earn_life(&mut self) -> bool {
        let room = self.lives < MAX_LIVES;
        self.lives += u32::from(room);
        room
    }

    /// Returns whether there was a life to spend.
    pub(crate) fn spend_life(&mut self) -> bool {
        let held = self.lives > 0;
        self.lives -= u32::from(held);
        held
    }

    /// Banks the floor that is left and returns the next one's board.
    pub(crate) fn descend(&mut self, left: &Game) -> Spec {
        self.floor += 1;
        self.banked = self.banked + Earnings::at_end(left);
        self.stairs = None;
        floor_below(left.layout().spec())
    }
}

/// Wider, taller and denser, up to the limits. A floor past the density cap keeps its density.
pub fn floor_below(spec: Spec) -> Spec {
    let grow = |side: u32| (side + GROWTH).min(Grid::MAX_SIDE);
    let (width, height) = (grow(spec.grid().width()), grow(spec.grid().height()));
    let area = width * height;
    let same_density = f64::from(spec.mines()) * f64::from(area) / f64::from(spec.grid().area());
    let gap = (f64::from(area) * DENSITY_CAP - same_density).max(0.0);
    let mines = (same_density + gap * DENSITY_STEP).ceil() as u32;
    Spec::new(width, height, mines.min(area - 1)).expect("the sides and the mines are clamped")
}
