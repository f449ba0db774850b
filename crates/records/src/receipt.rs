//! A finished game's figures and standing, for the result card.

use mineshaft_coach::review::{self, Naming};
use mineshaft_play::filing::Receipt;
use mineshaft_play::save::Kind;
use mineshaft_text::Lang;

use crate::index::{Ending, Entry};
use crate::record::Record;
use crate::wording;

/// `history` is `None` if the records could not be reached. It may hold the game itself.
pub fn write(game: &Entry, history: Option<&[Entry]>, lang: Lang) -> Receipt {
    let figures = [
        (lang.bbbv(), wording::solved(game.solved_bbbv, game.bbbv)),
        (lang.bbbv_per_second(), wording::decimal(game.bbbv_per_second())),
        (lang.clicks(), game.clicks.to_string()),
        (lang.efficiency(), wording::percent(game.efficiency())),
    ];
    let (is_best, standing) = history
        .map_or((false, lang.records_not_kept().into()), |history| standing(game, history, lang));
    Receipt {
        filed: history.is_some(),
        figures: figures.map(|(name, value)| [name.into(), value]).into(),
        standing,
        is_best,
        cause: String::new(),
    }
}

/// One sentence, or none if the game was not lost.
pub fn cause(record: &Record, lang: Lang) -> String {
    let loss = record.floors.last().and_then(|floor| review::loss(&floor.recording()?));
    loss.map(|(judgement, _)| judgement.explain(lang, Naming::RowAndColumn)).unwrap_or_default()
}

fn standing(game: &Entry, history: &[Entry], lang: Lang) -> (bool, String) {
    let rivals = history.iter().filter(|rival| {
        let is_earlier = rival.id != game.id && rival.date <= game.date;
        is_earlier
            && rival.is_ranked()
            && !rival.imported
            && (rival.spec, rival.no_guess) == (game.spec, game.no_guess)
    });
    let best = rivals.clone().map(|rival| rival.time).min();
    let alike = rivals.filter(|rival| rival.flagged == game.flagged).map(|rival| rival.time).min();
    let time = |time| lang.seconds(wording::seconds(time));
    let is_retry = history.iter().any(|other| {
        (other.daily, other.mode) == (game.daily, game.mode) && other.date < game.date
    });
    match best {
        _ if game.daily.is_some() => {
            (false, if is_retry { lang.daily_retry_note() } else { "" }.into())
        }
        _ if game.ending != Ending::Won || game.mode != Kind::Classic => (false, String::new()),
        _ if game.assisted => (false, lang.unranked_assisted().into()),
        _ if game.paused => (false, lang.unranked_paused().into()),
        None => (true, lang.best_first().into()),
        Some(best) if game.time < best => (true, lang.best_beaten(time(best - game.time))),
        _ if alike.is_none_or(|alike| game.time < alike) => (
            true,
            if game.flagged { lang.best_with_flags() } else { lang.best_without_flags() }.into(),
        ),
        Some(best) => (false, lang.best_stands(time(best))),
    }
}
