//! One game of an environment after another. All of it follows from a seed and the digs.

use anyhow::{Result, ensure};
use mineshaft_engine::variant::GuessRule;
use mineshaft_rules::{Cell, Game, Layout, Rng, Spec, Status};
use mineshaft_solver::Budget;
use mineshaft_toolkit::dealing::{Method, Request};
use mineshaft_toolkit::{array, names, playing};
use pyo3::prelude::*;

use crate::boards::deal_one;

#[derive(Clone, Copy)]
pub struct Rules {
    pub request: Request,
    pub guesses: GuessRule,
    pub gives_odds: bool,
}

/// A board to play in place of a dealt one.
#[derive(Clone, FromPyObject, IntoPyObject)]
#[pyo3(from_item_all)]
pub struct Chosen {
    /// Row by row: -1 for a mine, -2 for a silent cell, and anything else for a number.
    cells: Vec<i8>,
    /// It is dug before the first step.
    start: Option<[i64; 2]>,
}

/// What a pickle holds of an episode.
#[derive(Clone, Default, FromPyObject, IntoPyObject)]
#[pyo3(from_item_all)]
pub struct History {
    seed: u64,
    /// Each game has a seed of its own, so that how one is played cannot change the next.
    pub next_seed: u64,
    chosen: Option<Chosen>,
    digs: Vec<usize>,
}

#[derive(Clone)]
pub enum Order {
    Stay,
    Restart(Option<Chosen>),
    Dig(usize),
    Restore(History),
}

#[derive(Clone)]
pub struct Episode {
    pub history: History,
    rng: Rng,
    /// Unless the board was chosen, the mines are laid at the first dig.
    pub game: Option<Game>,
    pub view: Vec<i8>,
    pub odds: Vec<f32>,
    pub is_exact: bool,
}

impl Chosen {
    fn board(&self, spec: Spec) -> Result<(Layout, Option<Cell>)> {
        let grid = spec.grid();
        let holding = |value| {
            grid.cells()
                .zip(&self.cells)
                .filter(move |&(_, &own)| own == value)
                .map(|(cell, _)| cell)
        };
        let count = holding(array::COVERED).count();
        ensure!(
            count == spec.mines() as usize,
            "the board has {count} mines, but the environment has {}",
            spec.mines()
        );
        let mut layout = Layout::new(grid, holding(array::COVERED))?;
        holding(array::SILENT).for_each(|cell| layout.silence(cell));
        let start = self.start.map(|start| names::cell_on(grid, start)).transpose()?;
        ensure!(start.is_none_or(|start| !layout.is_mine(start)), "the board's start is a mine");
        Ok((layout, start))
    }

    pub fn check(&self, spec: Spec) -> Result<()> {
        self.board(spec).map(drop)
    }
}

impl Episode {
    pub fn new(rules: Rules) -> Self {
        let view = vec![array::COVERED; rules.request.spec.grid().area() as usize];
        let odds = if rules.gives_odds { vec![0.0; view.len()] } else { Vec::new() };
        Self {
            history: History::default(),
            rng: Rng::new(0),
            game: None,
            view,
            odds,
            is_exact: true,
        }
    }

    pub fn result(&self) -> f64 {
        match self.game.as_ref().map(Game::status) {
            Some(Status::Won) => 1.0,
            Some(Status::Lost) => -1.0,
            _ => 0.0,
        }
    }

    /// Only an agent that digs open cells can take as many steps as there are cells.
    pub fn has_ended(&self) -> bool {
        self.result() != 0.0 || self.history.digs.len() >= self.view.len()
    }

    pub fn obey(&mut self, order: &Order, rules: Rules) -> Result<()> {
        match order {
            Order::Stay => return Ok(()),
            Order::Restart(chosen) => {
                let seed = self.history.next_seed;
                let next_seed = Rng::new(!seed).next_seed();
                self.restore(
                    History { seed, next_seed, chosen: chosen.clone(), digs: Vec::new() },
                    rules,
                )?;
            }
            Order::Restore(history) => self.restore(history.clone(), rules)?,
            Order::Dig(index) => {
                self.dig(rules.request.spec.grid().cell(*index), rules)?;
                self.history.digs.push(*index);
            }
        }
        if rules.gives_odds { self.count_odds(rules.request.spec) } else { Ok(()) }
    }

    fn restore(&mut self, history: History, rules: Rules) -> Result<()> {
        let spec = rules.request.spec;
        self.rng = Rng::new(history.seed);
        self.game = None;
        self.view.fill(array::COVERED);
        if let Some(chosen) = &history.chosen {
            let (layout, start) = chosen.board(spec)?;
            self.game = Some(Game::new(layout));
            start.map(|start| self.dig(start, rules)).transpose()?;
        }
        for &index in &history.digs {
            self.dig(spec.grid().cell(index), rules)?;
        }
        self.history = history;
        Ok(())
    }

    fn dig(&mut self, cell: Cell, rules: Rules) -> Result<()> {
        let spec = rules.request.spec;
        let game = match &mut self.game {
            Some(game) => game,
            None => self.game.insert(Game::new(match rules.request.method {
                Method::Classic(rule) => playing::deal_around(spec, rule, cell, &mut self.rng),
                Method::NoGuess(..) => {
                    deal_one(Request { start: cell, ..rules.request }, &mut self.rng)?.layout
                }
            })),
        };
        for opened in playing::dig(game, cell, rules.guesses, &mut self.rng) {
            let blank = if game.is_silent(opened) { array::SILENT } else { array::COVERED };
            self.view[spec.grid().index(opened)] =
                game.layout().clue(opened).map_or(blank, |number| number as i8);
        }
        Ok(())
    }

    fn count_odds(&mut self, spec: Spec) -> Result<()> {
        let position = array::position(spec.grid(), spec.mines().into(), &self.view)?;
        let analysis = array::analysis(&position, Budget::default())?;
        for (cell, odds) in spec.grid().cells().zip(&mut self.odds) {
            *odds = analysis.probability(cell).unwrap_or(0.0) as f32;
        }
        self.is_exact = analysis.is_exact();
        Ok(())
    }
}
