//! Gives their names' keys to players who come from schema 1 or from a backup.

use std::collections::HashSet;

use serde_json::json;

use super::Store;
use crate::error::Result;
use crate::names::Name;
use crate::store::pool::Connection;

const PLAYERS_IN_A_STATEMENT: usize = 10_000;

impl Store {
    /// Two names that are one now may both have been let in. The later then gets keys that no name
    /// has, and is found only by its exact spelling.
    pub(super) async fn give_name_keys(&self, change: &mut Connection) -> Result<()> {
        let clear = sqlx::query("UPDATE players SET name_key = ' ' || id WHERE look_key IS NULL");
        if clear.execute(&mut *change).await?.rows_affected() == 0 {
            return Ok(());
        }
        let sql = "SELECT id, name, name_key, look_key FROM players ORDER BY joined, id";
        let players: Vec<(i64, String, String, Option<String>)> =
            sqlx::query_as(sql).fetch_all(&mut *change).await?;
        let mut keys = HashSet::from_iter(players.iter().map(|player| player.2.clone()));
        let mut look_keys =
            HashSet::from_iter(players.iter().filter_map(|player| player.3.clone()));
        let mut rows = Vec::new();
        for (id, name, _, look_key) in players {
            if look_key.is_none() {
                let name = Name::stored(name);
                rows.push((
                    id,
                    unused(name.key, id, &mut keys),
                    unused(name.look_key, id, &mut look_keys),
                ));
            }
        }
        let sql = "UPDATE players SET name_key = given.value ->> 1, look_key = given.value ->> 2
            FROM ELEMENTS AS given WHERE players.id = CAST(given.value ->> 0 AS BIGINT)";
        for rows in rows.chunks(PLAYERS_IN_A_STATEMENT) {
            let update = sqlx::query(self.with_elements(sql)).bind(json!(rows).to_string());
            update.execute(&mut *change).await?;
        }
        Ok(())
    }
}

fn unused(key: String, player: i64, used: &mut HashSet<String>) -> String {
    if used.insert(key.clone()) { key } else { format!("{key}\n{player}") }
}
