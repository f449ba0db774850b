//! A board's bronze, silver and gold times. docs/rivals.md states the model.

use mineshaft_engine::dealing::{Dealt, opened_at};
use mineshaft_engine::hidden::Deal;
use mineshaft_rules::{Cell, Game, Grid, Layout, Move, Outcome, Status};
use serde::{Deserialize, Serialize};

use crate::MOST_CELLS;
use crate::reasoning::Reasoning;

/// What gold allows, in milliseconds: for each click, and for each kind of [`Stop`](crate::Stop).
const CLICK: u32 = 450;
const STOPS: [u32; 4] = [1_200, 4_000, 8_000, 1_500];
/// Times are rounded up to this.
const UNIT: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

/// What a board asks of its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Work {
    /// Its 3BV.
    pub clicks: u32,
    /// How often it has each kind of [`Stop`](crate::Stop).
    pub stops: [u32; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MedalTimes {
    /// In milliseconds. The others follow from it.
    pub gold: u32,
}

impl Medal {
    pub const BEST_FIRST: [Medal; 3] = [Medal::Gold, Medal::Silver, Medal::Bronze];

    pub fn key(self) -> &'static str {
        ["bronze", "silver", "gold"][self as usize]
    }
}

impl Work {
    /// `None` if the board is too large, or its first click ends the game.
    pub fn of(layout: &Layout, start: Cell) -> Option<Self> {
        if layout.grid().area() > MOST_CELLS {
            return None;
        }
        let mut game = opened_at(layout, start);
        if game.status().is_over() {
            return None;
        }
        let mut reasoning = Reasoning::new(&game.position());
        let mut stops = [0; 4];
        while game.status() == Status::Playing {
            let (mut safe, stop) = reasoning.safe_cells();
            if let Some(stop) = stop {
                stops[stop as usize] += 1;
            }
            if safe.is_empty() {
                safe.push(lucky_guess(&game)?);
            }
            let mut opened = Vec::new();
            for cell in safe {
                if let Outcome::Opened(cells) = game.apply(Move::Open(cell)) {
                    opened.extend(cells);
                }
            }
            reasoning.see(&opened, &game.position());
        }
        Some(Self { clicks: layout.bbbv(), stops })
    }

    pub fn times(self) -> MedalTimes {
        let thought: u32 = self.stops.iter().zip(STOPS).map(|(count, time)| count * time).sum();
        MedalTimes { gold: (CLICK * self.clicks + thought).next_multiple_of(UNIT) }
    }
}

impl MedalTimes {
    pub fn of(layout: &Layout, start: Cell) -> Option<Self> {
        Work::of(layout, start).map(Work::times)
    }

    pub fn of_deal(dealt: &Dealt, grid: Grid) -> Option<Self> {
        let deal = Deal::open(dealt, grid)?;
        Self::of(&deal.layout, deal.start)
    }

    pub fn time_for(self, medal: Medal) -> u32 {
        self.gold.saturating_mul([4, 2, 1][medal as usize])
    }

    pub fn medal(self, time: u32) -> Option<Medal> {
        Medal::BEST_FIRST.into_iter().find(|&medal| time <= self.time_for(medal))
    }

    /// The next medal above that of this time, and by how much it was missed.
    pub fn next(self, time: u32) -> Option<(Medal, u32)> {
        let missed = Medal::BEST_FIRST.into_iter().rfind(|&medal| time > self.time_for(medal))?;
        Some((missed, time - self.time_for(missed)))
    }
}

/// Only a win has a medal, so its guesses came off. One beside an open cell is the likeliest.
fn lucky_guess(game: &Game) -> Option<Cell> {
    let grid = game.grid();
    let safe =
        grid.cells().filter(|&cell| game.tile(cell).can_open() && !game.layout().is_mine(cell));
    safe.min_by_key(|&cell| !grid.neighbours(cell).any(|near| game.tile(near).is_opened()))
}
