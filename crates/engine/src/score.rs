//! The score. The manual gives the same formula to players.

use std::ops::Add;

use mineshaft_rules::{Game, Spec, Tile};

use crate::Millis;

const CELLS_PER_FLAG: f64 = 2.0;
const PAR_PER_MINE: f64 = 5_000.0;
const MAX_TIME_BONUS: f64 = 0.5;

/// What one board, or several floors together, earned before time is counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Earnings {
    pub points: u64,
    /// The time that halves the time bonus.
    pub par: Millis,
}

impl Earnings {
    /// Flags count only once the player has finished the board or left it.
    pub fn of(game: &Game, is_over: bool) -> Self {
        Self::beyond_walls(game, 0, is_over)
    }

    /// For a board on which this many cells were open walls from the start.
    pub fn beyond_walls(game: &Game, walls: u32, is_over: bool) -> Self {
        let spec = game.layout().spec();
        let flags = if is_over { Self::net_flags(game) } else { 0.0 };
        let opened = f64::from(game.opened().saturating_sub(walls));
        let progress = opened / f64::from(spec.safe_cells());
        Self {
            points: (cell_value(spec) * (opened + CELLS_PER_FLAG * flags)).round() as u64,
            par: (PAR_PER_MINE * f64::from(spec.mines()) * progress) as Millis,
        }
    }

    fn net_flags(game: &Game) -> f64 {
        let spec = game.layout().spec();
        let flagged = game.layout().mines().filter(|&mine| game.tile(mine) == Tile::Flag);
        let right = flagged.count() as f64;
        let wrong = f64::from(game.flags()) - right;
        // Weighted so that blind flags gain nothing on average, however dense the board.
        let penalty = (f64::from(spec.mines()) / f64::from(spec.safe_cells())).max(1.0);
        (right - wrong * penalty).max(0.0)
    }

    /// The points with the time bonus.
    pub fn total(self, time: Millis) -> u64 {
        let pace = self.par as f64 / (self.par + time).max(1) as f64;
        self.points + (self.points as f64 * MAX_TIME_BONUS * pace).round() as u64
    }
}

impl Add for Earnings {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { points: self.points + other.points, par: self.par + other.par }
    }
}

/// A board that is nearly all mines is as trivial as one with nearly none, and size stops paying
/// at 25x25, so neither extreme is worth farming.
fn cell_value(spec: Spec) -> f64 {
    let area = f64::from(spec.grid().area());
    let density = f64::from(spec.mines().min(spec.safe_cells())) / area;
    6.0 * density * area.sqrt().min(25.0)
}
