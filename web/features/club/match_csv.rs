//! A match's results as CSV: a row for each player in each round.

use mineshaft_engine::Millis;
use mineshaft_protocol::club::{RoomView, Round, Standing, match_standings};
use mineshaft_records::csv::{Value, heading, line};

const COLUMNS: [&str; 15] = [
    "round",
    "place",
    "name",
    "finished",
    "time_s",
    "mines_hit",
    "cells_opened",
    "points",
    "match_points",
    "match_place",
    "out",
    "cells_counted",
    "match_rounds_finished",
    "match_time_s",
    "bot",
];

/// The room gives the names.
pub fn of(room: &RoomView, rounds: &[Round]) -> String {
    let mut text = heading(COLUMNS);
    let totals = match_standings(rounds);
    let whole = |number: u32| Value::Whole(number.into());
    let seconds = |time: Option<Millis>| Value::Real(time.map(|time| time as f64 / 1000.0));
    for (number, round) in (1_u32..).zip(rounds) {
        let is_cleared_together = !round.setup.kind.is_race() && round.is_cleared_together();
        let team_time = if is_cleared_together { round.time } else { None };
        for Standing { place, points, score } in round.standings() {
            let Some(total) = totals.iter().find(|total| total.seat == score.seat) else {
                continue;
            };
            let time = score.time.or(team_time);
            text += &line([
                whole(number),
                whole(place),
                Value::Text(room.name(score.seat).into()),
                Value::Switch(time.is_some()),
                seconds(time),
                whole(score.mines),
                whole(score.opened),
                whole(points),
                whole(total.points),
                whole(total.place),
                Value::Switch(round.is_out(score)),
                whole(round.counted_cells(score)),
                whole(total.rounds_finished + u32::from(is_cleared_together)),
                seconds(team_time.or((total.rounds_finished > 0).then_some(total.time))),
                Value::Switch(room.member(Some(score.seat)).is_some_and(|it| it.bot.is_some())),
            ]);
        }
    }
    text
}
