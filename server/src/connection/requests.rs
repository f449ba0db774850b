//! What each of a page's messages does.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use mineshaft_engine::Date;
use mineshaft_engine::hidden::unseal;
use mineshaft_engine::log::GameId;
use mineshaft_protocol::club::{Account, Refusal, RoomAction, ToPage, ToServer, VERSION, Welcome};
use mineshaft_records::challenge::clean_name;

use crate::club::Club;
use crate::error::Result;
use crate::progress::{self, Parts};
use crate::ranked::{self, OpenGame};
use crate::rooms::{self, Role, Visit};
use crate::store::Player;
use crate::{accounts, export, now, secrets};

/// A visit is stored no more often.
const BETWEEN_VISITS: Date = 240_000;

pub struct Visitor {
    pub club: Arc<Club>,
    pub has_said_hello: bool,
    /// What has yet to be sent.
    pub replies: Vec<ToPage>,
    address: IpAddr,
    /// And the hash of their token.
    player: Option<(Player, String)>,
    game: Option<Box<OpenGame>>,
    room: Option<Visit>,
    parts: Parts,
    /// Whose visit was last stored, and when.
    noted_visit: Option<(i64, Date)>,
}

impl Visitor {
    pub fn new(club: Arc<Club>, address: IpAddr) -> Self {
        Self {
            club,
            has_said_hello: false,
            replies: Vec::new(),
            address,
            player: None,
            game: None,
            room: None,
            parts: Parts::default(),
            noted_visit: None,
        }
    }

    /// `None` if the room has let the connection go.
    pub async fn hear_from_room(&mut self) -> Option<Utf8Bytes> {
        match &mut self.room {
            Some(room) => room.hear().await,
            None => std::future::pending().await,
        }
    }

