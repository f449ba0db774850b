//! A device that keeps sending solo games, with a socket for each exchange as the page has.

use std::ops::Range;
use std::time::Duration;

use mineshaft_protocol::club::*;
use tokio::time::{Instant, interval_at};

use crate::hear;
use crate::support::*;

/// A quick player's, on Easy.
pub const BETWEEN_GAMES: Duration = Duration::from_secs(15);
const GAME_BYTES: usize = 4_000;
const DOCUMENT_BYTES: usize = 1_000;

/// Gives the time of each exchange.
pub async fn run(
    server: String,
    address: String,
    token: Option<String>,
    during: Range<Instant>,
) -> Vec<Duration> {
    let mut beat = interval_at(during.start, BETWEEN_GAMES);
    let mut cursors = [Cursor::default(); 2];
    let mut times = Vec::new();
    while beat.tick().await < during.end {
        let began = Instant::now();
        let mut client = Client::open(&server, &[("x-forwarded-for", &address)]).await.unwrap();
        client.send(ToServer::Hello { version: VERSION, token: token.clone() }).await;
        hear!(client, ToPage::Welcome(_));
        let changes = [
            (Section::Documents, change("saves/classic", &"s".repeat(DOCUMENT_BYTES))),
            (Section::Games, change(&times.len().to_string(), &"g".repeat(GAME_BYTES))),
        ];
        for ((section, change), cursor) in changes.into_iter().zip(&mut cursors) {
            let head = client.read(section, *cursor).await.cursor.head;
            let write = ProgressRequest::Write { section, head, changes: vec![change] };
            let Ok(ProgressReply::Written(head)) = client.exchange(write).await else {
                panic!("a write was refused");
            };
            *cursor = Cursor::at(head);
        }
        times.push(began.elapsed());
    }
    times
}
