//! All that the club holds of a player, as JSON Lines. docs/storage.md gives the format.

use mineshaft_protocol::club::{ExportFrom, Section, Status, ToPage};
use mineshaft_records::record;
use serde_json::{Map, Value, json};

use crate::club::Club;
use crate::error::Result;
use crate::store::{Player, Store};

const GAMES_IN_A_PART: u32 = 100;

type Part = (Vec<Value>, Option<ExportFrom>);

pub async fn part(club: &Club, player: &Player, from: ExportFrom) -> Result<ToPage> {
    let (lines, next) = match from {
        ExportFrom::Played(index) => played(club.store()?, player, index).await?,
        ExportFrom::Solo(number) => solo(club.store()?, player.id, number).await?,
    };
    Ok(ToPage::Exported { text: lines.iter().map(|line| format!("{line}\n")).collect(), next })
}

/// A line for the player, and one for each game and each race. An open game's log holds its mines, so it
/// is left out.
async fn played(store: &Store, player: &Player, from: u32) -> Result<Part> {
    let Player { name, joined, password_hash, .. } = player;
    let about = json!({ "name": name, "joined": joined, "has_password": password_hash.is_some() });
    let mut lines = Vec::from_iter((from == 0).then(|| json!({ "version": 1, "player": about })));
    let games = store.games_with_logs(player.id, from, GAMES_IN_A_PART).await?;
    for game in &games {
        let record =
            (game.summary.status != Status::Open).then(|| as_json(&record::to_line(&game.log)));
        lines.push(json!({ "version": 1, "game": game.summary, "record": record }));
    }
    let races = store.races_with_logs(player.id, from, GAMES_IN_A_PART).await?;
    for race in &races {
        let record = as_json(&record::to_line(&race.log));
        lines.push(json!({ "version": 1, "race": race.result, "record": record }));
    }
    let next = if games.len().max(races.len()) as u32 == GAMES_IN_A_PART {
        Some(ExportFrom::Played(from + GAMES_IN_A_PART))
    } else {
        (player.keeps_progress == Some(true)).then_some(ExportFrom::Solo(0))
    };
    Ok((lines, next))
}

/// A line for each solo game, and a last one for the rest of the progress.
async fn solo(store: &Store, player: i64, after: u64) -> Result<Part> {
    let (games, next) = store.progress_after(player, Section::Games, after).await?;
    let line = |(id, body): (String, String)| {
        let (_generation, record) = body.split_once(' ')?;
        Some(json!({ "version": 1, "solo": id, "record": as_json(record) }))
    };
    let mut lines = Vec::from_iter(games.into_iter().filter_map(line));
    if next.is_none() {
        lines.push(json!({ "version": 1, "progress": documents(store, player).await? }));
    }
    Ok((lines, next.map(ExportFrom::Solo)))
}

/// They have the fields that the page's own export gives them.
async fn documents(store: &Store, player: i64) -> Result<Map<String, Value>> {
    let mut fields = Map::new();
    let mut saves = Vec::new();
    let mut next = Some(0);
    while let Some(after) = next {
        let items;
        (items, next) = store.progress_after(player, Section::Documents, after).await?;
        for (name, body) in items {
            match as_json(&body).get("data").cloned().unwrap_or_default() {
                Value::Array(games) if name.starts_with("saves/") => {
                    saves.extend(games.into_iter().rev())
                }
                data => _ = fields.insert(name, data),
            }
        }
    }
    fields.insert("saves".into(), saves.into());
    Ok(fields)
}

/// What is no JSON stays text.
fn as_json(text: &str) -> Value {
    serde_json::from_str(text).unwrap_or_else(|_| text.into())
}
