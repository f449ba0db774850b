//! A bot's pointer and its timing. All of it is in whole numbers, so it is the same on every platform.

use mineshaft_engine::log::path::{Spot, middle};
use mineshaft_engine::log::recording::input_at;
use mineshaft_rules::{Action, Cell, GridKind, Input, MouseEvent, Move, Position, Rng, Tile};

use super::{Click, Skill};
use crate::reasoning::Stop;

/// The champion's milliseconds: to look and click, to move by one cell, and at each kind of [`Stop`].
/// A longer way takes longer by its square root.
const CLICK: u32 = 140;
const TRAVEL: u32 = 90;
const PAUSES: [u32; 4] = [450, 1_500, 3_000, 700];
/// A way is drawn with this many points.
const SAMPLES: i32 = 6;

pub struct Hand {
    skill: Skill,
    kind: GridKind,
    cell: Cell,
    time: u32,
    rng: Rng,
}

pub fn squared_distance(from: Cell, to: Cell) -> u32 {
    from.x.abs_diff(to.x).pow(2) + from.y.abs_diff(to.y).pow(2)
}

impl Hand {
    pub fn new(skill: Skill, kind: GridKind, cell: Cell, seed: u64) -> Self {
        Self { skill, kind, cell, time: 0, rng: Rng::new(seed) }
    }

    pub fn cell(&self) -> Cell {
        self.cell
    }

    pub fn input(&self, made: Move) -> Input {
        let (action, cell) = Action::of(made);
        input_at(self.kind, action, cell, self.time)
    }

    /// Waits, goes to the move's cell or by a slip to one beside it, and clicks.
    pub fn click(&mut self, meant: Move, stop: Option<Stop>, view: &Position) -> Click {
        let made = self.slip(meant, view).map_or(meant, Move::Open);
        let target = Action::of(made).1;
        self.time += self.varied(CLICK + stop.map_or(0, |stop| PAUSES[stop as usize]));
        let tenths_of_root = (10_000 * squared_distance(self.cell, target)).isqrt().isqrt();
        let travel = self.varied(TRAVEL * tenths_of_root / 10);
        let mut inputs = self.way_to(target, travel);
        self.time += travel;
        self.cell = target;
        inputs.push(self.input(made));
        Click { time: self.time, made, inputs }
    }

    fn slip(&mut self, meant: Move, view: &Position) -> Option<Cell> {
        let Move::Open(cell) = meant else { return None };
        if self.rng.below(10_000) >= self.skill.slips {
            return None;
        }
        let is_beside =
            |&other: &Cell| squared_distance(cell, other) == 1 && view.tile(other) == Tile::Covered;
        self.rng.choose(view.grid().cells().filter(is_beside))
    }

    /// From 60 to 140% of what this bot takes on average.
    fn varied(&mut self, champions_time: u32) -> u32 {
        let percent = 60 + self.rng.below(41) + self.rng.below(41);
        champions_time * self.skill.slowness / 100 * percent / 100
    }

    /// It starts and ends slowly.
    fn way_to(&self, target: Cell, travel: u32) -> Vec<Input> {
        let from: Spot = middle(self.kind, self.cell);
        let to: Spot = middle(self.kind, target);
        let point = |step: i32| {
            let eased = step * step * (3 * SAMPLES - 2 * step);
            let [x, y] = [0, 1].map(|i| from[i] + (to[i] - from[i]) * eased / SAMPLES.pow(3));
            let time = self.time + travel * step as u32 / SAMPLES as u32;
            Input { time, action: Action::Mouse(MouseEvent::Move), x, y }
        };
        (0..SAMPLES).map(point).collect()
    }
}
