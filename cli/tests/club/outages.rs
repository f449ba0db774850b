//! A fault of the server is never charged to a player.

use std::time::Duration;

use mineshaft_features::club::authority::ranked;
use mineshaft_protocol::club::*;
use mineshaft_rules::Spec;
use tokio::time::sleep;

use crate::rooms::{gather, results, session_at, setup};
use crate::support::*;

const OUTAGE: Duration = Duration::from_secs(12);

#[tokio::test]
async fn a_game_and_a_race_that_ended_while_the_server_was_down_keep_their_times() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    let race = setup(RoomKind::Race { rounds: 1 }, Spec::EASY);
    let (code, [mut ada, mut bo]) = gather(&server, ["Ada", "Bo"], race).await;
    ada.send(ToServer::Start).await;
    let mut raced = session_at(&ada.board().await, None);
    let mut daily = session_of(bo.deal(Contest::Daily).await);
    drop(server);
    dig_all(&mut raced, 10_000);
    dig_all(&mut daily, 10_000);
    let own_times = [&raced, &daily].map(|session| session.state().report().unwrap().time);
    sleep(OUTAGE).await;
    // Its day has ended meanwhile.
    let sql = "UPDATE games SET expires = (SELECT beat + 2000 FROM heartbeat)";
    execute(&database.url, sql).await;

    let server = database.serve(&[]);
    let mut bo = Client::connect(&server.address, &bo.token).await;
    bo.send(ToServer::Resume(daily.id())).await;
    ranked::rejoin(&mut daily, &crate::hear!(bo, ToPage::Game(game) => game), 30_000).unwrap();
    bo.send_moves(&mut daily).await;
    assert_eq!(bo.result().await.game.time, own_times[1]);
    let mut ada = Client::connect(&server.address, &ada.token).await;
    ada.enter(&code).await;
    let mut raced = session_at(&ada.board().await, Some(&raced));
    ada.send_moves(&mut raced).await;
    ada.send(ToServer::InRoom(RoomAction::EndRound)).await;
    assert_eq!(results(&mut ada).await.rounds[0].scores[0].time, Some(own_times[0]));
}
