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

/// The mines, and then the silent cells if there are any.
pub fn pack_layout(layout: &Layout) -> Vec<u8> {
    let grid = layout.grid();
    let mut bits = pack(grid, layout.mines());
    if layout.has_silent_cells() {
        bits.extend(pack(grid, grid.cells().filter(|&cell| layout.is_silent(cell))));
    }
    bits
}

pub fn unpack_layout(grid: Grid, bits: &[u8]) -> Option<Layout> {
    let (mines, silent) = bits.split_at_checked(grid.area().div_ceil(8) as usize)?;
    let mut layout = Layout::new(grid, unpack(grid, mines)?).ok()?;
    if !silent.is_empty() {
        for cell in unpack(grid, silent)? {
            (grid.contains(cell) && !layout.is_mine(cell)).then(|| layout.silence(cell))?;
        }
    }
    Some(layout)
}

/// Unpadded base 64.
pub fn to_text(bytes: &[u8]) -> String {
    BASE64.encode(bytes)
}

pub fn from_text(text: &str) -> Option<Vec<u8>> {
    BASE64.decode(text).ok()
}
