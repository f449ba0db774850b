//! Picks the message for a value.

use std::borrow::Cow;

use mineshaft_formats::link::LinkError;
use mineshaft_play::Millis;
use mineshaft_play::face::Face;
use mineshaft_play::settings::Level;
use mineshaft_play::store::Fault;
use mineshaft_rules::{BoardError, Grid, Spec};
use mineshaft_text::Lang;

use crate::app::Notice;

/// A message that needs no arguments, to be put into the language of the moment.
pub type Message = fn(Lang) -> &'static str;

pub fn level(level: Level) -> Message {
    match level {
        Level::Easy => Lang::level_easy,
        Level::Normal => Lang::level_normal,
        Level::Hard => Lang::level_hard,
        Level::Tournament => Lang::level_tournament,
        Level::Custom => Lang::level_custom,
    }
}

pub fn board(lang: Lang, spec: Spec) -> String {
    lang.board_size(spec.grid().width(), spec.grid().height(), spec.mines())
}

pub fn face(lang: Lang, face: Face) -> Cow<'static, str> {
    Cow::Borrowed(match face {
        Face::Covered => lang.cell_covered(),
        Face::Flag => lang.cell_flag(),
        Face::WrongFlag => lang.cell_wrong_flag(),
        Face::Question => lang.cell_question(),
        Face::Open(0) => lang.cell_empty(),
        Face::Open(number) => &"012345678"[usize::from(number)..][..1],
        Face::Mine => lang.cell_mine(),
        Face::Exploded => lang.cell_exploded(),
        Face::Stairs(number) => {
            return lang.cell_stairs(self::face(lang, Face::Open(number))).into();
        }
    })
}

pub fn board_error(lang: Lang, error: BoardError) -> String {
    match error {
        BoardError::Width(_) => lang.bad_width(Grid::MAX_SIDE),
        BoardError::Height(_) => lang.bad_height(Grid::MAX_SIDE),
        BoardError::TooManyMines { grid, .. } => {
            lang.bad_mines(grid.width(), grid.height(), grid.max_mines())
        }
        _ => lang.bad_link_mine().into(),
    }
}

pub fn notice(lang: Lang, notice: Notice) -> String {
    match notice {
        Notice::Storage(Fault::Unreadable) => lang.storage_unreadable().into(),
        Notice::Storage(Fault::CannotWrite) => lang.storage_full().into(),
        Notice::BadLink(error) => lang.bad_link(match error {
            LinkError::Board(error) => board_error(lang, error),
            LinkError::Character(character) => lang.bad_link_character(character),
            LinkError::Length { grid, expected, found } => {
                lang.bad_link_length(grid.width(), grid.height(), expected, found)
            }
            _ => lang.bad_link_size(Grid::MAX_SIDE),
        }),
    }
}

pub fn exact_time(lang: Lang, time: Millis) -> String {
    lang.seconds(format!("{}.{:03}", time / 1000, time % 1000))
}

/// `12,345`, which both languages read alike.
pub fn grouped(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}
