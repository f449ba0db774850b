//! Joining, signing in, and pairing another device.

use std::net::IpAddr;

use mineshaft_protocol::club::{PAIRING_MINUTES, PASSWORD_LENGTHS, Refusal};

use crate::club::Club;
use crate::error::Result;
use crate::names::Name;
use crate::workers::Job;
use crate::{now, secrets};

const PAIRING_CODE_LENGTH: usize = 8;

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

pub async fn new_pairing_code(club: &Club, address: IpAddr, token_hash: &str) -> Result<String> {
    club.rates.accounts.check(address)?;
    let code = secrets::code(PAIRING_CODE_LENGTH);
    let expires = now() + PAIRING_MINUTES * 60_000;
    club.store()?.set_pairing_code(token_hash, &pairing_hash(&code), expires).await?;
    Ok(code)
}

/// The name of the player whom it would sign in.
pub async fn owner_of_code(club: &Club, address: IpAddr, code: &str) -> Result<String> {
    club.rates.pairing.check(address)?;
    let owner = club.store()?.owner_of_code(&pairing_hash(code), now()).await?;
    Ok(owner.ok_or_else(|| club.rates.pairing.note_miss(address))?)
}

/// Gives a token for this device.
pub async fn pair(club: &Club, address: IpAddr, code: &str) -> Result<String> {
    club.rates.pairing.check(address)?;
    let token = secrets::token();
    if club
        .store()?
        .use_pairing_code(&pairing_hash(code), &secrets::token_hash(&token), now())
        .await?
    {
        return Ok(token);
    }
    Err(club.rates.pairing.note_miss(address).into())
}

/// It is shown in two halves, and a message may leave punctuation after its link.
fn pairing_hash(typed: &str) -> String {
    secrets::code_hash(
        &secrets::plain_code(typed).replace(|symbol: char| !symbol.is_ascii_alphanumeric(), ""),
    )
}
