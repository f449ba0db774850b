//! Sets of cells as they are stored: a bit for each cell, row by row, low bit first.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD as BASE64;
use mineshaft_rules::{Cell, Grid, Layout};

pub fn pack(grid: Grid, cells: impl Iterator<Item = Cell>) -> Vec<u8> {
    let mut bits = vec![0; grid.area().div_ceil(8) as usize];
    for index in cells.map(|cell| grid.index(cell)) {
        bits[index / 8] |= 1 << (index % 8);
    }
    bits
}

/// `None` if the length does not fit the grid. Stray bits at the end give cells off the board.
pub fn unpack(grid: Grid, bits: &[u8]) -> Option<impl Iterator<Item = Cell>> {
    let bytes = (0..bits.len()).filter(|&byte| bits[byte] != 0);
    let indices = bytes
        .flat_map(|byte| byte * 8..byte * 8 + 8)
        .filter(|index| bits[index / 8] >> (index % 8) & 1 == 1);
    (bits.len() == grid.area().div_ceil(8) as usize)
        .then(|| indices.map(move |index| grid.cell(index)))
}

pub fn pack_mines(layout: &Layout) -> Vec<u8> {
    pack(layout.grid(), layout.mines())
}

pub fn unpack_mines(grid: Grid, bits: &[u8]) -> Option<Layout> {
    Layout::new(grid, unpack(grid, bits)?).ok()
}

/// Unpadded base 64.
pub fn to_text(bytes: &[u8]) -> String {
    BASE64.encode(bytes)
}

pub fn from_text(text: &str) -> Option<Vec<u8>> {
    BASE64.decode(text).ok()
}
