//! The records. Each game is one item on the club, and a deletion is one too.

use std::cmp::Ordering;

use mineshaft_engine::log::GameId;
use mineshaft_engine::verify::GameResult;
use mineshaft_protocol::club::{Change, Cursor, LONGEST_BODY, Section};
use mineshaft_protocol::exchange::Step;
use mineshaft_records::record::Record;
use mineshaft_records::summary::Summary;

use crate::{Club, Fault};

/// A write takes games until it has this many bytes.
pub const BATCH_BYTES: usize = 512 << 10;

/// What one device, or the club, has of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameCopy {
    /// Each deletion adds one, and so does each import that brings the game back. The highest holds.
    pub generation: u32,
    /// The record. There is none in an odd generation.
    pub line: Option<String>,
}

pub struct Arrival {
    pub id: GameId,
    pub copy: GameCopy,
    /// `None` if the line cannot be read, or came from this device.
    pub summary: Option<Summary>,
}

/// A device's records. Each method is one transaction.
pub trait Records {
    /// `None` until it has [started over](Records::start_over) once.
    async fn cursor(&self) -> Result<Option<Cursor>, Fault>;

    /// Goes back to the first cursor, and takes every game and every deletion to be unsent.
    async fn start_over(&self) -> Result<(), Fault>;

    /// The club has these. Each replaces a copy that it [outranks](GameCopy::rank), and a game is unsent
    /// afterwards only if this device's copy is the higher. Gives whether the records changed.
    async fn take_in(&self, arrivals: Vec<Arrival>, cursor: Cursor) -> Result<bool, Fault>;

    /// A batch of those that [can be sent](GameCopy::can_be_sent). It holds only deletions while there are any,
    /// since they make room.
    async fn unsent(&self) -> Result<Vec<(GameId, GameCopy)>, Fault>;

    async fn count_unsent(&self) -> Result<u32, Fault>;
}

impl GameCopy {
    pub fn is_deleted(&self) -> bool {
        self.generation % 2 == 1
    }

    pub fn can_be_sent(&self) -> bool {
        self.line.as_ref().is_none_or(|line| line.len() < LONGEST_BODY - 16 && !line.contains('\0'))
    }

    /// Two copies differ if a saved game was ended on two devices.
    pub fn rank(&self, other: &Self) -> Ordering {
        let by_generation = self.generation.cmp(&other.generation);
        if by_generation.is_ne() || self.line == other.line {
            return by_generation;
        }
        let by_result = match (self.summary(), other.summary()) {
            (Some(own), Some(others)) => rank_results(&own, &others),
            (own, others) => own.is_some().cmp(&others.is_some()),
        };
        by_result.then_with(|| self.line.cmp(&other.line))
    }

    fn summary(&self) -> Option<Summary> {
        Some(Summary::of(&Record::from_line(self.line.as_ref()?).ok()?))
    }

    /// The stored format: the generation, and then a space and the record.
    fn to_body(&self) -> String {
        match &self.line {
            Some(line) => format!("{} {line}", self.generation),
            None => self.generation.to_string(),
        }
    }

    fn from_body(body: &str) -> Option<Self> {
        let (generation, line) =
            body.split_once(' ').map_or((body, None), |(first, line)| (first, Some(line)));
        let copy = Self { generation: generation.parse().ok()?, line: line.map(String::from) };
        (copy.is_deleted() == copy.line.is_none()).then_some(copy)
    }
}

/// At a daily the worse result holds. Otherwise a finished game holds over one that was left, a deeper run
/// over another, and a loss over a win, which may have profited from it.
fn rank_results(own: &Summary, other: &Summary) -> Ordering {
    if own.ruleset.day().is_some() {
        return other.merit().cmp(&own.merit());
    }
    let order = |game: &Summary| {
        (
            game.result != GameResult::Unfinished,
            game.floors,
            game.result == GameResult::Lost,
            game.solved_bbbv,
        )
    };
    order(own).cmp(&order(other))
}

/// Fetches one page or, once all are here, sends one batch. It can be broken off at any moment.
pub async fn step(club: &impl Club, records: &impl Records, is_first: bool) -> Result<Step, Fault> {
    let known = records.cursor().await?;
    let page = club.read(Section::Games, known.unwrap_or_default(), is_first).await?;
    if known.is_none() || page.starts_over {
        records.start_over().await?;
    }
    let mut step = Step { moved: page.items.len() as u32, usage: page.usage, ..Step::default() };
    if is_first {
        step.total = step.moved + page.rest + records.count_unsent().await?;
    }
    if known != Some(page.cursor) {
        let arrivals = page.items.into_iter().filter_map(|(name, body)| arrival(name, &body));
        step.has_changed_records = records.take_in(arrivals.collect(), page.cursor).await?;
    }
    if step.moved > 0 || !page.cursor.has_read_all() {
        return Ok(step);
    }
    let unsent = records.unsent().await?;
    if unsent.is_empty() {
        return Ok(Step { is_last: true, left_out: records.count_unsent().await?, ..step });
    }
    let change = |(id, copy): &(GameId, GameCopy)| Change {
        name: id.to_string(),
        kept: 0,
        text: copy.to_body(),
    };
    if let Some(cursor) =
        club.write(Section::Games, page.cursor, unsent.iter().map(change).collect()).await?
    {
        step.moved = unsent.len() as u32;
        let sent = unsent.into_iter().map(|(id, copy)| Arrival { id, copy, summary: None });
        records.take_in(sent.collect(), cursor).await?;
    }
    Ok(step)
}

fn arrival(name: String, body: &str) -> Option<Arrival> {
    let id = GameId::try_from(name).ok()?;
    let copy = GameCopy::from_body(body)?;
    Some(Arrival { id, summary: copy.summary().filter(|summary| summary.id == id), copy })
}
