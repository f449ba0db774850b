//! A finished game's figures and standing, for the result card.

use mineshaft_engine::ruleset::Mode;
use mineshaft_engine::verify::GameResult;
use mineshaft_text::Lang;
use serde::{Deserialize, Serialize};

use crate::medals::MedalWords;
use crate::messages::Messages;
use crate::summary::Summary;
use crate::{calendar, wording};

/// The worker puts these into words, to keep the first download small.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ResultDetails {
    /// Names and values.
    pub figures: Vec<[String; 2]>,
    /// How it stands against the player's best, if it is of a kind that has one.
    pub standing: String,
    pub is_best: bool,
    pub medal: Option<MedalWords>,
}

/// What became of a game that was sent to the records.
#[derive(Clone, Copy)]
pub enum Storing<'a> {
    /// It is among these games, which may be left empty unless it [has rivals](has_rivals).
    Stored(&'a [Summary]),
    /// It is a later try at a daily.
    Retried,
    /// Another copy of it ended first.
    AlreadyCounted,
    Failed,
}

/// Whether other games bear on its standing.
pub fn has_rivals(game: &Summary) -> bool {
    game.is_ranked() || game.ruleset.day().is_some()
}

impl ResultDetails {
    pub fn of(game: &Summary, storing: Storing, lang: Lang) -> Self {
        let figures = [
            (lang.bbbv(), wording::solved(game.solved_bbbv, game.bbbv)),
            (lang.bbbv_per_second(), wording::decimal(game.bbbv_per_second())),
            (lang.clicks(), game.clicks.to_string()),
            (lang.efficiency(), wording::percent(game.efficiency())),
        ];
        let (is_best, standing) = match storing {
            Storing::Stored(history) => standing(game, history, lang),
            Storing::Retried => (false, lang.daily_retry_note().into()),
            Storing::AlreadyCounted => (false, lang.already_counted().into()),
            Storing::Failed => (false, lang.records_not_kept().into()),
        };
        let counts = match storing {
            Storing::Stored(history) => !is_retry(game, history),
            Storing::Retried | Storing::AlreadyCounted => false,
            Storing::Failed => true,
        };
        Self {
            medal: if counts { MedalWords::of(game, lang) } else { None },
            figures: figures.map(|(name, value)| [name.into(), value]).into(),
            standing,
            is_best,
        }
    }
}

fn is_retry(game: &Summary, history: &[Summary]) -> bool {
    let tries =
        history.iter().filter(|other| !other.imported && other.ruleset.is_same_daily(game.ruleset));
    calendar::first_try(&Vec::from_iter(tries), None).is_some_and(|first| first.id != game.id)
}

fn daily_note(game: &Summary, history: &[Summary], lang: Lang) -> &'static str {
    match game.result {
        _ if is_retry(game, history) => lang.daily_retry_note(),
        _ if game.ruleset.mode() != Mode::Classic => "",
        GameResult::Won if game.assisted => lang.daily_assisted_note(),
        GameResult::Won if game.paused => lang.daily_paused_note(),
        _ => "",
    }
}

fn standing(game: &Summary, history: &[Summary], lang: Lang) -> (bool, String) {
    let rivals = history.iter().filter(|rival| {
        let is_earlier = rival.id != game.id && rival.date <= game.date;
        is_earlier
            && rival.is_ranked()
            && !rival.imported
            && rival.ruleset.variant() == game.ruleset.variant()
            && (rival.ruleset.board(), rival.grade) == (game.ruleset.board(), game.grade)
    });
    let best = rivals.clone().map(|rival| rival.time).min();
    let alike = rivals.filter(|rival| rival.flagged == game.flagged).map(|rival| rival.time).min();
    let time = |time| lang.seconds(wording::seconds(time));
    match best {
        _ if game.ruleset.day().is_some() => (false, daily_note(game, history, lang).into()),
        _ if game.result != GameResult::Won || !game.ruleset.is_competitive() => {
            (false, String::new())
        }
        _ if game.assisted => (false, lang.unranked_assisted().into()),
        _ if game.paused => (false, lang.unranked_paused().into()),
        _ if game.bbbv < game.least_bbbv() => (false, lang.unranked_easy(game.least_bbbv())),
        _ if !game.is_ranked() => (false, String::new()),
        None => (true, lang.best_first().into()),
        Some(best) if game.time < best => (true, lang.best_beaten(time(best - game.time))),
        _ if alike.is_none_or(|alike| game.time < alike) => (
            true,
            if game.flagged { lang.best_with_flags() } else { lang.best_without_flags() }.into(),
        ),
        Some(best) => (false, lang.best_stands(time(best))),
    }
}
