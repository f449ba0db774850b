use std::borrow::Cow;
use std::sync::OnceLock;

use mineshaft_rules::{Cell, Excerpt, Position, Rng, Tile};

use crate::budget::Budget;
use crate::count::{Misfit, Survey, ordinary};
use crate::field::{At, Clash, Field, State};
use crate::frame::Frame;
use crate::guess::{self, Effort, FITTED, PreparedPosition, Search};
use crate::impossible::{self, Impossible};
use crate::proof::{self, Goals, Hint};

/// Rounds of fitting for the estimate that stands in when the budget runs out.
const ESTIMATE_ROUNDS: usize = 30;

/// Without a mine count, the odds take each cell to be a mine with this chance. Expert boards come close.
pub const ASSUMED_DENSITY: f64 = 0.2;

/// What follows from a position.
#[derive(Clone, Debug)]
pub struct Analysis<'a> {
    /// The one that is solved, in whose cells the field is.
    position: Cow<'a, Position>,
    frame: Frame,
    is_counted: bool,
    budget: Budget,
    exact: bool,
    /// With all that is certain.
    field: Field,
    /// For each spot of the field. Those of known cells mean nothing.
    chances: Vec<f64>,
    /// Listed when they are first asked for.
    safe: OnceLock<Vec<Cell>>,
    mines: OnceLock<Vec<Cell>>,
}

/// Works out every cell's chance of being a mine, the total mine count included.
///
/// Flags and question marks count as covered cells. If the budget runs out, the result
/// [is not exact](Analysis::is_exact), and an impossible position may go unnoticed.
pub fn analyze(position: &Position, budget: Budget) -> Result<Analysis<'_>, Impossible> {
    analyze_in(Cow::Borrowed(position), Frame::whole(position.grid()), true, budget)
}

/// Like [`analyze`]. Unless the [count applies](Excerpt::count_applies), no proof uses it, the odds follow
/// from the [`ASSUMED_DENSITY`], and the best guess is the safest cell. A hidden cell has no odds.
pub fn analyze_excerpt(excerpt: &Excerpt, budget: Budget) -> Result<Analysis<'static>, Impossible> {
    let (frame, position) = Frame::of(excerpt);
    analyze_in(Cow::Owned(position), frame, excerpt.count_applies(), budget)
}

fn analyze_in(
    position: Cow<Position>,
    frame: Frame,
    is_counted: bool,
    budget: Budget,
) -> Result<Analysis, Impossible> {
    let mut field = Field::of(&position);
    let found = if is_counted {
        chances(&mut field, budget)
    } else {
        chances_without_count(&mut field, budget)
    };
    let (chances, exact) = match found {
        Ok(found) => found,
        Err(Misfit::Clues(suspects)) => {
            return Err(Impossible::Clash(
                frame.all_shown(&impossible::clash_among(&position, suspects, budget)),
            ));
        }
        Err(Misfit::Total { least, most }) => {
            let mines = position.mines();
            let known = (i64::from(mines) - field.mines_left) as u32;
            return Err(match (known + least, known + most) {
                (least, _) if mines < least => Impossible::TooFewMines { mines, least },
                (_, most) if mines > most => Impossible::TooManyMines { mines, most },
                _ => Impossible::NoLayoutWith(mines),
            });
        }
    };
    let (safe, mines) = Default::default();
    Ok(Analysis { position, frame, is_counted, budget, exact, safe, mines, chances, field })
}

