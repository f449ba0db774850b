//! Judges moves in turn, and remembers the mines that the player has shown that they know. So a
//! pattern is credited once, to the move that needed it, with flags or without.

use mineshaft_engine::clues::Clues;
use mineshaft_engine::guess::unavoidable::is_unavoidable;
use mineshaft_rules::{Action, Cell, Game, Move, Position, Status, Tile};
use mineshaft_solver::{Analysis, Budget, Hint, analyze};

use super::{Judgement, Proof, Verdict, guesses, place};
use crate::clues::WithClues;
use crate::idea::Reason;

/// Each move gets this much work, and a game gets analyses of this many cells in all. A move that
/// explodes is always judged in full.
const MOVE_BUDGET: Budget = Budget::steps(4_000_000);
const GAME_CELLS: u32 = 40_000_000;

pub struct Judge<'a> {
    clues: &'a Clues,
    /// The open cells, with the known mines as exploded, and no flags.
    view: Position,
    /// The same with the known mines as flags, which a proof that is shown has to confirm.
    flagged: Position,
    cells_left: u32,
}

impl<'a> Judge<'a> {
    pub fn new(position: &Position, clues: &'a Clues) -> Self {
        let mut view = position.clone();
        let unopened = position.grid().cells().filter(|&cell| !position.tile(cell).is_opened());
        unopened.for_each(|cell| view.set(cell, Tile::Covered));
        Self { clues, flagged: view.clone(), view, cells_left: GAME_CELLS }
    }

    pub fn see(&mut self, opened: &[Cell], game: &Game) {
        for &cell in opened {
            for view in [&mut self.view, &mut self.flagged] {
                if game.is_silent(cell) {
                    view.set_silent(cell)
                } else {
                    view.set(cell, game.tile(cell))
                }
            }
        }
    }

    /// A dig or a chord. `after` tells only where the flags are and how it turned out.
    pub fn opening(&mut self, made: Move, after: &Game, is_first: bool) -> Judgement {
        let cell = Action::of(made).1;
        let exploded = after.status() == Status::Lost;
        let judgement = match made {
            Move::Chord(_) => self.chord(cell, after),
            _ if is_first && !exploded => Judgement::plain(Verdict::FirstClick, Some(cell)),
            _ => self.dig(cell, exploded),
        };
        Judgement { exploded, ..judgement }
    }

    pub fn flag(&mut self, cell: Cell) -> Judgement {
        if self.is_plain_mine(cell) {
            return self.proved(cell, Proof { cell: place(cell), reason: Reason::SINGLE }, &[cell]);
        }
        let Some(budget) = self.allowance(false) else {
            return Judgement::plain(Verdict::Unjudged, Some(cell));
        };
        match self.analysis(budget).prove(cell) {
            Some(hint) if hint.safe().contains(&cell) => Judgement {
                proof: Some(proof(cell, &hint)),
                ..Judgement::plain(Verdict::WrongFlag, Some(cell))
            },
            Some(hint) => self.proved(cell, proof(cell, &hint), hint.mines()),
            None => match self.by_clues(cell) {
                Some((true, proof)) => self.proved(cell, proof, &[cell]),
                Some((false, proof)) => Judgement {
                    proof: Some(proof),
                    ..Judgement::plain(Verdict::WrongFlag, Some(cell))
                },
                None => Judgement::plain(Verdict::UnprovedFlag, Some(cell)),
            },
        }
    }

    pub fn easiest(&self, near: Option<Cell>) -> Option<Proof> {
        easiest(&analyze(&self.flagged, MOVE_BUDGET).ok()?, near)
    }

