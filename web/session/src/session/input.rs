//! Turns buttons, keys and fingers into moves, and records them.

use mineshaft_engine::Millis;
use mineshaft_engine::act::{Act, Event, ModeAct};
use mineshaft_engine::log::Device;
use mineshaft_engine::log::path::{Spot, cell_under};
use mineshaft_engine::word::Word;
use mineshaft_rules::{Cell, Mouse, MouseEvent, Move, Pressed, Tile};
use mineshaft_view::double_click::DOUBLE_CLICK;

use super::Session;
use crate::LiveGame;

/// What the player holds, and has chosen to dig with.
#[derive(Default)]
pub(super) struct Hand {
    mouse: Mouse,
    click_chords: bool,
    flag_mode: bool,
    no_flags: bool,
    /// The held left button went down on the stairs, alone and on purpose.
    is_descending: bool,
    aim: Aim,
    /// The input that came while the authority held a move.
    queue: Vec<(Gesture, Tool, Millis)>,
}

/// While the player aims, a dig makes an act of the game's mode instead.
#[derive(Clone, Copy, Default)]
enum Aim {
    #[default]
    None,
    With(Word),
    /// Until then, a dig may be the tail of the click that made the act.
    Spent(Millis),
}

#[derive(Clone, Copy)]
enum Gesture {
    Mouse(MouseEvent, Option<Cell>),
    Activate(Cell),
    LongPress(Cell),
    Play(Move),
}

/// What gives a gesture its meaning and its record, and may change while the gesture waits.
#[derive(Clone, Copy)]
struct Tool {
    flag_mode: bool,
    device: Device,
    pointer: Spot,
}

impl Hand {
    pub fn set_click_chords(&mut self, on: bool) {
        self.click_chords = on;
        self.mouse.set_click_chords(on);
    }

    pub fn let_go(&mut self) {
        self.queue.clear();
        self.mouse = Mouse::default();
        self.mouse.set_click_chords(self.click_chords);
    }
}

impl Session {
    /// In flag mode, a click that would open a cell marks it instead.
    pub fn set_flag_mode(&mut self, on: bool) {
        self.hand.flag_mode = on;
    }

    /// With no flags, nothing marks a cell, and a long press digs.
    pub fn set_no_flags(&mut self, on: bool) {
        self.hand.no_flags = on;
    }

    /// Has the next dig make the act of this word instead, with the cell's index for its number.
    pub fn aim(&mut self, word: Option<Word>) {
        self.hand.aim = word.map_or(Aim::None, Aim::With);
    }

    /// Says what the input that follows comes from, and where if that has a pointer.
    pub fn set_device(&mut self, device: Device, spot: Option<Spot>) {
        self.game.notes.device = device;
        if let Some(spot) = spot {
            self.game.path.point(spot);
        }
    }