impl Analysis<'_> {
    /// Whether the probabilities are exact and the lists of certain cells complete. If not, the
    /// listed cells are still certain, and the other probabilities are estimates.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// The chance that `cell` is a mine, or `None` if it shows a number or is silent. It is 0 or 1 only for
    /// the cells in [`Analysis::safe`] and [`Analysis::mines`].
    ///
    /// # Panics
    /// If `cell` is off the board.
    #[inline]
    pub fn probability(&self, cell: Cell) -> Option<f64> {
        let at = self.field.at(self.frame.solved(cell));
        match self.field.state(at) {
            _ if self.frame.hides(cell) => None,
            State::Open | State::Silent => None,
            State::Unknown => Some(self.chances[at as usize]),
            state => Some(f64::from(u8::from(state == State::Mine))),
        }
    }

    /// The covered cells that are certainly safe, row by row.
    pub fn safe(&self) -> &[Cell] {
        self.safe.get_or_init(|| self.frame.in_sight(&self.field.cells_in(State::Safe)))
    }

    /// The cells that are certainly mines, row by row.
    pub fn mines(&self) -> &[Cell] {
        self.mines.get_or_init(|| self.frame.in_sight(&self.field.cells_in(State::Mine)))
    }

    /// The cell to open next: a safe one if there is any, else the guess of a
    /// [`Player`](crate::Player) at its best, which is not always the safest. `None` if only mines
    /// are left. How guesses are chosen may improve between releases.
    pub fn best(&self) -> Option<Cell> {
        let guess = || {
            let mut prepared = self.prepared()?;
            let at = self.search().choose(&mut prepared, &Effort::BEST).at;
            Some(prepared.field.cell(at)).filter(|&cell| !self.frame.hides(cell))
        };
        self.safe().first().copied().or_else(guess).or_else(|| self.safest())
    }

    /// An estimate of the chance to win the game by opening `cell` next and playing on well. `None`
    /// if the cell is open, or the position is too large or tangled to look ahead in.
    ///
    /// # Panics
    /// If `cell` is off the board.
    pub fn win_chance(&self, cell: Cell) -> Option<f64> {
        let risk = self.probability(cell)?;
        if risk == 1.0 || self.field.unknown == 0 {
            return Some(1.0 - risk);
        }
        let mut prepared = self.prepared()?;
        let at = prepared.field.at(cell);
        Some(f64::from(self.search().weigh(&mut prepared, at)).min(1.0 - risk))
    }

    /// Whether `cell` is part of a 50/50 that no number can ever settle, so that guessing it now
    /// costs nothing. A 50/50 of many cells, or one that rests on the mine count, may go unnoticed.
    ///
    /// # Panics
    /// If `cell` is off the board.
    pub fn is_coin_flip(&self, cell: Cell) -> bool {
        let is_flip = |risk: f64| {
            guess::is_coin_flip(
                &mut self.field.clone(),
                self.field.at(self.frame.solved(cell)),
                risk as f32,
            )
        };
        self.probability(cell)
            .filter(|risk| self.exact && (0.4..0.6).contains(risk))
            .is_some_and(is_flip)
    }

    /// The certain move that a person would find easiest, favouring those `near` a cell.
    ///
    /// It is a flag that is provably wrong if there is one, else a safe cell, else an unflagged
    /// mine. `None` if there is none of these. The search has a budget like the analysis's own.
    pub fn hint(&self, near: Option<Cell>) -> Option<Hint> {
        let showing = |cells: &[Cell], wanted: fn(Tile) -> bool| -> Vec<Cell> {
            cells
                .iter()
                .copied()
                .filter(|&cell| wanted(self.position.tile(self.frame.solved(cell))))
                .collect()
        };
        let wrong_flags = showing(self.safe(), |tile| tile == Tile::Flag);
        let goals = [wrong_flags, self.safe().to_vec(), showing(self.mines(), Tile::can_open)];
        let (rank, goals) = goals.into_iter().enumerate().find(|(_, goals)| !goals.is_empty())?;
        Some(self.proof(&goals, rank == 2, near))
    }

    /// The easiest proof that `cell` is safe, or that it is a mine. `None` if it is open or uncertain.
    ///
    /// # Panics
    /// If `cell` is off the board.
    pub fn prove(&self, cell: Cell) -> Option<Hint> {
        let risk = self.probability(cell).filter(|&risk| risk == 0.0 || risk == 1.0)?;
        let is_covered = !self.position.tile(self.frame.solved(cell)).is_opened();
        is_covered.then(|| self.proof(&[cell], risk == 1.0, Some(cell)))
    }

    /// The mines of one layout that fits the position, row by row. Every such layout is equally
    /// likely. `None` if the analysis is not exact.
    pub fn random_mines(&self, rng: &mut Rng) -> Option<Vec<Cell>> {
        let mut field = self.field.clone();
        let mut budget = self.budget;
        if !self.exact || !self.is_counted {
            return None;
        }
        let survey = Survey::of(&field, &mut budget).ok()?;
        let mines = survey.draw(&field, rng, &mut budget)?;
        field.learn_each(mines.into_iter().map(|at| (at, State::Mine)));
        Some(field.cells_in(State::Mine))
    }

    /// The position made ready for looking ahead, if that can be done and anything is undecided.
    pub(crate) fn prepared(&self) -> Option<PreparedPosition> {
        if !self.exact || !self.is_counted || self.field.unknown == 0 {
            return None;
        }
        let mut prepared = PreparedPosition::new(self.field.clone());
        prepared.prepare(&mut { self.budget }).ok().map(|()| prepared)
    }

    pub(crate) fn safest(&self) -> Option<Cell> {
        let anywhere = self.field.cell(guess::safest(&self.field, &self.chances)?);
        let in_sight = || {
            let risks =
                self.frame.grid().cells().filter_map(|cell| Some((cell, self.probability(cell)?)));
            risks
                .filter(|&(_, risk)| risk < 1.0)
                .min_by(|a, b| a.1.total_cmp(&b.1))
                .map(|(cell, _)| cell)
        };
        self.frame.in_sight(&[anywhere]).pop().or_else(in_sight)
    }

    fn proof(&self, goals: &[Cell], are_mines: bool, near: Option<Cell>) -> Hint {
        let cells = goals.iter().map(|&goal| self.frame.solved(goal)).collect();
        // It is only compared with other cells, so it need not be on the board.
        let near =
            near.map(
                |near| {
                    if self.frame.grid().contains(near) { self.frame.solved(near) } else { near }
                },
            );
        let goals = Goals { cells, are_mines, near };
        proof::find(&self.position, self.is_counted, goals, self.budget).within(&self.frame)
    }

    fn search(&self) -> Search<'static> {
        let mut search = Search::new(&FITTED);
        search.budget = self.budget.min(Effort::BEST.budget);
        search
    }
}

