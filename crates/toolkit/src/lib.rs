//! What the commands and the Python and JavaScript packages share, so that all take the same names and
//! give the same keys. This crate is internal to Mineshaft.

pub mod archive;
pub mod array;
pub mod board_line;
pub mod dealing;
pub mod files;
pub mod folders;
pub mod names;
pub mod playing;
pub mod report;

/// A cell as JSON holds it.
pub type Place = [u32; 2];

pub fn place(cell: mineshaft_rules::Cell) -> Place {
    [cell.x, cell.y]
}
