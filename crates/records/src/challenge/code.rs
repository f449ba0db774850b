//! A challenge as the text in its link. docs/storage.md gives the layout.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use mineshaft_engine::bitmap;
use mineshaft_engine::board::PackedSpec;
use serde::{Deserialize, Serialize};

use super::{Challenge, clean_name};

const VERSION: u8 = 1;
/// In characters. No longer code is read.
pub const LONGEST_CODE: usize = 30_000;
/// Times are rounded to the first of these many milliseconds that keeps the code this short, which
/// leaves 150 of a link's 2,000 characters for the address.
const UNITS: [u32; 5] = [10, 50, 250, 1_000, 5_000];
const SHORT_CODE: usize = 1_850;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    TooLong,
    Damaged,
    Newer,
    /// It is whole, but its moves are no game on its board.
    Impossible,
}

/// The order of the fields is the format.
#[derive(Serialize, Deserialize)]
struct Packed {
    name: String,
    board: PackedSpec,
    mines: Vec<u8>,
    start: u32,
    is_won: bool,
    is_aided: bool,
    unit: u32,
    /// What rounding took from the last move's time.
    rest: u32,
    /// Each is a cell's index, plus the board's area times the units since the move before.
    moves: Vec<u64>,
}

impl Challenge {
    pub fn to_code(&self) -> String {
        let mut codes = UNITS.into_iter().map(|unit| self.code_in(unit));
        codes.find(|code| code.len() <= SHORT_CODE).unwrap_or_else(|| self.code_in(UNITS[0]))
    }

    /// Line breaks, spaces and punctuation that a message has added are ignored.
    pub fn from_code(code: &str) -> Result<Self, Fault> {
        if code.len() > LONGEST_CODE {
            return Err(Fault::TooLong);
        }
        let code = code
            .replace(|symbol: char| !symbol.is_ascii_alphanumeric() && !"-_".contains(symbol), "");
        let bytes = BASE64.decode(code).map_err(|_| Fault::Damaged)?;
        let sound = bytes.split_last_chunk().filter(|(body, stated)| checksum(body) == **stated);
        match sound.and_then(|(body, _)| body.split_first()).ok_or(Fault::Damaged)? {
            (&VERSION, body) => {
                postcard::from_bytes(body).ok().and_then(unpack).ok_or(Fault::Impossible)
            }
            _ => Err(Fault::Newer),
        }
    }

    fn code_in(&self, unit: u32) -> String {
        let grid = self.layout.grid();
        let mut before = 0;
        let moves = self.moves.iter().map(|&(time, cell)| {
            let wait = (time / unit).saturating_sub(before);
            before += wait;
            u64::from(wait) * u64::from(grid.area()) + grid.index(cell) as u64
        });
        let packed = Packed {
            name: self.name.clone(),
            board: PackedSpec::of(self.spec()),
            mines: bitmap::pack_layout(&self.layout),
            start: grid.index(self.start) as u32,
            is_won: self.is_won,
            is_aided: self.is_aided,
            unit,
            rest: self.time() % unit,
            moves: moves.collect(),
        };
        let mut bytes = postcard::to_extend(&packed, vec![VERSION]).unwrap_or_default();
        bytes.extend(checksum(&bytes));
        BASE64.encode(bytes)
    }
}

fn unpack(packed: Packed) -> Option<Challenge> {
    let Packed { name, board, mines, start, is_won, is_aided, unit, rest, moves } = packed;
    let spec = board.try_unpack().filter(|spec| start < spec.grid().area() && rest < unit)?;
    let grid = spec.grid();
    let mut time = 0_u32;
    let layout = bitmap::unpack_layout(grid, &mines).filter(|layout| layout.spec() == spec)?;
    let read = |number: u64| {
        let wait = u32::try_from(number / u64::from(grid.area())).ok()?;
        time = time.checked_add(wait.checked_mul(unit)?)?;
        Some((time, grid.cell((number % u64::from(grid.area())) as usize)))
    };
    let mut moves: Vec<_> = moves.into_iter().map(read).collect::<Option<_>>()?;
    moves.last_mut()?.0 = time.checked_add(rest)?;
    let start = grid.cell(start as usize);
    Challenge { name: clean_name(&name), layout, start, moves, is_won, is_aided }.checked()
}

/// FNV-1a.
fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mix = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    bytes.iter().fold(0x811c_9dc5, mix).to_le_bytes()
}
