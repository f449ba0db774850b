//! What a mode must provide. Each method's default is what the classic game does.

use std::any::Any;
use std::sync::Arc;

use mineshaft_rules::{Cell, Game, Layout, Move, Position, Spec};

use crate::act::{Event, ModeAct};
use crate::board::Grade;
use crate::dealing::{self, DealRequest, Dealt, Refusal};
use crate::face::Scenery;
use crate::misfit::Cause;
use crate::ruleset::{Mode, Ruleset};
use crate::score::Earnings;

/// The modes that a program knows, besides the classic game and practice.
#[derive(Clone, Copy, Default)]
pub struct Modes(pub &'static [&'static dyn ModeRules]);

/// A mode, apart from any one game.
pub trait ModeRules: Sync {
    fn mode(&self) -> Mode;

    /// Starts a game, if the ruleset's words go together.
    fn begin(&self, ruleset: Ruleset) -> Result<Box<dyn ModeState>, Cause>;

    /// It may take seconds, so the page has a worker do it.
    fn deal(&self, request: DealRequest) -> Result<Dealt, Refusal> {
        request.deal_classic()
    }

    /// Gives the same board as [`ModeRules::deal`], but only if that takes no time to speak of.
    fn deal_quickly(&self, request: DealRequest) -> Option<Dealt> {
        request.deal_classic_quickly()
    }
}

/// A mode's part of one game. It is shown the hidden mines, and must not give them out.
pub trait ModeState: Any + Send + Sync {
    /// What the first board is to be, if the ruleset names `chosen`.
    fn first_board(&self, chosen: Spec) -> Spec {
        chosen
    }

    /// Changes the classic game's request for the next board into the mode's own.
    fn deal_request(&self, classic: DealRequest) -> DealRequest {
        classic
    }

    /// The boards that may come next, and are worth dealing now.
    fn requests_ahead(&self, _: &CurrentBoard) -> Vec<DealRequest> {
        Vec::new()
    }

    /// Whether its boards follow from its ruleset. Verification then deals them again and compares.
    fn has_fixed_boards(&self) -> bool {
        false
    }

    /// `None` if the mode would not have dealt this board. Nothing may have changed then.
    fn take_deal(
        &mut self,
        board: &CurrentBoard,
        dealt: &Dealt,
        layout: Layout,
    ) -> Option<Arrival> {
        dealing::is_classic_deal(board, dealt, &layout).then_some(Arrival::Covered(layout))
    }

    /// Is told that a move at a cell has opened these cells. With [`Event::Lost`], it ends the game.
    fn after_opening(&mut self, _: &CurrentBoard, _from: Cell, _cells: &[Cell]) -> Vec<Event> {
        Vec::new()
    }

    /// `None` if the mine ends the game.
    fn survive_mine(&mut self) -> Option<Vec<Event>> {
        None
    }

    /// Is told that every safe cell of a floor with stairs is open.
    fn after_clearing(&mut self) -> Vec<Event> {
        Vec::new()
    }

    /// Takes the stairs, which are open.
    fn descend(&mut self, _: &mut CurrentBoard) -> Vec<Event> {
        Vec::new()
    }

    /// An act that does not fit must change nothing. With [`Event::Won`], it ends the game.
    fn apply(&mut self, _: &mut CurrentBoard, _: ModeAct) -> Result<Vec<Event>, Cause> {
        Err(Cause::Unreadable)
    }

    /// The moves that an act would make for the player, so that a replay can make them too. A mine
    /// that one of them opens does no harm.
    fn moves_of(&self, _: &CurrentBoard, _: ModeAct) -> Vec<Move> {
        Vec::new()
    }

    /// Whether the game counts as won, however it goes on.
    fn has_reached_goal(&self) -> bool {
        false
    }

    fn earnings(&self, game: &Game, is_over: bool) -> Earnings {
        Earnings::of(game, is_over)
    }

    /// The number of the board in play, from 1.
    fn floor(&self) -> u32 {
        1
    }

    /// Where this floor's stairs lie. A board with stairs is left by them, and never won.
    fn stairs(&self, _: &CurrentBoard) -> Option<Cell> {
        None
    }

    /// Whether the player has left one floor, and has yet to choose the next.
    fn is_between_floors(&self) -> bool {
        false
    }

    /// Whether this floor comes as an [`Arrival::Dug`].
    fn arrives_dug(&self) -> bool {
        false
    }

    /// All that was open when such a floor came.
    fn head_start(&self, _: &CurrentBoard) -> Option<Position> {
        None
    }

    fn scenery(&self) -> Option<&dyn Scenery> {
        None
    }

    /// For a replay of this board, from its beginning until now.
    fn scenery_for_replay(&self) -> Option<Arc<dyn Scenery>> {
        None
    }
}

/// The board in play, with its hidden mines. Only the engine and the game's mode ever see one.
pub struct CurrentBoard {
    pub ruleset: Ruleset,
    /// What the board is, or is to be.
    pub spec: Spec,
    /// Until the deal it has no mines, and only holds early marks.
    pub game: Game,
    pub is_dealt: bool,
    pub grade: Option<Grade>,
    /// The cell last dug or chorded; before that, where the board starts.
    pub focus: Cell,
    pub question_marks: bool,
}

/// How a dealt board comes into play.
pub enum Arrival {
    /// Its start is dug as a move.
    Covered(Layout),
    /// It is partly open already, and no move was made for that.
    Dug { game: Game, opening: Vec<Cell> },
}

struct Classic;

impl ModeState for Classic {}

impl Modes {
    pub const CLASSIC: Self = Self(&[]);

    /// Starts a game.
    pub(crate) fn begin(self, ruleset: Ruleset) -> Result<Box<dyn ModeState>, Cause> {
        match ruleset.mode() {
            mode @ Mode::Other(_) => {
                self.rules_of(mode).ok_or(Cause::ImpossibleRuleset)?.begin(ruleset)
            }
            _ => Ok(Box::new(Classic)),
        }
    }

    /// Each but the classic game and practice.
    pub fn others(self) -> impl Iterator<Item = Mode> {
        self.0.iter().map(|rules| rules.mode())
    }

    pub fn knows(self, mode: Mode) -> bool {
        !matches!(mode, Mode::Other(_)) || self.rules_of(mode).is_some()
    }

    pub fn deal(self, request: DealRequest) -> Result<Dealt, Refusal> {
        match request.ruleset.mode() {
            mode @ Mode::Other(_) => self.rules_of(mode).ok_or(Refusal::NotFound)?.deal(request),
            _ => request.deal_classic(),
        }
    }

    pub fn deal_quickly(self, request: DealRequest) -> Option<Dealt> {
        match request.ruleset.mode() {
            mode @ Mode::Other(_) => self.rules_of(mode)?.deal_quickly(request),
            _ => request.deal_classic_quickly(),
        }
    }

    /// The classic game has none, so that a page that leaves slow deals to its worker does not hold their code.
    fn rules_of(self, mode: Mode) -> Option<&'static dyn ModeRules> {
        self.0.iter().copied().find(|rules| rules.mode() == mode)
    }
}

impl CurrentBoard {
    /// Puts a board without mines in place of this one, to be opened at `start`.
    pub fn await_deal(&mut self, spec: Spec, start: Cell) {
        self.spec = spec;
        self.game = Self::blank_game(spec);
        self.game.set_question_marks(self.question_marks);
        self.is_dealt = false;
        self.grade = None;
        self.focus = start;
    }

    pub(crate) fn blank_game(spec: Spec) -> Game {
        Game::new(Layout::new(spec.grid(), []).expect("any grid can be without mines"))
    }
}
