//! One page's socket. It is closed on any fault of the database, and the page then comes back and
//! sends again whatever was not kept.

mod requests;

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use mineshaft_protocol::club::{BEAT, Deed, Refusal, ToPage, ToServer};
use tokio::time::{Instant, MissedTickBehavior, interval_at, sleep_until, timeout};

use self::requests::Visitor;
use crate::club::Club;
use crate::error::{Error, Result};
use crate::limits::{self, SocketRates};

/// Moves that decide nothing are stored once the player has been still for this long.
const SAVE_AFTER: Duration = Duration::from_secs(2);
/// A ban or a new name takes at most this many beats to reach a socket that asks nothing.
const BEATS_BETWEEN_CHECKS: u32 = 2;

enum Wake {
    Heard(Option<Message>),
    FromRoom(Option<Utf8Bytes>),
    Beat,
    Save,
}

pub fn encode(message: &ToPage) -> Utf8Bytes {
    serde_json::to_string(message).expect("its keys are text").into()
}

pub async fn serve(club: Arc<Club>, address: IpAddr, mut socket: WebSocket) {
    let mut visitor = Visitor::new(club, address);
    talk(&mut visitor, &mut socket).await;
    let _ = timeout(limits::WORK, Box::pin(visitor.save())).await;
    let _ = socket.send(Message::Close(None)).await;
}

async fn talk(visitor: &mut Visitor, socket: &mut WebSocket) -> Option<()> {
    let (rates, period, opened) = (SocketRates::new(), Duration::from_millis(BEAT), Instant::now());
    let (mut beat, mut beats) = (interval_at(opened + period, period), 0);
    beat.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let (mut heard, mut asked) = (opened, opened);
    loop {
        let has_unsaved_moves = visitor.has_unsaved_moves();
        let wake = tokio::select! {
            biased;
            text = visitor.hear_from_room() => Wake::FromRoom(text),
            _ = beat.tick() => Wake::Beat,
            message = socket.recv() => Wake::Heard(message.and_then(Result::ok)),
            () = async { sleep_until(asked + SAVE_AFTER).await }, if has_unsaved_moves => Wake::Save,
        };
        let replies = match wake {
            Wake::FromRoom(text) => {
                socket.send(Message::Text(text?)).await.ok()?;
                continue;
            }
            Wake::Heard(message) => {
                heard = Instant::now();
                match message? {
                    _ if rates.messages.check().is_err() => {
                        return refuse(socket, Refusal::TooFast).await;
                    }
                    Message::Text(text) => {
                        let Ok(request) = serde_json::from_str(&text) else {
                            return refuse(socket, Refusal::Malformed).await;
                        };
                        asked = heard;
                        if is_move(&request) || rates.questions.check().is_ok() {
                            in_time(visitor.answer(request)).await
                        } else {
                            Err(Refusal::TooFast.into())
                        }
                    }
                    Message::Binary(_) => return refuse(socket, Refusal::Malformed).await,
                    Message::Close(_) => return None,
                    Message::Ping(_) | Message::Pong(_) => continue,
                }
            }
            Wake::Beat if !visitor.has_said_hello || heard.elapsed() >= limits::SILENCE => {
                return None;
            }
            Wake::Beat => {
                // A page cannot see a ping, and a sleeping one answers nothing else.
                socket.send(Message::Ping(Default::default())).await.ok()?;
                socket.send(Message::Text(encode(&ToPage::Beat))).await.ok()?;
                beats += 1;
                if beats % BEATS_BETWEEN_CHECKS != 0 {
                    continue;
                }
                in_time(visitor.check_player()).await
            }
            Wake::Save => in_time(visitor.save()).await.map(|()| Vec::new()),
        };
        let replies = match replies.map_err(|error| visitor.club.report(&error)) {
            Ok(replies) => replies,
            Err(
                last @ (Refusal::Unavailable
                | Refusal::Outdated
                | Refusal::Malformed
                | Refusal::Banned),
            ) => {
                return refuse(socket, last).await;
            }
            Err(refusal) => vec![ToPage::Refused(refusal)],
        };
        for reply in replies {
            socket.send(Message::Text(encode(&reply))).await.ok()?;
        }
    }
}

fn is_move(request: &ToServer) -> bool {
    matches!(
        request,
        ToServer::Lines { .. } | ToServer::InRoom(Deed::Moves { .. } | Deed::Point(_))
    )
}

/// The work is boxed, so that an idle socket does not hold room for the largest.
fn in_time<T>(work: impl Future<Output = Result<T>>) -> impl Future<Output = Result<T>> {
    let work = Box::pin(timeout(limits::WORK, work));
    async { work.await.map_err(|_| Error::no_answer())? }
}

async fn refuse(socket: &mut WebSocket, refusal: Refusal) -> Option<()> {
    socket.send(Message::Text(encode(&ToPage::Refused(refusal)))).await.ok()
}
