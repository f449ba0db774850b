//! Which games have medals, the words for them, and a player's collection.

use mineshaft_engine::board::Level;
use mineshaft_engine::log::Log;
use mineshaft_engine::ruleset::{Category, Mode};
use mineshaft_engine::verify::{GameResult, Verified};
use mineshaft_rivals::medal::{Medal, MedalTimes};
use mineshaft_text::Lang;
use serde::{Deserialize, Serialize};

use crate::calendar::Calendar;
use crate::messages::Messages;
use crate::summary::Summary;
use crate::wording;

/// What the result card says of a win's medal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MedalWords {
    /// For the styles. It is empty if the win was too slow for any.
    pub key: String,
    pub name: String,
    pub gap: String,
    pub times: String,
}

/// The medals of one kind of game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shelf<'a> {
    pub category: Category,
    /// How many there are of each, best first.
    pub counts: [u32; 3],
    /// The win that was fastest for its board.
    pub best: Option<&'a Summary>,
}

/// For the player's own win on an ordinary board or a daily that they had not seen, with no aid or pause.
pub fn times_for(log: &Log, game: &Verified) -> Option<MedalTimes> {
    let ruleset = log.ruleset;
    let is_fresh_daily =
        ruleset.mode() == Mode::Classic && ruleset.day().is_some() && !game.knew_board;
    let may_have_one = (ruleset.is_competitive() || is_fresh_daily)
        && game.result == GameResult::Won
        && game.time > 0
        && !game.assisted
        && !game.paused
        && log.imported.is_none();
    if !may_have_one {
        return None;
    }
    let floor = game.floors.first()?;
    MedalTimes::of(&floor.recording.layout, floor.start?)
}

impl MedalWords {
    pub fn of(game: &Summary, lang: Lang) -> Option<Self> {
        let times = game.medal_times?;
        let medal = game.medal();
        let seconds = |time| lang.seconds(wording::seconds(time));
        let gap = match times.next(game.time) {
            Some((Medal::Gold, gap)) => lang.medal_short_of_gold(seconds(gap)),
            Some((Medal::Silver, gap)) => lang.medal_short_of_silver(seconds(gap)),
            Some((Medal::Bronze, gap)) => lang.medal_short_of_bronze(seconds(gap)),
            None => lang.medal_to_spare(seconds(times.gold - game.time)),
        };
        Some(Self {
            key: medal.map_or("", Medal::key).into(),
            name: medal.map_or(lang.medal_none(), |medal| name(medal, lang)).into(),
            gap,
            times: all_times(times, lang),
        })
    }
}

pub fn name(medal: Medal, lang: Lang) -> &'static str {
    match medal {
        Medal::Gold => lang.medal_gold(),
        Medal::Silver => lang.medal_silver(),
        Medal::Bronze => lang.medal_bronze(),
    }
}

pub fn all_times(times: MedalTimes, lang: Lang) -> String {
    let each = Medal::BEST_FIRST.map(|medal| {
        let tenths = times.time_for(medal) / 100;
        format!(
            "{} {}",
            name(medal, lang),
            lang.seconds(format!("{}.{}", tenths / 10, tenths % 10))
        )
    });
    each.join(" · ")
}

/// For the three usual levels and the daily, and for any other level that has a medal.
pub fn shelves<'a>(games: &'a [Summary], calendar: &Calendar) -> Vec<Shelf<'a>> {
    let is_first_try = |game: &Summary| {
        game.ruleset.day().is_none()
            || calendar.first_try(game.ruleset).is_some_and(|first| first.id == game.id)
    };
    let shelf = |category| {
        let own = games.iter().filter(|game| {
            game.medal().is_some() && game.ruleset.category() == category && is_first_try(game)
        });
        let count = |medal| own.clone().filter(|game| game.medal() == Some(medal)).count() as u32;
        let counts = Medal::BEST_FIRST.map(count);
        let share_of_gold = |game: &&Summary| {
            game.medal_times.map(|times| (u64::from(game.time) << 20) / u64::from(times.gold))
        };
        Shelf { category, counts, best: own.min_by_key(share_of_gold) }
    };
    let is_usual = |shelf: &Shelf| {
        matches!(
            shelf.category,
            Category::Daily | Category::Level(Level::Easy | Level::Normal | Level::Hard)
        )
    };
    let categories = Level::ALL.map(Category::Level).into_iter().chain([Category::Daily]);
    categories.map(shelf).filter(|shelf| is_usual(shelf) || shelf.best.is_some()).collect()
}
