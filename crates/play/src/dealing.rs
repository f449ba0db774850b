//! Orders for boards. An order is plain data, so it can be filled here or in a worker.

use mineshaft_rules::{Cell, Game, Grid, KeepClear, Layout, Move, Rng, Spec};
use mineshaft_solver::{Budget, DealError, deal, dealing_budget};
use serde::{Deserialize, Serialize};

use crate::settings::{Grade, StoredSpec};
use crate::{bitmap, stairs};

/// A no-guess board this small gets this much work, a few milliseconds, before a worker is asked.
pub(crate) const QUICK_AREA: u32 = 600;
const QUICK_BUDGET: Budget = Budget::steps(500_000);
/// Deals tried for a floor that has a good place for its stairs.
const FLOOR_ATTEMPTS: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Method {
    Classic {
        opening: bool,
    },
    NoGuess(Option<Grade>),
    /// An Endless floor. It gives up its grade, and then mines, rather than fail.
    Floor(Grade),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    pub spec: StoredSpec,
    /// The first click, as an index.
    pub start: u32,
    pub method: Method,
    pub seed: u64,
}

/// A filled order. Cells are indices.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dealt {
    /// A bit for each cell, row by row, low bit first.
    pub mines: Vec<u8>,
    pub start: u32,
    /// `None` for a classic board.
    pub grade: Option<Grade>,
    pub stairs: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    TooDense { max_mines: u32 },
    NotFound,
}

impl Order {
    pub fn fill(self) -> Result<Dealt, Refusal> {
        let (mut spec, mut rng) = (self.spec.0, Rng::new(self.seed));
        let Method::Floor(grade) = self.method else {
            return self.attempt(spec, self.method, &mut rng, dealing_budget(spec.grid()));
        };
        let budget = Budget::steps(10_000_000 + 1_000 * u64::from(spec.grid().area()));
        if let Ok(dealt) = self.attempt(spec, Method::NoGuess(Some(grade)), &mut rng, budget) {
            return Ok(dealt);
        }
        loop {
            match self.attempt(spec, Method::NoGuess(None), &mut rng, budget) {
                Ok(dealt) => return Ok(dealt),
                Err(_) => spec = with_mines(spec.grid(), spec.mines() * 4 / 5),
            }
        }
    }

    /// Fills the order only if that takes no time to speak of.
    pub fn fill_quickly(self) -> Option<Result<Dealt, Refusal>> {
        let spec = self.spec.0;
        let method = match self.method {
            Method::Classic { .. } => return Some(self.fill()),
            _ if spec.grid().area() > QUICK_AREA => return None,
            Method::Floor(grade) => Method::NoGuess(Some(grade)),
            method => method,
        };
        self.attempt(spec, method, &mut Rng::new(self.seed), QUICK_BUDGET).ok().map(Ok)
    }

    fn attempt(
        self,
        spec: Spec,
        method: Method,
        rng: &mut Rng,
        budget: Budget,
    ) -> Result<Dealt, Refusal> {
        let (grid, start) = (spec.grid(), spec.grid().cell(self.start as usize));
        let mut attempts = 0;
        loop {
            attempts += 1;
            let (layout, grade) = lay(spec, start, method, rng, budget)?;
            let stairs =
                matches!(self.method, Method::Floor(_)).then(|| stairs::hide(&layout, start, rng));
            if attempts == FLOOR_ATTEMPTS || stairs.is_none_or(|(_, well_hidden)| well_hidden) {
                let stairs = stairs.map(|(cell, _)| grid.index(cell) as u32);
                return Ok(Dealt {
                    mines: bitmap::pack_mines(&layout),
                    start: self.start,
                    grade,
                    stairs,
                });
            }
        }
    }
}

impl Dealt {
    /// `None` if the mines do not make a board of this size.
    pub fn layout(&self, grid: Grid) -> Option<Layout> {
        bitmap::unpack_mines(grid, &self.mines)
    }
}

fn lay(
    spec: Spec,
    start: Cell,
    method: Method,
    rng: &mut Rng,
    budget: Budget,
) -> Result<(Layout, Option<Grade>), Refusal> {
    let grade = match method {
        Method::Classic { opening } => {
            let keep_clear =
                if opening { KeepClear::Opening(start) } else { KeepClear::Cell(start) };
            return Ok((Layout::deal(spec, keep_clear, rng), None));
        }
        Method::NoGuess(grade) => grade,
        Method::Floor(grade) => Some(grade),
    };
    match deal(
        spec,
        start,
        grade.map(|grade| mineshaft_solver::Grade::ALL[grade as usize]),
        rng,
        budget,
    ) {
        Ok(board) => Ok((board.layout, Some(Grade::ALL[board.grade as usize]))),
        Err(DealError::TooDense { grid }) => {
            Err(Refusal::TooDense { max_mines: mineshaft_solver::max_mines(grid) })
        }
        Err(_) => Err(Refusal::NotFound),
    }
}

/// The game after its first click.
pub(crate) fn opened_at(layout: &Layout, start: Cell) -> Game {
    let mut game = Game::new(layout.clone());
    game.apply(Move::Open(start));
    game
}

pub(crate) fn with_mines(grid: Grid, mines: u32) -> Spec {
    Spec::new(grid.width(), grid.height(), mines.min(grid.max_mines()))
        .expect("the mines are clamped")
}
