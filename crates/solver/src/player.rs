//! The solver as a player.

use mineshaft_rules::{Cell, KeepClear, Layout, Position, Rng, Spec};

use crate::analysis::{analyze, chances};
use crate::budget::Budget;
use crate::field::{At, Field};
use crate::guess::{self, Effort, FITTED, Key, Memory, PreparedPosition, Round, Search, Stop};
use crate::impossible::Impossible;

/// How hard a [`Player`] thinks about a guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strength {
    /// One move ahead, at a few candidates.
    Fast,
    /// Further ahead and far deeper into the endgame, for about ten times the work.
    #[default]
    Best,
    /// Wider and deeper still, for about ten times the work of `Best`.
    Max,
}

/// What the rules promise of a game's first click.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum FirstClick {
    /// It is no mine: the classic rule.
    #[default]
    Safe,
    /// It shows a zero.
    Opening,
}

impl FirstClick {
    /// The cell that a [`Player`] opens first under this rule. On a tiny board it is searched for,
    /// which can take milliseconds.
    pub fn cell(self, spec: Spec) -> Cell {
        let grid = spec.grid();
        let corner = Cell::new(0, 0);
        let inset = if spec.mines() > 60 { 3 } else { 2 };
        let inner =
            Cell::new(inset.min((grid.width() - 1) / 2), inset.min((grid.height() - 1) / 2));
        let opens = |cell| self == Self::Opening && spec.has_room_for_opening(cell);
        let usual = if opens(inner) { inner } else { corner };
        guess::exact_start(spec, opens(usual), usual).unwrap_or(usual)
    }

    /// What a deal must keep clear for a first click on `start`.
    pub fn keep_clear(self, start: Cell) -> KeepClear {
        match self {
            Self::Safe => KeepClear::Cell(start),
            Self::Opening => KeepClear::Opening(start),
        }
    }

    /// Deals uniformly for a first click on [that cell](Self::cell), which it returns too.
    pub fn deal(self, spec: Spec, rng: &mut Rng) -> (Layout, Cell) {
        let start = self.cell(spec);
        (Layout::deal(spec, self.keep_clear(start), rng), start)
    }
}

/// Plays to win. Its move depends on the position and its strength alone, on every platform,
/// though it may improve between releases. Keep one for many games: it reuses its memory.
pub struct Player {
    effort: &'static Effort,
    search: Search<'static>,
    memory: Memory,
    last_start: Option<((Spec, FirstClick), Cell)>,
}

impl Player {
    /// A player of this strength.
    pub fn new(strength: Strength) -> Self {
        let effort = match strength {
            Strength::Fast => &Effort::FAST,
            Strength::Best => &Effort::BEST,
            Strength::Max => &Effort::MAX,
        };
        Self { effort, search: Search::new(&FITTED), memory: Memory::default(), last_start: None }
    }

    /// The cells to open next: all that are certainly safe, or else one guess. None if only mines
    /// are left. `first_click` matters only while nothing is open.
    pub fn moves(
        &mut self,
        position: &Position,
        first_click: FirstClick,
    ) -> Result<Vec<Cell>, Impossible> {
        let analysis = analyze(position, Budget::default())?;
        let grid = position.grid();
        if !analysis.safe().is_empty() {
            return Ok(analysis.safe().to_vec());
        }
        if grid.cells().all(|cell| !position.tile(cell).is_opened())
            && let Ok(spec) = Spec::on(grid, position.mines())
        {
            return Ok(vec![self.start(spec, first_click)]);
        }
        let guess = analysis.prepared().map(|mut prepared| {
            let at = self.guess(&mut prepared);
            prepared.field.cell(at)
        });
        Ok(guess.or_else(|| analysis.safest()).into_iter().collect())
    }

    /// Plays a whole game from a first click, and returns whether it won. The layout only answers
    /// for the cells that are opened. This is many times as fast as a loop over [`Player::moves`],
    /// and makes the same guesses.
    ///
    /// # Panics
    /// If `start` is off the board.
    pub fn play(&mut self, layout: &Layout, start: Cell) -> bool {
        if layout.is_mine(start) {
            return false;
        }
        let mut round = Round::new(layout, start);
        let mut prepared = PreparedPosition::new(round.dig.field.clone());
        loop {
            let guess = match round.advance(&mut prepared) {
                Stop::Won => return true,
                Stop::Stuck => Some(self.guess(&mut prepared)),
                Stop::Tangled => without_looking_ahead(&mut round.dig.field),
            };
            if guess.is_some_and(|at| !round.guess(at)) {
                return false;
            }
        }
    }

    fn start(&mut self, spec: Spec, rule: FirstClick) -> Cell {
        self.last_start.take_if(|(game, _)| *game != (spec, rule));
        self.last_start.get_or_insert_with(|| ((spec, rule), rule.cell(spec))).1
    }

    fn guess(&mut self, prepared: &mut PreparedPosition) -> At {
        self.search.budget = self.effort.budget;
        self.memory
            .recall(Key::of(&prepared.field), || self.search.choose(prepared, self.effort))
            .at
    }
}

/// The safest cell, unless something certain turns up, which the field then knows.
fn without_looking_ahead(field: &mut Field) -> Option<At> {
    let unknown = field.unknown;
    let (risks, _) =
        chances(field, Budget::default()).ok().expect("a real game's position is possible");
    if field.unknown < unknown { None } else { guess::safest(field, &risks) }
}
