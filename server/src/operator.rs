//! What `mineshaft club` does. It works on the database, so a server may be running or not.

use std::io::{BufRead, Write};

use mineshaft_engine::Millis;
use mineshaft_engine::daily::DAY;
use mineshaft_engine::log::GameId;
use mineshaft_protocol::club::{GameSummary, Status};

use crate::error::Result;
use crate::names::Name;
use crate::store::{Access, DatabaseUrl, Player, Store};
use crate::{now, secrets};

const PASSWORD_LENGTH: usize = 12;
const RETURN_CODE_LENGTH: usize = 8;
const RETURN_CODE_LIFE: Millis = 7 * DAY;

pub struct Operator(Store);

impl Operator {
    pub async fn open(url: Option<DatabaseUrl>, access: Access) -> Result<Self> {
        Ok(Self(Store::open(&DatabaseUrl::or_default(url)?, access).await?))
    }

    pub async fn close(self) -> Result<()> {
        self.0.close().await
    }

    /// With the number of each one's games.
    pub async fn players(&self) -> Result<Vec<(Player, i64)>> {
        self.0.players().await
    }

    /// A player's games, or with none, everyone's held games.
    pub async fn games(&self, name: Option<&str>) -> Result<Vec<(String, GameSummary)>> {
        let Some(name) = name else { return self.0.held_games().await };
        let player = self.0.player_named(name).await?;
        let games = self.0.recent_games(player.id, u32::MAX).await?;
        Ok(games.into_iter().map(|game| (player.name.clone(), game)).collect())
    }

    pub async fn rename(&self, name: &str, new_name: &str) -> Result<()> {
        self.0.rename(self.0.player_named(name).await?.id, &Name::new(new_name)?).await
    }

    pub async fn set_banned(&self, name: &str, is_banned: bool) -> Result<()> {
        self.0.set_banned(self.0.player_named(name).await?.id, is_banned).await
    }

    /// Signs the player out everywhere, and gives their new password.
    pub async fn reset_password(&self, name: &str) -> Result<String> {
        let player = self.0.player_named(name).await?;
        let password = secrets::code(PASSWORD_LENGTH);
        self.0.set_password(player.id, &secrets::password_hash(&password), "").await?;
        Ok(password)
    }

    /// Gives the names of these players, or with none of all who are not banned, and a code with
    /// which each can sign in once. Nobody's password or device is touched.
    pub async fn let_back_in(&self, names: &[String]) -> Result<Vec<(String, String)>> {
        let mut players = Vec::new();
        for name in names {
            players.push(self.0.player_named(name).await?);
        }
        if names.is_empty() {
            players.extend(self.0.players().await?.into_iter().map(|(player, _)| player));
            players.retain(|player| !player.is_banned);
        }
        players.sort_by_cached_key(|player| (player.name.to_lowercase(), player.id));
        players.dedup();
        let codes = Vec::from_iter(players.iter().map(|_| secrets::code(RETURN_CODE_LENGTH)));
        let hashes =
            players.iter().zip(&codes).map(|(player, code)| (player.id, secrets::code_hash(code)));
        self.0.set_return_codes(&Vec::from_iter(hashes), now() + RETURN_CODE_LIFE).await?;
        Ok(players.into_iter().map(|player| player.name).zip(codes).collect())
    }

    /// Gives whether the game is one that can be ranked, held or struck.
    pub async fn judge(&self, game: GameId, status: Status) -> Result<bool> {
        self.0.judge_game(game, status).await
    }

    pub async fn back_up(&self, file: &mut dyn Write) -> Result<()> {
        self.0.back_up(file).await
    }

    pub async fn restore(&self, file: &mut dyn BufRead) -> Result<()> {
        self.0.restore(file).await
    }
}
