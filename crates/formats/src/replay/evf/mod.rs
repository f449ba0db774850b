//! EVF, from Metasweeper.

mod read;
mod write;

pub use self::read::{has_header, read};
pub use self::write::write;

// Bits of the summary byte.
const WON: u8 = 0x80;
const OFFICIAL: u8 = 0x40;
const FAIR: u8 = 0x20;
const NO_FLAGS: u8 = 0x10;
const CONVERTED: u8 = 0x08;

/// A bit of the settings byte. The specification has it the other way round, but no program does.
const QUESTION_MARKS: u8 = 0x80;

const EARLY_FLAG: u8 = 8;
const END: u8 = 0;
/// In version 4 it is a pause; before that, an end with no checksum.
const PAUSE: u8 = 255;
