//! Chooses a bot's next move from what a player would see.

use mineshaft_rules::{Cell, Move, Position, Tile};
use mineshaft_solver::{Budget, analyze};

use super::Skill;
use super::hand::squared_distance;
use crate::reasoning::{Reasoning, Stop};

pub struct Mind {
    skill: Skill,
    reasoning: Reasoning,
}

/// A number whose covered cells are all settled.
struct Chord {
    number: Cell,
    safe: usize,
    unflagged: Vec<Cell>,
}

impl Mind {
    pub fn new(skill: Skill, view: &Position) -> Self {
        Self { skill, reasoning: Reasoning::new(view) }
    }

    pub fn see(&mut self, opened: &[Cell], view: &Position) {
        self.reasoning.see(opened, view);
    }

    /// It works on where its pointer is, and stops to think only once the easy moves are gone.
    pub fn choose(&mut self, view: &Position, pointer: Cell) -> Option<(Move, Option<Stop>)> {
        let (safe, stop) = self.reasoning.safe_cells();
        let nearest = safe.iter().copied().min_by_key(|&cell| squared_distance(cell, pointer));
        let made = match nearest {
            Some(cell) => self.move_toward(cell, &safe, view),
            None => Move::Open(safest(view, pointer)?),
        };
        Some((made, stop))
    }

    fn move_toward(&self, cell: Cell, safe: &[Cell], view: &Position) -> Move {
        let is_worth_it = |chord: &Chord| {
            chord.safe > 1 && chord.unflagged.len() < chord.safe + self.skill.spare_clicks
        };
        let chords = view.grid().neighbours(cell).filter_map(|near| self.chord(near, safe, view));
        let best = chords
            .filter(is_worth_it)
            .max_by_key(|chord| chord.safe as isize - chord.unflagged.len() as isize);
        match best {
            Some(chord) => {
                chord.unflagged.first().map_or(Move::Chord(chord.number), |&mine| Move::Mark(mine))
            }
            None => Move::Open(cell),
        }
    }

    fn chord(&self, number: Cell, safe: &[Cell], view: &Position) -> Option<Chord> {
        view.clue(number)?;
        let covered =
            view.grid().neighbours(number).filter(|&near| view.tile(near) == Tile::Covered);
        let (unflagged, others): (Vec<Cell>, Vec<Cell>) =
            covered.partition(|&near| self.reasoning.is_mine(near));
        let is_settled = others.iter().all(|near| safe.contains(near));
        is_settled.then_some(Chord { number, safe: others.len(), unflagged })
    }
}

/// A person cannot tell odds apart that differ by less than a percent.
fn safest(view: &Position, pointer: Cell) -> Option<Cell> {
    let analysis = analyze(view, Budget::default()).ok()?;
    let risk = |cell| {
        let risk = analysis.probability(cell).filter(|&risk| risk < 1.0)?;
        Some(((100.0 * risk + 0.501) as u32, cell))
    };
    let guesses = view.grid().cells().filter_map(risk);
    Some(guesses.min_by_key(|&(percent, cell)| (percent, squared_distance(cell, pointer)))?.1)
}
