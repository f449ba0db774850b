//! What a backup's rows must be for the club to read them. Each tuple has its table's columns.

use mineshaft_engine::act::Act;
use mineshaft_engine::daily::Day;
use mineshaft_engine::log::{GameId, Line, Log, read_line};
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::{DATE_LIMIT, Date, Millis, TIME_LIMIT};
use mineshaft_protocol::club::{Contest, Section, Status};
use serde::Deserialize;
use serde_json::Value;

use crate::names::Name;
use crate::secrets;
use crate::store::BotResult;

type Checked = Result<(), String>;

fn read<'a, T: Deserialize<'a>>(row: &'a Value) -> Result<T, String> {
    T::deserialize(row).map_err(|error| error.to_string())
}

fn require(holds: bool, fault: &str) -> Checked {
    if holds { Ok(()) } else { Err(fault.into()) }
}

fn date(date: Date) -> Checked {
    require(date < DATE_LIMIT, "a date is out of range")
}

/// An id has one spelling in the database, by which its game is found.
fn game_id(text: &str) -> Result<GameId, String> {
    let id = GameId::try_from(text.to_owned()).ok().filter(|id| id.to_string() == text);
    id.ok_or("a game's id has 16 hexadecimal digits".into())
}

pub fn player(row: &Value) -> Checked {
    let (_, name, _, password_hash, banned, joined): (i64, &str, &str, Option<&str>, u8, Date) =
        read(row)?;
    require(Name::new(name).is_ok_and(|read| read.shown == name), "no player can have that name")?;
    require(password_hash.is_none_or(secrets::is_password_hash), "its password hash is damaged")?;
    require(banned <= 1, "a ban is 0 or 1")?;
    date(joined)
}

pub fn token(row: &Value) -> Checked {
    read::<(&str, i64)>(row).map(drop)
}

pub fn game(row: &Value) -> Checked {
    type Row<'a> =
        (&'a str, i64, Contest, Status, Date, Millis, u32, u32, Option<&'a str>, Option<Date>, u32);
    let (id, _, _, status, began, time, _, _, slot, expires, _): Row = read(row)?;
    game_id(id)?;
    date(began)?;
    date(expires.unwrap_or(0))?;
    require(time <= TIME_LIMIT, "its time is out of range")?;
    let is_open = status == Status::Open;
    require(is_open == expires.is_some(), "an open game expires, and no other does")?;
    require(!is_open || slot.is_some(), "an open game needs a slot")
}

pub fn log(row: &Value) -> Checked {
    let (id, ruleset, deal, lines): (&str, &str, Option<&str>, &str) = read(row)?;
    let ruleset: Ruleset = ruleset.parse().map_err(|_| "its ruleset is unknown")?;
    let empty = Log::new(game_id(id)?, ruleset);
    let fits = |lines: &str| {
        Log { lines: lines.into(), ..empty.clone() }.play(mineshaft_records::modes::ALL).is_ok()
    };
    let is_deal = |text| matches!(read_line(text), Some((_, Line::Act(Act::Deal(_)))));
    require(deal.is_none_or(|deal| is_deal(deal) && fits(deal)), "its board is damaged")?;
    require(fits(lines), "its moves do not fit the rules")
}

pub fn race(row: &Value) -> Checked {
    type Row<'a> = (&'a str, i64, Date, Date, u32, u32, Option<u32>, u32, Ruleset, &'a str);
    let (id, _, began, ended, _, _, _, _, ruleset, lines): Row = read(row)?;
    date(began)?;
    date(ended)?;
    let log = Log { lines: lines.into(), ..Log::new(game_id(id)?, ruleset) };
    require(log.play(mineshaft_records::modes::ALL).is_ok(), "its moves do not fit the rules")
}

pub fn race_round(row: &Value) -> Checked {
    let (game, round, bots): (&str, &str, &str) = read(row)?;
    game_id(game)?;
    game_id(round)?;
    require(serde_json::from_str::<Vec<BotResult>>(bots).is_ok(), "its bots are damaged")
}

pub fn progress_account(row: &Value) -> Checked {
    let (_, is_kept, _): (i64, u8, u64) = read(row)?;
    require(is_kept <= 1, "its choice is 0 or 1")
}

pub fn progress(row: &Value) -> Checked {
    let (_, _, _, number, bytes, body): (i64, Section, &str, i64, u32, &str) = read(row)?;
    require((1..i64::MAX / 2).contains(&number), "its number is out of range")?;
    require(bytes as usize >= body.len(), "it is larger than it says")
}

pub fn best(row: &Value) -> Checked {
    let (_, _, _, began, game, expires): (i64, &str, i64, Date, &str, Option<Date>) = read(row)?;
    game_id(game)?;
    date(began)?;
    date(expires.unwrap_or(0))
}

pub fn daily(row: &Value) -> Checked {
    read::<(Day, i64)>(row).map(drop)
}

pub fn deleted_try(row: &Value) -> Checked {
    let (_, _, deleted): (Contest, Day, Date) = read(row)?;
    date(deleted)
}
