//! A game or an Endless run, as its acts have left it. It knows nothing of input or clocks.

mod club;
mod run;

use mineshaft_rules::{
    Cell, Game, Grid, Layout, Mouse, MouseEvent, Move, Outcome, Position, Spec, Status, Tile,
};

use crate::board::{Grade, PackedSpec};
use crate::dealing::{DealRequest, Dealt};
use crate::endless::{self, Run};
use crate::face::{Face, Faces};
use crate::given::GivenBoard;
use crate::guess::{self, GuessRequest, Relaid};
use crate::linking::has_endless;
use crate::misfit::Cause;
use crate::ruleset::{Dealing, Ruleset};
use crate::score::Earnings;
use crate::strata::{Relic, Scenery};
use crate::variant::GuessRule;
use crate::{Millis, bitmap, daily};

/// Everything that can change a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Act {
    /// Lays the mines and opens the start.
    Deal(Dealt),
    Move(Move),
    /// A move before which the guess rule moves the hidden mines.
    Relay(Relaid),
    /// Takes the stairs. Among the strata, they lead to a Landing.
    Descend,
    /// At a Landing, buys the relic of this index, or takes the way of this index.
    Buy(u32),
    TakeWay(u32),
    /// A hint or the odds were shown.
    Assist,
    QuestionMarks(bool),
}

/// Something that the page should show or sound.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Dealt,
    Opened {
        from: Cell,
        cells: Vec<Cell>,
    },
    Marked(Cell),
    ChordRefused(Vec<Cell>),
    Exploded(Cell),
    /// The guess rule took the mines out of this move's way.
    Spared(Cell),
    StairsFound(Cell),
    LifeSpent,
    /// The charm took this much ore in place of a life.
    CharmPaid(u32),
    FloorCleared {
        stairs: Cell,
        life_earned: bool,
    },
    /// A glint was dug, and paid this much.
    Ore {
        cell: Cell,
        ore: u32,
    },
    /// The lantern went out, or its last ember did.
    RanDry,
    Landed,
    Bought(Relic),
    Descended,
    Won,
    Lost {
        at: Cell,
    },
}

impl Act {
    pub fn is_move(&self) -> bool {
        matches!(self, Act::Move(_) | Act::Relay(_))
    }