/// The chances for each spot of the field, which learns the certain ones, and whether they are exact.
pub(crate) fn chances(field: &mut Field, mut budget: Budget) -> Result<(Vec<f64>, bool), Misfit> {
    let mut reserve = budget.part(4);
    let settle =
        |field: &mut Field| field.settle().map_err(|Clash(at)| Misfit::Clues(vec![field.cell(at)]));
    settle(field)?;
    if budget.min(ordinary::MOST_WORK) == ordinary::MOST_WORK
        && let Some((chances, has_certain)) = ordinary::chances(field)
    {
        if has_certain {
            field.learn_each(field.settled_by(&chances));
        }
        return Ok((chances, true));
    }
    let survey = Survey::of(field, &mut budget)?;
    match survey.chances(&mut budget).ok().transpose()? {
        Some(chances) => {
            let spread = chances.spread(field);
            if chances.has_certain() {
                field.learn_each(field.settled_by(&spread));
            }
            if survey.is_complete() {
                return Ok((spread, true));
            }
        }
        None => _ = field.learn_each(survey.certain()),
    }
    settle(field)?;
    while field.apply_chains(&mut reserve).unwrap_or(false) {
        settle(field)?;
    }
    Ok((estimate(field), false))
}

fn chances_without_count(
    field: &mut Field,
    mut budget: Budget,
) -> Result<(Vec<f64>, bool), Misfit> {
    let settle =
        |field: &mut Field| field.settle().map_err(|Clash(at)| Misfit::Clues(vec![field.cell(at)]));
    settle(field)?;
    let survey = Survey::without_count(field, &mut budget)?;
    let chances =
        survey.chances_at(ASSUMED_DENSITY, &mut budget).map(|chances| chances.spread(field));
    field.learn_each(survey.certain());
    if let (Ok(chances), true) = (chances, survey.is_complete()) {
        return Ok((chances, true));
    }
    settle(field)?;
    field.mines_left = (ASSUMED_DENSITY * f64::from(field.unknown)).ceil() as i64;
    Ok((estimate(field), false))
}

/// Starts from the mean density, and keeps scaling each clue's cells toward its number and all
/// cells toward the mine count. Nothing reaches 0 or 1.
fn estimate(field: &Field) -> Vec<f64> {
    let constraints = field.constraints();
    let unknown = field.unknown_cells().collect::<Vec<At>>();
    let mut chances = vec![0.5; field.len()];
    let mut fit = |cells: &[At], mines: f64| {
        let count = cells.len() as f64;
        let sum = cells.iter().map(|&at| chances[at as usize]).sum::<f64>();
        let up = mines.max(1e-3) / sum;
        let down = (count - mines).max(1e-3) / (count - sum);
        for &at in cells {
            let chance = &mut chances[at as usize];
            *chance =
                (*chance * up / (*chance * up + (1.0 - *chance) * down)).clamp(1e-6, 1.0 - 1e-6);
        }
    };
    for _ in 0..ESTIMATE_ROUNDS {
        fit(&unknown, field.mines_left as f64);
        for constraint in &constraints {
            fit(&constraint.cells, constraint.need.into());
        }
    }
    chances
}
