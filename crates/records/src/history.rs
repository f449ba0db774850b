//! Choosing, ordering and listing games.

use std::collections::BTreeMap;

use mineshaft_descent::RunRuleset;
use mineshaft_engine::log::Device;
use mineshaft_engine::ruleset::{Category, Mode};
use mineshaft_engine::variant::Variant;
use mineshaft_engine::verify::GameResult;
use mineshaft_formats::Date;

use crate::csv::{self, Value};
use crate::fingerprint;
use crate::summary::Summary;

/// `None` lets every game through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub category: Option<Category>,
    pub variant: Option<Variant>,
    pub no_guess: Option<bool>,
    pub imported: Option<bool>,
    /// One of the keys that [`players`] gives.
    pub player: Option<u64>,
    pub device: Option<Device>,
    pub flagged: Option<bool>,
    pub result: Option<GameResult>,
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
pub struct Sorting {
    pub column: Column,
    pub descending: bool,
}

impl Filter {
    /// Imported games may be anyone's, so statistics never mix them with the player's own. A filter
    /// on the result would make the win rate all or nothing. Nor are variants mixed: unless one is
    /// chosen, it is that of the latest game.
    pub fn for_statistics(self, games: &[Summary]) -> Self {
        let imported = self.imported.unwrap_or_else(|| games.iter().all(|game| game.imported));
        let filter = Self { imported: Some(imported), result: None, ..self };
        let latest =
            games.iter().rfind(|game| filter.admits(game)).map(|game| game.ruleset.variant());
        Self { variant: self.variant.or(latest), ..filter }
    }

    /// Lets go of a player or a variant that has no games left.
    pub fn for_games(mut self, games: &[Summary]) -> Self {
        self.variant.take_if(|variant| games.iter().all(|game| game.ruleset.variant() != *variant));
        let source = Self { player: self.player, ..Self::default() };
        let is_gone = self.player.is_some() && source.apply(games).next().is_none();
        if is_gone { Self { player: None, imported: None, ..self } } else { self }
    }

    pub(crate) fn apply(self, games: &[Summary]) -> impl Iterator<Item = &Summary> + Clone {
        games.iter().filter(move |game| self.admits(game))
    }

    #[inline]
    fn admits(&self, game: &Summary) -> bool {
        self.category.is_none_or(|category| category == game.ruleset.category())
            && self.variant.is_none_or(|variant| variant == game.ruleset.variant())
            && self.no_guess.is_none_or(|wanted| wanted == game.is_no_guess())
            && self.imported.is_none_or(|wanted| wanted == game.imported)
            && self.player.is_none_or(|player| player == fingerprint(game.player.as_bytes()))
            && self.device.is_none_or(|device| game.devices[device as usize])
            && self.flagged.is_none_or(|wanted| wanted == game.flagged)
            && self.result.is_none_or(|result| result == game.result)
    }
}

impl Sorting {
    /// The best or latest first, or the other way round if it is the order already.
    pub fn by(self, column: Column) -> Self {
        let descending =
            if column == self.column { !self.descending } else { column != Column::Time };
        Self { column, descending }
    }
}

/// Puts games in the order that the statistics expect: oldest first.
pub fn by_date(games: &mut [Summary]) {
    if !games.is_sorted_by_key(|game| game.date) {
        games.sort_by_cached_key(|game| game.date);
    }
}

/// Takes games [`by_date`], and gives their indices. Figures rank wins first, since a quick loss is
/// no fast time.
pub fn select(games: &[Summary], filter: Filter, sorting: Sorting) -> Vec<usize> {
    let mut chosen: Vec<usize> =
        (0..games.len()).filter(|&index| filter.admits(&games[index])).collect();
    let figure = |game: &Summary| match sorting.column {
        Column::Date => None,
        Column::Time => Some(game.time.into()),
        Column::Bbbv => Some(game.bbbv.into()),
        Column::Speed => game.bbbv_per_second(),
        Column::Efficiency => game.efficiency(),
    };
    if sorting.column != Column::Date {
        let signed = |value: f64| (value * if sorting.descending { -1e6 } else { 1e6 }) as i64;
        chosen.sort_by_cached_key(|&index| {
            (games[index].result != GameResult::Won, figure(&games[index]).map_or(i64::MAX, signed))
        });
    } else if sorting.descending {
        chosen.reverse();
    }
    chosen
}

