//! A game under way: it applies acts, keeps the clock, and logs both.

mod dealing;

use mineshaft_engine::act::{Act, Event};
use mineshaft_engine::dealing::Dealt;
use mineshaft_engine::log::{Device, Log, Note};
use mineshaft_engine::mode::Modes;
use mineshaft_engine::state::GameState;
use mineshaft_engine::{DATE_LIMIT, Date, Millis};
use mineshaft_rules::Move;

use self::dealing::Dealer;
pub use self::dealing::PendingDeal;
use crate::clock::Clock;
use crate::path_recorder::PathRecorder;

/// Only a session and its authority ever hold one.
pub struct LiveGame {
    pub(crate) state: GameState,
    pub(crate) log: Log,
    pub(crate) modes: Modes,
    pub(crate) path: PathRecorder,
    pub(crate) notes: Notes,
    pub(crate) timing: Timing,
    dealer: Dealer,
    /// The player has acted since this was last taken.
    pub(crate) has_changed: bool,
}

/// What the log is yet to be told, beside the acts.
pub(crate) struct Notes {
    /// Those that are made only once, and have been.
    made: Vec<Note<'static>>,
    pub device: Device,
    pub was_paused: bool,
}

pub(crate) struct Timing {
    pub clock: Clock,
    /// The board has been opened, so the clock runs whenever there is a board to look at.
    pub has_begun: bool,
    pub is_hidden: bool,
    /// The date at which the monotonic clock read zero.
    pub epoch: Date,
    /// The time of the log's last line.
    logged_until: Millis,
    /// When the stairs were dug out, on the monotonic clock.
    pub stairs_found: Option<Millis>,
}

impl LiveGame {
    /// Its clock stands at `time`, and waits.
    pub(crate) fn new(state: GameState, log: Log, modes: Modes, time: Millis, seed: u64) -> Self {
        let has_begun = state.has_open_cells() || state.floor() > 1;
        let made = log.notes().filter_map(|note| match note {
            Note::Date(date) => Some(Note::Date(date)),
            Note::By(device) => Some(Note::By(device)),
            Note::Pause => Some(Note::Pause),
            _ => None,
        });
        Self {
            path: PathRecorder::resume(&log),
            notes: Notes { made: made.collect(), device: Device::Mouse, was_paused: has_begun },
            timing: Timing {
                clock: Clock::stopped_at(time),
                has_begun,
                is_hidden: true,
                epoch: 0,
                logged_until: time,
                stairs_found: None,
            },
            dealer: Dealer::new(seed),
            has_changed: false,
            state,
            log,
            modes,
        }
    }

    pub fn state(&self) -> &GameState {
        &self.state
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    pub fn elapsed(&self, now: Millis) -> Millis {
        self.timing.clock.elapsed(now)
    }

    /// The time that an act would get in the log. A move that has waited keeps the time of its
    /// click, unless another act came in between.
    pub fn time_of_act(&self, now: Millis) -> Millis {
        self.elapsed(now).max(self.timing.logged_until)
    }

    pub fn has_begun(&self) -> bool {
        self.timing.has_begun
    }

    /// From here on the clock runs whenever there is a board.
    pub fn begin(&mut self) {
        self.timing.has_begun = true;
    }

    /// An act that does not fit does nothing.
    pub fn act(&mut self, act: Act, now: Millis) -> Vec<Event> {
        let time = self.time_of_act(now);
        let Ok(events) = self.state.apply(&act, time) else { return Vec::new() };
        let by_player = match act {
            Act::Move(_) | Act::Relay(_) => true,
            Act::QuestionMarks(_) => false,
            _ => self.timing.has_begun,
        };
        if act.is_logged(&events) {
            self.take_notes(&act, by_player, time, now);
            self.log.push_act(time, &act);
            self.timing.logged_until = time;
            // A game claims its slot only once the player does something in it.
            self.has_changed |= by_player;
        }
        for event in &events {
            match event {
                Event::Opened { .. } => {
                    self.timing.has_begun |= act.is_move();
                    self.path.begin_travel(self.state.grid());
                }
                Event::StairsFound(_) => self.timing.stairs_found = Some(now),
                Event::Won | Event::Lost { .. } => self.log.ended = Some(self.date(now)),
                _ => {}
            }
        }
        self.run_or_stop_clock(now);
        events
    }

    /// Logs a move that is not made yet, and gives where its line begins.
    pub fn log_ahead(&mut self, made: Move, now: Millis) -> usize {
        let time = self.time_of_act(now);
        self.take_notes(&Act::Move(made), true, time, now);
        let start = self.log.lines.len();
        self.log.push_act(time, &Act::Move(made));
        start
    }

    /// Undoes [`LiveGame::log_ahead`].
    pub fn take_back_line(&mut self, start: usize) {
        self.log.lines.truncate(start);
    }

    /// Swaps in other hidden mines, if they fit all that the player sees.
    pub fn replace_mines(&mut self, dealt: &Dealt) {
        if self.state.replace_mines(dealt) {
            self.log.replace_deal(dealt);
        }
    }

    /// The clock never goes back behind the log.
    pub fn set_elapsed(&mut self, elapsed: Millis, now: Millis) {
        self.timing.clock = Clock::stopped_at(elapsed.max(self.timing.logged_until));
        self.run_or_stop_clock(now);
    }

    /// For the reading of a clock that is kept elsewhere. A device's own may stand still in sleep.
    pub fn catch_up(&mut self, elapsed: Millis, now: Millis) {
        self.set_elapsed(elapsed.max(self.elapsed(now)), now);
    }

    /// The log of the game, if it were abandoned now.
    pub fn abandoned_log(&self, now: Millis) -> Log {
        let mut log = Log { ended: Some(self.date(now)), ..self.log.clone() };
        log.push_note(self.time_of_act(now), Note::Clock);
        log
    }

    pub(crate) fn is_under_way(&self) -> bool {
        self.timing.has_begun && self.state.report().is_none()
    }

    /// A device whose calendar is wildly wrong still makes games that can be read.
    pub(crate) fn date(&self, now: Millis) -> Date {
        self.timing.epoch.wrapping_add(now).min(DATE_LIMIT - 1)
    }

    pub(crate) fn run_or_stop_clock(&mut self, now: Millis) {
        if self.is_under_way() && self.state.is_dealt() && !self.timing.is_hidden {
            self.timing.clock.run(now);
        } else {
            self.timing.clock.stop(now);
        }
    }

    fn take_notes(&mut self, act: &Act, by_player: bool, time: Millis, now: Millis) {
        let is_dated = self.notes.made.iter().any(|note| matches!(note, Note::Date(_)));
        // A fixed opening is dug for the player.
        let is_by_hand =
            act.is_move() && self.timing.has_begun || self.log.ruleset.fixed_start().is_none();
        let notes = [
            (by_player && !is_dated, Note::Date(self.date(now))),
            (by_player && is_by_hand, Note::By(self.notes.device)),
            (self.notes.was_paused, Note::Pause),
        ];
        for (applies, note) in notes {
            if applies && !self.notes.made.contains(&note) {
                self.notes.made.push(note);
                self.log.push_note(time, note);
            }
        }
        let path = self.path.take();
        if !path.is_empty() {
            self.log.push_note(time, Note::Path(&path));
        }
    }
}
