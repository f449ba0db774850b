//! Races and co-op. All that happens in a room is written to its journal, and each process that has
//! someone in the room plays that journal through the same rules.

mod hub;
mod replica;
mod room;
mod round;

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use mineshaft_engine::club::RoomMove;
use mineshaft_engine::dealing::Dealt;
use mineshaft_engine::log::{GameId, Log};
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_protocol::club::{Deed, Refusal, Setup};
use mineshaft_rules::{Cell, Spec};
use tokio::sync::{mpsc, oneshot};

use self::hub::Command;
use self::replica::{Entry, Guest};
use self::room::{Event, Room};
use crate::club::Club;
use crate::error::Result;
use crate::store::Store;
use crate::{now, secrets};

const CODE_LENGTH: usize = 6;
/// A page that falls this many messages behind is let go, and comes back afresh.
const BACKLOG: usize = 256;
const MOVES_IN_A_MESSAGE: usize = 64;
/// Deals tried for a board that its first opening does not win.
const ATTEMPTS: usize = 20;

pub struct Rooms {
    commands: mpsc::Sender<Command>,
    store: Store,
}

/// One connection's stay in a room. Dropping it marks the player as away.
pub struct Visit {
    code: Arc<str>,
    /// `None` for a spectator.
    player: Option<i64>,
    commands: mpsc::Sender<Command>,
    inbox: mpsc::Receiver<Utf8Bytes>,
}

impl Rooms {
    pub fn start(club: Arc<Club>, store: Store) -> Self {
        Self { commands: hub::start(club, store.clone()), store }
    }

    /// Gives the new room's code.
    pub async fn make(&self, founder: i64, setup: Setup) -> Result<String> {
        if !is_fit(setup) {
            return Err(Refusal::UnfitBoard.into());
        }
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

    pub async fn enter(&self, code: &str, player: Option<i64>) -> Result<Visit> {
        // A message may have left punctuation at the end of a link.
        let code =
            secrets::plain_code(code).replace(|symbol: char| !symbol.is_ascii_alphanumeric(), "");
        let snapshot = self.store.latest_snapshot(&code).await?.ok_or(Refusal::NoSuchRoom)?;
        let (outbox, inbox) = mpsc::channel(BACKLOG);
        let visit = Visit { code: code.into(), player, commands: self.commands.clone(), inbox };
        let guest = Guest::new(player, secrets::random(), outbox);
        visit.send(Command::Enter { code: visit.code.clone(), snapshot, guest }).await?;
        Ok(visit)
    }
}

impl Visit {
    /// `None` once the room has let the connection go.
    pub async fn hear(&mut self) -> Option<Utf8Bytes> {
        self.inbox.recv().await
    }

    pub async fn tell(&self, deed: Deed) -> Result<()> {
        let Some(player) = self.player else { return Ok(()) };
        let is_long = |made: &_| matches!(made, RoomMove::Dig(cells) if cells.len() > 8);
        match &deed {
            Deed::Configure(setup) if !is_fit(*setup) => Err(Refusal::UnfitBoard.into()),
            Deed::Moves { moves, .. }
                if moves.len() > MOVES_IN_A_MESSAGE || moves.iter().any(is_long) =>
            {
                Err(Refusal::Malformed.into())
            }
            _ => self.write(Event::Deed(player, deed)).await,
        }
    }

    /// Deals the next round's board, and starts the countdown.
    pub async fn start(&self, club: &Club) -> Result<()> {
        let (player, (reply, answer)) = (self.player.ok_or(Refusal::NotHost)?, oneshot::channel());
        self.send(Command::MayStart { code: self.code.clone(), player, reply }).await?;
        let Some(setup) = answer.await.map_err(|_| Refusal::Unavailable)?? else { return Ok(()) };
        let dealt = club.compute(|| deal(setup.checked()?)).await.ok_or(Refusal::UnfitBoard)?;
        self.write(Event::Start(player, setup, dealt)).await
    }

    async fn write(&self, event: Event) -> Result<()> {
        self.send(Command::Write { code: self.code.clone(), at: now(), event }).await
    }

    async fn send(&self, command: Command) -> Result<()> {
        Ok(self.commands.send(command).await.map_err(|_| Refusal::Unavailable)?)
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.inbox.close();
        // If the hub is too busy to be told, it finds the closed inbox by itself.
        let _ = self.commands.try_send(Command::Look(vec![self.code.to_string()]));
    }
}

fn is_fit(setup: Setup) -> bool {
    setup.checked().is_some_and(|spec| spec.mines() <= mineshaft_solver::max_mines(spec.grid()))
}

fn deal(spec: Spec) -> Option<Dealt> {
    let (log, grid) = (Log::new(GameId(0), Ruleset::no_guess(spec, None)), spec.grid());
    let (state, _) = log.replay(&mut |_, _, _| Ok(())).ok()?;
    let request =
        |_| state.deal_request(Cell::new(grid.width() / 2, grid.height() / 2), secrets::random());
    let mut boards = (0..ATTEMPTS).map(request).map_while(|request| request.deal().ok());
    boards.find(|dealt| !dealt.wins_at_once(grid))
}
