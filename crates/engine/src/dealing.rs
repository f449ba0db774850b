//! Laying the mines. A request for a board is plain data, so it can be dealt here or in a worker.

use std::fmt;

use mineshaft_rules::{Cell, Game, Grid, KeepClear, Layout, Move, Rng, Spec};
use mineshaft_solver::{Budget, DealError, dealing_budget};
use serde::{Deserialize, Serialize};

use crate::board::{Grade, PackedSpec};
use crate::linking::has_endless;
use crate::ruleset::{Dealing, Ruleset};
use crate::strata::{Plan, Way};
use crate::variant::Rubble;
use crate::{bitmap, stairs};

/// A no-guess board this small gets this much work, a few milliseconds, before a worker is asked.
const QUICK_AREA: u32 = 600;
const QUICK_BUDGET: Budget = Budget::steps(500_000);
/// Deals tried for a floor that has a good place for its stairs.
const FLOOR_ATTEMPTS: u32 = 6;

/// Made by [`GameState::deal_request`](crate::state::GameState::deal_request).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealRequest {
    pub(crate) ruleset: Ruleset,
    pub(crate) board: PackedSpec,
    pub(crate) grade: Option<Grade>,
    /// The first click, as an index.
    pub(crate) start: u32,
    pub(crate) seed: u64,
    /// Among the strata, the floor and the way to it, from which all else but the start follows.
    pub(crate) way: Option<(u32, Way)>,
}

/// A dealt board. Whoever carries it from the worker to the game cannot look inside.
///
/// ```compile_fail,E0616
/// fn peek(dealt: mineshaft_engine::dealing::Dealt) -> Vec<u8> {
///     dealt.mines
/// }
/// ```
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dealt {
    /// The [packed](bitmap::pack_layout) layout.
    pub(crate) mines: Vec<u8>,
    /// An index, as are the stairs.
    pub(crate) start: u32,
    /// `None` for random mines.
    pub(crate) grade: Option<Grade>,
    pub(crate) stairs: Option<u32>,
    /// Among the strata, how many digs the stairs are away. The lantern's oil follows from it.
    pub(crate) digs: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    TooDense { max_mines: u32 },
    NotFound,
}

impl DealRequest {
    /// An Endless floor gives up its grade, and then mines, rather than fail.
    pub fn deal(self) -> Result<Dealt, Refusal> {
        if let Some((floor, way)) = self.way {
            let plan = Plan::new(self.ruleset, floor, way);
            return Ok(plan.deal(plan.spec.grid().cell(self.start as usize)));
        }
        let mut spec = self.board.unpack();
        if !self.ruleset.is_endless() {
            return self.deal_within(dealing_budget(spec.grid()));
        }
        let rubble = self.ruleset.variant().rubble;
        let mut rng = Rng::new(self.seed);
        let budget = Budget::steps(10_000_000 + 1_000 * u64::from(spec.grid().area()));
        if let Ok(dealt) = self.attempt::<false>(spec, rubble, self.grade, &mut rng, budget) {
            return Ok(dealt);
        }
        loop {
            match self.attempt::<false>(spec, rubble, None, &mut rng, budget) {
                Ok(dealt) => return Ok(dealt),
                Err(_) => spec = with_mines(spec.grid(), spec.mines() * 4 / 5),
            }
        }
    }

    /// For a game of one board.
    pub fn deal_within(self, budget: Budget) -> Result<Dealt, Refusal> {
        let rubble = self.ruleset.variant().rubble;
        let mut rng = Rng::new(self.seed);
        self.attempt::<false>(self.board.unpack(), rubble, self.grade, &mut rng, budget)
    }

