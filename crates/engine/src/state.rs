//! A game, as its acts have left it. It knows nothing of input or clocks.

use std::any::Any;

use mineshaft_rules::{Cell, Grid, Mouse, MouseEvent, Move, Outcome, Position, Spec, Status, Tile};

use crate::act::{Act, Event, ModeAct};
use crate::board::{Grade, PackedSpec};
use crate::dealing::{DealRequest, Dealt};
use crate::face::{Face, Faces, Scenery};
use crate::given::GivenBoard;
use crate::guess::{self, GuessRequest, Relaid};
use crate::misfit::Cause;
use crate::mode::{Arrival, CurrentBoard, ModeState, Modes};
use crate::ruleset::Ruleset;
use crate::variant::GuessRule;
use crate::{Millis, bitmap, daily};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    OpenedMine,
    ChordOverWrongFlag,
    /// It was lost with no mine, by a rule of its mode.
    OfMode,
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
/// ```compile_fail,E0616
/// fn peek(state: &mineshaft_engine::state::GameState) {
///     state.board.game.layout();
/// }
/// ```
///
/// Nor can it be copied, to try a cell in secret.
pub struct GameState {
    pub(crate) board: CurrentBoard,
    pub(crate) mode: Box<dyn ModeState>,
    pub(crate) mines_survived: u32,
    assisted: bool,
    report: Option<Report>,
}

impl GameState {
    /// `given` is the board of a ruleset whose mines are given.
    pub(crate) fn new(
        modes: Modes,
        ruleset: Ruleset,
        given: Option<&GivenBoard>,
    ) -> Result<Self, Cause> {
        let mode = modes.begin(ruleset)?;
        let spec = mode.first_board(ruleset.board());
        let board = CurrentBoard {
            ruleset,
            spec,
            game: given.map_or_else(|| CurrentBoard::blank_game(spec), GivenBoard::game),
            is_dealt: given.is_some(),
            grade: None,
            focus: Cell::new(spec.grid().width() / 2, spec.grid().height() / 2),
            question_marks: false,
        };
        Ok(Self { board, mode, mines_survived: 0, assisted: false, report: None })
    }

    /// Applies an act at this time on the game's clock. One that does not fit changes nothing.
    pub fn apply(&mut self, act: &Act, time: Millis) -> Result<Vec<Event>, Cause> {
        match *act {
            _ if self.report.is_some() => Err(Cause::AfterTheEnd),
            Act::Deal(ref dealt) => self.deal(dealt, time).ok_or(Cause::ImpossibleDeal),
            Act::Move(made) if self.allows(made) => Ok(self.play(made, time)),
            Act::Move(_) => Err(Cause::ImpossibleMove),
            Act::Relay(ref relaid) => self.relay(relaid, time).ok_or(Cause::GuessRuleBroken),
            Act::Descend if self.found_stairs().is_some() => Ok(self.mode.descend(&mut self.board)),
            Act::Descend => Err(Cause::StairsNotFound),
            Act::OfMode(act) => self.apply_own(act, time),
            Act::Assist => {
                self.assisted = true;
                Ok(Vec::new())
            }
            Act::QuestionMarks(on) => {
                self.board.question_marks = on;
                self.board.game.set_question_marks(on);
                Ok(Vec::new())
            }
        }
    }

    /// Swaps in other hidden mines, if they fit all that the player sees. Returns whether it did.
    pub fn replace_mines(&mut self, dealt: &Dealt) -> bool {
        dealt.layout(self.grid()).is_some_and(|layout| self.board.game.relay(layout))
    }

    /// Asks for the next board. A lower floor starts where the player comes down, and some rulesets
    /// fix their own start and seed.
    pub fn deal_request(&self, clicked: Cell, seed: u64) -> DealRequest {
        let ruleset = self.ruleset();
        let floor = self.floor();
        let start = if floor > 1 { self.focus() } else { ruleset.fixed_start().unwrap_or(clicked) };
        self.mode.deal_request(DealRequest {
            ruleset,
            board: PackedSpec::of(self.spec()),
            grade: ruleset.grade(),
            start: self.grid().index(start) as u32,
            seed: ruleset.day().map_or(seed, |day| daily::seed(day, ruleset.mode(), floor)),
            details: Default::default(),
        })
    }

    /// The boards that may come next, and are worth dealing now.
    pub fn requests_ahead(&self) -> Vec<DealRequest> {
        if self.report.is_some() { Vec::new() } else { self.mode.requests_ahead(&self.board) }
    }

