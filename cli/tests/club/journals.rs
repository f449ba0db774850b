//! A room's journal stays short, and lasts for as long as the room is used.

use mineshaft_club::RoomMove;
use mineshaft_protocol::club::*;
use mineshaft_rules::Spec;

use crate::hear;
use crate::rooms::{gather, layout_of, session_at, setup};
use crate::support::*;

const BYTES: &str = "SELECT CAST(SUM(length(body)) AS BIGINT) FROM room_entries";

fn flags(from: usize, cell: u32) -> ToServer {
    let moves = (0..64).map(|index| RoomMove::Flag(cell, index % 2 == 1)).collect();
    ToServer::InRoom(RoomAction::Moves { round: 1, from, moves, finished: None })
}

/// Once its answer is here, all that was sent before it has been written.
async fn settle(client: &mut Client) {
    assert_eq!(client.refusal_of(ToServer::EarlierMatch(99)).await, Refusal::NoSuchGame);
}

#[tokio::test]
async fn moves_that_change_nothing_are_not_stored_and_a_flood_is_cut_off() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    let race = setup(RoomKind::Race { rounds: 1 }, Spec::HARD);
    let (_, [mut ada, mut bo]) = gather(&server, ["Ada", "Bo"], race).await;
    for _ in 0..20 {
        bo.send(flags(0, 0)).await;
    }
    settle(&mut bo).await;
    ada.send(ToServer::Start).await;
    bo.board().await;
    for _ in 0..20 {
        bo.send(flags(0, 0)).await;
    }
    settle(&mut bo).await;
    // One message is 1,200 bytes.
    assert!(number(&database.url, BYTES).await < 4_000);
    for _ in 0..200 {
        bo.send(flags(0, 0)).await;
    }
    assert_eq!(bo.refusal().await, Refusal::TooFast);
    assert_eq!(bo.close_code().await, 1008);
}

#[tokio::test]
async fn a_long_round_is_loaded_from_a_snapshot_and_the_rest_is_dropped() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    let race = setup(RoomKind::Race { rounds: 1 }, Spec::HARD);
    let (code, mut racers) = gather(&server, ["A", "B", "C", "D", "E", "F", "G"], race).await;
    racers[0].send(ToServer::Start).await;
    let mut flagged = None;
    for racer in &mut racers {
        let layout = layout_of(&racer.board().await);
        let mine = *flagged.insert(layout.mines().next().unwrap());
        for message in 0..40 {
            racer.send(flags(64 * message, layout.grid().index(mine) as u32)).await;
        }
        settle(racer).await;
    }
    drop(server);
    execute(&database.url, "UPDATE room_entries SET snapshot = snapshot - 61000").await;
    let server = database.serve(&[]);
    let first = "SELECT MIN(number) FROM room_entries";
    eventually("the journal is cut", async || number(&database.url, first).await > 1).await;
    let mut back = Client::connect(&server.address, &racers[0].token).await;
    back.enter(&code).await;
    let board = back.board().await;
    assert_eq!(board.made, Some(64 * 40));
    assert_eq!(
        session_at(&board, None).state().tile(flagged.unwrap()),
        mineshaft_rules::Tile::Flag
    );
}

#[tokio::test]
async fn only_a_room_that_has_been_empty_for_a_day_is_swept() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    let race = setup(RoomKind::Race { rounds: 1 }, Spec::EASY);
    let (used, [mut ada]) = gather(&server, ["Ada"], race).await;
    let empty = ada.make_room(race).await;
    let sql =
        "UPDATE room_entries SET snapshot = snapshot - 90000000, written = written - 90000000";
    execute(&database.url, sql).await;
    ada.send(ToServer::InRoom(RoomAction::Plays(false))).await;
    settle(&mut ada).await;
    drop(server);
    let server = database.serve(&[]);
    let rooms = "SELECT COUNT(DISTINCT room) FROM room_entries";
    eventually("a room is swept", async || number(&database.url, rooms).await < 2).await;
    let mut ada = Client::connect(&server.address, &ada.token).await;
    let enter = |code: &str| ToServer::Enter { code: code.into(), spectates: false };
    assert_eq!(ada.refusal_of(enter(&empty)).await, Refusal::NoSuchRoom);
    ada.send(enter(&used)).await;
    hear!(ada, ToPage::Room(_));

    // A room whose journal has gone all the same does not freeze.
    execute(&database.url, "DELETE FROM room_entries").await;
    assert_eq!(
        ada.refusal_of(ToServer::InRoom(RoomAction::Plays(true))).await,
        Refusal::Unavailable
    );
}