    fn dig(&mut self, cell: Cell, exploded: bool) -> Judgement {
        if let Some(mines) =
            self.view.grid().neighbours(cell).find_map(|number| self.plain_mines_of(number))
            && !exploded
        {
            return self.proved(cell, Proof { cell: place(cell), reason: Reason::SINGLE }, &mines);
        }
        let Some(budget) = self.allowance(exploded) else {
            return Judgement::plain(Verdict::Unjudged, Some(cell));
        };
        // The proof of a mine that the player once knew is worked out again.
        if exploded {
            self.view.set(cell, Tile::Covered);
        }
        let analysis = self.analysis(budget);
        let by_numbers =
            analysis.prove(cell).map(|hint| (proof(cell, &hint), hint.mines().to_vec()));
        match by_numbers.or_else(|| Some((self.by_clues(cell)?.1, Vec::new()))) {
            Some((proof, _)) if exploded => Judgement {
                risk: 1.0,
                proof: Some(proof),
                ..Judgement::plain(Verdict::KnownMine, Some(cell))
            },
            Some((proof, mines)) => self.proved(cell, proof, &mines),
            None => {
                self.guess(&analysis, cell, analysis.probability(cell).unwrap_or(0.0), exploded)
            }
        }
    }

    /// A chord is safe exactly if its flags are right.
    fn chord(&mut self, cell: Cell, after: &Game) -> Judgement {
        let is_empty = self.view.tile(cell) == Tile::Open(0);
        let around =
            if is_empty { Vec::new() } else { self.view.grid().neighbours(cell).collect() };
        let around = around.into_iter();
        let flags: Vec<Cell> = around.filter(|&near| after.tile(near) == Tile::Flag).collect();
        let doubted: Vec<Cell> =
            flags.iter().copied().filter(|&flag| !self.is_plain_mine(flag)).collect();
        let wrong = doubted
            .iter()
            .copied()
            .find(|&flag| after.status() == Status::Lost && !after.layout().is_mine(flag));
        let Some(&first) = doubted.first() else {
            let dug = self
                .view
                .grid()
                .neighbours(cell)
                .find(|&near| self.view.tile(near).can_open() && !flags.contains(&near));
            return self.proved(
                cell,
                Proof { cell: place(dug.unwrap_or(cell)), reason: Reason::SINGLE },
                &flags,
            );
        };
        let Some(budget) = self.allowance(wrong.is_some()) else {
            return Judgement::plain(Verdict::Unjudged, Some(cell));
        };
        let analysis = self.analysis(budget);
        let risk = 1.0 - self.chance_of_mines(&doubted, budget);
        // Only flags that could be known to be wrong are a fault. Any others were a guess, however
        // it turned out.
        let disproved =
            doubted.iter().copied().find(|&flag| analysis.probability(flag) == Some(0.0));
        let blamed = if risk == 1.0 { disproved.or(wrong) } else { disproved };
        if let Some(flag) = blamed {
            let overlooked = analysis
                .prove(flag)
                .map(|hint| proof(flag, &hint))
                .or_else(|| easiest(&analysis, Some(flag)));
            return Judgement {
                risk,
                proof: overlooked,
                ..Judgement::plain(Verdict::WrongFlag, Some(flag))
            };
        }
        let prove = |&flag: &Cell| {
            let by_clues =
                || self.by_clues(flag).and_then(|(is_mine, proof)| is_mine.then_some(proof));
            analysis.prove(flag).map(|hint| proof(flag, &hint)).or_else(by_clues)
        };
        let proofs: Option<Vec<Proof>> = doubted.iter().map(prove).collect();
        match proofs.and_then(|proofs| proofs.into_iter().max_by_key(|proof| proof.reason)) {
            Some(hardest) => self.proved(cell, hardest, &flags),
            None => {
                let unsure =
                    doubted.into_iter().find(|&flag| analysis.probability(flag) != Some(1.0));
                let guess = self.guess(&analysis, unsure.unwrap_or(first), risk, wrong.is_some());
                Judgement { by_chord: true, cell: wrong.map(place).or(guess.cell), ..guess }
            }
        }
    }