    pub fn has_unsaved_moves(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.has_unsaved_moves())
    }

    pub async fn save(&mut self) -> Result<()> {
        let Some(mut game) = self.game.take() else { return Ok(()) };
        game.save(&self.club).await?;
        self.game = Some(game);
        Ok(())
    }

    /// The operator, or the player's other device, may have changed them.
    pub async fn check_player(&mut self) -> Result<()> {
        let Some((before, hash)) = self.player.clone() else { return Ok(()) };
        let welcome = self.identify(Some(hash)).await?;
        if self.player.as_ref().is_none_or(|(player, _)| *player != before) {
            self.replies.push(welcome);
        }
        Ok(())
    }

    pub async fn answer(&mut self, request: ToServer, arrived: Date) -> Result<()> {
        let replies = match request {
            ToServer::Hello { version, .. } if version != VERSION => {
                return Err(Refusal::Outdated.into());
            }
            ToServer::Hello { token, .. } => {
                self.club.store()?.ping().await?;
                self.has_said_hello = true;
                vec![self.identify(token.as_deref().map(secrets::token_hash)).await?]
            }
            _ if !self.has_said_hello => return Err(Refusal::Malformed.into()),
            ToServer::Lines { game, from, text } => {
                // Lines that were on their way as the game ended are of no account.
                let Some(mut game) = self.game.take_if(|open| open.id() == game) else {
                    return Ok(());
                };
                let replies =
                    game.take_lines(&self.club, from, unseal(&text).as_str(), arrived).await?;
                self.game = Some(game).filter(|game| game.is_open());
                replies
            }
            ToServer::InRoom(action) => {
                let is_leaving = matches!(action, RoomAction::Leave);
                if let Some(room) = &self.room {
                    room.tell(&self.club, action, arrived).await?;
                }
                if is_leaving {
                    self.room = None;
                }
                Vec::new()
            }
            ToServer::Progress { text, is_last } => {
                self.player.as_ref().ok_or(Refusal::NotJoined)?;
                let Some(request) = self.parts.add(&self.club, &text, is_last)? else {
                    return Ok(());
                };
                self.check_player().await?;
                let (player, _) = self.player.as_ref().ok_or(Refusal::NotJoined)?;
                if player.is_banned {
                    return Err(Refusal::Banned.into());
                }
                vec![ToPage::Kept(
                    Box::pin(progress::answer(&self.club, player.id, request)).await?,
                )]
            }
            ToServer::NameDevice(name) => {
                if let Some((_, hash)) = &self.player {
                    self.club.store()?.name_device(hash, &clean_name(&name), now()).await?;
                }
                Vec::new()
            }
            request => {
                self.check_player().await?;
                if matches!(request, ToServer::Home | ToServer::Play(_) | ToServer::Enter { .. }) {
                    self.note_visit(arrived).await;
                }
                Box::pin(self.answer_question(request, arrived)).await?
            }
        };
        self.replies.extend(replies);
        Ok(())
    }

    async fn answer_question(&mut self, request: ToServer, arrived: Date) -> Result<Vec<ToPage>> {
        let club = self.club.clone();
        let address = self.address;
        let own = self.player.as_ref().map(|(player, _)| player.id);
        let is_banned = self.player.as_ref().is_some_and(|(player, _)| player.is_banned);
        let store = club.store()?;
        Ok(vec![match request {
            ToServer::SignOut | ToServer::Delete | ToServer::Export(_) => {
                self.answer_about_account(&club, request).await?
            }
            _ if is_banned => return Err(Refusal::Banned.into()),
            ToServer::Join { name, code } => {
                return self.admit(accounts::join(&club, address, &name, &code).await?).await;
            }
            ToServer::SignIn { name, password } => {
                let token = accounts::sign_in(&club, address, &name, &password).await?;
                return self.admit(token).await;
            }
            ToServer::WhoseCode(code) => {
                ToPage::CodeOf(accounts::owner_of_code(&club, address, &code).await?)
            }
            ToServer::Pair(code) => {
                let token = accounts::pair(&club, address, &code).await?;
                // Its old token would else stay on that player's list of devices.
                if let Some((_, hash)) = &self.player {
                    store.remove_token(hash).await?;
                }
                return self.admit(token).await;
            }
            _ if own.is_none() && club.options.join_code.is_some() => {
                return Err(Refusal::NotJoined.into());
            }
            ToServer::Leaderboard { list, from } => {
                ToPage::Leaderboard(store.leaderboard(list, from, own, now()).await?)
            }
            ToServer::Player(name) => ToPage::Player(store.profile(&name, now()).await?),
            ToServer::Replay(id) => {
                let ranked::Replay { name, log, .. } = ranked::replay(&club, id, own).await?;
                ToPage::Replay { name, log }
            }
            ToServer::RaceReplays(game) => {
                club.rates.requests.check(address)?;
                ToPage::RaceReplays(rooms::replays(&club, game).await?)
            }
            ToServer::Enter { code, spectates } => {
                club.rates.requests.check(address)?;
                let role = if spectates {
                    Role::Spectator(own)
                } else {
                    Role::Player(own.ok_or(Refusal::NotJoined)?)
                };
                self.room = None;
                self.room = Some(club.rooms()?.enter(&club, &code, role).await?);
                return Ok(Vec::new());
            }
            ToServer::EarlierMatch(index) => {
                ToPage::EarlierMatch(self.visit()?.earlier_match(index).await?)
            }
            request => return Box::pin(self.answer_player(&club, request, arrived)).await,
        }])
    }

    /// A player can always take their data and go, even one who is banned.
    async fn answer_about_account(&mut self, club: &Club, request: ToServer) -> Result<ToPage> {
        let (player, hash) = self.player.clone().ok_or(Refusal::NotJoined)?;
        match request {
            ToServer::Export(from) => return export::part(club, &player, from).await,
            ToServer::SignOut => {
                // The player may come back to their open game.
                let _ = self.save().await;
                club.store()?.remove_token(&hash).await?;
            }
            ToServer::Delete => club.store()?.remove_player(player.id, now()).await?,
            _ => return Err(Refusal::Malformed.into()),
        }
        self.identify(None).await
    }

    async fn answer_player(
        &mut self,
        club: &Club,
        request: ToServer,
        arrived: Date,
    ) -> Result<Vec<ToPage>> {
        let (player, hash) = self.player.clone().ok_or(Refusal::NotJoined)?;
        Ok(vec![match request {
            ToServer::SetPassword(password) => {
                accounts::set_password(club, self.address, (player.id, &hash), &password).await?;
                return Ok(vec![self.identify(Some(hash)).await?, ToPage::PasswordSet]);
            }
            ToServer::NewPairingCode => {
                ToPage::PairingCode(accounts::new_pairing_code(club, self.address, &hash).await?)
            }
            ToServer::Devices => ToPage::Devices(club.store()?.devices(player.id, &hash).await?),
            ToServer::SignOutDevice(id) => {
                club.store()?.remove_device(player.id, &clean_name(&id)).await?;
                ToPage::Devices(club.store()?.devices(player.id, &hash).await?)
            }
            ToServer::KeepProgress(is_kept) => {
                club.store()?.set_keeps_progress(player.id, is_kept).await?;
                self.identify(Some(hash)).await?
            }
            ToServer::Home => ToPage::Home(ranked::home(club, player.id).await?),
            ToServer::Play(contest) => {
                club.rates.deals.check(player.id)?;
                let id = ranked::deal(club, player.id, contest).await?;
                return self.resume(club, player.id, id).await;
            }
            ToServer::Resume(id) => return self.resume(club, player.id, id).await,
            ToServer::FirstDig { game, cell } => {
                let mut game =
                    self.game.take_if(|open| open.id() == game).ok_or(Refusal::NoSuchGame)?;
                let reply = game.dig_first(club, cell).await?;
                self.game = Some(game);
                reply
            }
            ToServer::GiveUp(id) => {
                let mut game = match self.game.take_if(|open| open.id() == id) {
                    Some(game) => game,
                    None => Box::new(OpenGame::take_up(club, player.id, id).await?),
                };
                return game.give_up(club, arrived).await;
            }
            ToServer::NewRoom(setup) => {
                club.rates.new_rooms.check(player.id)?;
                ToPage::RoomMade(club.rooms()?.make(club, player.id, setup).await?)
            }
            ToServer::Start => {
                club.rates.deals.check(player.id)?;
                self.visit()?.start(club).await?;
                return Ok(Vec::new());
            }
            _ => return Err(Refusal::Malformed.into()),
        }])
    }

    /// Nothing depends on it, so its failure stops nothing.
    async fn note_visit(&mut self, now: Date) {
        let (Some((player, _)), Ok(store)) = (&self.player, self.club.store()) else { return };
        if self.noted_visit.is_none_or(|(id, at)| id != player.id || now > at + BETWEEN_VISITS) {
            self.noted_visit = Some((player.id, now));
            let _ = store.note_visit(player.id, now).await;
        }
    }

    /// A page that has lost its room enters it again on its next connection.
    fn visit(&self) -> Result<&Visit> {
        Ok(self.room.as_ref().ok_or(Refusal::Unavailable)?)
    }

    async fn resume(&mut self, club: &Club, player: i64, id: GameId) -> Result<Vec<ToPage>> {
        // Another connection may have the game by now, and is about to lose it or to keep it.
        let _ = self.save().await;
        let mut game = Box::new(OpenGame::take_up(club, player, id).await?);
        let replies = game.show(club).await?;
        self.game = Some(game).filter(|game| game.is_open());
        Ok(replies)
    }

    async fn admit(&mut self, token: String) -> Result<Vec<ToPage>> {
        let welcome = self.identify(Some(secrets::token_hash(&token))).await?;
        Ok(vec![ToPage::Token(token), welcome])
    }

    async fn identify(&mut self, token_hash: Option<String>) -> Result<ToPage> {
        let player = match &token_hash {
            Some(hash) => self.club.store()?.player_with_token(hash).await?,
            None => None,
        };
        let id = |player: &Player| (player.id, player.is_banned);
        if player.as_ref().map(id) != self.player.as_ref().map(|(before, _)| id(before)) {
            self.game = None;
            if let Some(room) = self.room.take() {
                room.tell(&self.club, RoomAction::Leave, now()).await?;
            }
        }
        let welcome = Welcome {
            name: player.as_ref().map(|player| player.name.clone()),
            account: player.as_ref().map(|player| Account {
                id: player.id as u64,
                keeps_progress: player.keeps_progress,
            }),
            has_password: player.as_ref().is_some_and(|player| player.password_hash.is_some()),
            is_banned: player.as_ref().is_some_and(|player| player.is_banned),
            needs_code: self.club.options.join_code.is_some(),
            local_url: self.club.options.local_url.clone(),
        };
        self.player = player.zip(token_hash);
        Ok(ToPage::Welcome(welcome))
    }
}
