//! One game, for the solver or for an agent. Both get the board of the same stream.

use anyhow::{Result, ensure};
use mineshaft_engine::variant::GuessRule;
use mineshaft_rules::{Cell, Game, Layout, Move, Position, Rng, Spec, Status};
use mineshaft_solver::Player;
use mineshaft_toolkit::playing;

use super::agent::Agent;
use super::mistakes::{Judge, Mistakes};
use crate::strategy::FirstClickName;

#[derive(Clone, Copy)]
pub struct Rules {
    pub spec: Spec,
    pub guesses: GuessRule,
    first_click: FirstClickName,
    /// The solver's.
    start: Cell,
}

pub struct Played {
    pub game: Game,
    pub digs: Vec<Cell>,
}

impl Played {
    pub fn is_won(&self) -> bool {
        self.game.status() == Status::Won
    }
}

impl Rules {
    pub fn new(spec: Spec, first_click: FirstClickName, guesses: GuessRule) -> Self {
        Self { spec, guesses, first_click, start: first_click.rule().cell(spec) }
    }

    pub fn solver_wins(self, solver: &mut Player, stream: u64) -> bool {
        match self.guesses {
            GuessRule::Chance => solver.play(&self.deal(stream).0, self.start),
            _ => self.play_solver(solver, stream).is_won(),
        }
    }

    /// Plays move by move, so that a guess rule can move the mines and the digs can be saved.
    pub fn play_solver(self, solver: &mut Player, stream: u64) -> Played {
        let (layout, mut rng) = self.deal(stream);
        let (mut game, mut digs, mut cells) = (Game::new(layout), Vec::new(), vec![self.start]);
        loop {
            // A guess always comes alone.
            let rule = if cells.len() == 1 { self.guesses } else { GuessRule::Chance };
            cells.retain(|&cell| !playing::dig(&mut game, cell, rule, &mut rng).is_empty());
            digs.extend(cells);
            if game.status().is_over() {
                return Played { game, digs };
            }
            cells = solver
                .moves(&game.position(), self.first_click.rule())
                .expect("a real game's position is possible");
        }
    }

    pub fn play_agent(
        self,
        agent: &mut Agent,
        number: u64,
        stream: u64,
        mistakes: &mut Mistakes,
    ) -> Result<Played> {
        let mut cells =
            agent.ask(&Position::covered(self.spec.grid(), self.spec.mines()), self.first_click)?;
        let ((layout, mut rng), starts) = (self.deal(stream), [self.start, cells[0]]);
        let mut game =
            Game::new(playing::for_other_start(&layout, self.first_click.rule(), starts, &mut rng));
        let (mut digs, mut judge) = (vec![cells[0]], Judge::new(number, self.guesses));
        game.apply(Move::Open(cells[0]));
        loop {
            for cell in cells {
                if game.status() == Status::Playing && game.tile(cell).can_open() {
                    let rule =
                        if judge.is_safe(&game, cell) { GuessRule::Chance } else { self.guesses };
                    playing::dig(&mut game, cell, rule, &mut rng);
                    digs.push(cell);
                }
            }
            if game.status().is_over() {
                mistakes.join(judge.mistakes);
                return Ok(Played { game, digs });
            }
            cells = agent.ask(&game.position(), self.first_click)?;
            let opens_something = cells.iter().any(|&cell| game.tile(cell).can_open());
            ensure!(opens_something, "the agent chose {}, which is already open", cells[0]);
        }
    }

    fn deal(self, stream: u64) -> (Layout, Rng) {
        let mut rng = Rng::new(stream);
        (Layout::deal(self.spec, self.first_click.rule().keep_clear(self.start), &mut rng), rng)
    }
}
