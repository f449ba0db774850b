//! A game in the player's hands: it applies acts, keeps the clock, and logs both.

mod counting;
mod dealing;
mod guessing;
mod input;
mod landing;
mod ranked;
mod room;
mod served;
mod unsent;

use mineshaft_engine::challenge::Challenge;
use mineshaft_engine::dealing::{DealRequest, Dealt};
use mineshaft_engine::given::GivenBoard;
use mineshaft_engine::linking::has_speed_play;
use mineshaft_engine::log::{Device, GameId, Line, Log, Note, readable_lines};
use mineshaft_engine::ruleset::{Mode, Ruleset};
use mineshaft_engine::state::{Act, Event, GameState};
use mineshaft_engine::strata::Relics;
use mineshaft_engine::{DATE_LIMIT, Date, Millis};
use mineshaft_rules::{Cell, Mouse, MouseEvent, Move, Rng};
use mineshaft_view::double_click::DOUBLE_CLICK;
use serde::{Deserialize, Serialize};

use self::counting::Counts;
pub use self::dealing::PendingDeal;
use self::guessing::WaitingMove;
use self::served::Served;
pub use self::unsent::OwnMoves;
use crate::clock::Clock;
use crate::path_recorder::PathRecorder;
use crate::save::{self, Loaded, SaveWriter};
use crate::settings::{FirstClick, Settings};
use crate::store::{Fault, Storage};

/// A game that has yet to start: a ruleset, and in practice its board.
#[derive(Clone)]
pub struct NewGame(Log);

/// A session that storage does not hold, on its way to another module.
#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    log: Log,
    time: Millis,
}

/// ```compile_fail,E0616
/// fn peek(session: &mineshaft_session::Session) -> &str {
///     &session.log.lines
/// }
/// ```
pub struct Session {
    state: GameState,
    log: Log,
    writer: SaveWriter,
    path: PathRecorder,
    /// The notes that are made only once.
    noted: Vec<Note<'static>>,
    device: Device,
    /// The date at which the monotonic clock read zero.
    epoch: Date,
    paused: bool,
    settings: Settings,
    rng: Rng,
    pending: Option<PendingDeal>,
    /// The floors that may come next, dealt before the player chooses.
    dealt_ahead: Vec<(DealRequest, Dealt)>,
    deals_ahead: bool,
    waiting: Option<WaitingMove>,
    served: Option<Box<Served>>,
    /// The time of the last line of the log.
    logged_until: Millis,
    mouse: Mouse,
    flag_mode: bool,
    no_flags: bool,
    counts: Counts,
    clock: Clock,
    /// The board has been opened, so the clock runs whenever there is a board to look at.
    begun: bool,
    hidden: bool,
    /// Until then, a click on the stairs may be the tail of the one that dug them out.
    stairs_guarded_until: Millis,
    /// The held left button went down on the stairs, alone and on purpose.
    descending: bool,
}

impl NewGame {
    pub fn practice(board: &GivenBoard) -> Self {
        Self(Log::practice(GameId(0), board))
    }

    pub fn answer(challenge: &Challenge) -> Self {
        Self(challenge.log())
    }

    /// For a player who has seen its board in an earlier try.
    pub fn seen_before(mut self) -> Self {
        self.0.push_note(0, Note::Seen);
        self
    }

    /// For practice on a board that can be solved from this cell.
    pub fn with_safe_start(mut self, start: Option<Cell>) -> Self {
        let grid = self.0.ruleset.board().grid();
        if let Some(start) = start {
            self.0.push_note(0, Note::SafeStart(grid.index(start) as u32));
        }
        self
    }

    pub fn ruleset(&self) -> Ruleset {
        self.0.ruleset
    }

    /// Gives a player's own run through the strata its seed and its pool.
    pub fn with_seed(mut self, seed: u64, pool: Relics) -> Self {
        self.0.ruleset = self.0.ruleset.with_seed(seed, pool);
        self
    }

    pub(crate) fn is_start_of(&self, log: &Log) -> bool {
        let has_its_rules =
            log.ruleset == self.0.ruleset || log.ruleset.is_same_daily(self.0.ruleset);
        has_its_rules && log.lines.starts_with(&self.0.lines)
    }
}

impl From<Ruleset> for NewGame {
    fn from(ruleset: Ruleset) -> Self {
        Self(Log::new(GameId(0), ruleset))
    }
}

