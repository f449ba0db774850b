//! A replay's figures, under the names that JSON and CSV share.

use anyhow::{Result, bail};
use mineshaft_coach::review::{Judgement, Review};
use mineshaft_formats::{Content, Date, Mode};
use mineshaft_records::community;
use mineshaft_records::csv::Value::{self, Real, Switch, Text, Whole};
use mineshaft_rules::{Figures, Rng, Status, Zini};
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::details::Details;
use super::review;
use crate::files::{Item, Kind};

/// What is worked out only on request.
#[derive(Clone, Copy, Default)]
pub struct Extras {
    pub review: bool,
    /// The number of runs.
    pub random_zini: Option<u32>,
    pub details: bool,
}

pub struct Report {
    pub file: String,
    pub kind: Kind,
    /// Its place in the file, from 1.
    pub game: usize,
    /// The name of its file, in a zip.
    pub entry: Option<String>,
    floor: Option<usize>,
    pub known_board: bool,
    assisted: bool,
    no_guess: bool,
    pub player: String,
    program: String,
    date: Option<Date>,
    pub figures: Figures,
    pub zini: u32,
    human_zini: u32,
    pub random_zini: Option<u32>,
    pub review: Option<Review>,
    pub details: Option<Details>,
}

type Column = (&'static str, fn(&Report) -> Value);

const COLUMNS: [Column; 30] = [
    ("file", |game| Text(game.file.clone())),
    ("format", |game| Text(game.kind.extension().into())),
    ("player", |game| Text(game.player.clone())),
    ("program", |game| Text(game.program.clone())),
    ("date", |game| Text(game.date.map(|date| date.to_string()).unwrap_or_default())),
    ("width", |game| Whole(game.figures.spec.grid().width().into())),
    ("height", |game| Whole(game.figures.spec.grid().height().into())),
    ("mines", |game| Whole(game.figures.spec.mines().into())),
    ("won", |game| Switch(game.figures.status == Status::Won)),
    ("result", |game| Text(game.result().into())),
    ("time_ms", |game| Whole(game.figures.time.into())),
    ("bbbv", |game| Whole(game.figures.bbbv.into())),
    ("solved_bbbv", |game| Whole(game.figures.solved_bbbv.into())),
    ("left", |game| Whole(game.figures.clicks.left.into())),
    ("right", |game| Whole(game.figures.clicks.right.into())),
    ("double", |game| Whole(game.figures.clicks.double.into())),
    ("openings", |game| Whole(game.figures.openings.into())),
    ("islands", |game| Whole(game.figures.islands.into())),
    ("effective_clicks", |game| Whole(game.figures.effective_clicks.into())),
    ("bbbv_per_second", |game| Real(game.figures.bbbv_per_second())),
    ("ioe", |game| Real(game.figures.efficiency())),
    ("correctness", |game| Real(game.figures.correctness())),
    ("throughput", |game| Real(game.figures.throughput())),
    ("estimated_seconds", |game| Real(game.figures.estimated_seconds())),
    ("rqp", |game| Real(game.figures.rqp())),
    ("qg", |game| Real(game.figures.qg())),
    ("stnb", |game| Real(game.figures.stnb())),
    ("path", |game| Real(Some(game.figures.path))),
    ("zini", |game| Whole(game.zini.into())),
    ("human_zini", |game| Whole(game.human_zini.into())),
];

const RANDOM_ZINI: Column = ("random_zini", |game| Whole(game.random_zini.unwrap_or(0).into()));

const REVIEW: [Column; 3] = [
    ("loss_cause", |game| {
        Text(game.review.as_ref().and_then(Review::loss).map_or("", Judgement::cause_key).into())
    }),
    ("accuracy", |game| Real(game.review.as_ref().and_then(Review::accuracy))),
    ("survival", |game| Real(game.review.as_ref().map(Review::survival))),
];

/// They come last, so that every other column of a CSV table keeps its place.
const LAST: [Column; 8] = [
    ("game", |game| Whole(game.game as u64)),
    ("assisted", |game| Switch(game.assisted)),
    ("no_guess", |game| Switch(game.no_guess)),
    // A table's reader cannot parse a column in which only some dates have a zone.
    ("played_at", |game| {
        let in_utc = game.date.and_then(|date| Date::from_unix_ms(date.unix_ms()));
        Text(in_utc.map(|date| date.to_string()).unwrap_or_default())
    }),
    ("grid", |game| Text(game.figures.spec.grid().kind().name().into())),
    ("floor", |game| game.floor.map_or(Real(None), |floor| Whole(floor as u64))),
    ("known_board", |game| Switch(game.known_board)),
    ("entry", |game| Text(game.entry.clone().unwrap_or_default())),
];

fn columns(with_random_zini: bool, with_review: bool) -> impl Iterator<Item = Column> {
    COLUMNS
        .into_iter()
        .chain(with_random_zini.then_some(RANDOM_ZINI))
        .chain(REVIEW.into_iter().filter(move |_| with_review))
        .chain(LAST)
}

pub fn keys(extras: Extras) -> impl Iterator<Item = &'static str> {
    columns(extras.random_zini.is_some(), extras.review).map(|(key, _)| key)
}