    /// Gives the same board as [`DealRequest::deal`], but only if that takes no time to speak of.
    pub fn deal_quickly(self) -> Option<Dealt> {
        let spec = self.board.unpack();
        if is_slow(self.ruleset, spec) {
            return None;
        }
        if let Some((floor, _)) = self.way.filter(|_| has_endless()) {
            return if floor == 1 { self.deal().ok() } else { None };
        }
        self.attempt::<true>(spec, Rubble::NONE, self.grade, &mut Rng::new(self.seed), QUICK_BUDGET)
            .ok()
    }

    fn attempt<const IS_QUICK: bool>(
        self,
        spec: Spec,
        rubble: Rubble,
        grade: Option<Grade>,
        rng: &mut Rng,
        budget: Budget,
    ) -> Result<Dealt, Refusal> {
        let (grid, start) = (spec.grid(), spec.grid().cell(self.start as usize));
        let mut attempts = 0;
        loop {
            attempts += 1;
            let (layout, grade) = match self.ruleset.dealing() {
                Dealing::Random { opening } => {
                    let keep_clear =
                        if opening { KeepClear::Opening(start) } else { KeepClear::Cell(start) };
                    (Layout::deal(spec, keep_clear, rng), None)
                }
                _ => lay_without_guesses::<IS_QUICK>(spec, rubble, start, grade, rng, budget)?,
            };
            let has_stairs = has_endless() && self.ruleset.is_endless();
            let stairs = has_stairs.then(|| stairs::hide(&layout, start, rng));
            if attempts == FLOOR_ATTEMPTS || stairs.is_none_or(|(_, well_hidden)| well_hidden) {
                let stairs = stairs.map(|(cell, _)| grid.index(cell) as u32);
                return Ok(Dealt {
                    mines: bitmap::pack_layout(&layout),
                    start: self.start,
                    grade,
                    stairs,
                    digs: None,
                });
            }
        }
    }
}

impl Dealt {
    /// The cell that it opens.
    pub fn start(&self, grid: Grid) -> Cell {
        grid.cell(self.start as usize)
    }

    pub fn bbbv(&self, grid: Grid) -> u32 {
        self.layout(grid).map_or(0, |layout| layout.bbbv())
    }

    /// Whether the start opens every safe cell.
    pub fn wins_at_once(&self, grid: Grid) -> bool {
        self.layout(grid)
            .is_some_and(|layout| opened_at(&layout, self.start(grid)).status().is_over())
    }

    /// `None` if the mines do not make a board of this size.
    pub(crate) fn layout(&self, grid: Grid) -> Option<Layout> {
        bitmap::unpack_layout(grid, &self.mines)
    }
}

/// Leaves out the mines and the stairs.
impl fmt::Debug for Dealt {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Dealt").field("start", &self.start).finish_non_exhaustive()
    }
}

/// Whether a board is sure to need a worker. Rubble always does, to keep its code out of the first download.
pub fn is_slow(ruleset: Ruleset, board: Spec) -> bool {
    // A floor among the strata cannot be given up half-way, so only a first floor like Easy is quick.
    let is_small = || board.grid().area() <= 100 && board.mines() <= board.grid().area() / 6;
    ruleset.variant().rubble != Rubble::NONE
        || has_endless() && ruleset.has_strata() && !is_small()
        || ruleset.promises_no_guess() && board.grid().area() > QUICK_AREA
}

fn lay_without_guesses<const IS_QUICK: bool>(
    spec: Spec,
    rubble: Rubble,
    start: Cell,
    grade: Option<Grade>,
    rng: &mut Rng,
    budget: Budget,
) -> Result<(Layout, Option<Grade>), Refusal> {
    let grade = grade.map(|grade| mineshaft_solver::Grade::ALL[grade as usize]);
    let dealt = match IS_QUICK {
        true => mineshaft_solver::internal::deal_small(spec, start, grade, rng, budget),
        false => mineshaft_solver::deal_with_silent_cells(
            spec,
            rubble.cells(spec),
            start,
            grade,
            rng,
            budget,
        ),
    };
    match dealt {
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
    Spec::on(grid, mines.min(grid.max_mines())).expect("the mines are clamped")
}
