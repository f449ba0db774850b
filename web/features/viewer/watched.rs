//! The game in the viewer. Session storage keeps it, so that a reload finds it again.

use std::rc::Rc;

use mineshaft_records::record::{self, Record};
use mineshaft_shell::remembered::{recall, recall_value, remember, remember_value};

use crate::common::destinations::Opening;

const GAME: &str = "mineshaft.watched";
const PLACE: &str = "mineshaft.watched.place";

/// The game in the viewer, and where the viewer left off.
#[derive(Clone)]
pub struct Watched {
    pub record: Rc<Record>,
    pub is_kept: bool,
    pub floor: usize,
    pub time: Option<i64>,
    /// It is to open on the move that lost.
    pub shows_loss: bool,
}

impl Watched {
    pub fn open(record: Record, opening: Opening) -> Self {
        remember(GAME, &record::to_line(&record.log));
        let watched = Self::new(record, opening);
        watched.remember_place();
        watched
    }

    pub fn recall() -> Option<Self> {
        let record = Record::from_line(&recall(GAME)?).ok()?;
        let opening = if record.log.imported.is_some() { Opening::File } else { Opening::Kept };
        Some(Self::new(record, opening).at_remembered_place())
    }

    pub fn remember_place(&self) {
        remember_value(PLACE, &(self.is_kept, self.floor, self.time, self.shows_loss));
    }

    fn at_remembered_place(self) -> Self {
        match recall_value(PLACE) {
            Some((is_kept, floor, time, shows_loss)) if floor < self.record.game.floors.len() => {
                Self { is_kept, floor, time, shows_loss, ..self }
            }
            _ => self,
        }
    }

    fn new(record: Record, opening: Opening) -> Self {
        let is_from_start = matches!(opening, Opening::File | Opening::Kept);
        Self {
            floor: if is_from_start { 0 } else { record.game.floors.len() - 1 },
            record: Rc::new(record),
            is_kept: opening != Opening::File,
            time: None,
            shows_loss: opening == Opening::Loss,
        }
    }
}
