//! One page's socket. It is closed on any fault of the database, and the page then comes back and
//! sends again whatever was not kept.

mod requests;
mod socket;

use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{CloseCode, Message, Utf8Bytes, WebSocket, close_code};
use mineshaft_protocol::club::{BEAT, Refusal, RoomAction, ToPage, ToServer};
use tokio::sync::watch;
use tokio::time::{Instant, MissedTickBehavior, interval_at, sleep_until, timeout};

use self::requests::Visitor;
use self::socket::{Arrival, Socket};
use crate::club::Club;
use crate::error::{Error, Result};
use crate::limits::{self, SocketRates};

/// Moves that decide nothing are stored once the player has been still for this long.
const SAVE_AFTER: Duration = Duration::from_secs(2);
/// A ban or a new name takes at most this many beats to reach a socket that asks nothing.
const BEATS_BETWEEN_CHECKS: u32 = 2;

enum Wake {
    Heard(Arrival),
    FromRoom(Utf8Bytes),
    Beat,
    Save,
}

/// An error closes the socket with its code.
type Talk<T = ()> = Result<T, CloseCode>;

struct Connection {
    socket: Socket,
    visitor: Visitor,
    rates: SocketRates,
    last_asked: Instant,
    beats: u32,
}

pub fn encode(message: &ToPage) -> Utf8Bytes {
    serde_json::to_string(message).expect("its keys are text").into()
}

pub async fn serve(club: Arc<Club>, address: IpAddr, socket: WebSocket) {
    let mut is_stopping = club.is_stopping.subscribe();
    let mut connection = Connection {
        socket: Socket::new(socket),
        visitor: Visitor::new(club, address),
        rates: SocketRates::new(),
        last_asked: Instant::now(),
        beats: 0,
    };
    let Err(code) = connection.talk(&mut is_stopping).await;
    let Connection { socket, mut visitor, .. } = connection;
    let _ = in_time(visitor.save()).await;
    drop(visitor);
    socket.close(code).await;
}

impl Connection {
    async fn talk(&mut self, is_stopping: &mut watch::Receiver<bool>) -> Talk<Infallible> {
        let period = Duration::from_millis(BEAT);
        let mut beat = interval_at(Instant::now() + period, period);
        beat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            let has_unsaved_moves = self.visitor.has_unsaved_moves();
            let silent = self.socket.last_heard + limits::SILENCE;
            let wake = tokio::select! {
                biased;
                _ = is_stopping.wait_for(|&is_stopping| is_stopping) => return Err(close_code::AWAY),
                text = self.visitor.hear_from_room() => Wake::FromRoom(text.ok_or(close_code::AGAIN)?),
                _ = beat.tick() => Wake::Beat,
                arrival = self.socket.next() => Wake::Heard(arrival?),
                () = sleep_until(silent) => return Err(close_code::AWAY),
                () = sleep_until(self.last_asked + SAVE_AFTER), if has_unsaved_moves => Wake::Save,
            };
            match wake {
                Wake::FromRoom(text) => self.socket.send(Message::Text(text)).await?,
                Wake::Heard(arrival) => self.hear(arrival).await?,
                Wake::Beat => self.beat().await?,
                Wake::Save => {
                    let saved = self.socket.during(in_time(self.visitor.save())).await;
                    self.reply(saved).await?;
                }
            }
        }
    }

    async fn hear(&mut self, Arrival { message, at }: Arrival) -> Talk {
        if self.rates.messages.check().is_err() {
            return self.refuse_and_close(Refusal::TooFast, close_code::POLICY).await;
        }
        let request = match message {
            Message::Text(text) => serde_json::from_str(&text).ok(),
            Message::Binary(_) => None,
            Message::Close(_) => return Err(close_code::NORMAL),
            Message::Ping(_) | Message::Pong(_) => return Ok(()),
        };
        let Some(request) = request else {
            return self.reply(Err(Refusal::Malformed.into())).await;
        };
        self.last_asked = Instant::now();
        let is_streamed = is_streamed(&request);
        if !is_streamed && self.rates.questions.check().is_err() {
            return self.reply(Err(Refusal::TooFast.into())).await;
        }
        match self.socket.during(in_time(self.visitor.answer(request, at))).await {
            // The moves that follow would not fit, so the page must come back and send all again.
            Err(Error::Refused(Refusal::TooFast)) if is_streamed => {
                self.refuse_and_close(Refusal::TooFast, close_code::POLICY).await
            }
            answered => self.reply(answered).await,
        }
    }

    async fn beat(&mut self) -> Talk {
        if !self.visitor.has_said_hello {
            return Err(close_code::POLICY);
        }
        // A page cannot see a ping, and a sleeping one answers nothing else.
        self.socket.send(Message::Ping(Default::default())).await?;
        self.send(&ToPage::Beat).await?;
        self.beats += 1;
        if !self.beats.is_multiple_of(BEATS_BETWEEN_CHECKS) {
            return Ok(());
        }
        let checked = self.socket.during(in_time(self.visitor.check_player())).await;
        self.reply(checked).await
    }

    /// What the visitor has to say is sent even if their request then failed.
    async fn reply(&mut self, outcome: Result<()>) -> Talk {
        for reply in std::mem::take(&mut self.visitor.replies) {
            self.send(&reply).await?;
        }
        let refusal = match outcome {
            Ok(()) => return Ok(()),
            Err(Error::NameTaken(name)) => return self.send(&ToPage::NameTaken(name)).await,
            Err(error) => self.visitor.club.report(&error),
        };
        match refusal {
            Refusal::Unavailable => self.refuse_and_close(refusal, close_code::AGAIN).await,
            Refusal::Outdated | Refusal::Malformed => {
                self.refuse_and_close(refusal, close_code::POLICY).await
            }
            _ => self.send(&ToPage::Refused(refusal)).await,
        }
    }

    async fn refuse_and_close(&mut self, refusal: Refusal, code: CloseCode) -> Talk {
        self.send(&ToPage::Refused(refusal)).await?;
        Err(code)
    }

    async fn send(&mut self, message: &ToPage) -> Talk {
        self.socket.send(Message::Text(encode(message))).await
    }
}

/// Such messages come in a stream, in which none may be skipped.
fn is_streamed(request: &ToServer) -> bool {
    matches!(
        request,
        ToServer::Lines { .. }
            | ToServer::Progress { .. }
            | ToServer::InRoom(RoomAction::Moves { .. } | RoomAction::Point(_))
    )
}

/// The work is boxed, so that an idle socket does not hold room for the largest.
fn in_time<T>(work: impl Future<Output = Result<T>>) -> impl Future<Output = Result<T>> {
    let work = Box::pin(timeout(limits::WORK, work));
    async { work.await.map_err(|_| Error::no_answer())? }
}
