//! A replay's figures, under the names that JSON and CSV share.

use std::path::{Path, PathBuf};

use mineshaft_coach::review::{Judgement, Review};
use mineshaft_formats::{Date, Format, Mode, Replay};
use mineshaft_records::csv::Value::{self, Real, Switch, Text, Whole};
use mineshaft_rules::{Figures, Rng, Status, Zini};
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::Args;
use crate::output;

pub struct Report {
    path: PathBuf,
    format: Format,
    /// Its place in the file, from 1.
    game: usize,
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
}

type Column = (&'static str, fn(&Report) -> Value);

const COLUMNS: [Column; 30] = [
    ("file", |game| Text(game.path.to_string_lossy().into())),
    ("format", |game| Text(game.format.extension().into())),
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
const LAST: [Column; 3] = [
    ("game", |game| Whole(game.game as u64)),
    ("assisted", |game| Switch(game.assisted)),
    ("no_guess", |game| Switch(game.no_guess)),
];

fn columns(with_random_zini: bool, with_review: bool) -> impl Iterator<Item = Column> {
    COLUMNS
        .into_iter()
        .chain(with_random_zini.then_some(RANDOM_ZINI))
        .chain(REVIEW.into_iter().filter(move |_| with_review))
        .chain(LAST)
}

pub fn keys(args: &Args) -> impl Iterator<Item = &'static str> {
    columns(args.random_zini.is_some(), args.review).map(|(key, _)| key)
}

impl Report {
    pub fn of(path: &Path, format: Format, game: usize, replay: Replay, args: &Args) -> Self {
        let zini = Zini::of(&replay.recording.layout);
        Self {
            path: path.into(),
            format,
            game,
            assisted: replay.assisted,
            no_guess: replay.mode == Mode::NoGuess,
            figures: replay.recording.figures(),
            zini: zini.greedy(),
            human_zini: zini.human(),
            review: args.review.then(|| Review::of(&replay.recording)),
            random_zini: args.random_zini.map(|runs| zini.random(runs, &mut Rng::new(0))),
            player: replay.player,
            program: replay.program,
            date: replay.date,
        }
    }

    /// For a terminal: the file, and which game of a series.
    pub fn name(&self) -> String {
        let file = output::printable(&self.path);
        if self.format == Format::Evfs { format!("{file} #{}", self.game) } else { file }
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
        if let Some(review) = &self.review {
            map.serialize_entry("moves", &super::review::moves(review))?;
            map.serialize_entry("pauses", &super::review::pauses(review))?;
        }
        map.end()
    }
}
