//! Digs a floor whose mines are known, and shows its reasoning only what a player would see.

use std::rc::Rc;

use mineshaft_engine::clues::Clues;
use mineshaft_rules::{Cell, Game, Layout, Move, Outcome};

use crate::ground::walled;
use crate::second::puzzle_rule::SpecialNumbers;
use crate::second::{Plan, Reasoning};

#[derive(Clone)]
pub struct Explorer {
    pub game: Game,
    pub reasoning: Reasoning,
    /// The cell that was dug last.
    pub last: Cell,
    special: Option<Rc<SpecialNumbers>>,
}

impl Explorer {
    pub fn at_opening(plan: &Plan, layout: &Layout, start: Cell) -> Self {
        let rule = plan.place.kind.rule();
        let game = walled(layout.clone(), &plan.walls).expect("it was dealt among these walls");
        let clues = rule.map(|rule| Clues { rule: rule.of_mines(), ..Clues::default() });
        let mut explorer = Self {
            reasoning: Reasoning::new(&game.position(), clues.as_ref()),
            game,
            last: start,
            special: SpecialNumbers::of(layout, rule, false, plan.seed).map(Rc::new),
        };
        explorer.dig(start);
        explorer
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.game.tile(cell).is_opened()
    }

    /// It must be safe.
    pub fn dig(&mut self, cell: Cell) {
        self.last = cell;
        if let Outcome::Opened(cells) = self.game.apply(Move::Open(cell)) {
            for cell in cells {
                read(&mut self.reasoning, self.special.as_deref(), self.game.layout(), cell);
            }
        }
    }

    /// Shows the number that an open silent cell has in a `plain` layout of the same mines.
    pub fn restore(&mut self, cell: Cell, plain: &Layout) {
        read(&mut self.reasoning, self.special.as_deref(), plain, cell);
    }
}

fn read(reasoning: &mut Reasoning, special: Option<&SpecialNumbers>, layout: &Layout, cell: Cell) {
    reasoning.see(cell, layout.clue(cell));
    if let Some(clue) = special.and_then(|special| special.at(layout, cell)) {
        reasoning.see_clue(&clue);
    }
}
