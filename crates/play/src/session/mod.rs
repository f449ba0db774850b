//! A game in the player's hands: it applies acts, keeps the clock, and logs both.

mod input;
mod ordering;

use mineshaft_rules::{Mouse, MouseEvent, Rng};

use crate::clock::Clock;
use crate::daily::Daily;
use crate::dealing::{Order, Refusal};
use crate::progress::{Act, Event, Mode, Progress};
use crate::save::{self, Device, Journal, Loaded, Logbook, Note};
use crate::settings::{FirstClick, Settings};
use crate::store::{Fault, Storage};
use crate::trail::Trail;
use crate::{DOUBLE_CLICK, Millis};

/// A board that has been ordered and has not arrived.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pending {
    pub order: Order,
    pub refusal: Option<Refusal>,
    /// Whether the player's own click asked for it, and so starts the clock.
    by_player: bool,
}

pub struct Session {
    progress: Progress,
    journal: Journal,
    trail: Trail,
    device: Device,
    /// The date, in milliseconds since 1970, at which the monotonic clock read zero.
    epoch: u64,
    paused: bool,
    settings: Settings,
    rng: Rng,
    pending: Option<Pending>,
    mouse: Mouse,
    flag_mode: bool,
    clock: Clock,
    /// The player has dug, so the clock runs whenever there is a board to look at.
    begun: bool,
    hidden: bool,
    /// Until then, a click on the stairs may be the tail of the one that dug them out.
    stairs_guarded_until: Millis,
    /// The held left button went down on the stairs, alone and on purpose.
    descending: bool,
}

impl Session {
    pub fn new(mode: Mode, settings: &Settings, seed: u64) -> Self {
        let journal = Journal::new(&mode, (seed >> 32) as u32 ^ seed as u32);
        let mut session = Self::resume(
            Loaded { progress: Progress::new(mode), time: 0, journal },
            settings,
            seed,
        );
        // A head start opens cells, but leaves the clock to the player.
        (session.begun, session.paused) = (false, false);
        let spec = session.progress.spec();
        if settings.first_click == FirstClick::Dug && !session.progress.is_dealt() {
            let starts = spec.grid().cells().filter(|&cell| spec.has_room_for_opening(cell));
            if let Some(start) = session.rng.choose(starts) {
                session.order(start, false, 0);
            }
        }
        session
    }

    /// A day's game. It starts with its opening dug, so that it is the same for everyone. The try
    /// and its clock begin at once, or the board could be studied for free.
    pub fn daily(daily: Daily, settings: &Settings, seed: u64, [date, now]: [u64; 2]) -> Self {
        let mut session = Self::new(
            daily.mode(),
            &Settings { first_click: FirstClick::Opening, ..settings.clone() },
            seed,
        );
        session.journal.note(0, Note::Daily(daily.day));
        session.set_date(date, now);
        session.order(daily.start(), true, now);
        session
    }

    /// Its clock waits until [`Session::set_hidden`] or the next act.
    pub fn resume(
        Loaded { progress, time, journal }: Loaded,
        settings: &Settings,
        seed: u64,
    ) -> Self {
        let between_floors =
            !progress.is_dealt() && progress.run().is_some_and(|run| run.floor() > 1);
        let begun = progress.game().opened() > 0 || between_floors;
        let mut session = Self {
            begun,
            progress,
            trail: Trail::resume(journal.logbook()),
            journal,
            device: Device::Mouse,
            epoch: 0,
            paused: begun,
            settings: settings.clone(),
            rng: Rng::new(seed),
            pending: None,
            mouse: Mouse::default(),
            flag_mode: false,
            clock: Clock::stopped_at(time),
            hidden: true,
            stairs_guarded_until: 0,
            descending: false,
        };
        session.configure(settings, 0);
        if between_floors {
            session.order(session.progress.focus(), false, 0);
        }
        session.hidden = false;
        session
    }

    /// Writes what has happened since the last call. It costs in proportion to that alone.
    pub fn save(&mut self, storage: &dyn Storage, now: Millis) -> Result<(), Fault> {
        self.journal.write(storage, self.clock.elapsed(now), self.progress.report().is_some())
    }

    pub fn logbook(&self) -> &Logbook {
        self.journal.logbook()
    }

    pub fn as_daily(&self) -> Option<Daily> {
        self.journal.daily()
    }

    pub fn set_date(&mut self, date: u64, now: Millis) {
        self.epoch = date.saturating_sub(now);
    }

    /// Whether this game would be kept if a new one took its place.
    pub fn is_long(&self, now: Millis) -> bool {
        self.is_under_way() && self.journal.is_long(self.clock.elapsed(now))
    }

    /// Adopts changed settings in mid-game.
    pub fn configure(&mut self, settings: &Settings, now: Millis) {
        self.settings = settings.clone();
        self.mouse.set_click_chords(settings.click_chords);
        if settings.question_marks != self.progress.question_marks() {
            self.act(Act::QuestionMarks(settings.question_marks), now);
        }
    }

    pub fn mark_assisted(&mut self, now: Millis) {
        if !self.progress.is_assisted() {
            self.act(Act::Assist, now);
        }
    }

    /// The clock stops while the board is out of sight.
    pub fn set_hidden(&mut self, hidden: bool, now: Millis) {
        self.hidden = hidden;
        self.paused |= hidden && self.clock.is_running();
        self.mouse(MouseEvent::Cancel, None, now);
        self.set_clock(now);
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    /// Whether leaving would abandon a game that the player has begun.
    pub fn is_under_way(&self) -> bool {
        self.begun && self.progress.report().is_none()
    }

    fn act(&mut self, act: Act, now: Millis) -> Vec<Event> {
        let time = self.clock.elapsed(now);
        let Some(events) = self.progress.apply(&act, time) else { return Vec::new() };
        let by_player = match act {
            Act::Move(_) => true,
            Act::QuestionMarks(_) => false,
            _ => self.begun,
        };
        if !matches!(act, Act::Move(_)) || save::changes_board(&events) {
            self.take_notes(&act, by_player, time, now);
            self.journal.record(time, &act, by_player);
        }
        for event in &events {
            match event {
                Event::Opened { .. } => self.begun |= matches!(act, Act::Move(_)),
                Event::StairsFound(_) => self.stairs_guarded_until = now + DOUBLE_CLICK,
                _ => {}
            }
        }
        self.set_clock(now);
        events
    }

    fn take_notes(&mut self, act: &Act, by_player: bool, time: Millis, now: Millis) {
        if by_player {
            self.journal.note(time, Note::Date(self.epoch + now));
        }
        if by_player && (matches!(act, Act::Move(_)) || self.as_daily().is_none()) {
            self.journal.note(time, Note::By(self.device));
        }
        if self.paused {
            self.journal.note(time, Note::Pause);
        }
        let trail = self.trail.take();
        if !trail.is_empty() {
            self.journal.note(time, Note::Trail(trail));
        }
    }

    fn set_clock(&mut self, now: Millis) {
        if self.is_under_way() && self.progress.is_dealt() && !self.hidden {
            self.clock.run(now);
        } else {
            self.clock.stop(now);
        }
    }
}
