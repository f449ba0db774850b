//! The player's daily results. They follow from the records, where the earliest try counts.

use std::collections::BTreeMap;

use mineshaft_formats::Date;
use mineshaft_play::daily::{DAY, Daily, Day};
use mineshaft_play::save::Kind;
use mineshaft_text::Lang;

use crate::index::{Ending, Entry};
use crate::wording;

pub struct Calendar(BTreeMap<(Day, bool), Entry>);

impl Calendar {
    pub fn of<'a>(entries: impl Iterator<Item = &'a Entry>) -> Self {
        let mut first_tries = BTreeMap::new();
        for (day, entry) in entries.filter_map(|entry| Some((entry.daily?, entry))) {
            let first = first_tries
                .entry((day, entry.mode == Kind::Endless))
                .or_insert_with(|| entry.clone());
            if entry.date < first.date {
                *first = entry.clone();
            }
        }
        Self(first_tries)
    }

    pub fn first_try(&self, daily: Daily) -> Option<&Entry> {
        self.0.get(&(daily.day, daily.endless))
    }

    /// Days in a row whose board was won at the first try, on the day. Today may be yet to come.
    pub fn streak(&self, today: Day) -> u32 {
        let is_open = self
            .first_try(Daily { day: today, endless: false })
            .is_none_or(|game| game.ending == Ending::Unfinished);
        (0..=today).rev().skip(usize::from(is_open)).take_while(|&day| self.counts(day)).count()
            as u32
    }

    pub fn best_streak(&self) -> u32 {
        let ends = self
            .0
            .keys()
            .filter(|&&(day, _)| self.counts(day) && !self.counts(day.saturating_add(1)));
        ends.map(|&(day, _)| self.streak(day)).max().unwrap_or(0)
    }

    /// A few lines that tell nothing of the board. `None` if the day has not been played.
    pub fn share(&self, day: Day, lang: Lang) -> Option<String> {
        let results = [false, true].into_iter().filter_map(|endless| {
            let name = if endless { lang.daily_run() } else { lang.daily_board() };
            Some(lang.name_and_value(name, result(self.first_try(Daily { day, endless })?, lang)))
        });
        let mut lines: Vec<String> =
            [lang.daily_share_heading(date(day))].into_iter().chain(results).collect();
        lines.extend(
            self.counts(day).then(|| lang.name_and_value(lang.daily_streak(), self.streak(day))),
        );
        (lines.len() > 1).then(|| lines.join("\n"))
    }

    fn counts(&self, day: Day) -> bool {
        let game = self.first_try(Daily { day, endless: false });
        game.is_some_and(|game| game.ending == Ending::Won && game.date / DAY == u64::from(day))
    }
}

pub fn result(game: &Entry, lang: Lang) -> String {
    let cleared = wording::percent(Some(f64::from(game.solved_bbbv) / f64::from(game.bbbv.max(1))));
    let result = match game.ending {
        _ if game.mode == Kind::Endless => lang.floor_number(game.floors),
        Ending::Won => lang.daily_won(lang.seconds(wording::seconds(game.time))),
        Ending::Lost => lang.daily_lost(cleared),
        Ending::Unfinished => lang.daily_unfinished(cleared),
    };
    if game.assisted { format!("{result} · {}", lang.assisted()) } else { result }
}

/// `2026-12-25`.
pub fn date(day: Day) -> String {
    Date::from_unix_ms((u64::from(day) * DAY) as i64)
        .map(|date| date.to_string()[..10].into())
        .unwrap_or_default()
}

/// The days of the month that `day` is in.
pub fn month(day: Day) -> std::ops::Range<Day> {
    let number = |day: Day| date(day).get(8..).and_then(|number| number.parse().ok()).unwrap_or(1);
    let first = day + 1 - number(day);
    first..first + 32 - number(first + 31)
}
