//! A game in the player's hands: their input, the authority that judges it, and its save.

mod counting;
mod input;
mod sequels;
mod solving;

use std::any::Any;

use mineshaft_engine::act::{Act, Event};
use mineshaft_engine::dealing::Dealt;
use mineshaft_engine::log::{GameId, Log, Note};
use mineshaft_engine::mode::Modes;
use mineshaft_engine::state::GameState;
use mineshaft_engine::{Date, Millis};
use mineshaft_rules::{MouseEvent, Move, Rng};
use serde::{Deserialize, Serialize};

use self::counting::Counts;
use self::input::Hand;
use crate::authority::ThisPage;
use crate::clock::Clock;
use crate::save::{self, Loaded, SaveWriter};
use crate::settings::{FirstClick, Settings};
use crate::store::{Fault, Storage};
use crate::{Authority, LiveGame, NewGame};

/// ```compile_fail,E0616
/// fn peek(session: &mineshaft_session::Session) -> &str {
///     &session.game.log().lines
/// }
/// ```
pub struct Session {
    game: LiveGame,
    hand: Hand,
    authority: Box<dyn Authority>,
    writer: SaveWriter,
    counts: Counts,
}

/// A session that storage does not hold, on its way to another module.
#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    log: Log,
    time: Millis,
}

impl Session {
    /// `date` is what the calendar says when the monotonic clock reads `now`.
    pub fn new(
        NewGame(mut log): NewGame,
        modes: Modes,
        settings: &Settings,
        seed: u64,
        [date, now]: [u64; 2],
    ) -> Self {
        // The times keep ids apart even where a browser's random numbers repeat.
        let id = GameId(Rng::new(!seed ^ date << 22 ^ now).next_seed());
        if log.ruleset.day().is_some() && !log.notes().any(|note| note == Note::Seen) {
            log.push_note(0, Note::First);
        }
        let loaded = Loaded::replay(Log { id, ..log }, modes, 0, SaveWriter::default());
        let mut session = Self::resume(loaded.expect("a new game has its board"), settings, seed);
        session.set_date(date, now);
        let game = &mut session.game;
        // A head start opens cells, but leaves the clock to the player.
        game.timing.has_begun = false;
        game.notes.was_paused = false;
        // A fixed opening is dug at once, and starts the clock, or it could be studied for free.
        match (game.log.ruleset.fixed_start(), game.state.is_dealt()) {
            (Some(start), true) => _ = session.play(Move::Open(start), now),
            (Some(start), false) => _ = game.request_deal(start, true, now),
            (None, false) if settings.first_click == FirstClick::Dug => {
                game.deal_at_random_start(now)
            }
            (None, _) => {}
        }
        session
    }

    /// Its clock waits until [`Session::set_hidden`] or the next act.
    pub fn resume(loaded: Loaded, settings: &Settings, seed: u64) -> Self {
        Self::take_up(loaded, Box::new(ThisPage::default()), settings, seed)
    }

    /// A game that someone else judges and times. `None` if its log does not fit the rules.
    pub fn under(
        authority: impl Authority,
        log: Log,
        modes: Modes,
        settings: &Settings,
        seed: u64,
        [date, now]: [u64; 2],
    ) -> Option<Self> {
        let loaded = Loaded::replay(log, modes, 0, SaveWriter::default())?;
        let mut session = Self::take_up(loaded, Box::new(authority), settings, seed);
        session.set_date(date, now);
        session.game.notes.was_paused = false;
        Some(session)
    }

    fn take_up(
        loaded: Loaded,
        authority: Box<dyn Authority>,
        settings: &Settings,
        seed: u64,
    ) -> Self {
        let Loaded { state, time, log, modes, writer } = loaded;
        let awaits_floor = state.floor() > 1 && !state.is_dealt() && !state.is_between_floors();
        let mut session = Self {
            counts: Counts::after(&log),
            game: LiveGame::new(state, log, modes, time, seed),
            hand: Hand::default(),
            authority,
            writer,
        };
        session.configure(settings, 0);
        if awaits_floor {
            session.game.request_deal(session.state().focus(), false, 0);
        }
        session.game.timing.is_hidden = false;
        session
    }

    pub fn state(&self) -> &GameState {
        self.game.state()
    }

    pub fn id(&self) -> GameId {
        self.game.log.id
    }

    pub fn clock(&self) -> Clock {
        self.game.timing.clock
    }

