//! Plays one step of a lesson. A move that is not proved is refused with its reason, so nothing
//! explodes and no luck is rewarded.

use mineshaft_engine::face::{Face, Faces};
use mineshaft_engine::guess::unavoidable::is_clearly_worse;
use mineshaft_rules::{Cell, Game, Grid, Layout, Move, Outcome, Position, Status, Tile};
use mineshaft_solver::{Analysis, Budget, analyze};
use mineshaft_text::Lang;

use crate::advice::{Advice, Mark, Odds};
use crate::messages::Messages;
use crate::review::{odds, safest};
use crate::syllabus::{Step, Task};

pub struct Attempt {
    step: &'static Step,
    game: Game,
    guessed: bool,
}

/// What to say after a move, and to show on the board.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Remark {
    pub text: String,
    pub advice: Advice,
    pub odds: Option<Odds>,
}

impl Attempt {
    pub fn new(step: &'static Step) -> Self {
        let rows: Vec<&str> = step.picture.split(' ').collect();
        let grid = Grid::new(rows[0].len() as u32, rows.len() as u32)
            .and_then(|grid| grid.with_kind(step.grid))
            .expect("a picture has cells");
        let mut layout =
            Layout::new(grid, drawn(step, grid, "F*x")).expect("a picture has a safe cell");
        drawn(step, grid, "-r").for_each(|cell| layout.silence(cell));
        let mut position = Position::covered(grid, layout.spec().mines());
        for cell in drawn(step, grid, ".@F") {
            position.set(cell, layout.number(cell).map_or(Tile::Flag, Tile::Open));
        }
        drawn(step, grid, "-").for_each(|cell| position.set_silent(cell));
        Self {
            step,
            game: Game::from_position(layout, &position).expect("it fits"),
            guessed: false,
        }
    }

    pub fn is_done(&self) -> bool {
        let all = |symbol, done: fn(Tile) -> bool| {
            drawn(self.step, self.grid(), symbol).all(|cell| done(self.game.tile(cell)))
        };
        let solved = self.game.status() == Status::Won
            || all("or", Tile::is_opened) && all("x", |tile| tile == Tile::Flag);
        if self.step.task == Task::Guess { self.guessed } else { solved }
    }

    /// What the step still waits for, so that nobody has to guess.
    pub fn to_do(&self, lang: Lang) -> String {
        let left = |symbol| {
            let cells = drawn(self.step, self.grid(), symbol);
            cells.filter(|&cell| self.game.tile(cell) == Tile::Covered).count()
        };
        match (left("or"), left("x")) {
            _ if self.is_done() => String::new(),
            _ if self.step.task == Task::Guess => lang.to_do_guess().into(),
            (cells, 0) => lang.to_do_open(cells),
            (0, mines) => lang.to_do_flag(mines),
            (cells, mines) => lang.to_do_both(mines, cells),
        }
    }

    /// Rings the numbers that the step speaks of, unless a proof has its own to ring.
    pub fn with_rings(&self, mut advice: Advice) -> Advice {
        if !advice.pages.is_empty() {
            return advice;
        }
        let ringed = drawn(self.step, self.grid(), "@");
        advice.glance.marks.extend(ringed.map(|cell| (self.grid().index(cell) as u32, Mark::Clue)));
        advice
    }

    pub fn mines_left(&self) -> i32 {
        if self.game.status() == Status::Won { 0 } else { self.game.mines_left() }
    }

    /// The player's view. Every flag in it has been proved.
    pub fn position(&self) -> Position {
        let mut position = self.game.position();
        position.trust_flags();
        position
    }

    /// Digs or flags a covered cell, or chords a number.
    pub fn tap(&mut self, cell: Cell, flagging: bool, lang: Lang) -> Remark {
        let position = self.position();
        let analysis = analysis(&position);
        let risk = analysis.probability(cell).unwrap_or(0.0);
        let say = |text: &str| Remark { text: text.into(), ..Remark::default() };
        let disprove = |text: &str| Remark {
            advice: Advice::about(&position, &analysis, cell, lang).unwrap_or_default(),
            ..say(text)
        };
        let made = match self.game.tile(cell) {
            _ if self.is_done() => return Remark::default(),
            Tile::Open(_) if self.game.is_silent(cell) => return say(lang.remark_rubble()),
            Tile::Open(_) => Move::Chord(cell),
            Tile::Flag => return say(lang.remark_flag_stays()),
            _ if self.step.task == Task::Guess && flagging => {
                return say(lang.remark_dig_to_guess());
            }
            _ if self.step.task == Task::Guess => {
                return self.guess(&position, &analysis, risk, lang);
            }
            _ if flagging && risk == 0.0 => return disprove(lang.remark_not_a_mine()),
            _ if !flagging && risk == 1.0 => return disprove(lang.remark_a_mine()),
            _ if 0.0 < risk && risk < 1.0 => return say(lang.remark_unknown()),
            _ if flagging => Move::Mark(cell),
            _ if self.step.task == Task::Chord => return say(lang.remark_chord_instead()),
            _ => Move::Open(cell),
        };
        match self.game.apply(made) {
            Outcome::Opened(_) | Outcome::Marked(_) => Remark::default(),
            _ if self.step.task != Task::Chord => say(lang.remark_already_open()),
            Outcome::ChordRefused(_) => say(lang.remark_chord_refused()),
            _ => say(lang.remark_nothing_to_chord()),
        }
    }

    /// The proof of a cell that is still to do.
    pub fn help(&self, lang: Lang) -> Remark {
        let position = self.position();
        let analysis = analysis(&position);
        let to_do =
            ["x", "or"].into_iter().flat_map(|symbol| drawn(self.step, self.grid(), symbol));
        let proofs = to_do.filter_map(|cell| Advice::about(&position, &analysis, cell, lang));
        match proofs.min_by_key(|advice| advice.pages.len()) {
            Some(advice) => {
                let text = match self.step.task {
                    _ if advice.safe.is_empty() => lang.remark_help_flag(),
                    Task::Chord => lang.remark_help_chord(),
                    _ => lang.remark_help_dig(),
                };
                Remark { text: text.into(), advice, odds: None }
            }
            None => Remark {
                text: lang.remark_odds().into(),
                odds: Some(Odds::from_analysis(&position, &analysis)),
                ..Remark::default()
            },
        }
    }

    fn guess(&mut self, position: &Position, analysis: &Analysis, risk: f64, lang: Lang) -> Remark {
        let least = safest(position, analysis).map_or(risk, |(_, least)| least);
        self.guessed = !is_clearly_worse(risk, least);
        let text = if self.guessed {
            lang.remark_good_guess(odds(risk))
        } else {
            lang.remark_poor_guess(odds(risk), odds(least))
        };
        Remark { text, odds: Some(Odds::from_analysis(position, analysis)), ..Remark::default() }
    }
}

impl Faces for Attempt {
    fn grid(&self) -> Grid {
        self.game.grid()
    }

    fn face(&self, cell: Cell) -> Face {
        Face::of(&self.game, cell, None)
    }
}

/// The cells that a step's picture draws with one of these symbols.
fn drawn(step: &Step, grid: Grid, symbols: &'static str) -> impl Iterator<Item = Cell> + use<> {
    let picture = step.picture.chars().filter(|&symbol| symbol != ' ');
    grid.cells()
        .zip(picture)
        .filter(move |&(_, symbol)| symbols.contains(symbol))
        .map(|(cell, _)| cell)
}

fn analysis(position: &Position) -> Analysis<'_> {
    analyze(position, Budget::default()).expect("a lesson's position is possible")
}
