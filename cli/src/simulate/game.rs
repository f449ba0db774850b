//! One game, for the solver or for an agent. Both get the board of the same stream.

use anyhow::{Result, anyhow, ensure};
use mineshaft_engine::variant::{GuessRule, Rubble};
use mineshaft_rules::{Cell, Game, Layout, Move, Position, Rng, Spec, Status};
use mineshaft_solver::Player;
use mineshaft_toolkit::dealing::{Method, Request};
use mineshaft_toolkit::{names, playing};

use super::agent::Agent;
use super::mistakes::{Judge, Mistakes};
use crate::strategy::FirstClickName;

#[derive(Clone, Copy)]
pub struct Rules {
    pub spec: Spec,
    pub guesses: GuessRule,
    pub first_click: FirstClickName,
    /// Such a board arrives dug.
    pub no_guess: bool,
}

#[derive(Clone)]
pub struct Board {
    layout: Layout,
    /// The solver's first click.
    start: Cell,
    /// For whatever moves the mines later.
    rng: Rng,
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
    pub fn deal(self, stream: u64) -> Result<Board> {
        let rule = self.first_click.rule();
        let request = if self.no_guess {
            Request::new(self.spec, None, Method::NoGuess(None, Rubble::NONE))
        } else {
            Request::new(self.spec, Some(rule.cell(self.spec)), Method::Classic(rule))
        };
        let mut rng = Rng::new(stream);
        let dealt = request.deal(&mut rng);
        let dealt =
            dealt.map_err(|cause| anyhow!("cannot deal {}: {cause}", names::of_spec(self.spec)))?;
        Ok(Board { layout: dealt.layout, start: dealt.start, rng })
    }

    pub fn solver_wins(self, solver: &mut Player, board: Board) -> bool {
        match self.guesses {
            GuessRule::Chance => solver.play(&board.layout, board.start),
            _ => self.play_solver(solver, board).is_won(),
        }
    }

    /// Plays move by move, so that a guess rule can move the mines and the digs can be saved.
    pub fn play_solver(
        self,
        solver: &mut Player,
        Board { layout, start, mut rng }: Board,
    ) -> Played {
        let mut game = Game::new(layout);
        let mut digs = Vec::new();
        let mut cells = vec![start];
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
        Board { mut layout, start, mut rng }: Board,
        mistakes: &mut Mistakes,
    ) -> Result<Played> {
        let mut cells = vec![start];
        if !self.no_guess {
            cells = agent
                .ask(&Position::covered(self.spec.grid(), self.spec.mines()), self.first_click)?;
            layout = playing::for_other_start(
                &layout,
                self.first_click.rule(),
                [start, cells[0]],
                &mut rng,
            );
        }
        let mut game = Game::new(layout);
        let mut digs = vec![cells[0]];
        let mut judge = Judge::new(number, self.guesses);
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
                mistakes.join(judge.finish(game.status() == Status::Lost));
                return Ok(Played { game, digs });
            }
            cells = agent.ask(&game.position(), self.first_click)?;
            let opens_something = cells.iter().any(|&cell| game.tile(cell).can_open());
            ensure!(opens_something, "the agent chose {}, which is already open", cells[0]);
        }
    }
}