    /// The time with any penalties.
    pub fn shown_time(&self, now: Millis) -> Millis {
        self.game.elapsed(now) + self.authority.penalty(self.state())
    }

    /// None of them tells of a mine, unless the mines were given with the game.
    pub fn notes(&self) -> impl Iterator<Item = Note<'_>> {
        self.game.log.notes()
    }

    /// Whoever holds it cannot look inside.
    pub fn first_deal(&self) -> Option<Dealt> {
        self.game.log.first_deal()
    }

    /// The log, once the game is over and its mines are no secret.
    pub fn finished_log(&self) -> Option<&Log> {
        let is_finished =
            self.state().report().is_some() && self.authority.is_recorded(self.state());
        is_finished.then_some(&self.game.log)
    }

    /// Whether leaving would abandon a game that the player has begun.
    pub fn is_under_way(&self) -> bool {
        self.game.is_under_way()
    }

    pub fn began_as(&self, game: &NewGame) -> bool {
        game.is_start_of(&self.game.log)
    }

    /// Whether this page is its authority.
    pub fn is_local(&self) -> bool {
        self.authority::<ThisPage>().is_some()
    }

    /// `None` unless its authority is of this type.
    pub fn authority<A: Authority>(&self) -> Option<(&A, &LiveGame)> {
        Some(((&*self.authority as &dyn Any).downcast_ref()?, &self.game))
    }

    pub fn authority_mut<A: Authority>(&mut self) -> Option<(&mut A, &mut LiveGame)> {
        Some(((&mut *self.authority as &mut dyn Any).downcast_mut()?, &mut self.game))
    }

    /// Makes an act that no move stands for, and asks for the floor that it may lead to.
    pub fn act(&mut self, act: Act, now: Millis) -> Vec<Event> {
        let mut events = self.game.act(act, now);
        if events.contains(&Event::Descended) {
            events.extend(self.game.request_deal(self.state().focus(), false, now));
        }
        events
    }

    /// Adopts changed settings in mid-game. The ruleset stays as it was.
    pub fn configure(&mut self, settings: &Settings, now: Millis) {
        self.hand.set_click_chords(settings.click_chords);
        let question_marks = settings.question_marks && self.authority.allows_question_marks();
        if question_marks != self.state().question_marks() {
            self.game.act(Act::QuestionMarks(question_marks), now);
        }
    }

    pub fn mark_assisted(&mut self, now: Millis) {
        if !self.state().is_assisted() {
            self.game.act(Act::Assist, now);
        }
    }

    /// The clock stops while the board is out of sight, unless someone else keeps it.
    pub fn set_hidden(&mut self, hidden: bool, now: Millis) {
        let hidden = hidden && self.is_local();
        self.game.timing.is_hidden = hidden;
        self.game.notes.was_paused |= hidden && self.clock().is_running();
        self.mouse(MouseEvent::Cancel, None, now);
        self.game.run_or_stop_clock(now);
    }

    /// A monotonic clock may stand still while the device sleeps, so this is worth repeating.
    pub fn set_date(&mut self, date: Date, now: Millis) {
        self.game.timing.epoch = date.wrapping_sub(now);
    }

    /// Writes what has happened since the last call. It costs in proportion to that alone.
    pub fn save(&mut self, storage: &dyn Storage, now: Millis) -> Result<(), Fault> {
        if !self.is_local() {
            return Ok(());
        }
        self.writer.is_behind |= std::mem::take(&mut self.game.has_changed);
        self.writer.write(storage, &self.game.log, self.game.elapsed(now), self.game.date(now))
    }

    /// Whether it has taken its place among the saves.
    pub fn is_saved(&self) -> bool {
        self.writer.has_slot()
    }

    /// Whether this game would be kept if a new one took its place.
    pub fn is_long(&self, now: Millis) -> bool {
        let log = &self.game.log;
        self.is_under_way()
            && self.is_saved()
            && save::is_long(log.ruleset, self.game.elapsed(now), &log.lines)
    }

    pub fn snapshot(&self, now: Millis) -> Snapshot {
        Snapshot { log: self.game.log.clone(), time: self.game.elapsed(now) }
    }
}

impl Snapshot {
    pub fn load(self, modes: Modes) -> Option<Loaded> {
        let writer = SaveWriter::unsaved(self.log.ended.is_none());
        Loaded::replay(self.log, modes, self.time, writer)
    }
}
