//! Choosing, ordering and listing games.

use std::collections::BTreeMap;

use mineshaft_formats::Date;
use mineshaft_play::csv::{self, Field};
use mineshaft_play::save::{Device, Kind};
use mineshaft_play::settings::Level;

use crate::fingerprint;
use crate::index::{Ending, Entry};

const MAX_PLAYERS: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Board {
    Level(Level),
    Endless,
    Practice,
    Daily,
}

/// `None` lets every game through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub board: Option<Board>,
    pub no_guess: Option<bool>,
    pub imported: Option<bool>,
    /// One of the keys that [`players`] gives.
    pub player: Option<u64>,
    pub device: Option<Device>,
    pub flagged: Option<bool>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Date,
    Time,
    Bbbv,
    Speed,
    Efficiency,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    pub column: Column,
    pub descending: bool,
}

impl Board {
    pub fn of(entry: &Entry) -> Self {
        match entry.mode {
            _ if entry.daily.is_some() => Board::Daily,
            Kind::Classic => Board::Level(Level::of(entry.spec)),
            Kind::Endless => Board::Endless,
            Kind::Practice => Board::Practice,
        }
    }
}

impl Filter {
    /// Imported games may be anyone's, so statistics never mix them with the player's own. A filter
    /// on the result would make the win rate all or nothing.
    pub fn for_statistics(self, entries: &[Entry]) -> Self {
        let imported = self.imported.unwrap_or_else(|| entries.iter().all(|entry| entry.imported));
        Self { imported: Some(imported), ending: None, ..self }
    }

    pub(crate) fn apply(self, entries: &[Entry]) -> impl Iterator<Item = &Entry> + Clone {
        entries.iter().filter(move |entry| self.admits(entry))
    }

    #[inline]
    fn admits(&self, entry: &Entry) -> bool {
        self.board.is_none_or(|board| board == Board::of(entry))
            && self.no_guess.is_none_or(|wanted| wanted == entry.no_guess)
            && self.imported.is_none_or(|wanted| wanted == entry.imported)
            && self.player.is_none_or(|player| player == fingerprint(entry.player.as_bytes()))
            && self.device.is_none_or(|device| entry.input[device as usize])
            && self.flagged.is_none_or(|wanted| wanted == entry.flagged)
            && self.ending.is_none_or(|ending| ending == entry.ending)
    }
}

impl Order {
    /// The best or latest first, or the other way round if it is the order already.
    pub fn by(self, column: Column) -> Self {
        let descending =
            if column == self.column { !self.descending } else { column != Column::Time };
        Self { column, descending }
    }
}

/// Puts entries in the order that the statistics expect: oldest first.
pub fn by_date(entries: &mut [Entry]) {
    if !entries.is_sorted_by_key(|entry| entry.date) {
        entries.sort_by_cached_key(|entry| entry.date);
    }
}

/// Takes games [`by_date`], and gives their indices. Figures rank wins first, since a quick loss is
/// no fast time.
pub fn select(entries: &[Entry], filter: Filter, order: Order) -> Vec<usize> {
    let mut chosen: Vec<usize> =
        (0..entries.len()).filter(|&index| filter.admits(&entries[index])).collect();
    let figure = |entry: &Entry| match order.column {
        Column::Date => None,
        Column::Time => Some(entry.time.into()),
        Column::Bbbv => Some(entry.bbbv.into()),
        Column::Speed => entry.bbbv_per_second(),
        Column::Efficiency => entry.efficiency(),
    };
    if order.column != Column::Date {
        let signed = |value: f64| (value * if order.descending { -1e6 } else { 1e6 }) as i64;
        chosen.sort_by_cached_key(|&index| {
            (entries[index].ending != Ending::Won, figure(&entries[index]).map_or(i64::MAX, signed))
        });
    } else if order.descending {
        chosen.reverse();
    }
    chosen
}

/// The names in imported games, those with the most games first, each with a key for a filter.
pub fn players(entries: &[Entry]) -> Vec<(u64, &str)> {
    let mut counts: BTreeMap<&str, u32> = BTreeMap::new();
    for entry in entries.iter().filter(|entry| !entry.player.is_empty()) {
        *counts.entry(&entry.player).or_default() += 1;
    }
    let mut players: Vec<(&str, u32)> = counts.into_iter().collect();
    players.sort_by_key(|&(_, games)| !games);
    players
        .into_iter()
        .take(MAX_PLAYERS)
        .map(|(name, _)| (fingerprint(name.as_bytes()), name))
        .collect()
}

/// The games that the coach learns from, oldest first: the latest that were played unaided.
pub fn coached(entries: &[Entry]) -> Vec<&Entry> {
    let filter = Filter::default().for_statistics(entries);
    let is_telling = |entry: &&Entry| {
        filter.admits(entry) && !entry.assisted && entry.mode != Kind::Practice && entry.clicks > 1
    };
    let mut games: Vec<&Entry> =
        entries.iter().rev().filter(is_telling).take(mineshaft_coach::habits::GAMES).collect();
    games.reverse();
    games
}

type CsvColumn = (&'static str, fn(&Entry) -> Field);

const CSV: [CsvColumn; 23] = [
    ("date", |game| {
        Field::Text(
            Date::from_unix_ms(game.date as i64).map(|date| date.to_string()).unwrap_or_default(),
        )
    }),
    ("mode", |game| Field::Text(["classic", "endless", "practice"][game.mode as usize].into())),
    ("width", |game| Field::Whole(game.spec.grid().width().into())),
    ("height", |game| Field::Whole(game.spec.grid().height().into())),
    ("mines", |game| Field::Whole(game.spec.mines().into())),
    ("no_guess", |game| Field::Switch(game.no_guess)),
    ("grade", |game| {
        Field::Text(
            game.grade
                .map_or("", |grade| ["gentle", "standard", "hard", "evil"][grade as usize])
                .into(),
        )
    }),
    ("daily", |game| Field::Text(game.daily.map(crate::calendar::date).unwrap_or_default())),
    ("result", |game| Field::Text(["won", "lost", "unfinished"][game.ending as usize].into())),
    ("time_ms", |game| Field::Whole(game.time.into())),
    ("bbbv", |game| Field::Whole(game.bbbv.into())),
    ("solved_bbbv", |game| Field::Whole(game.solved_bbbv.into())),
    ("clicks", |game| Field::Whole(game.clicks.into())),
    ("bbbv_per_second", |game| Field::Real(game.bbbv_per_second())),
    ("ioe", |game| Field::Real(game.efficiency())),
    ("floors", |game| Field::Whole(game.floors.into())),
    ("score", |game| Field::Whole(game.score.into())),
    ("flags", |game| Field::Switch(game.flagged)),
    ("input", |game| {
        let used = Device::ALL.into_iter().filter(|&device| game.input[device as usize]);
        Field::Text(used.map(Device::name).collect::<Vec<_>>().join(" "))
    }),
    ("assisted", |game| Field::Switch(game.assisted)),
    ("paused", |game| Field::Switch(game.paused)),
    ("imported", |game| Field::Switch(game.imported)),
    ("player", |game| Field::Text(game.player.clone())),
];

/// It starts with a byte order mark, without which Excel garbles Chinese names.
pub fn to_csv<'a>(entries: impl Iterator<Item = &'a Entry>) -> String {
    let heading = csv::line(CSV.map(|(name, _)| Field::Text(name.into())));
    let rows = entries.map(|entry| csv::line(CSV.iter().map(|(_, field)| field(entry))));
    ["\u{feff}".into(), heading].into_iter().chain(rows).collect()
}