impl Session {
    /// `date` is what the calendar says when the monotonic clock reads `now`.
    pub fn new(
        NewGame(log): NewGame,
        settings: &Settings,
        seed: u64,
        [date, now]: [u64; 2],
    ) -> Self {
        // The times keep ids apart even where a browser's random numbers repeat.
        let id = GameId(Rng::new(!seed ^ date << 22 ^ now).next_seed());
        let loaded = Loaded::replay(Log { id, ..log }, 0, SaveWriter::default());
        let mut session = Self::resume(loaded.expect("a new game has its board"), settings, seed);
        session.set_date(date, now);
        // A head start opens cells, but leaves the clock to the player.
        (session.begun, session.paused) = (false, false);
        let spec = session.state.spec();
        if let Some(start) = session
            .log
            .ruleset
            .fixed_start()
            .filter(|_| has_speed_play() && session.state.is_dealt())
        {
            session.play(Move::Open(start), now);
        } else if session.log.ruleset.fixed_start().is_some() {
            // Its opening is dug, so that it is the same for everyone. The clock starts at once, or
            // the board could be studied for free.
            session.request_deal(session.state.focus(), true, now);
        } else if settings.first_click == FirstClick::Dug && !session.state.is_dealt() {
            let starts = spec.grid().cells().filter(|&cell| spec.has_room_for_opening(cell));
            if let Some(start) = session.rng.choose(starts) {
                session.request_deal(start, false, now);
            }
        }
        session
    }

    /// Its clock waits until [`Session::set_hidden`] or the next act.
    pub fn resume(
        Loaded { state, time, log, writer }: Loaded,
        settings: &Settings,
        seed: u64,
    ) -> Self {
        let is_below = state.run().is_some_and(|run| run.floor() > 1);
        let between_floors = is_below && !state.is_dealt() && state.landing().is_none();
        let begun = state.has_open_cells() || between_floors;
        let noted = readable_lines(&log.lines).filter_map(|line| match line {
            Line::Note(Note::Date(date)) => Some(Note::Date(date)),
            Line::Note(Note::By(device)) => Some(Note::By(device)),
            Line::Note(Note::Pause) => Some(Note::Pause),
            _ => None,
        });
        let mut session = Self {
            begun,
            state,
            path: PathRecorder::resume(&log),
            noted: noted.collect(),
            counts: Counts::after(&log),
            log,
            writer,
            device: Device::Mouse,
            epoch: 0,
            paused: begun,
            settings: settings.clone(),
            rng: Rng::new(seed),
            pending: None,
            dealt_ahead: Vec::new(),
            deals_ahead: true,
            waiting: None,
            served: None,
            logged_until: 0,
            mouse: Mouse::default(),
            flag_mode: false,
            no_flags: false,
            clock: Clock::stopped_at(time),
            hidden: true,
            stairs_guarded_until: 0,
            descending: false,
        };
        session.configure(settings, 0);
        if between_floors {
            session.request_deal(session.state.focus(), false, 0);
        }
        session.hidden = false;
        session
    }

    /// What Restart starts. Practice and a daily have the same mines again, and other games new ones.
    pub fn next_game(&self) -> NewGame {
        let ruleset = self.log.ruleset;
        let has_new_mines = ruleset.is_challenge() || self.is_repeat();
        match self.log.given_board() {
            Ok(Some(board)) if !has_new_mines => {
                NewGame::practice(&board).with_safe_start(self.first_cell())
            }
            _ if ruleset.day().is_some() && self.begun => NewGame::from(ruleset).seen_before(),
            _ if ruleset.has_known_mines() && !has_new_mines => ruleset.into(),
            _ if ruleset.is_endless() => self.settings.endless(ruleset.board()).into(),
            _ => self.settings.classic(ruleset.board()).into(),
        }
    }

    /// Once a game of one board is over, practice on that board.
    pub fn same_board(&self) -> Option<NewGame> {
        let board = self.state.finished_board()?;
        let mut game = NewGame::practice(&board).with_safe_start(self.first_cell());
        if self.is_repeat() || self.log.ruleset.mode() != Mode::Practice {
            game.0.push_note(0, Note::Repeat);
        }
        Some(game)
    }

    /// The cell to mark until practice has begun.
    pub fn safe_start(&self) -> Option<Cell> {
        if self.state.has_open_cells() { None } else { self.first_cell() }
    }

    /// Where a board that needs no guess begins.
    fn first_cell(&self) -> Option<Cell> {
        let grid = self.state.grid();
        let logged = readable_lines(&self.log.lines).find_map(|line| match line {
            Line::Note(Note::SafeStart(index)) => Some(grid.cell(index as usize)),
            Line::Act(Act::Deal(dealt)) => self.state.grade().map(|_| dealt.start(grid)),
            _ => None,
        });
        logged.or(self.log.ruleset.fixed_start()).filter(|&cell| grid.contains(cell))
    }

    fn is_repeat(&self) -> bool {
        self.log.notes().any(|note| note == Note::Repeat)
    }

    /// Whether it has taken its place among the saves.
    pub fn is_saved(&self) -> bool {
        self.writer.has_slot()
    }

    /// In a challenge, the game to beat.
    pub fn rival(&self) -> Option<Challenge> {
        self.log.ruleset.is_challenge().then(|| Challenge::answered_by(&self.log))?
    }

    pub fn began_as(&self, game: &NewGame) -> bool {
        game.is_start_of(&self.log)
    }

