//! The pointer's path, as bytes. docs/storage.md gives the layout.

use mineshaft_rules::{Action, Cell, Grid, GridKind, Input, MouseEvent, Recording};

/// A point on the board, in sixteenths of a cell from its top-left corner. Hexagons lie here as
/// bricks do: as squares, with the odd rows half a cell to the right.
pub type Spot = [i32; 2];

const CELL: i32 = Recording::CELL_SIZE as i32;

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
/// The step that each half of its second byte stands for.
const NIBBLES: [i8; 16] = [0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5, -6, 6, -7, 7, -8];
const ORIGIN: Input = Input { time: 0, action: ACTIONS[0], x: 0, y: 0 };

pub fn middle(kind: GridKind, cell: Cell) -> Spot {
    let [x, y] = [cell.x, cell.y].map(|along| along.min(Grid::MAX_SIDE) as i32 * CELL + CELL / 2);
    [x + row_start(kind, cell.y), y]
}

/// It may lie off the board.
pub fn cell_under(kind: GridKind, [x, y]: Spot) -> Cell {
    let along = |length: i32| length.div_euclid(CELL) as u32;
    Cell::new(along(x.saturating_sub(row_start(kind, along(y)))), along(y))
}

fn row_start(kind: GridKind, row: u32) -> i32 {
    if kind == GridKind::Hex && row % 2 == 1 { CELL / 2 } else { 0 }
}

/// Each input as its difference from the one before.
pub fn encode(inputs: &[Input]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut last = ORIGIN;
    for &input in inputs {
        let code = ACTIONS.iter().position(|&action| action == input.action).unwrap_or(0) as u8;
        let wait = input.time.wrapping_sub(last.time);
        let steps = [input.x.wrapping_sub(last.x), input.y.wrapping_sub(last.y)];
        match steps.map(|step| NIBBLES.iter().position(|&short| i32::from(short) == step)) {
            [Some(across), Some(down)] if code == 0 && wait < u32::from(SHORT) => {
                bytes.extend([SHORT | wait as u8, (across << 4 | down) as u8]);
            }
            _ => bytes = postcard::to_extend(&(code, wait, steps), bytes).unwrap_or_default(),
        }
        last = input;
    }
    bytes
}

/// Adds to `inputs`. `None` if the bytes are damaged.
pub fn decode(mut bytes: &[u8], inputs: &mut Vec<Input>) -> Option<()> {
    let mut last = ORIGIN;
    while let Some(&code) = bytes.split_off_first() {
        let (action, (wait, [across, down])) = if code >= SHORT {
            let both = usize::from(*bytes.split_off_first()?);
            let steps = [NIBBLES[both >> 4].into(), NIBBLES[both & 15].into()];
            (ACTIONS[0], (u32::from(code - SHORT), steps))
        } else {
            let numbers;
            (numbers, bytes) = postcard::take_from_bytes(bytes).ok()?;
            (*ACTIONS.get(usize::from(code))?, numbers)
        };
        let (x, y) = (last.x.wrapping_add(across), last.y.wrapping_add(down));
        last = Input { time: last.time.checked_add(wait)?, action, x, y };
        inputs.push(last);
    }
    Some(())
}