    /// `exploded` only insists on a verdict where the odds are estimates. It never changes one.
    fn guess(&self, analysis: &Analysis, cell: Cell, risk: f64, exploded: bool) -> Judgement {
        let proof = analysis
            .safe()
            .first()
            .and_then(|_| self.easiest(Some(cell)).or_else(|| easiest(analysis, Some(cell))))
            .or_else(|| self.safe_by_clues(cell));
        if proof.is_none() && !analysis.is_exact() && !exploded {
            return Judgement::plain(Verdict::Unjudged, Some(cell));
        }
        // What the numbers can never settle, another clue may.
        let unavoidable = self.clues.is_empty() && is_unavoidable(&self.view, analysis, cell, risk);
        let better = (proof.is_none() && !unavoidable)
            .then(|| guesses::clearly_better(&self.view, analysis, cell, risk))
            .flatten()
            .map(|(better, least)| (place(better), least));
        let verdict = match (proof, better) {
            (Some(_), _) if !unavoidable => Verdict::NeedlessGuess,
            (_, Some(_)) => Verdict::PoorGuess,
            _ => Verdict::ForcedGuess,
        };
        let proof = if verdict == Verdict::NeedlessGuess { proof } else { None };
        Judgement { risk, proof, better, unavoidable, ..Judgement::plain(verdict, Some(cell)) }
    }

    /// Whether the other clues show a cell to be a mine, and how.
    fn by_clues(&self, cell: Cell) -> Option<(bool, Proof)> {
        let is_mine = WithClues::of(&self.view, self.clues)?.settle(cell)?;
        Some((is_mine, Proof { cell: place(cell), reason: Reason::OTHER_CLUES }))
    }

    fn safe_by_clues(&self, near: Cell) -> Option<Proof> {
        let with_clues = WithClues::of(&self.view, self.clues)?;
        let nearest = with_clues.safe_cells().min_by_key(|safe| safe.distance(near))?;
        Some(Proof { cell: place(nearest), reason: Reason::OTHER_CLUES })
    }

    fn proved(&mut self, cell: Cell, proof: Proof, mines: &[Cell]) -> Judgement {
        for &mine in mines {
            if self.view.tile(mine) != Tile::Exploded {
                self.view.set(mine, Tile::Exploded);
                self.flagged.set(mine, Tile::Flag);
            }
        }
        Judgement { proof: Some(proof), ..Judgement::plain(Verdict::Proved, Some(cell)) }
    }

    fn chance_of_mines(&self, cells: &[Cell], budget: Budget) -> f64 {
        let mut supposed = self.view.clone();
        let chances = cells.iter().map(|&cell| {
            let chance =
                analyze(&supposed, budget).ok().and_then(|analysis| analysis.probability(cell));
            supposed.set(cell, Tile::Exploded);
            chance.unwrap_or(0.0)
        });
        chances.product()
    }

    /// Known already, or beside a number that needs all its covered cells.
    fn is_plain_mine(&self, cell: Cell) -> bool {
        let is_crowded =
            |number| self.view.clue(number) == Some(self.unopened_around(number).count() as u8);
        self.view.tile(cell) == Tile::Exploded || self.view.grid().neighbours(cell).any(is_crowded)
    }

    /// A number's mines, if they are all plain to see.
    fn plain_mines_of(&self, cell: Cell) -> Option<Vec<Cell>> {
        let number = self.view.clue(cell)?;
        let mines: Vec<Cell> =
            self.unopened_around(cell).filter(|&near| self.is_plain_mine(near)).collect();
        (mines.len() == usize::from(number)).then_some(mines)
    }

    fn unopened_around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.view
            .grid()
            .neighbours(cell)
            .filter(|&near| !matches!(self.view.tile(near), Tile::Open(_)))
    }

    fn allowance(&mut self, exploded: bool) -> Option<Budget> {
        if exploded {
            return Some(Budget::default());
        }
        self.cells_left = self.cells_left.checked_sub(self.view.grid().area())?;
        Some(MOVE_BUDGET)
    }

    fn analysis(&self, budget: Budget) -> Analysis<'_> {
        analyze(&self.view, budget).expect("a real game's position is possible")
    }
}

fn proof(cell: Cell, hint: &Hint) -> Proof {
    Proof { cell: place(cell), reason: Reason::of(hint) }
}

fn easiest(analysis: &Analysis, near: Option<Cell>) -> Option<Proof> {
    let hint = analysis.safe().first().and_then(|_| analysis.hint(near))?;
    let nearest = hint.safe().iter().min_by_key(|safe| near.map(|near| near.distance(**safe)))?;
    Some(proof(*nearest, &hint))
}
