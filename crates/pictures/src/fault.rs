//! Why a picture gives no position.

use mineshaft_text::Lang;

use crate::messages::Messages;
use crate::picture::{MAX_BYTES, MOST_MEGAPIXELS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    UnknownFormat,
    Damaged,
    TooLarge { megapixels: u64 },
    FileTooLarge,
    NoBoard,
    Hexagons,
    Skewed,
}

impl Fault {
    pub fn explain(self, lang: Lang) -> String {
        match self {
            Fault::UnknownFormat => lang.picture_unknown_format().into(),
            Fault::Damaged => lang.picture_damaged().into(),
            Fault::TooLarge { megapixels } => lang.picture_too_large(megapixels, MOST_MEGAPIXELS),
            Fault::FileTooLarge => lang.picture_file_too_large(MAX_BYTES >> 20),
            Fault::NoBoard => lang.picture_no_board().into(),
            Fault::Hexagons => lang.picture_hexagons().into(),
            Fault::Skewed => lang.picture_skewed().into(),
        }
    }
}