    /// Whether an act that led to these events belongs in the log. A wasted click is only part of
    /// the pointer's path.
    pub fn is_logged(&self, events: &[Event]) -> bool {
        !matches!(self, Act::Move(_))
            || matches!(events.first(), Some(Event::Opened { .. } | Event::Marked(_)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    OpenedMine,
    ChordOverWrongFlag,
}

/// What the result card shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    pub ending: Ending,
    pub time: Millis,
    pub board_score: u64,
    pub total_score: u64,
}

/// Outside this crate it shows only what the player can see.
///
/// ```compile_fail,E0624
/// fn peek(state: &mineshaft_engine::state::GameState) {
///     state.layout();
/// }
/// ```
///
/// Nor can it be copied, to try a cell in secret.
pub struct GameState {
    ruleset: Ruleset,
    /// What the board is, or is to be.
    spec: Spec,
    /// Until the deal it has no mines, and only holds early marks.
    game: Game,
    dealt: bool,
    grade: Option<Grade>,
    /// The cell last dug or chorded; before that, where the board starts.
    focus: Cell,
    run: Option<Run>,
    question_marks: bool,
    assisted: bool,
    report: Option<Report>,
}

impl GameState {
    /// `given` is the board of a ruleset whose mines are given.
    pub(crate) fn new(ruleset: Ruleset, given: Option<&GivenBoard>) -> Self {
        let (board, grid) = (ruleset.board(), ruleset.board().grid());
        let is_endless = has_endless() && ruleset.is_endless();
        Self {
            ruleset,
            spec: if is_endless { endless::first_floor(board) } else { board },
            game: given.map_or_else(|| blank(grid), GivenBoard::game),
            dealt: given.is_some(),
            grade: None,
            focus: Cell::new(grid.width() / 2, grid.height() / 2),
            run: if is_endless { Some(Run::new(ruleset)) } else { None },
            question_marks: false,
            assisted: false,
            report: None,
        }
    }

    /// Applies an act at this time on the game's clock. One that does not fit changes nothing.
    pub fn apply(&mut self, act: &Act, time: Millis) -> Result<Vec<Event>, Cause> {
        match *act {
            _ if self.report.is_some() => Err(Cause::AfterTheEnd),
            Act::Deal(ref dealt) => self.deal(dealt, time).ok_or(Cause::ImpossibleDeal),
            Act::Move(made)
                if self.dealt
                    || matches!(made, Move::Mark(_))
                        && !self.arrives_dug()
                        && self.landing().is_none() =>
            {
                Ok(self.play(made, time))
            }
            Act::Move(_) => Err(Cause::ImpossibleMove),
            Act::Relay(ref relaid) => self.relay(relaid, time).ok_or(Cause::GuessRuleBroken),
            Act::Descend | Act::Buy(_) | Act::TakeWay(_) if self.run().is_none() => {
                Err(Cause::StairsNotFound)
            }
            Act::Descend => self.descend().ok_or(Cause::StairsNotFound),
            Act::Buy(offer) => self.buy(offer as usize).ok_or(Cause::ImpossibleMove),
            Act::TakeWay(way) => self.take_way(way as usize).ok_or(Cause::ImpossibleMove),
            Act::Assist => {
                self.assisted = true;
                Ok(Vec::new())
            }
            Act::QuestionMarks(on) => {
                self.question_marks = on;
                self.game.set_question_marks(on);
                Ok(Vec::new())
            }
        }
    }

    /// Asks for the next board. A lower floor starts where the player comes down, and a daily or a
    /// shared run has its own start and seed.
    pub fn deal_request(&self, clicked: Cell, seed: u64) -> DealRequest {
        let (ruleset, floor) = (self.ruleset, self.floor());
        let start = if floor > 1 { self.focus } else { ruleset.fixed_start().unwrap_or(clicked) };
        if let Some(descent) = self.descent() {
            return run::request(ruleset, &descent.plan(), start);
        }
        let floor_grade = |run: &Run| run.grade(ruleset.grade().unwrap_or(Grade::Standard));
        DealRequest {
            ruleset,
            board: PackedSpec::of(self.spec),
            grade: self.run().map(floor_grade).or(ruleset.grade()),
            start: self.grid().index(start) as u32,
            seed: ruleset.day().map_or(seed, |day| daily::seed(day, ruleset.mode(), floor)),
            way: None,
        }
    }

    /// What to ask before making a move, if the guess rule may have a say in it. Whether it may
    /// depends only on what the player sees.
    pub fn guess_request(&self, made: Move, seed: u64) -> Option<GuessRequest> {
        let rule = self.ruleset.guess_rule();
        let may_be_guess =
            rule != GuessRule::Chance && self.dealt && guess::may_be_guess(&self.game, made);
        may_be_guess.then(|| GuessRequest::new(rule, &self.game, made, seed))
    }

    /// Passes an event to a mouse that is over this board, and returns its move.
    pub fn handle_mouse(
        &self,
        mouse: &mut Mouse,
        event: MouseEvent,
        at: Option<Cell>,
    ) -> Option<Move> {
        mouse.handle(event, at, &self.game)
    }

    pub fn ruleset(&self) -> Ruleset {
        self.ruleset
    }

    /// The board in play, which in Endless is the current floor.
    pub fn spec(&self) -> Spec {
        self.spec
    }

    pub fn grid(&self) -> Grid {
        self.spec.grid()
    }

    pub fn is_dealt(&self) -> bool {
        self.dealt
    }

    /// `None` unless the board is known to need no guess.
    pub fn grade(&self) -> Option<Grade> {
        self.grade
    }

    pub fn focus(&self) -> Cell {
        self.focus
    }

    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    pub fn report(&self) -> Option<Report> {
        self.report
    }

    /// Whether no move is left on this board. In Endless, the stairs may still be.
    pub fn is_board_over(&self) -> bool {
        self.game.status().is_over() || self.landing().is_some()
    }

    pub fn face(&self, cell: Cell) -> Face {
        let chorded =
            || self.report.is_some_and(|report| report.ending == Ending::ChordOverWrongFlag);
        let is_near = || self.grid().neighbours(self.focus).any(|near| near == cell);
        match Face::of(&self.game, cell, self.stairs()) {
            Face::WrongFlag if chorded() && is_near() => Face::FatalFlag,
            face => self.descent().map_or(face, |descent| descent.scenery().face(cell, face)),
        }
    }

    pub fn mines_left(&self) -> i32 {
        let undealt =
            if self.dealt || self.landing().is_some() { 0 } else { self.spec.mines() as i32 };
        if self.game.status() == Status::Won { 0 } else { self.game.mines_left() + undealt }
    }

    /// The board score that may be shown now: this board's flags count only once it is over.
    pub fn score(&self) -> u64 {
        let live = || self.earnings(false).points;
        self.report.map_or_else(live, |report| report.board_score)
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        self.game.tile(cell)
    }

    pub fn position(&self) -> Position {
        self.game.position()
    }

    /// The share of the safe cells that are open.
    pub fn progress(&self) -> f64 {
        f64::from(self.game.opened()) / f64::from(self.spec.safe_cells())
    }

    /// Once a game of one board is over, its mines are no secret.
    pub fn finished_board(&self) -> Option<GivenBoard> {
        (self.report.is_some() && self.run.is_none())
            .then(|| GivenBoard::new(self.layout().clone()))
    }

    pub fn has_open_cells(&self) -> bool {
        self.game.opened() > 0
    }

    pub(crate) fn layout(&self) -> &Layout {
        self.game.layout()
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub fn question_marks(&self) -> bool {
        self.question_marks
    }

    fn deal(&mut self, dealt: &Dealt, time: Millis) -> Option<Vec<Event>> {
        let (grid, start) = (self.grid(), dealt.start(self.grid()));
        let layout = dealt.layout(grid).filter(|_| !self.dealt)?;
        (grid.contains(start) && !layout.is_mine(start)).then_some(())?;
        if self.run().is_some() {
            return self.deal_floor(dealt, layout, time);
        }
        let needs_opening = self.ruleset.dealing() == Dealing::Random { opening: true }
            && self.spec.has_room_for_opening(start);
        let is_as_planned = layout.spec() == self.spec
            && dealt.stairs.or(dealt.digs).is_none()
            && (!needs_opening || layout.number(start) == Some(0))
            && self.has_its_rubble(&layout);
        is_as_planned.then(|| self.open_first(dealt, layout, time))
    }

    fn open_first(&mut self, dealt: &Dealt, layout: Layout, time: Millis) -> Vec<Event> {
        let start = dealt.start(self.grid());
        (self.spec, self.grade) = (layout.spec(), dealt.grade);
        self.game.redeal(layout);
        // The start may have been flagged while the board was being dealt.
        if self.game.tile(start) == Tile::Flag {
            self.game.apply(Move::Mark(start));
        }
        let mut events = vec![Event::Dealt];
        events.extend(self.play(Move::Open(start), time));
        // Not before now, since the opening burns no oil.
        self.dealt = true;
        events
    }

    /// The first opening holds none, which on a crowded board leaves room for less.
    fn has_its_rubble(&self, layout: &Layout) -> bool {
        let most = self.ruleset.variant().rubble.cells(self.spec);
        let silent = || self.grid().cells().filter(|&cell| layout.is_silent(cell)).count() as u32;
        let least = most.min(self.spec.safe_cells().saturating_sub(9));
        (least..=most).contains(&if layout.has_silent_cells() { silent() } else { 0 })
    }

    /// Whether the rule allowed it takes the solver, so that is left to verification.
    fn relay(&mut self, relaid: &Relaid, time: Millis) -> Option<Vec<Event>> {
        let is_possible = self.ruleset.guess_rule() != GuessRule::Chance
            && self.dealt
            && guess::may_be_guess(&self.game, relaid.made);
        let layout = bitmap::unpack_layout(self.grid(), &relaid.mines)
            .filter(|layout| is_possible && !layout.has_silent_cells())?;
        self.game.relay(layout).then_some(())?;
        let mut events = self.play(relaid.made, time);
        events.extend((self.game.status() != Status::Lost).then_some(Event::Spared(self.focus)));
        Some(events)
    }

    fn play(&mut self, action: Move, time: Millis) -> Vec<Event> {
        match (self.game.apply(action), action) {
            (Outcome::Marked(cell), _) => vec![Event::Marked(cell)],
            (Outcome::ChordRefused(cells), _) => vec![Event::ChordRefused(cells)],
            (Outcome::Opened(cells), Move::Open(from)) => {
                self.after_opening(from, cells, Ending::OpenedMine, time)
            }
            (Outcome::Opened(cells), Move::Chord(from)) => {
                self.after_opening(from, cells, Ending::ChordOverWrongFlag, time)
            }
            _ => Vec::new(),
        }
    }

    fn after_opening(
        &mut self,
        from: Cell,
        cells: Vec<Cell>,
        if_lost: Ending,
        time: Millis,
    ) -> Vec<Event> {
        self.focus = from;
        // A flood never reaches a mine, so any lie among the cells that the move itself opened.
        let mines: Vec<Cell> = cells
            .iter()
            .copied()
            .take(8)
            .filter(|&cell| self.game.tile(cell) == Tile::Exploded)
            .collect();
        let found = self.run().is_some().then(|| self.note_finds(from, &cells));

        let mut events = vec![Event::Opened { from, cells }];
        events.extend(mines.iter().copied().map(Event::Exploded));
        events.extend(found.into_iter().flatten());
        if let Some(&at) = mines.first() {
            if has_endless()
                && let Some(event) = self.survive_mine()
            {
                events.push(event);
            } else {
                self.finish(if_lost, time);
                events.push(Event::Lost { at });
            }
        } else if self.game.status() == Status::Won {
            if let Some(stairs) = self.stairs() {
                events.push(Event::FloorCleared { stairs, life_earned: self.reward_clearing() });
            } else {
                self.finish(Ending::Won, time);
                events.push(Event::Won);
            }
        }
        events
    }

    fn finish(&mut self, ending: Ending, time: Millis) {
        let earnings = self.earnings(true);
        self.report = Some(Report {
            ending,
            time,
            board_score: earnings.points,
            total_score: earnings.total(time),
        });
    }

    fn earnings(&self, is_over: bool) -> Earnings {
        let board = match self.descent() {
            Some(descent) => descent.earnings(&self.game, is_over),
            None if is_over => Earnings::at_end(&self.game),
            None => Earnings::so_far(&self.game),
        };
        self.run().map_or(board, |run| run.banked + board)
    }
}

impl Faces for GameState {
    fn grid(&self) -> Grid {
        self.grid()
    }

    fn face(&self, cell: Cell) -> Face {
        self.face(cell)
    }

    fn focus(&self) -> Cell {
        self.focus
    }

    fn floor(&self) -> u32 {
        self.run().map_or(1, Run::floor)
    }

    fn scenery(&self) -> Option<&Scenery> {
        Some(self.descent()?.scenery())
    }
}

fn blank(grid: Grid) -> Game {
    Game::new(Layout::new(grid, []).expect("any grid can be without mines"))
}