    /// What to ask before making a move, if the guess rule may have a say in it. Whether it may
    /// depends only on what the player sees.
    pub fn guess_request(&self, made: Move, seed: u64) -> Option<GuessRequest> {
        let rule = self.ruleset().guess_rule();
        self.may_be_ruled_on(made).then(|| GuessRequest::new(rule, &self.board.game, made, seed))
    }

    /// The cells that a move would open, before any flood.
    pub fn targets(&self, made: Move) -> Vec<Cell> {
        guess::targets(&self.board.game, made)
    }

    /// Passes an event to a mouse that is over this board, and returns its move.
    pub fn handle_mouse(
        &self,
        mouse: &mut Mouse,
        event: MouseEvent,
        at: Option<Cell>,
    ) -> Option<Move> {
        mouse.handle(event, at, &self.board.game)
    }

    /// The mode's part of the game, if it is of this type.
    pub fn mode_state<T: ModeState>(&self) -> Option<&T> {
        (&*self.mode as &dyn Any).downcast_ref()
    }

    pub fn ruleset(&self) -> Ruleset {
        self.board.ruleset
    }

    /// The board in play.
    pub fn spec(&self) -> Spec {
        self.board.spec
    }

    pub fn grid(&self) -> Grid {
        self.board.spec.grid()
    }

    /// The number of the board in play, from 1.
    pub fn floor(&self) -> u32 {
        self.mode.floor()
    }

    pub fn is_dealt(&self) -> bool {
        self.board.is_dealt
    }

    /// Whether the player has left one floor, and has yet to choose the next.
    pub fn is_between_floors(&self) -> bool {
        self.mode.is_between_floors()
    }

    /// Whether the floor comes with its opening dug, as part of a head start, rather than by a move.
    pub fn arrives_dug(&self) -> bool {
        self.mode.arrives_dug()
    }

    /// The stairs, while they are open and can be taken.
    pub fn found_stairs(&self) -> Option<Cell> {
        let stairs = self.stairs()?;
        (self.report.is_none() && self.is_dealt() && self.tile(stairs).is_opened())
            .then_some(stairs)
    }

    /// `None` unless the board is known to need no guess.
    pub fn grade(&self) -> Option<Grade> {
        self.board.grade
    }

    pub fn focus(&self) -> Cell {
        self.board.focus
    }

    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    pub fn question_marks(&self) -> bool {
        self.board.question_marks
    }

    pub fn report(&self) -> Option<Report> {
        self.report
    }

    /// Whether no move is left on this board. Its stairs may still be taken.
    pub fn is_board_over(&self) -> bool {
        self.report.is_some() || self.board.game.status().is_over() || self.is_between_floors()
    }

    pub fn face(&self, cell: Cell) -> Face {
        match Face::of(&self.board.game, cell, self.stairs()) {
            Face::WrongFlag if self.is_beside_fatal_chord(cell) => Face::FatalFlag,
            face => self.mode.scenery().map_or(face, |scenery| scenery.face(cell, face)),
        }
    }

    pub fn mines_left(&self) -> i32 {
        if self.board.game.status() == Status::Won {
            return 0;
        }
        let has_mines = self.is_dealt() || self.is_between_floors();
        let undealt = if has_mines { 0 } else { self.spec().mines() as i32 };
        self.board.game.mines_left() + undealt
    }

    /// The board score that may be shown now: this board's flags count only once it is over.
    pub fn score(&self) -> u64 {
        match self.report {
            Some(report) => report.board_score,
            None => self.mode.earnings(&self.board.game, false).points,
        }
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        self.board.game.tile(cell)
    }

    pub fn position(&self) -> Position {
        self.board.game.position()
    }

    /// The share of the safe cells that are open.
    pub fn progress(&self) -> f64 {
        f64::from(self.board.game.opened()) / f64::from(self.spec().safe_cells())
    }

    /// Once a game of one board is over, its mines are no secret.
    pub fn finished_board(&self) -> Option<GivenBoard> {
        let is_finished = self.report.is_some() && self.stairs().is_none();
        is_finished.then(|| GivenBoard::new(self.board.game.layout().clone()))
    }

    pub fn has_open_cells(&self) -> bool {
        self.board.game.opened() > 0
    }

    pub(crate) fn stairs(&self) -> Option<Cell> {
        self.mode.stairs(&self.board)
    }

    /// A cell may be marked before the first dig, if the board is waiting for that.
    fn allows(&self, made: Move) -> bool {
        let waits_for_dig = !self.arrives_dug() && !self.is_between_floors();
        self.is_dealt() || matches!(made, Move::Mark(_)) && waits_for_dig
    }

