//! The player's daily results. They follow from the records, where the first try counts.

use std::collections::BTreeMap;

use mineshaft_descent::RunRuleset;
use mineshaft_engine::daily::{self, DAY, Day};
use mineshaft_engine::log::GameId;
use mineshaft_engine::ruleset::{Mode, Ruleset};
use mineshaft_engine::verify::GameResult;
use mineshaft_text::Lang;
use serde::{Deserialize, Serialize};
use time::{Date, Duration, UtcDateTime};

use crate::messages::Messages;
use crate::summary::{Attempt, Summary};
use crate::tries::Tries;
use crate::{medals, version_1, wording};

pub struct Calendar {
    first_tries: BTreeMap<(Day, Mode), Summary>,
    /// The games that are saved, and can go on.
    under_way: Vec<GameId>,
    tries: Tries,
}

/// How the daily board stood on one day. The title keeps it, so that it need not open the records.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Streak {
    pub day: Day,
    pub is_done: bool,
    pub days: u32,
}

impl Streak {
    /// As it stands on a later day, if no daily has been played since.
    pub fn on(self, today: Day) -> Self {
        let goes_on = self.is_done && today.checked_sub(self.day) == Some(1);
        if today == self.day {
            return self;
        }
        Self { day: today, is_done: false, days: if goes_on { self.days } else { 0 } }
    }
}

impl Calendar {
    pub fn of(recorded: &[Summary], saved: &[Summary], tries: Tries) -> Self {
        let mut dailies: BTreeMap<_, Vec<&Summary>> = BTreeMap::new();
        for game in recorded.iter().chain(saved).filter(|game| !game.imported) {
            if let Some(day) = game.ruleset.day() {
                dailies.entry((day, game.ruleset.mode())).or_default().push(game);
            }
        }
        let first_tries = dailies.into_iter().filter_map(|(key, games)| {
            Some((key, first_try(&games, tries.deleted(games[0].ruleset))?.clone()))
        });
        let first_tries = first_tries.collect();
        Self { first_tries, under_way: saved.iter().map(|game| game.id).collect(), tries }
    }

    /// `None` also if it was deleted.
    pub fn first_try(&self, daily: Ruleset) -> Option<&Summary> {
        self.first_tries.get(&(daily.day()?, daily.mode()))
    }

    pub fn is_tried(&self, daily: Ruleset) -> bool {
        self.first_try(daily).is_some() || self.tries.deleted(daily).is_some()
    }

    /// Whether its first try is still to be played, or to be finished.
    fn is_open(&self, daily: Ruleset) -> bool {
        let goes_on = |game: &Summary| self.under_way.contains(&game.id);
        !self.is_tried(daily) || self.first_try(daily).is_some_and(goes_on)
    }

    /// Days in a row whose board was won at the first try, on the day. Today may be yet to come. A win
    /// with hints or odds adds nothing, but does not end the streak.
    pub fn streak(&self, today: Day) -> u32 {
        let is_open = self.is_open(Ruleset::daily_board(today));
        let days = (0..=today).rev().skip(usize::from(is_open));
        let wins = days.map_while(|day| self.win(day));
        wins.filter(|game| !game.assisted || version_1::excuses_aids(game)).count() as u32
    }

    pub fn standing(&self, today: Day) -> Streak {
        let is_done = !self.is_open(Ruleset::daily_board(today));
        Streak { day: today, is_done, days: self.streak(today) }
    }

    pub fn best_streak(&self) -> u32 {
        let is_end =
            |day: &Day| self.win(*day).is_some() && self.win(day.saturating_add(1)).is_none();
        self.first_tries
            .keys()
            .map(|&(day, _)| day)
            .filter(is_end)
            .map(|day| self.streak(day))
            .max()
            .unwrap_or(0)
    }

    /// A few lines that tell nothing of the board. `None` if the day has not been played.
    pub fn share(&self, day: Day, lang: Lang) -> Option<String> {
        let results = [Ruleset::daily_board(day), mineshaft_descent::ruleset::daily(day)]
            .into_iter()
            .filter_map(|daily| {
                Some(lang.name_and_value(name(daily, lang), result(self.first_try(daily)?, lang)))
            });
        let mut lines: Vec<String> = [lang.daily_share_heading(daily::number(day), date(day))]
            .into_iter()
            .chain(results)
            .collect();
        lines.extend(
            self.win(day).map(|_| lang.name_and_value(lang.daily_streak(), self.streak(day))),
        );
        (lines.len() > 1).then(|| lines.join("\n"))
    }

    fn win(&self, day: Day) -> Option<&Summary> {
        let game = self.first_try(Ruleset::daily_board(day));
        game.filter(|game| game.result == GameResult::Won && game.date / DAY == u64::from(day))
    }
}

/// The one that counts, of all tries at a daily. If several devices each took theirs for the first, the
/// worst counts, so their clocks do not matter. `deleted` is when the earliest deleted one began.
pub fn first_try<'a>(
    tries: &[&'a Summary],
    deleted: Option<mineshaft_engine::Date>,
) -> Option<&'a Summary> {
    let of_kind = |attempt| tries.iter().copied().filter(move |game| game.attempt == attempt);
    let earliest = |attempt| of_kind(attempt).min_by_key(|game| game.date);
    let firsts = of_kind(Attempt::First).chain(earliest(Attempt::Unstated));
    let first = firsts.min_by_key(|game| game.merit()).or_else(|| earliest(Attempt::Later))?;
    let is_missing = |date| match first.attempt {
        Attempt::Unstated => date < first.date,
        Attempt::First | Attempt::Later => tries.iter().all(|game| game.date != date),
    };
    (!deleted.is_some_and(is_missing)).then_some(first)
}

pub fn name(daily: Ruleset, lang: Lang) -> &'static str {
    if daily.is_endless() { lang.daily_run() } else { lang.daily_board() }
}

pub fn result(game: &Summary, lang: Lang) -> String {
    let cleared = wording::percent(Some(f64::from(game.solved_bbbv) / f64::from(game.bbbv.max(1))));
    let result = match game.result {
        _ if game.ruleset.is_endless() => lang.floor_number(game.floors),
        GameResult::Won => lang.daily_won(lang.seconds(wording::seconds(game.time))),
        GameResult::Lost => lang.daily_lost(cleared),
        GameResult::Unfinished => lang.daily_unfinished(cleared),
    };
    let medal = game.medal().map(|medal| medals::name(medal, lang));
    match if game.assisted { Some(lang.assisted()) } else { medal } {
        Some(note) => format!("{result} · {note}"),
        None => result,
    }
}

/// `2026-12-25`.
pub fn date(day: Day) -> String {
    calendar_date(day).to_string()
}

/// The days of the month that `day` is in.
pub fn month(day: Day) -> std::ops::Range<Day> {
    let date = calendar_date(day);
    let first = day + 1 - Day::from(date.day());
    first..first + Day::from(date.month().length(date.year()))
}

fn calendar_date(day: Day) -> Date {
    UtcDateTime::UNIX_EPOCH.date().saturating_add(Duration::days(day.into()))
}