    /// Records the pointer's path.
    pub fn hover(&mut self, spot: Spot, now: Millis) {
        if self.clock().is_running() && !self.is_waiting() {
            self.game.path.point(spot);
            self.game.path.note_movement(self.game.elapsed(now));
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
    pub fn play(&mut self, made: Move, now: Millis) -> Vec<Event> {
        self.take(Gesture::Play(made), now)
    }

    /// Whether the authority holds a move.
    pub fn is_waiting(&self) -> bool {
        self.authority.held_move().is_some()
    }

    /// For when the authority has let a held move go. Each gesture keeps its own time.
    pub fn take_queued_input(&mut self) -> Vec<Event> {
        let latest = self.tool();
        let mut events = Vec::new();
        for (gesture, tool, then) in std::mem::take(&mut self.hand.queue) {
            self.set_tool(tool);
            events.extend(self.take(gesture, then));
        }
        self.set_tool(latest);
        events
    }

    /// The cell under the mouse, or the last that a finger touched.
    pub fn pointed(&self) -> Option<Cell> {
        let grid = self.state().grid();
        let spot = self.game.path.pointer();
        let cell = cell_under(grid.kind(), spot);
        (spot != Spot::default() && grid.contains(cell)).then_some(cell)
    }

    /// The covered cells that should look pressed in.
    pub fn pressed(&self) -> Vec<Cell> {
        let state = self.state();
        let pressed = match self.authority.held_move() {
            _ if state.is_board_over() || self.hand.is_descending => Pressed::Nothing,
            Some(Move::Chord(cell)) => Pressed::Block(cell),
            Some(Move::Open(cell)) => Pressed::Cell(cell),
            Some(_) => Pressed::Nothing,
            None => self.hand.mouse.pressed(),
        };
        let block = |cell| Vec::from_iter(state.grid().neighbours(cell).chain([cell]));
        let mut cells = match pressed {
            Pressed::Nothing => Vec::new(),
            Pressed::Block(cell) => block(cell),
            Pressed::Cell(cell) if self.hand.click_chords && state.tile(cell).is_opened() => {
                block(cell)
            }
            Pressed::Cell(cell) => vec![cell],
        };
        cells.retain(|&cell| state.tile(cell).can_open());
        cells
    }

    fn take(&mut self, gesture: Gesture, now: Millis) -> Vec<Event> {
        match (self.hand.aim, gesture) {
            (Aim::None, _) | (_, Gesture::Play(_)) => {}
            (Aim::With(word), _) => return self.take_aimed(word, gesture, now),
            (Aim::Spent(until), _) if now < until => return Vec::new(),
            (Aim::Spent(_), _) => {}
        }
        let no_flags = self.hand.no_flags;
        self.hand.flag_mode &= !no_flags;
        if no_flags && self.would_flag(gesture) {
            return Vec::new();
        }
        if self.is_waiting() {
            self.hand.queue.push((gesture, self.tool(), now));
            return Vec::new();
        }
        let state = &self.game.state;
        if !state.is_dealt() && (state.arrives_dug() || state.is_between_floors()) {
            // There is no floor to act on, and a press must not be left half-made.
            state.handle_mouse(&mut self.hand.mouse, MouseEvent::Cancel, None);
            return Vec::new();
        }
        let is_number = |cell| matches!(state.tile(cell), Tile::Open(_));
        let made = match gesture {
            Gesture::Mouse(event, at) => return self.press(event, at, now),
            Gesture::Activate(cell) if state.found_stairs() == Some(cell) => {
                return if self.may_descend(now) { self.descend(now) } else { Vec::new() };
            }
            Gesture::Activate(cell) | Gesture::LongPress(cell) if is_number(cell) => {
                Move::Chord(cell)
            }
            Gesture::Activate(cell) if self.hand.flag_mode => Move::Mark(cell),
            Gesture::LongPress(cell) if !self.hand.flag_mode && !no_flags => Move::Mark(cell),
            Gesture::Activate(cell) | Gesture::LongPress(cell) => Move::Open(cell),
            Gesture::Play(made) => made,
        };
        if self.is_made_now(made) && !state.is_board_over() {
            let time = self.game.elapsed(now);
            self.game.path.note_move(made, state, time);
        }
        self.authority.make(&mut self.game, made, now)
    }

    /// If the act does not fit that cell, the player goes on aiming.
    fn take_aimed(&mut self, word: Word, gesture: Gesture, now: Millis) -> Vec<Event> {
        let (Gesture::Mouse(MouseEvent::LeftRelease, Some(cell)) | Gesture::Activate(cell)) =
            gesture
        else {
            return Vec::new();
        };
        let number = self.state().grid().index(cell) as u32;
        let events = self.game.act(Act::OfMode(ModeAct { word, number }), now);
        if !events.is_empty() {
            self.hand.aim = Aim::Spent(now + DOUBLE_CLICK);
        }
        events
    }

    /// A flag from before may still be taken off.
    fn would_flag(&self, gesture: Gesture) -> bool {
        match gesture {
            Gesture::Mouse(MouseEvent::RightPress | MouseEvent::RightRelease, _) => true,
            Gesture::Play(Move::Mark(cell)) => self.state().tile(cell) == Tile::Covered,
            _ => false,
        }
    }

    fn press(&mut self, event: MouseEvent, at: Option<Cell>, now: Millis) -> Vec<Event> {
        let made = self.game.state.handle_mouse(&mut self.hand.mouse, event, at);
        let is_on_stairs = at.is_some() && at == self.state().found_stairs();
        let descends = event == MouseEvent::LeftRelease && self.hand.is_descending && is_on_stairs;
        self.hand.is_descending = match event {
            MouseEvent::Move => self.hand.is_descending,
            MouseEvent::LeftPress => {
                let is_alone = matches!(self.hand.mouse.pressed(), Pressed::Cell(_));
                is_on_stairs && is_alone && self.may_descend(now)
            }
            _ => false,
        };
        let made = match made {
            _ if descends => None,
            Some(Move::Open(cell)) if self.hand.flag_mode => Some(Move::Mark(cell)),
            made => made,
        };
        if event != MouseEvent::Move && !self.state().is_board_over() {
            let noted = made.filter(|&made| self.is_made_now(made));
            let time = self.game.elapsed(now);
            self.game.path.note_button(event, at, noted, &self.game.state, time);
        }
        match made {
            Some(made) => self.authority.make(&mut self.game, made, now),
            None if descends => self.descend(now),
            None => Vec::new(),
        }
    }

    /// The first dig waits for the deal.
    fn is_made_now(&self, made: Move) -> bool {
        self.state().is_dealt() || !matches!(made, Move::Open(_))
    }

    /// An earlier click on the stairs may be the tail of the one that dug them out.
    fn may_descend(&self, now: Millis) -> bool {
        self.game.timing.stairs_found.is_none_or(|found| now >= found + DOUBLE_CLICK)
    }

    fn descend(&mut self, now: Millis) -> Vec<Event> {
        let time = self.game.elapsed(now);
        self.game.path.note_button(MouseEvent::Cancel, None, None, &self.game.state, time);
        self.act(Act::Descend, now)
    }

    fn tool(&self) -> Tool {
        let LiveGame { notes, path, .. } = &self.game;
        Tool { flag_mode: self.hand.flag_mode, device: notes.device, pointer: path.pointer() }
    }

    fn set_tool(&mut self, tool: Tool) {
        self.set_flag_mode(tool.flag_mode);
        self.set_device(tool.device, Some(tool.pointer));
    }
}
