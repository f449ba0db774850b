//! A finished game, cut down to what a friend needs to race it: the board, the start and the timed moves.

mod code;
mod comparison;

use mineshaft_engine::daily::Day;
use mineshaft_engine::given::GivenBoard;
use mineshaft_engine::log::recording::input_at;
use mineshaft_engine::log::{GameId, Log, Note};
use mineshaft_engine::ruleset::{Dealing, Mode, Ruleset};
use mineshaft_engine::variant::GuessRule;
use mineshaft_engine::verify::{GameResult, Verified};
use mineshaft_rules::{Action, Cell, Game, Layout, Move, Outcome, Recording, Spec, Status, Tile};
use mineshaft_solver::dealing_budget;

pub use self::code::{Fault, LONGEST_CODE};
pub use self::comparison::REGIONS;

/// In characters.
pub const LONGEST_NAME: usize = 24;

/// Its moves have been played through the rules, and end the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    name: String,
    layout: Layout,
    start: Cell,
    /// Each is a time and a cell, which says what the move was: a number is chorded, a safe cell
    /// dug, and a mine flagged, unless it ends a lost game.
    moves: Vec<(u32, Cell)>,
    is_won: bool,
    /// It was played with hints, with a pause or on a known board.
    is_aided: bool,
}

impl Challenge {
    /// Whether a won game by these rules may be sent. Today's daily would be spoilt, and a guess rule
    /// moves the mines to suit one player's guesses.
    pub fn is_allowed(ruleset: Ruleset, today: Day) -> bool {
        !matches!(ruleset.mode(), Mode::Other(_))
            && ruleset.day().is_none_or(|day| day < today)
            && ruleset.variant().guesses == GuessRule::Chance
    }

    /// `None` if the game began from a position, is not over, or ended with its first click.
    pub fn of(game: &Verified, ruleset: Ruleset) -> Option<Self> {
        let ([floor], is_won) = (&game.floors[..], game.result == GameResult::Won) else {
            return None;
        };
        let recording = &floor.recording;
        let start = floor.start?;
        let mut playback = recording.play();
        let turns = Vec::from_iter(playback.by_ref().filter(|turn| turn.made.is_some()));
        let began = playback.started()?;
        let layout = &recording.layout;
        let fatal = layout.mines().find(|&mine| playback.game().tile(mine) == Tile::Exploded);

        // Wrong flags are left out, and so is whatever that makes needless.
        let mut kept = opened(layout, start);
        let mut moves = Vec::new();
        for turn in turns {
            let (made, cell) = turn.made.map(|made| (made, Action::of(made).1))?;
            let is_fatal = matches!(&turn.outcome, Outcome::Opened(cells) if fatal.is_some_and(|mine| cells.contains(&mine)));
            let (made, cell) = match fatal {
                Some(mine) if is_fatal => (Move::Open(mine), mine),
                _ => (made, cell),
            };
            let has_counted = matches!(turn.outcome, Outcome::Opened(_) | Outcome::Marked(_));
            if has_counted
                && made == implied(&kept, cell, Some(cell) == fatal)
                && takes_effect(&mut kept, made)
            {
                moves.push((turn.input.time.saturating_sub(began).min(game.time as u32), cell));
            }
        }
        moves.last_mut()?.0 = game.time as u32;
        let is_aided =
            game.assisted || game.paused || game.knew_board || ruleset.mode() == Mode::Practice;
        let challenge =
            Self { name: String::new(), layout: layout.clone(), start, moves, is_won, is_aided };
        if recording.head_start.is_none() { challenge.checked() } else { None }
    }

    /// The one that this game answers.
    pub fn answered_by(log: &Log) -> Option<Self> {
        let code = log.notes().find_map(|note| match note {
            Note::Rival(code) => Some(code),
            _ => None,
        });
        let rival = Self::from_code(code?).ok()?;
        let is_its_own = log.given_board().ok()??.layout() == &rival.layout;
        Some(rival).filter(|rival| is_its_own && log.ruleset == rival.ruleset())
    }

    /// The game that answers it, before its first move.
    pub fn log(&self) -> Log {
        let mut log = Log::new(GameId(0), self.ruleset());
        log.push_layout(&GivenBoard::new(self.layout.clone()));
        log.push_note(0, Note::Rival(&self.to_code()));
        log
    }

    pub fn with_name(self, name: &str) -> Self {
        Self { name: clean_name(name), ..self }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn spec(&self) -> Spec {
        self.layout.spec()
    }

    /// That of its last move, in milliseconds.
    pub fn time(&self) -> u32 {
        self.moves.last().map_or(0, |last| last.0)
    }

    pub fn is_won(&self) -> bool {
        self.is_won
    }

    pub fn is_aided(&self) -> bool {
        self.is_aided
    }

    pub fn has_rubble(&self) -> bool {
        self.layout.has_silent_cells()
    }

    pub fn needs_no_guess(&self) -> bool {
        mineshaft_solver::grade(&self.layout, self.start, dealing_budget(self.layout.grid()))
            .is_some()
    }

    /// It shows the mines, so it is for when the player's own game is over.
    pub fn recording(&self) -> Recording {
        let mut recording = Recording::new(self.layout.clone());
        let kind = self.layout.grid().kind();
        recording.inputs.push(input_at(kind, Action::Open, self.start, 0));
        self.play(&mut |time, made, _| {
            let (action, cell) = Action::of(made);
            recording.inputs.push(input_at(kind, action, cell, time));
        });
        recording
    }

    fn ruleset(&self) -> Ruleset {
        let start = self.layout.grid().index(self.start) as u32;
        Ruleset::new(Mode::Classic, self.spec(), Dealing::Challenge(start))
            .expect("the start is on the board")
    }

    /// Shows `visit` each move and the game after it. `None` if a move does nothing.
    fn play(&self, visit: &mut dyn FnMut(u32, Move, &Game)) -> Option<Status> {
        let mut game = opened(&self.layout, self.start);
        for (count, &(time, cell)) in (1..).zip(&self.moves) {
            let made = implied(&game, cell, !self.is_won && count == self.moves.len());
            takes_effect(&mut game, made).then(|| visit(time, made, &game))?;
        }
        Some(game.status())
    }

    fn checked(self) -> Option<Self> {
        let ending = if self.is_won { Status::Won } else { Status::Lost };
        let is_a_race = !self.moves.is_empty() && !self.layout.is_mine(self.start);
        (is_a_race && self.play(&mut |_, _, _| {}) == Some(ending)).then_some(self)
    }
}

/// A name as others may be shown it: on one line, and with nothing that turns the text around it.
pub fn clean_name(name: &str) -> String {
    let is_shown = |symbol: &char| {
        !symbol.is_control() && !matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    name.trim().chars().filter(is_shown).take(LONGEST_NAME).collect::<String>().trim().into()
}

fn opened(layout: &Layout, start: Cell) -> Game {
    let mut game = Game::new(layout.clone());
    game.apply(Move::Open(start));
    game
}

fn implied(game: &Game, cell: Cell, is_fatal: bool) -> Move {
    match game.tile(cell) {
        Tile::Open(_) => Move::Chord(cell),
        _ if game.layout().is_mine(cell) && !is_fatal => Move::Mark(cell),
        _ => Move::Open(cell),
    }
}

/// No flag is ever taken off.
fn takes_effect(game: &mut Game, made: Move) -> bool {
    game.tile(Action::of(made).1) != Tile::Flag
        && matches!(game.apply(made), Outcome::Opened(_) | Outcome::Marked(_))
}
