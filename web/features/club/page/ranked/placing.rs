//! What the result card says of the club's verdict.

use mineshaft_engine::Millis;
use mineshaft_protocol::club::{Contest, Placing, RankedResult, Status};
use mineshaft_shell::words::exact_time;
use mineshaft_text::Lang;

use crate::club::page::words;
use crate::messages::*;

pub fn headline(lang: Lang, result: &RankedResult) -> String {
    match result.game.status {
        Status::Ranked => {
            let ranked = lang.ranked_as(words::result(lang, result.game));
            let own = result.placings.iter().filter(|placing| !placing.is_by_better_game);
            [ranked, places(lang, own)].join("\n").trim_end().into()
        }
        Status::Held => lang.ranked_held().into(),
        Status::Refused | Status::Struck => lang.ranked_refused().into(),
        Status::Open | Status::Lost | Status::Abandoned => String::new(),
    }
}

/// `own_time` is what the player's clock showed.
pub fn notes(lang: Lang, result: &RankedResult, own_time: Option<Millis>) -> String {
    let game = result.game;
    let mut notes = Vec::new();
    let of_best = places(lang, result.placings.iter().filter(|placing| placing.is_by_better_game));
    if !of_best.is_empty() {
        notes.push(lang.ranked_best_holds(of_best));
    }
    if let Some(own_time) = own_time
        && own_time < game.time
        && game.status == Status::Ranked
        && game.contest != Contest::Run
    {
        notes.push(lang.ranked_late(exact_time(lang, own_time)));
    }
    notes.join("\n")
}

fn places<'a>(lang: Lang, placings: impl Iterator<Item = &'a Placing>) -> String {
    let place = |placing: &Placing| {
        lang.ranked_place(words::period(lang, placing.period), placing.rank).replace(' ', "\u{a0}")
    };
    Vec::from_iter(placings.map(place)).join(" · ")
}
