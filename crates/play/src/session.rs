//! A game in the player's hands: turns input into acts, keeps the clock and orders the boards.

use mineshaft_rules::{Cell, Mouse, MouseEvent, Move, Pressed, Rng, Status, Tile};

use crate::clock::Clock;
use crate::daily::Daily;
use crate::dealing::{Dealt, Method, Order, QUICK_AREA, Refusal, opened_at};
use crate::face::Faces;
use crate::progress::{Act, Event, Mode, Progress};
use crate::save::{self, Device, Journal, Loaded, Logbook, Note};
use crate::settings::{Dealing, FirstClick, Grade, Settings, StoredSpec};
use crate::stairs::Bearing;
use crate::store::{Fault, Storage};
use crate::trail::{Spot, Trail};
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

    /// A day's game. It starts with its opening dug, so that it is the same for everyone.
    pub fn daily(daily: Daily, settings: &Settings, seed: u64) -> Self {
        let mut session = Self::new(
            daily.mode(),
            &Settings { first_click: FirstClick::Opening, ..settings.clone() },
            seed,
        );
        session.journal.note(0, Note::Daily(daily.day));
        session.order(daily.start(), false, 0);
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

    /// Says what the input that follows comes from, and where if that has a pointer.
    pub fn set_hand(&mut self, device: Device, spot: Option<Spot>) {
        self.device = device;
        spot.into_iter().for_each(|spot| self.trail.point(spot));
    }

    /// Records the pointer's path.
    pub fn hover(&mut self, spot: Spot, now: Millis) {
        if self.clock.is_running() {
            self.trail.point(spot);
            self.trail.wander(self.clock.elapsed(now));
        }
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

    /// In flag mode, a click that would open a cell marks it instead.
    pub fn set_flag_mode(&mut self, on: bool) {
        self.flag_mode = on;
    }

    pub fn mouse(&mut self, event: MouseEvent, at: Option<Cell>, now: Millis) -> Vec<Event> {
        let action = self.mouse.handle(event, at, self.progress.game());
        let on_stairs = at.is_some() && at.map(Bearing::Found) == self.progress.bearing();
        let was_descending = self.descending;
        self.descending = match event {
            MouseEvent::Move => was_descending,
            MouseEvent::LeftPress => {
                on_stairs
                    && matches!(self.mouse.pressed(), Pressed::Cell(_))
                    && now >= self.stairs_guarded_until
            }
            _ => false,
        };
        let descends = event == MouseEvent::LeftRelease && was_descending && on_stairs;
        let action = match action {
            _ if descends => None,
            Some(Move::Open(cell)) if self.flag_mode => Some(Move::Mark(cell)),
            action => action,
        };
        if event != MouseEvent::Move && !self.progress.is_board_over() {
            let (made, time) =
                (action.filter(|&action| self.is_made_now(action)), self.clock.elapsed(now));
            self.trail.button(event, at, made, self.progress.game(), time);
        }
        match action {
            Some(action) => self.make(action, now),
            None if descends => self.descend(now),
            None => Vec::new(),
        }
    }

    /// What a key does at the cursor: takes the stairs, chords a number, or digs.
    pub fn activate(&mut self, cell: Cell, now: Millis) -> Vec<Event> {
        match self.progress.game().tile(cell) {
            _ if self.progress.bearing() == Some(Bearing::Found(cell)) => {
                if now >= self.stairs_guarded_until { self.descend(now) } else { Vec::new() }
            }
            Tile::Open(_) => self.play(Move::Chord(cell), now),
            _ => self.play(Move::Open(cell), now),
        }
    }

    /// A finger's long press chords a number, and elsewhere does what a tap would not.
    pub fn long_press(&mut self, cell: Cell, now: Millis) -> Vec<Event> {
        let action = match self.progress.game().tile(cell) {
            Tile::Open(_) => Move::Chord(cell),
            _ if self.flag_mode => Move::Open(cell),
            _ => Move::Mark(cell),
        };
        self.play(action, now)
    }

    /// Makes a move that takes no button.
    pub fn play(&mut self, action: Move, now: Millis) -> Vec<Event> {
        if self.is_made_now(action) && !self.progress.is_board_over() {
            self.trail.bare(action, self.progress.game(), self.clock.elapsed(now));
        }
        self.make(action, now)
    }

    /// The first dig waits for the deal.
    fn is_made_now(&self, action: Move) -> bool {
        self.progress.is_dealt() || !matches!(action, Move::Open(_))
    }

    fn make(&mut self, action: Move, now: Millis) -> Vec<Event> {
        match action {
            Move::Open(cell) if !self.progress.is_dealt() => {
                let first = self.pending.is_none() && self.progress.game().tile(cell).can_open();
                if first { self.order(cell, true, now) } else { Vec::new() }
            }
            _ => self.act(Act::Move(action), now),
        }
    }

    pub fn mark_assisted(&mut self, now: Millis) {
        if !self.progress.is_assisted() {
            self.act(Act::Assist, now);
        }
    }

    /// Whether the first click will have to wait for a worker, which is then worth starting now.
    pub fn may_need_worker(&self) -> bool {
        let no_guess = self.settings.dealing == Dealing::NoGuess || self.progress.run().is_some();
        no_guess && !self.progress.is_dealt() && self.progress.grid().area() > QUICK_AREA
    }

    pub fn pending(&self) -> Option<Pending> {
        self.pending
    }

    /// Takes the answer to the pending order.
    pub fn deliver(&mut self, answer: Result<Dealt, Refusal>, now: Millis) -> Vec<Event> {
        let Some(pending) = self.pending.take() else { return Vec::new() };
        match answer {
            Err(refusal) => {
                self.pending = Some(Pending { refusal: Some(refusal), ..pending });
                Vec::new()
            }
            // An opening that wins by itself would leave the player nothing to do.
            Ok(dealt)
                if !pending.by_player
                    && !self.begun
                    && self.as_daily().is_none()
                    && self.wins_at_once(&dealt) =>
            {
                Vec::new()
            }
            Ok(dealt) => {
                self.begun |= pending.by_player;
                let (game, time) = (self.progress.game(), self.clock.elapsed(now));
                let start = game.grid().cell(dealt.start as usize);
                if game.tile(start) == Tile::Flag {
                    self.trail.bare(Move::Mark(start), game, time);
                }
                self.trail.bare(Move::Open(start), game, time);
                self.act(Act::Deal(dealt), now)
            }
        }
    }

    /// After a refusal, deals a classic board from the same first click. Floors must be fair, so
    /// in Endless it orders the floor again.
    pub fn settle_for_classic(&mut self, now: Millis) -> Vec<Event> {
        let Some(Pending { mut order, by_player, .. }) = self.pending else { return Vec::new() };
        if self.progress.run().is_none() && self.as_daily().is_none() {
            order.method = Method::Classic { opening: true };
        }
        self.place(order, by_player, now)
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

    /// The covered cells that should look pressed in.
    pub fn pressed(&self) -> Vec<Cell> {
        let game = self.progress.game();
        let (centre, block) = match self.mouse.pressed() {
            _ if game.status().is_over() || self.descending => return Vec::new(),
            Pressed::Nothing => return Vec::new(),
            Pressed::Block(cell) => (cell, true),
            Pressed::Cell(cell) => {
                (cell, self.settings.click_chords && game.tile(cell).is_opened())
            }
        };
        let around = game.grid().neighbours(centre).filter(|_| block);
        around.chain([centre]).filter(|&cell| game.tile(cell).can_open()).collect()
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
            self.take_notes(by_player, time, now);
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

    fn take_notes(&mut self, by_player: bool, time: Millis, now: Millis) {
        if by_player {
            self.journal.note(time, Note::Date(self.epoch + now));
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

    fn descend(&mut self, now: Millis) -> Vec<Event> {
        self.trail.button(
            MouseEvent::Cancel,
            None,
            None,
            self.progress.game(),
            self.clock.elapsed(now),
        );
        let mut events = self.act(Act::Descend, now);
        events.extend(self.order(self.progress.focus(), false, now));
        events
    }

    fn order(&mut self, mut start: Cell, by_player: bool, now: Millis) -> Vec<Event> {
        let Settings { mut dealing, mut grade, first_click, .. } = self.settings;
        let mut seed = self.rng.next_seed();
        if let Some(daily) = self.as_daily() {
            (dealing, grade) = (Dealing::NoGuess, Some(daily.grade()));
            seed = daily.seed(self.progress.floor());
            start = if self.progress.floor() == 1 { daily.start() } else { start };
        }
        let method = match (self.progress.run(), dealing) {
            (Some(run), _) => Method::Floor(run.grade(grade.unwrap_or(Grade::Standard))),
            (None, Dealing::NoGuess) => Method::NoGuess(grade),
            (None, Dealing::Classic) => {
                Method::Classic { opening: first_click != FirstClick::Safe }
            }
        };
        let (spec, start) =
            (StoredSpec(self.progress.spec()), self.progress.grid().index(start) as u32);
        let order = Order { spec, start, method, seed };
        self.place(order, by_player, now)
    }

    fn place(&mut self, order: Order, by_player: bool, now: Millis) -> Vec<Event> {
        self.pending = Some(Pending { order, refusal: None, by_player });
        order.fill_quickly().map_or_else(Vec::new, |answer| self.deliver(answer, now))
    }

    fn wins_at_once(&self, dealt: &Dealt) -> bool {
        let grid = self.progress.grid();
        dealt.layout(grid).is_some_and(|layout| {
            opened_at(&layout, grid.cell(dealt.start as usize)).status() == Status::Won
        })
    }
}
