//! Records a live game's input, so that it plays back through the tournament mouse.

use mineshaft_rules::{Action, Cell, Game, Input, Mouse, MouseEvent, Move, Recording};

use crate::Millis;
use crate::save::Logbook;

/// A point on the board, in sixteenths of a cell from its top-left corner.
pub type Spot = [i32; 2];

const CELL: i32 = Recording::CELL_SIZE as i32;
/// Movements are kept at most this often. After each batch the wait is four times as long, so that
/// a game of many hours still fits in storage.
const FIRST_WAIT: u32 = 8;
const BATCH: u32 = 20_000;

/// By their stored codes.
const ACTIONS: [Action; 15] = [
    Action::Mouse(MouseEvent::Move),
    Action::Mouse(MouseEvent::LeftPress),
    Action::Mouse(MouseEvent::LeftRelease),
    Action::Mouse(MouseEvent::RightPress),
    Action::Mouse(MouseEvent::RightRelease),
    Action::Mouse(MouseEvent::MiddlePress),
    Action::Mouse(MouseEvent::MiddleRelease),
    Action::Mouse(MouseEvent::ShiftLeftPress),
    Action::Mouse(MouseEvent::Cancel),
    Action::Open,
    Action::Chord,
    Action::Mark,
    Action::EarlyFlag,
    Action::ToggleQuestionMarks,
    Action::Revive,
];
/// Marks the two-byte form of a short movement.
const SHORT: u8 = 0x80;
const ORIGIN: Input = Input { time: 0, action: ACTIONS[0], x: 0, y: 0 };

#[derive(Default)]
pub struct Trail {
    /// The mouse as playback will find it.
    echo: Mouse,
    may_be_held: bool,
    pointer: Spot,
    inputs: Vec<Input>,
    movements: u32,
}

impl Trail {
    pub fn resume(book: &Logbook) -> Self {
        // A movement takes about four characters, and the save may have left a button down.
        let movements =
            book.chunks.iter().map(|chunk| chunk.len().min(2_048) / 4).sum::<usize>() as u32;
        let mut trail = Self { movements, ..Self::default() };
        if movements > 0 {
            trail.push(Action::Mouse(MouseEvent::Cancel), 0);
        }
        trail
    }

    pub fn point(&mut self, spot: Spot) {
        self.pointer = spot;
    }

    /// Notes that the pointer has moved.
    pub fn wander(&mut self, time: Millis) {
        let wait = FIRST_WAIT << (2 * (self.movements / BATCH)).min(16);
        let is_new = |last: &Input| {
            (time as u32).saturating_sub(last.time) >= wait && [last.x, last.y] != self.pointer
        };
        if self.inputs.last().is_none_or(is_new) {
            self.movements += 1;
            self.push(ACTIONS[0], time);
        }
    }

    /// Notes a button, before `game` takes the move that it `made`. Where the tournament mouse would
    /// have made another, as in flag mode, the move is noted in the button's place.
    pub fn button(
        &mut self,
        event: MouseEvent,
        at: Option<Cell>,
        made: Option<Move>,
        game: &Game,
        time: Millis,
    ) {
        if event != MouseEvent::Cancel && self.echo.handle(event, at, game) == made {
            self.aim(at, game);
            self.may_be_held = true;
            return self.push(Action::Mouse(event), time);
        }
        self.echo = Mouse::default();
        if std::mem::take(&mut self.may_be_held) {
            self.push(Action::Mouse(MouseEvent::Cancel), time);
        }
        made.into_iter().for_each(|made| self.bare(made, game, time));
    }

    /// Notes a move that took no button.
    pub fn bare(&mut self, made: Move, game: &Game, time: Millis) {
        let (action, cell) = Action::of(made);
        self.aim(Some(cell), game);
        self.push(action, time);
    }

    /// All that has been noted since the last call, encoded.
    pub fn take(&mut self) -> Vec<u8> {
        encode(&std::mem::take(&mut self.inputs))
    }

    /// Keys and hints have no pointer, so they get the middle of their cell.
    fn aim(&mut self, at: Option<Cell>, game: &Game) {
        let [x, y] = self.pointer.map(|length| length.div_euclid(CELL) as u32);
        if Some(Cell::new(x, y)).filter(|&cell| game.grid().contains(cell)) != at {
            self.pointer = at.map_or([-1, -1], middle);
        }
    }

    fn push(&mut self, action: Action, time: Millis) {
        let [x, y] = self.pointer;
        self.inputs.push(Input { time: time as u32, action, x, y });
    }
}

pub fn middle(cell: Cell) -> Spot {
    [cell.x, cell.y].map(|along| along as i32 * CELL + CELL / 2)
}

/// Each input as its difference from the one before. docs/storage.md gives the layout.
pub fn encode(inputs: &[Input]) -> Vec<u8> {
    let (mut bytes, mut last) = (Vec::new(), ORIGIN);
    for &input in inputs {
        let code = ACTIONS.iter().position(|&action| action == input.action).unwrap_or(0) as u8;
        let wait = input.time.wrapping_sub(last.time);
        let [across, down] = [input.x.wrapping_sub(last.x), input.y.wrapping_sub(last.y)]
            .map(|step| (step << 1 ^ step >> 31) as u32);
        if code == 0 && wait < u32::from(SHORT) && across | down < 16 {
            bytes.extend([SHORT | wait as u8, (across << 4 | down) as u8]);
        } else {
            bytes.push(code);
            for mut number in [wait, across, down] {
                while number >= 0x80 {
                    bytes.push(number as u8 | 0x80);
                    number >>= 7;
                }
                bytes.push(number as u8);
            }
        }
        last = input;
    }
    bytes
}

pub fn decode(mut bytes: &[u8]) -> Option<Vec<Input>> {
    let (mut inputs, mut last) = (Vec::new(), ORIGIN);
    while let Some(&code) = bytes.split_off_first() {
        let (action, (wait, across, down)) = if code >= SHORT {
            let steps = u32::from(*bytes.split_off_first()?);
            (ACTIONS[0], (u32::from(code - SHORT), steps >> 4, steps & 15))
        } else {
            let numbers;
            (numbers, bytes) = postcard::take_from_bytes(bytes).ok()?;
            (*ACTIONS.get(usize::from(code))?, numbers)
        };
        let step = |from: i32, by: u32| from.wrapping_add((by >> 1) as i32 ^ -((by & 1) as i32));
        last = Input {
            time: last.time.checked_add(wait)?,
            action,
            x: step(last.x, across),
            y: step(last.y, down),
        };
        inputs.push(last);
    }
    Some(inputs)
}
