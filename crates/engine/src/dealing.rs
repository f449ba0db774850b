//! Laying the mines. A request for a board is plain data, so it can be dealt here or in a worker.

use std::fmt;

use mineshaft_rules::{Cell, Game, Grid, KeepClear, Layout, Move, Rng, Spec};
use mineshaft_solver::internal::{Depth, deal_to_depth};
use mineshaft_solver::{Budget, DealError, dealing_budget};
use serde::{Deserialize, Serialize};

use crate::bitmap;
use crate::board::{Grade, PackedSpec};
use crate::hidden::Deal;
use crate::mode::CurrentBoard;
use crate::ruleset::{Dealing, Ruleset};

/// A no-guess board this small gets this much work, a few milliseconds, before a worker is asked.
const QUICK_AREA: u32 = 600;
pub const QUICK_BUDGET: Budget = Budget::steps(500_000);

/// Made by [`GameState::deal_request`](crate::state::GameState::deal_request).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealRequest {
    pub ruleset: Ruleset,
    pub board: PackedSpec,
    pub grade: Option<Grade>,
    /// The first click, as an index.
    pub start: u32,
    pub seed: u64,
    /// Whatever else its mode needs, in that mode's own encoding.
    pub details: [u8; 16],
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
    pub(crate) grade: Option<Grade>,
    pub(crate) stairs: Option<u32>,
    pub(crate) digs: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    TooDense { max_mines: u32 },
    NotFound,
}

impl DealRequest {
    pub fn deal_classic(self) -> Result<Dealt, Refusal> {
        self.deal_within(dealing_budget(self.board.unpack().grid()))
    }

    /// Gives the same board as [`DealRequest::deal_classic`], but only if that takes no time to speak of.
    pub fn deal_classic_quickly(self) -> Option<Dealt> {
        if is_slow(self.ruleset, self.board.unpack()) || self.grade >= Some(Grade::Hard) {
            return None;
        }
        // The easier grades have no depth.
        Some(
            self.lay_to_depth(Depth::AT_LEAST_ONCE, &mut Rng::new(self.seed), QUICK_BUDGET)
                .ok()?
                .seal(),
        )
    }

    /// Deals a classic board with no more work than this.
    pub fn deal_within(self, budget: Budget) -> Result<Dealt, Refusal> {
        Ok(self.lay_mines(&mut Rng::new(self.seed), budget)?.seal())
    }

    pub fn lay_mines(self, rng: &mut Rng, budget: Budget) -> Result<Deal, Refusal> {
        self.lay_to_depth(self.ruleset.depth(), rng, budget)
    }

    fn lay_to_depth(self, depth: Depth, rng: &mut Rng, budget: Budget) -> Result<Deal, Refusal> {
        let spec = self.board.unpack();
        let start = spec.grid().cell(self.start as usize);
        let deal = |layout, grade| Deal { layout, start, grade, stairs: None, digs: None };
        if let Dealing::Random { opening } = self.ruleset.dealing() {
            let clear = if opening { KeepClear::Opening(start) } else { KeepClear::Cell(start) };
            return Ok(deal(Layout::deal(spec, clear, rng), None));
        }
        let rubble = self.ruleset.variant().rubble.cells(spec);
        let grade = self.grade.map(|grade| mineshaft_solver::Grade::ALL[grade as usize]);
        match deal_to_depth(spec, rubble, start, grade, depth, rng, budget) {
            Ok(board) => Ok(deal(board.layout, Some(Grade::ALL[board.grade as usize]))),
            Err(DealError::TooDense { grid }) => {
                Err(Refusal::TooDense { max_mines: mineshaft_solver::max_mines(grid) })
            }
            Err(_) => Err(Refusal::NotFound),
        }
    }
}

impl Dealt {
    /// The cell that it opens.
    pub fn start(&self, grid: Grid) -> Cell {
        grid.cell(self.start as usize)
    }

    pub fn needs_no_guess(&self) -> bool {
        self.grade.is_some()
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

/// Whether a board is sure to need a worker.
pub fn is_slow(ruleset: Ruleset, board: Spec) -> bool {
    ruleset.promises_no_guess() && board.grid().area() > QUICK_AREA
}

/// The game after its first click.
pub fn opened_at(layout: &Layout, start: Cell) -> Game {
    let mut game = Game::new(layout.clone());
    game.apply(Move::Open(start));
    game
}

/// Whether the ruleset could have dealt these mines for a game of one board.
pub(crate) fn is_classic_deal(board: &CurrentBoard, dealt: &Dealt, layout: &Layout) -> bool {
    let start = dealt.start(layout.grid());
    let needs_opening = board.ruleset.dealing() == Dealing::Random { opening: true }
        && board.spec.has_room_for_opening(start);
    layout.spec() == board.spec
        && dealt.stairs.or(dealt.digs).is_none()
        && (!needs_opening || layout.number(start) == Some(0))
        && has_its_rubble(board.ruleset, layout)
}

/// The first opening holds none, which on a crowded board leaves room for less.
fn has_its_rubble(ruleset: Ruleset, layout: &Layout) -> bool {
    let most = ruleset.variant().rubble.cells(layout.spec());
    let least = most.min(layout.spec().safe_cells().saturating_sub(9));
    let silent = if layout.has_silent_cells() {
        layout.grid().cells().filter(|&cell| layout.is_silent(cell)).count() as u32
    } else {
        0
    };
    (least..=most).contains(&silent)
}
