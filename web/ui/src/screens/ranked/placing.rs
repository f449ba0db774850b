//! What the result card says of the club's verdict.

use mineshaft_engine::Millis;
use mineshaft_protocol::club::{Contest, Placing, RankedResult, Status};
use mineshaft_text::Lang;

use crate::full::club::words;
use crate::messages::*;
use crate::words::exact_time;

/// `own_time` is what the player's clock showed.
pub fn text(lang: Lang, result: &RankedResult, own_time: Option<Millis>) -> String {
    match result.game.status {
        Status::Ranked => ranked_lines(lang, result, own_time).join("\n"),
        Status::Held => lang.ranked_held().into(),
        Status::Refused | Status::Struck => lang.ranked_refused().into(),
        Status::Open | Status::Lost | Status::Abandoned => String::new(),
    }
}

fn ranked_lines(lang: Lang, result: &RankedResult, own_time: Option<Millis>) -> Vec<String> {
    let game = result.game;
    let mut lines = vec![lang.ranked_as(words::result(lang, game))];
    let (of_best, of_this): (Vec<Placing>, _) =
        result.placings.iter().partition(|placing| placing.is_by_better_game);
    if !of_this.is_empty() {
        lines.push(places(lang, &of_this));
    }
    if !of_best.is_empty() {
        lines.push(lang.ranked_best_holds(places(lang, &of_best)));
    }
    if let Some(own_time) = own_time
        && own_time < game.time
        && game.contest != Contest::Run
    {
        lines.push(lang.ranked_late(exact_time(lang, own_time)));
    }
    lines
}

fn places(lang: Lang, placings: &[Placing]) -> String {
    let place = |placing: &Placing| {
        lang.ranked_place(words::period(lang, placing.period), placing.rank).replace(' ', "\u{a0}")
    };
    Vec::from_iter(placings.iter().map(place)).join(" · ")
}
