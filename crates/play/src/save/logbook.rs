//! A game's lines apart from storage, and playing them through the rules.

use serde::{Deserialize, Serialize};

use super::lines::{self, Line};
use super::{Kind, changes_board};
use crate::Millis;
use crate::progress::{Act, Event, Mode, Progress};
use crate::settings::StoredSpec;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Logbook {
    pub id: u32,
    pub mode: Kind,
    pub board: StoredSpec,
    pub chunks: Vec<String>,
}

/// Is shown each line, with its time, the events that it caused, and the game after it.
pub type Witness<'a> = &'a mut dyn FnMut(Millis, Line, &[Event], &Progress);

impl Logbook {
    /// The game at its last line, and that line's time. `None` if any line does not fit.
    pub fn replay(&self, witness: Witness) -> Option<(Progress, Millis)> {
        let (spec, mut lines) =
            (self.board.0, self.chunks.iter().flat_map(|chunk| chunk.split_inclusive('\n')));
        let mut progress = Progress::new(match self.mode {
            Kind::Classic => Mode::Classic(spec),
            Kind::Endless => Mode::Endless(spec),
            Kind::Practice => Mode::Practice(lines::read_layout(lines.next()?, spec)?),
        });
        let mut time = 0;
        for text in lines {
            let line;
            (time, line) = lines::read(text).filter(|&(at, _)| at >= time)?;
            let events = match &line {
                Line::Act(act @ Act::Move(_)) => {
                    progress.apply(act, time).filter(|events| changes_board(events))?
                }
                Line::Act(act) => progress.apply(act, time)?,
                Line::Note(_) => Vec::new(),
            };
            witness(time, line, &events, &progress);
        }
        Some((progress, time))
    }
}