impl Report {
    pub fn of(file: &str, game: usize, item: Item, extras: Extras) -> Result<Self> {
        let kind = item.kind;
        let replay = match (item.content, kind) {
            (Content::Replay(replay), _) => replay,
            (_, Kind::Community(format)) => {
                bail!("{format}: a board or position has no moves to replay")
            }
            _ => bail!("a board or position has no moves to replay"),
        };
        let rule = community::guess_rule(replay.mode);
        let zini = Zini::of(&replay.recording.layout);
        Ok(Self {
            file: file.into(),
            kind,
            game,
            entry: item.entry,
            floor: item.floor,
            known_board: replay.mode == Mode::KnownBoard,
            assisted: replay.assisted,
            no_guess: replay.mode == Mode::NoGuess,
            figures: replay.recording.figures(),
            zini: zini.greedy(),
            human_zini: zini.human(),
            review: extras.review.then(|| Review::of(&replay.recording).under(rule)),
            random_zini: extras.random_zini.map(|runs| zini.random(runs, &mut Rng::new(0))),
            details: extras.details.then(|| Details::of(&replay.recording)),
            player: replay.player,
            program: replay.program,
            date: replay.date,
        })
    }

    pub fn result(&self) -> &'static str {
        match self.figures.status {
            Status::Won => "won",
            Status::Lost => "lost",
            Status::Ready | Status::Playing => "unfinished",
        }
    }

    pub fn fields(&self) -> impl Iterator<Item = (&'static str, Value)> {
        columns(self.random_zini.is_some(), self.review.is_some())
            .map(|(key, read)| (key, read(self)))
    }
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        for (key, field) in self.fields() {
            match field {
                Text(text) => map.serialize_entry(key, &Some(text).filter(|text| !text.is_empty())),
                Whole(number) => map.serialize_entry(key, &number),
                Real(number) => map.serialize_entry(key, &number),
                Switch(on) => map.serialize_entry(key, &on),
            }?;
        }
        if let Some(Details { layout, cell_size, events, .. }) = &self.details {
            map.serialize_entry("layout", layout)?;
            map.serialize_entry("cell_size", cell_size)?;
            map.serialize_entry("events", events)?;
        }
        let clicks = self.details.as_ref().map(|details| &details.moves[..]);
        if let Some(review) = &self.review {
            map.serialize_entry("moves", &review::moves(review, clicks))?;
            map.serialize_entry("pauses", &review::pauses(review))?;
        } else if let Some(clicks) = clicks {
            map.serialize_entry("moves", clicks)?;
        }
        map.end()
    }
}
