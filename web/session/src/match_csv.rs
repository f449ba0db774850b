//! A room's results as CSV: a row for each player in each round.

use mineshaft_protocol::club::{RoomView, Standing};
use mineshaft_records::csv::{Value, line};

const COLUMNS: [&str; 10] = [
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
];

pub fn of(room: &RoomView) -> String {
    // The mark tells a spreadsheet that the names are in UTF-8.
    let mut text = String::from('\u{feff}') + &line(COLUMNS.map(|name| Value::Text(name.into())));
    let totals = room.match_standings();
    for (number, round) in (1_u32..).zip(&room.rounds) {
        let is_cleared_together = !round.setup.kind.is_race() && round.is_cleared_together();
        for own @ Standing { place, points, score } in round.standings() {
            let total = totals.iter().find(|total| total.score.seat == score.seat).unwrap_or(&own);
            let time = score.time.or(round.time.filter(|_| is_cleared_together));
            let whole = |number: u32| Value::Whole(number.into());
            text += &line([
                whole(number),
                whole(place),
                Value::Text(room.name(score.seat).into()),
                Value::Switch(time.is_some()),
                Value::Real(time.map(|time| time as f64 / 1000.0)),
                whole(score.mines),
                whole(score.opened),
                whole(points),
                whole(total.points),
                whole(total.place),
            ]);
        }
    }
    text
}
