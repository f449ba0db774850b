//! Joining, signing in, and a player's own data.

use std::net::IpAddr;

use mineshaft_protocol::club::{PASSWORD_LENGTHS, Refusal, Status, ToPage};
use mineshaft_records::record;
use serde_json::{Value, json};

use crate::club::Club;
use crate::error::Result;
use crate::names::Name;
use crate::store::Player;
use crate::workers::Job;
use crate::{now, secrets};

const GAMES_IN_A_PART: u32 = 100;

/// Gives the new player's token.
pub async fn join(club: &Club, address: IpAddr, name: &str, code: &str) -> Result<String> {
    club.rates.accounts.check(address)?;
    if club.options.join_code.as_ref().is_some_and(|wanted| !secrets::is_code(code, wanted)) {
        return Err(Refusal::WrongCode.into());
    }
    let name = Name::new(name)?;
    let token = secrets::token();
    let id = (secrets::random() >> 11) as i64;
    club.store()?.add_player(id, &name, &secrets::token_hash(&token), now()).await?;
    Ok(token)
}

/// Gives a token for another device. Neither a refusal nor its delay tells whether the name exists.
pub async fn sign_in(club: &Club, address: IpAddr, name: &str, password: &str) -> Result<String> {
    club.rates.accounts.check(address)?;
    let name = Name::new(name)?;
    club.rates.passwords.check(name.key.clone())?;
    let store = club.store()?;
    let player = store.find_player(&name).await?;
    let hash = player.as_ref().and_then(|player| player.password_hash.as_deref());
    let is_password =
        club.workers.run(Job::Password, || secrets::is_password(password, hash)).await;
    let id = player.ok_or(Refusal::WrongPassword)?.id;
    if !is_password && !store.use_return_code(id, &secrets::code_hash(password), now()).await? {
        return Err(Refusal::WrongPassword.into());
    }
    let token = secrets::token();
    store.add_token(id, &secrets::token_hash(&token)).await?;
    Ok(token)
}

/// Signs every other device out.
pub async fn set_password(
    club: &Club,
    address: IpAddr,
    (player, token_hash): (i64, &str),
    password: &str,
) -> Result<()> {
    club.rates.accounts.check(address)?;
    if !PASSWORD_LENGTHS.contains(&password.chars().count()) {
        return Err(Refusal::PasswordLength.into());
    }
    let hash = club.workers.run(Job::Password, || secrets::password_hash(password)).await;
    club.store()?.set_password(player, &hash, token_hash).await
}

/// A line of JSON for the player, and one for each game and each race. An open game's log holds its mines, so it
/// is left out.
pub async fn export(club: &Club, player: &Player, from: u32) -> Result<ToPage> {
    let Player { name, joined, password_hash, .. } = player;
    let about = json!({ "name": name, "joined": joined, "has_password": password_hash.is_some() });
    let mut lines = Vec::from_iter((from == 0).then(|| json!({ "version": 1, "player": about })));
    let games = club.store()?.games_with_logs(player.id, from, GAMES_IN_A_PART).await?;
    for game in &games {
        let record = (game.summary.status != Status::Open)
            .then(|| serde_json::from_str::<Value>(&record::to_line(&game.log)).ok());
        lines.push(json!({ "version": 1, "game": game.summary, "record": record.flatten() }));
    }
    let races = club.store()?.races_with_logs(player.id, from, GAMES_IN_A_PART).await?;
    for race in &races {
        let record = serde_json::from_str::<Value>(&record::to_line(&race.log)).ok();
        lines.push(json!({ "version": 1, "race": race.result, "record": record }));
    }
    let next =
        (games.len().max(races.len()) as u32 == GAMES_IN_A_PART).then(|| from + GAMES_IN_A_PART);
    Ok(ToPage::Exported { text: lines.iter().map(|line| format!("{line}\n")).collect(), next })
}
