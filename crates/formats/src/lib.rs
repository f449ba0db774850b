//! The formats in which the Minesweeper community shares its replays, boards and positions.
//!
//! [`read`] tells a file's format from its content, and [`write()`] turns one into another.
//!
//! ```
//! use mineshaft_formats::{Content, Format, read, write};
//!
//! let file = b"Width: 2\nHeight: 1\nBoard:\n0*\nEvents:\n0.0 lc (8 8)\n0.1 lr (8 8)\n";
//! let (format, content) = read(file, None)?;
//! assert_eq!(format, Format::Rawvf);
//! if let Content::Replay(replay) = &content {
//!     assert_eq!(replay.recording.figures().solved_bbbv, 1);
//! }
//! assert_eq!(write(&content, Format::Link)?, b"?b=21&m=8\n");
//! # Ok::<(), mineshaft_formats::Error>(())
//! ```

#![warn(missing_docs)]

mod board;
mod bytes;
mod content;
mod date;
mod detect;
mod error;
mod format;
pub mod link;
mod mbf;
mod messages;
pub mod mine;
mod name;
mod replay;
mod text;

pub use content::{Content, Mode, Replay, SeriesGame};
pub use date::Date;
pub use detect::read;
pub use error::{Error, Place};
pub use format::{Format, write};

/// The longest file that [`read`] accepts.
pub const MAX_BYTES: usize = 64 << 20;

/// The most inputs that a replay may hold.
pub const MAX_INPUTS: usize = 12_000_000;

/// For the names of files in an archive, which come in the same old code pages as players' names.
#[doc(hidden)]
pub fn decode_name(bytes: &[u8]) -> String {
    name::decode(bytes)
}