    /// Writes what has happened since the last call. It costs in proportion to that alone.
    pub fn save(&mut self, storage: &dyn Storage, now: Millis) -> Result<(), Fault> {
        if self.is_served() {
            return Ok(());
        }
        self.writer.write(storage, &self.log, self.clock.elapsed(now), self.date(now))
    }

    pub fn snapshot(&self, now: Millis) -> Snapshot {
        Snapshot { log: self.log.clone(), time: self.clock.elapsed(now) }
    }

    pub fn id(&self) -> GameId {
        self.log.id
    }

    /// The log, once the game is over and its mines are no secret.
    pub fn finished_log(&self) -> Option<&Log> {
        self.state.report().filter(|_| !self.is_in_room()).map(|_| &self.log)
    }

    /// A monotonic clock may stand still while the device sleeps, so this is worth repeating.
    pub fn set_date(&mut self, date: Date, now: Millis) {
        self.epoch = date.wrapping_sub(now);
    }

    /// Whether this game would be kept if a new one took its place.
    pub fn is_long(&self, now: Millis) -> bool {
        self.is_under_way()
            && self.is_saved()
            && save::is_long(self.log.ruleset, self.clock.elapsed(now), &self.log.lines)
    }

    /// Adopts changed settings in mid-game. The ruleset stays as it was.
    pub fn configure(&mut self, settings: &Settings, now: Millis) {
        self.settings = settings.clone();
        self.mouse.set_click_chords(settings.click_chords);
        if settings.question_marks != self.state.question_marks() {
            self.act(Act::QuestionMarks(settings.question_marks), now);
        }
    }

    pub fn mark_assisted(&mut self, now: Millis) {
        if !self.state.is_assisted() {
            self.act(Act::Assist, now);
        }
    }

    /// The clock stops while the board is out of sight, unless the club's server keeps it.
    pub fn set_hidden(&mut self, hidden: bool, now: Millis) {
        let hidden = hidden && !self.is_served();
        self.hidden = hidden;
        self.paused |= hidden && self.clock.is_running();
        self.mouse(MouseEvent::Cancel, None, now);
        self.set_clock(now);
    }

    pub fn state(&self) -> &GameState {
        &self.state
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    /// Whether leaving would abandon a game that the player has begun.
    pub fn is_under_way(&self) -> bool {
        self.begun && self.state.report().is_none()
    }

    fn act(&mut self, act: Act, now: Millis) -> Vec<Event> {
        // A move that has waited keeps the time of its click, unless another act came in between.
        let time = self.clock.elapsed(now).max(self.logged_until);
        let Ok(events) = self.state.apply(&act, time) else { return Vec::new() };
        let by_player = match act {
            Act::Move(_) | Act::Relay(_) => true,
            Act::QuestionMarks(_) => false,
            _ => self.begun,
        };
        if act.is_logged(&events) {
            self.take_notes(&act, by_player, time, now);
            self.log.push_act(time, &act);
            self.logged_until = time;
            // A game claims its slot only once the player does something in it.
            self.writer.is_behind |= by_player;
        }
        for event in &events {
            match event {
                Event::Opened { .. } => {
                    self.begun |= act.is_move();
                    if has_speed_play() {
                        self.path.begin_travel(self.state.grid());
                    }
                }
                Event::StairsFound(_) => self.stairs_guarded_until = now + DOUBLE_CLICK,
                Event::Won | Event::Lost { .. } => self.log.ended = Some(self.date(now)),
                _ => {}
            }
        }
        self.set_clock(now);
        events
    }

    fn take_notes(&mut self, act: &Act, by_player: bool, time: Millis, now: Millis) {
        let is_dated = self.noted.iter().any(|note| matches!(note, Note::Date(_)));
        // A fixed opening is dug for the player.
        let is_by_hand =
            by_player && (act.is_move() && self.begun || self.log.ruleset.fixed_start().is_none());
        let notes = [
            (by_player && !is_dated, Note::Date(self.date(now))),
            (is_by_hand, Note::By(self.device)),
            (self.paused, Note::Pause),
        ];
        for (applies, note) in notes {
            if applies && !self.noted.contains(&note) {
                self.noted.push(note);
                self.log.push_note(time, note);
            }
        }
        let path = self.path.take();
        if !path.is_empty() {
            self.log.push_note(time, Note::Path(&path));
        }
    }

    /// A device whose calendar is wildly wrong still makes games that can be read.
    fn date(&self, now: Millis) -> Date {
        self.epoch.wrapping_add(now).min(DATE_LIMIT - 1)
    }

    fn set_clock(&mut self, now: Millis) {
        if self.is_under_way() && self.state.is_dealt() && !self.hidden {
            self.clock.run(now);
        } else {
            self.clock.stop(now);
        }
    }
}

impl Snapshot {
    pub fn load(self) -> Option<Loaded> {
        let writer = SaveWriter::unsaved(self.log.ended.is_none());
        Loaded::replay(self.log, self.time, writer)
    }
}
