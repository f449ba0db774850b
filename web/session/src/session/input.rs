//! Turns buttons, keys and fingers into moves, and records them.

use mineshaft_engine::Millis;
use mineshaft_engine::linking::has_speed_play;
use mineshaft_engine::log::Device;
use mineshaft_engine::log::path::Spot;
use mineshaft_engine::stairs::Bearing;
use mineshaft_engine::state::{Act, Event};
use mineshaft_rules::{Cell, MouseEvent, Move, Pressed, Tile};

use super::Session;

#[derive(Clone, Copy)]
pub(super) enum Gesture {
    Mouse(MouseEvent, Option<Cell>),
    Activate(Cell),
    LongPress(Cell),
    Play(Move),
}

impl Session {
    /// In flag mode, a click that would open a cell marks it instead.
    pub fn set_flag_mode(&mut self, on: bool) {
        self.flag_mode = on;
    }

    /// With no flags, nothing marks a cell, and a long press digs.
    pub fn set_no_flags(&mut self, on: bool) {
        self.no_flags = on;
    }

    /// Says what the input that follows comes from, and where if that has a pointer.
    pub fn set_device(&mut self, device: Device, spot: Option<Spot>) {
        self.device = device;
        spot.into_iter().for_each(|spot| self.path.point(spot));
    }

    /// Records the pointer's path.
    pub fn hover(&mut self, spot: Spot, now: Millis) {
        if self.clock.is_running() && !self.is_waiting() {
            self.path.point(spot);
            self.path.note_movement(self.clock.elapsed(now));
        }
    }

    pub fn mouse(&mut self, event: MouseEvent, at: Option<Cell>, now: Millis) -> Vec<Event> {
        self.take(Gesture::Mouse(event, at), now)
    }

    /// What a key does at the cursor: takes the stairs, chords a number, or uses the chosen tool.
    pub fn activate(&mut self, cell: Cell, now: Millis) -> Vec<Event> {
        self.take(Gesture::Activate(cell), now)
    }

    /// A finger's long press chords a number, and elsewhere does what a tap would not.
    pub fn long_press(&mut self, cell: Cell, now: Millis) -> Vec<Event> {
        self.take(Gesture::LongPress(cell), now)
    }

    /// Makes a move that takes no button.
    pub fn play(&mut self, action: Move, now: Millis) -> Vec<Event> {
        self.take(Gesture::Play(action), now)
    }

    pub(super) fn take(&mut self, gesture: Gesture, now: Millis) -> Vec<Event> {
        let is_number = |cell| matches!(self.state.tile(cell), Tile::Open(_));
        let no_flags = has_speed_play() && self.no_flags;
        self.flag_mode &= !no_flags;
        let action = match gesture {
            Gesture::Mouse(MouseEvent::RightPress | MouseEvent::RightRelease, _) if no_flags => {
                return Vec::new();
            }
            // A flag from before may still be taken off.
            Gesture::Play(Move::Mark(cell))
                if no_flags && self.state.tile(cell) == Tile::Covered =>
            {
                return Vec::new();
            }
            _ if self.waiting.is_some() => {
                self.queue(gesture, now);
                return Vec::new();
            }
            // There is no floor to act on, and a press must not be left half-made.
            _ if !self.state.is_dealt()
                && (self.state.arrives_dug() || self.state.landing().is_some()) =>
            {
                self.state.handle_mouse(&mut self.mouse, MouseEvent::Cancel, None);
                return Vec::new();
            }
            Gesture::Mouse(event, at) => return self.press(event, at, now),
            Gesture::Activate(cell) if self.state.bearing() == Some(Bearing::Found(cell)) => {
                return if now >= self.stairs_guarded_until {
                    self.descend(now)
                } else {
                    Vec::new()
                };
            }
            Gesture::Activate(cell) | Gesture::LongPress(cell) if is_number(cell) => {
                Move::Chord(cell)
            }
            Gesture::Activate(cell) if self.flag_mode => Move::Mark(cell),
            Gesture::LongPress(cell) if !self.flag_mode && !no_flags => Move::Mark(cell),
            Gesture::Activate(cell) | Gesture::LongPress(cell) => Move::Open(cell),
            Gesture::Play(action) => action,
        };
        if self.is_made_now(action) && !self.state.is_board_over() {
            self.path.note_move(action, &self.state, self.clock.elapsed(now));
        }
        self.make(action, now)
    }

    fn press(&mut self, event: MouseEvent, at: Option<Cell>, now: Millis) -> Vec<Event> {
        let action = self.state.handle_mouse(&mut self.mouse, event, at);
        let on_stairs = at.is_some() && at.map(Bearing::Found) == self.state.bearing();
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
        if event != MouseEvent::Move && !self.state.is_board_over() {
            let (made, time) =
                (action.filter(|&action| self.is_made_now(action)), self.clock.elapsed(now));
            self.path.note_button(event, at, made, &self.state, time);
        }
        match action {
            Some(action) => self.make(action, now),
            None if descends => self.descend(now),
            None => Vec::new(),
        }
    }

    /// The covered cells that should look pressed in.
    pub fn pressed(&self) -> Vec<Cell> {
        let game = &self.state;
        let waiting = self.waiting.as_ref().map(|waiting| match waiting.made {
            Move::Chord(cell) => Pressed::Block(cell),
            Move::Open(cell) => Pressed::Cell(cell),
            _ => Pressed::Nothing,
        });
        let (centre, block) = match waiting.unwrap_or(self.mouse.pressed()) {
            _ if game.is_board_over() || self.descending => return Vec::new(),
            Pressed::Nothing => return Vec::new(),
            Pressed::Block(cell) => (cell, true),
            Pressed::Cell(cell) => {
                (cell, self.settings.click_chords && game.tile(cell).is_opened())
            }
        };
        let around = game.grid().neighbours(centre).filter(|_| block);
        around.chain([centre]).filter(|&cell| game.tile(cell).can_open()).collect()
    }

    /// The first dig waits for the deal.
    fn is_made_now(&self, action: Move) -> bool {
        self.state.is_dealt() || !matches!(action, Move::Open(_))
    }

    fn make(&mut self, action: Move, now: Millis) -> Vec<Event> {
        match action {
            _ if self.is_served() => self.make_served(action, now),
            Move::Open(cell) if !self.state.is_dealt() => {
                let first = self.pending.is_none() && self.state.tile(cell).can_open();
                if first { self.request_deal(cell, true, now) } else { Vec::new() }
            }
            _ => self.make_or_hold(action, now),
        }
    }

    fn descend(&mut self, now: Millis) -> Vec<Event> {
        self.path.note_button(MouseEvent::Cancel, None, None, &self.state, self.clock.elapsed(now));
        let mut events = self.act(Act::Descend, now);
        if self.state.landing().is_none() {
            events.extend(self.request_deal(self.state.focus(), false, now));
        }
        events
    }
}
