//! A racer's round is a game like any other, and outlasts its room.

use mineshaft_engine::verify::GameResult;
use mineshaft_protocol::club::*;
use mineshaft_records::record::Record;
use mineshaft_rivals::bot::Bot;
use mineshaft_rules::{Move, Spec};

use crate::hear;
use crate::rooms::{gather, layout_of, results, session_at, setup};
use crate::support::*;

const ONE_ROUND: RoomKind = RoomKind::Race { rounds: 1 };

async fn races_of(client: &mut Client, name: &str) -> Vec<RaceResult> {
    client.send(ToServer::Player(name.into())).await;
    hear!(client, ToPage::Player(profile) => profile.races)
}

async fn record_of(client: &mut Client, race: RaceResult) -> Record {
    client.send(ToServer::Replay(race.id)).await;
    Record::of(hear!(client, ToPage::Replay { log, .. } => log)).unwrap()
}

#[tokio::test]
async fn each_racers_result_and_replay_outlast_the_room_and_a_restore() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    let (_, [mut ada, mut bo, mut idle]) =
        gather(&server, ["Ada", "Bo", "Idle"], setup(ONE_ROUND, Spec::NORMAL)).await;
    ada.send(ToServer::Start).await;
    let board = ada.board().await;
    let mut winner = session_at(&board, None);
    winner.play(Move::Open(layout_of(&board).mines().next().unwrap()), 0);
    dig_all(&mut winner, 0);
    ada.send_moves(&mut winner).await;
    let mut loser = session_at(&bo.board().await, None);
    for mine in layout_of(&board).mines() {
        loser.play(Move::Open(mine), 0);
    }
    bo.send_moves(&mut loser).await;
    let own_game = winner.finished_log().unwrap().id;
    let early = idle.refusal_of(ToServer::Replay(own_game)).await;
    assert_eq!(early, Refusal::NoSuchGame, "the replay would show the mines");
    idle.send(ToServer::InRoom(RoomAction::Leave)).await;
    results(&mut ada).await;
    drop(server);

    execute(&database.url, "DELETE FROM room_entries").await;
    std::fs::write(database.file("backup"), database.contents()).unwrap();
    database.operate(&["restore", "--replace", "backup"]);
    let server = database.serve(&[]);
    let mut visitor = Client::join(&server.address, "Visitor").await;
    let [won] = races_of(&mut visitor, "Ada").await[..] else { panic!("Ada raced once") };
    let [lost] = races_of(&mut visitor, "Bo").await[..] else { panic!("Bo raced once") };
    assert_eq!((won.id, won.place, won.racers, won.mines), (own_game, 1, 3, 1));
    assert_eq!((lost.time, lost.mines), (None, 3));
    assert_eq!(races_of(&mut visitor, "Idle").await, []);
    assert_eq!(record_of(&mut visitor, won).await.game.result, GameResult::Won);
    assert_eq!(record_of(&mut visitor, lost).await.game.result, GameResult::Lost);
    let file = format!("/api/v1/games/{own_game}.evf");
    assert_eq!(server.status(&file), 422, "EVF cannot hold a game that goes on after a mine");
}

#[tokio::test]
async fn a_lone_racer_gets_a_bot_whose_replay_outlasts_a_restore() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    let (_, [mut ada]) = gather(&server, ["Ada"], setup(ONE_ROUND, Spec::NORMAL)).await;
    ada.send(ToServer::Start).await;
    let mut session = session_at(&ada.board().await, None);
    hear!(ada, ToPage::Progress(progress) if progress.scores[0].opened > 0);
    dig_all(&mut session, 0);
    ada.send_moves(&mut session).await;
    let view = ada.view(|view| view.phase == Phase::Results).await;
    let bots = view.rounds[0].scores[1];
    assert_eq!(view.member(Some(bots.seat)).unwrap().bot, Some(Bot::Amateur));
    drop(server);

    std::fs::write(database.file("backup"), database.contents()).unwrap();
    database.operate(&["restore", "--replace", "backup"]);
    let server = database.serve(&[]);
    let mut visitor = Client::join(&server.address, "Visitor").await;
    let own_game = races_of(&mut visitor, "Ada").await[0].id;
    visitor.send(ToServer::RaceReplays(own_game)).await;
    let replays = hear!(visitor, ToPage::RaceReplays(replays) => replays);
    let racers = Vec::from_iter(replays.iter().map(|replay| replay.racer.clone()));
    assert_eq!(racers, [Racer::Player("Ada".into()), Racer::Bot(Bot::Amateur)]);
    let time = Record::of(replays[1].log.clone()).unwrap().game.time;
    assert!(bots.time == Some(time + bots.penalty()) || view.rounds[0].is_out(bots));
    assert_eq!(server.ranked_names("board=normal"), [""; 0]);
}

#[tokio::test]
async fn a_rival_hears_of_many_moves_in_few_messages() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    let (_, [mut ada, mut bo]) = gather(&server, ["Ada", "Bo"], setup(ONE_ROUND, Spec::HARD)).await;
    ada.send(ToServer::Start).await;
    let mut session = session_at(&ada.board().await, None);
    let covered_at_first = covered_cells(&session);
    let began = std::time::Instant::now();
    for _ in 0..40 {
        session.play(Move::Open(safe_cell(&session).unwrap()), 0);
        ada.send_moves(&mut session).await;
        // The answer comes only after the room has taken the move.
        ada.refusal_of(ToServer::EarlierMatch(0)).await;
    }
    let opened = covered_at_first - covered_cells(&session);
    let mut messages = 1;
    while hear!(bo, ToPage::Progress(progress) => progress.scores[0].opened) < opened {
        messages += 1;
    }
    assert!(messages <= 2 + began.elapsed().as_millis() / 200, "{messages}");
}

fn covered_cells(session: &mineshaft_session::Session) -> u32 {
    let state = session.state();
    state.grid().cells().filter(|&cell| state.tile(cell).can_open()).count() as u32
}
