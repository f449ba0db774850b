//! Races and co-op. All that happens in a room is written to its journal, and each process that has
//! someone in the room plays that journal through the same rules.

mod admission;
mod bots;
mod dealing;
mod hub;
mod journal;
mod members;
mod replays;
mod replica;
mod room;
mod round;

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use mineshaft_club::{RoomMove, race};
use mineshaft_engine::Date;
use mineshaft_engine::log::GameId;
use mineshaft_protocol::club::{Refusal, RoomAction, Round, Setup, game_of};
use tokio::sync::{mpsc, oneshot};

use self::bots::BotMoves;
use self::hub::{Command, Question};
use self::journal::{Entry, Journal};
pub use self::replays::replays;
use self::replica::Guest;
use self::room::{Event, RaceTerms, Room};
use crate::club::Club;
use crate::error::Result;
use crate::store::Store;
use crate::workers::Job;
use crate::{now, secrets};

const CODE_LENGTH: usize = 6;
/// A page that falls this many messages behind is let go, and comes back afresh.
const BACKLOG: usize = 256;
const MOVES_IN_A_MESSAGE: usize = 64;
/// A chord's.
const CELLS_IN_A_DIG: usize = 8;

pub struct Rooms {
    commands: mpsc::Sender<Command>,
    store: Store,
}

/// With the player's id, which a spectator may lack.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Player(i64),
    Spectator(Option<i64>),
}

/// One connection's stay in a room. Dropping it marks the player as away.
pub struct Visit {
    code: Arc<str>,
    role: Role,
    commands: mpsc::Sender<Command>,
    inbox: mpsc::Receiver<Utf8Bytes>,
}

impl Role {
    fn player(self) -> Option<i64> {
        if let Role::Player(player) = self { Some(player) } else { None }
    }
}

impl Rooms {
    pub fn start(club: Arc<Club>, store: Store) -> Self {
        Self { commands: hub::start(club, store.clone()), store }
    }

    /// Gives the new room's code.
    pub async fn make(&self, club: &Club, founder: i64, setup: Setup) -> Result<String> {
        dealing::try_out(&club.workers, setup).await?;
        let first = Entry { before: Some(Room::new(founder, setup, now())), events: Vec::new() };
        loop {
            let code = secrets::code(CODE_LENGTH);
            let is_free = self.store.latest_snapshot(&code).await?.is_none();
            if is_free
                && !self.store.append_entries(&[first.stored(&code, 1)], "").await?.is_empty()
            {
                return Ok(code);
            }
        }
    }

    pub async fn enter(&self, club: &Club, code: &str, role: Role) -> Result<Visit> {
        // A message may have left punctuation at the end of a link.
        let code =
            secrets::plain_code(code).replace(|symbol: char| !symbol.is_ascii_alphanumeric(), "");
        let (outbox, inbox) = mpsc::channel(BACKLOG);
        let visit = Visit { code: code.into(), role, commands: self.commands.clone(), inbox };
        let guest = Guest::new(role, secrets::random(), outbox);
        if let Some(guest) = visit.enter(guest, None).await? {
            let journal = Journal::load(&self.store, &club.workers, &visit.code).await?;
            visit.enter(guest, Some(Box::new(journal))).await?;
        }
        Ok(visit)
    }

    /// Waits until all that has happened so far is written.
    pub async fn flush(&self) {
        let _ = ask(&self.commands, "".into(), |_| ()).await;
    }
}

impl Visit {
    /// `None` once the room has let the connection go.
    pub async fn hear(&mut self) -> Option<Utf8Bytes> {
        self.inbox.recv().await
    }

    pub async fn tell(&self, club: &Club, action: RoomAction, arrived: Date) -> Result<()> {
        let Role::Player(player) = self.role else { return Ok(()) };
        let is_long =
            |made: &_| matches!(made, RoomMove::Dig(cells) if cells.len() > CELLS_IN_A_DIG);
        match &action {
            RoomAction::Configure(setup) => {
                club.rates.deals.check(player)?;
                dealing::try_out(&club.workers, *setup).await?;
            }
            RoomAction::Moves { moves, .. } => {
                if moves.len() > MOVES_IN_A_MESSAGE || moves.iter().any(is_long) {
                    return Err(Refusal::Malformed.into());
                }
                club.rates.room_moves.check_many(player, moves.len())?;
            }
            _ => {}
        }
        self.write(arrived, Event::Action(player, action)).await
    }

    /// Deals the next round's board, and starts the countdown.
    pub async fn start(&self, club: &Club) -> Result<()> {
        let player = self.role.player().ok_or(Refusal::NotHost)?;
        if self.ask(move |room| room.is_racing_alone(player)).await? {
            self.write(now(), Event::Action(player, RoomAction::AddBot(bots::COMPANION))).await?;
        }
        let Some(setup) = self.ask(move |room| room.may_start(player)).await?? else {
            return Ok(());
        };
        let dealt = dealing::deal(&club.workers, setup).await?;
        let first_game = GameId(secrets::random());
        let terms = setup.kind.is_race().then_some(RaceTerms { lives: race::LIVES, first_game });
        let bots = self.ask(|room| Vec::from_iter(room.bots.seated())).await?;
        let play = |(seat, bot)| {
            BotMoves::play(seat, bot, game_of(first_game, seat), setup.board.unpack(), &dealt)
        };
        let bots =
            club.workers.run(Job::RoomDeal, || bots.into_iter().filter_map(play).collect()).await;
        self.write(now(), Event::Start(player, setup, dealt, terms, bots)).await
    }

    pub async fn earlier_match(&self, index: usize) -> Result<Vec<Round>> {
        let rounds = move |room: &Room| room.earlier_match(index).map(Vec::from);
        Ok(self.ask(rounds).await?.ok_or(Refusal::NoSuchGame)?)
    }

    /// Gives the guest back if the room has yet to be loaded.
    async fn enter(&self, guest: Guest, journal: Option<Box<Journal>>) -> Result<Option<Guest>> {
        let (reply, answer) = oneshot::channel();
        send(&self.commands, Command::Enter { code: self.code.clone(), guest, journal, reply })
            .await?;
        Ok(answer.await.map_err(|_| Refusal::Unavailable)?)
    }

    async fn ask<T: Send + 'static>(
        &self,
        read: impl FnOnce(&Room) -> T + Send + 'static,
    ) -> Result<T> {
        ask(&self.commands, self.code.clone(), read).await
    }

    async fn write(&self, at: Date, event: Event) -> Result<()> {
        send(&self.commands, Command::Write { code: self.code.clone(), at, event }).await
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.inbox.close();
        // If the hub is too busy to be told, it finds the closed inbox by itself.
        let _ = self.commands.try_send(Command::Look(vec![self.code.to_string()]));
    }
}

async fn send(commands: &mpsc::Sender<Command>, command: Command) -> Result<()> {
    Ok(commands.send(command).await.map_err(|_| Refusal::Unavailable)?)
}

/// The hub lets go of its rooms at a fault of the database, which does not mean that they are gone.
async fn ask<T: Send + 'static>(
    commands: &mpsc::Sender<Command>,
    code: Arc<str>,
    read: impl FnOnce(&Room) -> T + Send + 'static,
) -> Result<T> {
    let (reply, answered) = oneshot::channel();
    let answer = Box::new(move |room: &Room| _ = reply.send(read(room)));
    send(commands, Command::Ask(Question { code, answer })).await?;
    Ok(answered.await.map_err(|_| Refusal::Unavailable)?)
}