/// The names in imported games, those with the most games first, each with a key for a filter.
pub fn players(games: &[Summary]) -> Vec<(u64, &str)> {
    let mut counts: BTreeMap<&str, u32> = BTreeMap::new();
    for game in games.iter().filter(|game| !game.player.is_empty()) {
        *counts.entry(&game.player).or_default() += 1;
    }
    let mut players: Vec<(&str, u32)> = counts.into_iter().collect();
    players.sort_by_key(|&(_, count)| !count);
    players.into_iter().map(|(name, _)| (fingerprint(name.as_bytes()), name)).collect()
}

/// The variants that have been played, the classic game first.
pub fn variants(games: &[Summary]) -> Vec<Variant> {
    let mut variants = Vec::new();
    for variant in games.iter().map(|game| game.ruleset.variant()) {
        if let Err(place) = variants.binary_search(&variant) {
            variants.insert(place, variant);
        }
    }
    variants
}

/// The games that the coach learns from, oldest first: the latest that were played unaided.
pub fn coached(games: &[Summary], most: usize) -> Vec<&Summary> {
    let filter = Filter { variant: None, ..Filter::default().for_statistics(games) };
    let is_telling = |game: &&Summary| {
        filter.admits(game)
            && !game.assisted
            && game.ruleset.mode() != Mode::Practice
            && game.clicks > 1
    };
    let mut latest: Vec<&Summary> = games.iter().rev().filter(is_telling).take(most).collect();
    latest.reverse();
    latest
}

type CsvColumn = (&'static str, fn(&Summary) -> Value);

const CSV: [CsvColumn; 27] = [
    ("date", |game| {
        Value::Text(
            Date::from_unix_ms(game.date as i64).map(|date| date.to_string()).unwrap_or_default(),
        )
    }),
    ("mode", |game| Value::Text(game.ruleset.mode().name().into())),
    ("width", |game| Value::Whole(game.ruleset.board().grid().width().into())),
    ("height", |game| Value::Whole(game.ruleset.board().grid().height().into())),
    ("mines", |game| Value::Whole(game.ruleset.board().mines().into())),
    ("no_guess", |game| Value::Switch(game.is_no_guess())),
    ("grade", |game| Value::Text(game.grade.map_or("", |grade| grade.name()).into())),
    ("daily", |game| {
        Value::Text(game.ruleset.day().map(crate::calendar::date).unwrap_or_default())
    }),
    ("result", |game| Value::Text(["won", "lost", "unfinished"][game.result as usize].into())),
    ("time_ms", |game| Value::Whole(game.time.into())),
    ("bbbv", |game| Value::Whole(game.bbbv.into())),
    ("solved_bbbv", |game| Value::Whole(game.solved_bbbv.into())),
    ("clicks", |game| Value::Whole(game.clicks.into())),
    ("bbbv_per_second", |game| Value::Real(game.bbbv_per_second())),
    ("ioe", |game| Value::Real(game.efficiency())),
    ("floors", |game| Value::Whole(game.floors.into())),
    ("score", |game| Value::Whole(game.score.into())),
    ("flags", |game| Value::Switch(game.flagged)),
    ("input", |game| {
        let used = Device::ALL.into_iter().filter(|&device| game.devices[device as usize]);
        Value::Text(used.map(Device::name).collect::<Vec<_>>().join(" "))
    }),
    ("assisted", |game| Value::Switch(game.assisted)),
    ("paused", |game| Value::Switch(game.paused)),
    ("imported", |game| Value::Switch(game.imported)),
    ("player", |game| Value::Text(game.player.clone())),
    ("grid", |game| Value::Text(game.ruleset.variant().grid.name().into())),
    ("rubble", |game| Value::Whole(game.ruleset.variant().rubble.percent().into())),
    ("guesses", |game| Value::Text(game.ruleset.variant().guesses.name().into())),
    ("strata", |game| Value::Switch(game.ruleset.has_strata())),
];

pub fn to_csv<'a>(games: impl Iterator<Item = &'a Summary>) -> String {
    let heading = csv::heading(CSV.map(|(name, _)| name));
    let rows = games.map(|game| csv::line(CSV.iter().map(|(_, field)| field(game))));
    [heading].into_iter().chain(rows).collect()
}