    fn may_be_ruled_on(&self, made: Move) -> bool {
        self.ruleset().guess_rule() != GuessRule::Chance
            && self.is_dealt()
            && guess::may_be_guess(&self.board.game, made)
    }

    fn is_beside_fatal_chord(&self, cell: Cell) -> bool {
        self.report.is_some_and(|report| report.ending == Ending::ChordOverWrongFlag)
            && self.grid().neighbours(self.focus()).any(|near| near == cell)
    }

    fn deal(&mut self, dealt: &Dealt, time: Millis) -> Option<Vec<Event>> {
        let grid = self.grid();
        let start = dealt.start(grid);
        let layout = dealt.layout(grid)?;
        if self.is_dealt() || !grid.contains(start) || layout.is_mine(start) {
            return None;
        }
        let spec = layout.spec();
        let arrival = self.mode.take_deal(&self.board, dealt, layout)?;
        self.board.spec = spec;
        self.board.grade = dealt.grade;
        let mut events = vec![Event::Dealt];
        match arrival {
            Arrival::Covered(layout) => {
                self.board.game.redeal(layout);
                // The start may have been flagged while the board was being dealt.
                if self.tile(start) == Tile::Flag {
                    self.board.game.apply(Move::Mark(start));
                }
                events.extend(self.play(Move::Open(start), time));
            }
            Arrival::Dug { game, opening } => {
                self.board.game = game;
                self.board.game.set_question_marks(self.board.question_marks);
                events.extend(self.after_opening(start, opening, Ending::OpenedMine, time));
            }
        }
        // Not before now, so that a mode can tell the opening from the player's digs.
        self.board.is_dealt = true;
        Some(events)
    }

    /// Whether the rule allowed it takes the solver, so that is left to verification.
    fn relay(&mut self, relaid: &Relaid, time: Millis) -> Option<Vec<Event>> {
        let layout = bitmap::unpack_layout(self.grid(), &relaid.mines)?;
        let is_possible = self.may_be_ruled_on(relaid.made) && !layout.has_silent_cells();
        if !is_possible || !self.board.game.relay(layout) {
            return None;
        }
        let mut events = self.play(relaid.made, time);
        if self.board.game.status() != Status::Lost {
            events.push(Event::Spared(self.focus()));
        }
        Some(events)
    }

    fn apply_own(&mut self, act: ModeAct, time: Millis) -> Result<Vec<Event>, Cause> {
        let events = self.mode.apply(&mut self.board, act)?;
        if events.contains(&Event::Won) {
            self.finish(Ending::Won, time);
        }
        Ok(events)
    }

    fn play(&mut self, made: Move, time: Millis) -> Vec<Event> {
        match (self.board.game.apply(made), made) {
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
        self.board.focus = from;
        // A flood never reaches a mine, so any lie among the cells that the move itself opened.
        let dug = cells.iter().copied().take(8);
        let mines = Vec::from_iter(dug.filter(|&cell| self.tile(cell) == Tile::Exploded));
        let found_stairs = self.stairs().filter(|stairs| cells.contains(stairs));
        let finds = self.mode.after_opening(&self.board, from, &cells);

        let mut events = vec![Event::Opened { from, cells }];
        events.extend(mines.iter().copied().map(Event::Exploded));
        events.extend(found_stairs.map(Event::StairsFound));
        events.extend(finds);
        if let Some(Event::Lost { .. }) = events.last() {
            self.finish(Ending::OfMode, time);
            return events;
        }
        if let Some(&at) = mines.first() {
            let Some(rescue) = self.mode.survive_mine() else {
                self.finish(if_lost, time);
                events.push(Event::Lost { at });
                return events;
            };
            self.board.game.revive();
            self.mines_survived += 1;
            events.extend(rescue);
        }
        if self.board.game.status() == Status::Won {
            match self.stairs() {
                // A mine that was survived earns nothing more.
                Some(_) if !mines.is_empty() => {}
                Some(stairs) => {
                    events.push(Event::FloorCleared { stairs });
                    events.extend(self.mode.after_clearing());
                }
                None => {
                    self.finish(Ending::Won, time);
                    events.push(Event::Won);
                }
            }
        }
        events
    }

    fn finish(&mut self, ending: Ending, time: Millis) {
        let earnings = self.mode.earnings(&self.board.game, true);
        self.report = Some(Report {
            ending,
            time,
            board_score: earnings.points,
            total_score: earnings.total(time),
        });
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
        self.focus()
    }

    fn floor(&self) -> u32 {
        self.floor()
    }

    fn scenery(&self) -> Option<&dyn Scenery> {
        self.mode.scenery()
    }
}
