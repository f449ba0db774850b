//! A match of three rounds in which all that goes wrong in a classroom does.

use mineshaft_features::club::match_csv;
use mineshaft_protocol::club::*;
use mineshaft_rules::{Move, Spec};

use crate::hear;
use crate::rooms::{gather, results, session_at, setup};
use crate::support::*;

/// Clears the board, and waits until that is counted.
async fn finish(pupil: &mut Client, board: &RoundBoard) {
    // Racers who are less than the allowance for lag apart may rank in either order.
    tokio::time::sleep(std::time::Duration::from_millis(500)).await;
    let mut session = session_at(board, None);
    dig_all(&mut session, 60_000);
    pupil.send_moves(&mut session).await;
    assert_eq!(pupil.refusal_of(ToServer::EarlierMatch(0)).await, Refusal::NoSuchGame);
}

async fn race(pupil: &mut Client) {
    let board = pupil.board().await;
    finish(pupil, &board).await;
}

/// Clicks every cell in order.
async fn click_blindly(pupil: &mut Client) {
    let mut session = session_at(&pupil.board().await, None);
    for cell in session.state().grid().cells() {
        session.play(Move::Open(cell), 0);
    }
    assert!(session.state().report().is_some());
    pupil.send_moves(&mut session).await;
}

async fn come_back(server: &Server, token: &Option<String>, code: &str) -> Client {
    let mut client = Client::connect(&server.address, token).await;
    client.enter(code).await;
    client
}

#[tokio::test]
async fn the_podium_and_the_csv_are_right() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    let three_rounds = setup(RoomKind::Race { rounds: 3 }, Spec::NORMAL);
    let (code, [mut teacher, mut steady, mut sleeper, mut blind]) =
        gather(&server, ["Teacher", "Steady", "Sleeper", "Blind"], three_rounds).await;
    teacher.send(ToServer::InRoom(RoomAction::Plays(false))).await;
    teacher.send(ToServer::Start).await;
    click_blindly(&mut blind).await;
    race(&mut sleeper).await;
    race(&mut steady).await;
    results(&mut teacher).await;

    // The phone sleeps for so long that the next round starts without it.
    let phone = sleeper.token.clone();
    drop(sleeper);
    let view = teacher.view(|view| view.members[2].presence == Presence::Away).await;
    assert_eq!(view.name(2), "Sleeper");
    let answer_pings = async |client: &mut Client| while client.next().await.is_some() {};
    let class = async {
        tokio::join!(
            answer_pings(&mut teacher),
            answer_pings(&mut steady),
            answer_pings(&mut blind)
        )
    };
    assert!(tokio::time::timeout(std::time::Duration::from_secs(31), class).await.is_err());
    teacher.send(ToServer::Start).await;
    assert_eq!(teacher.view(|view| view.phase == Phase::Playing).await.rounds[1].scores.len(), 2);
    click_blindly(&mut blind).await;
    let mut late = Client::join(&server.address, "Late").await;
    late.enter(&code).await;
    let mut sleeper = come_back(&server, &phone, &code).await;
    race(&mut late).await;
    race(&mut steady).await;
    race(&mut sleeper).await;
    teacher.view(|view| view.phase == Phase::Results).await;

    // A pupil stands in, and can only start the last round.
    let laptop = teacher.token.clone();
    drop(teacher);
    steady.view(|view| view.host == view.you).await;
    for action in [RoomAction::Remove(2), RoomAction::Configure(three_rounds)] {
        steady.send(ToServer::InRoom(action)).await;
    }
    steady.send(ToServer::Start).await;
    click_blindly(&mut blind).await;
    steady.send(ToServer::InRoom(RoomAction::EndRound)).await;
    let board = hear!(steady, ToPage::Board(board) => board);
    race(&mut late).await;
    finish(&mut steady, &board).await;
    race(&mut sleeper).await;
    blind.view(|view| view.phase == Phase::Results && view.is_match_over()).await;
    assert_eq!(steady.refusal_of(ToServer::Start).await, Refusal::NotHost);

    let view = Client::connect(&server.address, &laptop).await.enter(&code).await;
    assert_eq!((view.host, view.host_powers), (view.you, HostPowers::All));
    let podium = match_standings(&view.rounds).into_iter().take(3);
    // Late is level with Steady on points, in less time, but has finished a round fewer.
    assert_eq!(
        Vec::from_iter(podium.map(|own| (view.name(own.seat), own.place, own.points))),
        [("Steady", 1, 8), ("Late", 2, 8), ("Sleeper", 3, 7)]
    );
    let csv = match_csv::of(&view, &view.rounds);
    let columns = |row: &str| {
        let cells = Vec::from_iter(row.split(','));
        [0, 1, 2, 3, 5, 9, 10, 12].map(|column| cells[column]).join(" ")
    };
    assert_eq!(
        Vec::from_iter(csv.trim_start_matches('\u{feff}').lines().map(columns)),
        [
            "round place name finished mines_hit match_place out match_rounds_finished",
            "1 1 Sleeper true 0 3 false 3",
            "1 2 Steady true 0 1 false 3",
            "1 3 Blind false 3 4 true 0",
            "2 1 Late true 0 2 false 2",
            "2 2 Steady true 0 1 false 3",
            "2 3 Sleeper true 0 3 false 3",
            "2 4 Blind false 3 4 true 0",
            "3 1 Late true 0 2 false 2",
            "3 2 Steady true 0 1 false 3",
            "3 3 Sleeper true 0 3 false 3",
            "3 4 Blind false 3 4 true 0",
        ]
    );
}
