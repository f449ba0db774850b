//! Boards to order.

use mineshaft_engine::variant::Rubble;
use mineshaft_formats::Content;
use mineshaft_rules::{Cell, Game, Layout, Move, Position, Rng, Spec};
use mineshaft_solver::{DealError, FirstClick, Grade, deal_with_silent_cells, dealing_budget};

#[derive(Clone, Copy)]
pub struct Request {
    pub spec: Spec,
    pub start: Cell,
    pub method: Method,
}

#[derive(Clone, Copy)]
pub enum Method {
    Classic(FirstClick),
    NoGuess(Option<Grade>, Rubble),
}

pub struct Board {
    pub layout: Layout,
    pub start: Cell,
    /// `None` for a classic board.
    pub grade: Option<Grade>,
}

impl Method {
    /// A grade and rubble each imply a no-guess board.
    pub fn of(
        no_guess: bool,
        grade: Option<Grade>,
        rubble: Option<Rubble>,
        first_click: FirstClick,
    ) -> Self {
        if no_guess || grade.is_some() || rubble.is_some() {
            Method::NoGuess(grade, rubble.unwrap_or_default())
        } else {
            Method::Classic(first_click)
        }
    }
}

impl Request {
    /// It starts in the middle, unless it is told where.
    pub fn new(spec: Spec, start: Option<Cell>, method: Method) -> Self {
        let middle = Cell::new(spec.grid().width() / 2, spec.grid().height() / 2);
        Self { spec, start: start.unwrap_or(middle), method }
    }

    pub fn deal(self, rng: &mut Rng) -> Result<Board, DealError> {
        let Self { spec, start, method } = self;
        Ok(match method {
            Method::Classic(rule) => Board {
                layout: Layout::deal(spec, rule.keep_clear(start), rng),
                start,
                grade: None,
            },
            Method::NoGuess(grade, rubble) => {
                let budget = dealing_budget(spec.grid());
                let dealt =
                    deal_with_silent_cells(spec, rubble.cells(spec), start, grade, rng, budget)?;
                Board { layout: dealt.layout, start, grade: Some(dealt.grade) }
            }
        })
    }
}

impl Board {
    /// What the first click shows.
    pub fn position(&self) -> Position {
        let mut game = Game::new(self.layout.clone());
        game.apply(Move::Open(self.start));
        game.position()
    }

    pub fn content(self) -> Content {
        let position = self.position();
        Content::Board(self.layout, Some(position))
    }
}
