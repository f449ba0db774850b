//! A WebSocket that notes when each message arrived, even while the one before is being answered.

use std::collections::VecDeque;
use std::error::Error as _;
use std::pin::pin;
use std::time::Duration;

use axum::extract::ws::{CloseCode, CloseFrame, Message, Utf8Bytes, WebSocket, close_code};
use mineshaft_engine::Date;
use tokio::time::{Instant, sleep};

use crate::{limits, now};

/// Beyond this many, messages wait unread.
const MOST_WAITING: usize = 256;
/// Closing with unread bytes resets the connection, so the client gets this long to read why.
const LINGER: Duration = Duration::from_millis(500);

pub struct Arrival {
    pub message: Message,
    pub at: Date,
}

pub struct Socket {
    socket: WebSocket,
    /// An error is the last, and holds the code to close with.
    waiting: VecDeque<Result<Arrival, CloseCode>>,
    pub last_heard: Instant,
}

impl Socket {
    pub fn new(socket: WebSocket) -> Self {
        Self { socket, waiting: VecDeque::new(), last_heard: Instant::now() }
    }

    pub async fn next(&mut self) -> Result<Arrival, CloseCode> {
        match self.waiting.pop_front() {
            Some(arrival) => arrival,
            None => self.read().await,
        }
    }

    /// Goes on reading while it waits for the work.
    pub async fn during<T>(&mut self, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        loop {
            tokio::select! {
                biased;
                done = &mut work => return done,
                arrival = self.read(), if self.has_room() => self.waiting.push_back(arrival),
            }
        }
    }

    pub async fn send(&mut self, message: Message) -> Result<(), CloseCode> {
        self.socket.send(message).await.map_err(|_| close_code::AWAY)
    }

    pub async fn close(mut self, code: CloseCode) {
        let reason = Utf8Bytes::from_static(match code {
            close_code::SIZE => "the message is too large",
            _ => "",
        });
        let _ = self.send(Message::Close(Some(CloseFrame { code, reason }))).await;
        if matches!(code, close_code::SIZE | close_code::POLICY) {
            sleep(LINGER).await;
        }
    }

    fn has_room(&self) -> bool {
        let bytes = self.waiting.iter().map(|arrival| match arrival {
            Ok(Arrival { message: Message::Text(text), .. }) => Some(text.len()),
            Ok(Arrival { message: Message::Ping(_) | Message::Pong(_), .. }) => Some(0),
            // Anything else ends the connection.
            _ => None,
        });
        self.waiting.len() < MOST_WAITING
            && bytes.sum::<Option<usize>>().is_some_and(|bytes| bytes < limits::MESSAGE_BYTES)
    }

    async fn read(&mut self) -> Result<Arrival, CloseCode> {
        let read = self.socket.recv().await.ok_or(close_code::NORMAL)?;
        let message =
            read.map_err(|error| match error.source().and_then(|cause| cause.downcast_ref()) {
                Some(tungstenite::Error::Capacity(_)) => close_code::SIZE,
                _ => close_code::PROTOCOL,
            })?;
        self.last_heard = Instant::now();
        Ok(Arrival { message, at: now() })
    }
}
