use mineshaft_club::RoomMove;
use mineshaft_club::race::PENALTY;
use mineshaft_engine::board::PackedSpec;
use mineshaft_features::club::authority::{self, OwnMoves};
use mineshaft_features::club::match_csv;
use mineshaft_protocol::club::*;
use mineshaft_rules::{GridKind, Layout, Move, Rng, Spec};
use mineshaft_session::Session;
use mineshaft_session::settings::Settings;

use crate::hear;
use crate::support::*;

pub fn setup(kind: RoomKind, spec: Spec) -> Setup {
    Setup { kind, board: PackedSpec::of(spec) }
}

pub fn session_at(board: &RoundBoard, before: Option<&Session>) -> Session {
    let own = before.and_then(OwnMoves::of);
    authority::join_round(board, own, &Settings::default(), [1_800_000_000_000, 0]).unwrap()
}

pub fn layout_of(board: &RoundBoard) -> Layout {
    layout_in(&board.dealt, board.setup.board.unpack().grid())
}

pub async fn gather<const N: usize>(
    server: &Server,
    names: [&str; N],
    setup: Setup,
) -> (String, [Client; N]) {
    let mut clients = Vec::new();
    let mut code = String::new();
    for name in names {
        let mut client = Client::join(&server.address, name).await;
        if clients.is_empty() {
            code = client.make_room(setup).await;
        }
        client.enter(&code).await;
        clients.push(client);
    }
    (code, clients.try_into().ok().unwrap())
}

pub async fn results(client: &mut Client) -> RoomView {
    client.view(|view| view.phase == Phase::Results).await
}

#[tokio::test]
async fn a_match_has_rounds_on_one_board_with_a_penalty_for_mines_and_gives_no_cell_away() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    let hexagons = setup(RoomKind::Race { rounds: 2 }, Spec::levels(GridKind::Hex)[0]);
    let (code, [mut ada, mut bo]) = gather(&server, ["=Ada(), \"1\"", "小波"], hexagons).await;
    let mut projector = Client::connect(&server.address, &None).await;
    assert_eq!(projector.enter(&format!("{}.", code.to_lowercase())).await.members.len(), 2);
    assert_eq!(bo.refusal_of(ToServer::Start).await, Refusal::NotHost);
    let mut boards = Vec::new();
    for _ in 0..2 {
        ada.send(ToServer::Start).await;
        let board = ada.board().await;
        let theirs = bo.board().await;
        assert_eq!(board.dealt, theirs.dealt);
        let mut fast = session_at(&board, None);
        let mut careful = session_at(&theirs, None);
        fast.play(Move::Open(layout_of(&board).mines().next().unwrap()), 0);
        assert!(fast.shown_time(0) >= PENALTY);
        for (client, session) in [(&mut ada, &mut fast), (&mut bo, &mut careful)] {
            dig_all(session, 0);
            client.send_moves(session).await;
        }
        let [first, second] = results(&mut ada).await.rounds.last().unwrap().standings()[..] else {
            panic!()
        };
        assert_eq!(
            (first.score.seat, first.points, second.score.mines, second.points),
            (1, 2, 1, 1)
        );
        assert!(second.score.time.unwrap() >= PENALTY);
        boards.push(board.dealt);
    }
    assert_ne!(boards[0], boards[1]);
    let view = loop {
        match projector.next().await.unwrap() {
            ToPage::Room(view) if view.phase == Phase::Results && view.is_match_over() => {
                break view;
            }
            ToPage::Room(_) => {}
            ToPage::Progress(progress) => {
                assert!(progress.moves.is_empty() && progress.pointers.is_empty())
            }
            other => panic!("{other:?}"),
        }
    };
    let csv = match_csv::of(&view, &view.rounds);
    let rows = Vec::from_iter(csv.lines());
    assert!(
        rows.len() == 5
            && rows[3].starts_with("2,1,小波,true,")
            && rows[3].contains(",2,4,1,false,"),
        "{csv}"
    );
    assert!(rows[4].starts_with(r#"2,2,"'=Ada(), ""1""",true,"#), "{csv}");
    ada.send(ToServer::Start).await;
    assert_eq!(projector.view(|view| view.phase == Phase::Countdown).await.rounds.len(), 1);
    projector.send(ToServer::EarlierMatch(0)).await;
    assert_eq!(hear!(projector, ToPage::EarlierMatch(rounds) => rounds), view.rounds);
}

#[tokio::test]
async fn simultaneous_moves_end_the_same_for_everyone() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    let (code, mut clients) =
        gather(&server, ["Ada", "Bo", "Cy"], setup(RoomKind::Coop { lives: 3 }, Spec::HARD)).await;
    clients[0].send(ToServer::Start).await;
    let mut sessions = Vec::new();
    let mut layout = None;
    let mut rng = Rng::new(1);
    for client in &mut clients {
        let board = client.board().await;
        sessions.push(session_at(&board, None));
        layout = Some(layout_of(&board));
    }
    let layout = layout.unwrap();
    let mut made = 0;
    // Each plays in the same two rows, with no news of the others.
    for (client, session) in clients.iter_mut().zip(&mut sessions) {
        for _ in 0..60 {
            let cell = layout.grid().cell(rng.below(60) as usize);
            let digs = !layout.is_mine(cell) && rng.below(4) == 0;
            made += usize::from(
                !session.play(if digs { Move::Open(cell) } else { Move::Mark(cell) }, 0).is_empty(),
            );
        }
        client.send_moves(session).await;
    }
    for (seat, (client, session)) in (0..).zip(clients.iter_mut().zip(&mut sessions)) {
        let mut heard = 0;
        while heard < made {
            for (mover, made) in hear!(client, ToPage::Progress(progress) => progress.moves) {
                authority::take_move_in_coop(session, &made, mover == seat, 0);
                heard += 1;
            }
        }
    }
    let mut late = Client::join(&server.address, "Di").await;
    late.enter(&code).await;
    let mut newcomer = session_at(&late.board().await, None);
    for session in &sessions {
        assert_eq!(session.state().position(), newcomer.state().position());
    }
    let mines = layout.mines().filter(|mine| mine.y > 2).take(3);
    mines.for_each(|mine| _ = newcomer.play(Move::Open(mine), 0));
    late.send_moves(&mut newcomer).await;
    let round = results(&mut clients[1]).await.rounds.remove(0);
    assert_eq!((round.lives_left(), round.scores[3].mines), (Some(0), 3));
}

#[tokio::test]
async fn a_racer_who_drops_off_comes_back_to_the_same_board_and_the_room_is_handed_on() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    let (code, [mut ada, mut bo]) =
        gather(&server, ["Ada", "Bo"], setup(RoomKind::Race { rounds: 1 }, Spec::NORMAL)).await;
    ada.send(ToServer::Start).await;
    let mut session = session_at(&ada.board().await, None);
    session.play(Move::Open(safe_cell(&session).unwrap()), 0);
    ada.send_moves(&mut session).await;
    hear!(bo, ToPage::Progress(_));
    let token = ada.token.clone();
    drop(ada);
    session.play(Move::Open(safe_cell(&session).unwrap()), 0);
    assert_eq!(bo.view(|view| view.host == Some(1)).await.members[0].presence, Presence::Away);
    let mut ada = Client::connect(&server.address, &token).await;
    assert_eq!(ada.enter(&code).await.host, Some(0));
    let board = ada.board().await;
    let mut again = session_at(&board, Some(&session));
    assert_eq!((board.made, again.state().position()), (Some(1), session.state().position()));
    dig_all(&mut again, 0);
    ada.send_moves(&mut again).await;
    bo.send(ToServer::InRoom(RoomAction::Leave)).await;
    assert!(results(&mut ada).await.rounds[0].scores[0].time.is_some());
    Client::connect(&server.address, &token).await.enter(&code).await;
    assert_eq!(ada.refusal().await, Refusal::Elsewhere);
}

#[tokio::test]
async fn a_board_that_cannot_be_dealt_is_refused_with_one_that_can() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    let race = |width, height, mines| {
        setup(RoomKind::Race { rounds: 1 }, Spec::new(width, height, mines).unwrap())
    };
    let (_, [mut ada, _bo]) = gather(&server, ["Ada", "Bo"], race(9, 9, 10)).await;
    let configure = |setup| ToServer::InRoom(RoomAction::Configure(setup));
    assert_eq!(ada.refusal_of(configure(race(3, 3, 8))).await, Refusal::UnfitBoard);
    for (width, height, mines) in [(9, 9, 80), (50, 2, 60), (50, 1, 20), (50, 50, 2_000)] {
        let refusal = ada.refusal_of(ToServer::NewRoom(race(width, height, mines))).await;
        assert_eq!(ada.refusal_of(configure(race(width, height, mines))).await, refusal);
        let Refusal::TooDense { mines_that_work } = refusal else { panic!("{refusal:?}") };
        let fewer = race(width, height, mines_that_work);
        ada.send(configure(fewer)).await;
        ada.send(ToServer::Start).await;
        assert_eq!(ada.view(|view| view.phase == Phase::Countdown).await.setup, fewer);
        ada.send(ToServer::InRoom(RoomAction::EndRound)).await;
    }
}

#[tokio::test]
async fn rooms_have_limits() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    let coop =
        |side, mines| setup(RoomKind::Coop { lives: 1 }, Spec::new(side, side, mines).unwrap());
    let (code, [mut ada]) = gather(&server, ["Ada"], coop(200, 6_250)).await;
    assert_eq!(ada.refusal_of(ToServer::Start).await, Refusal::TooFewPlayers);
    for unfit in [coop(201, 100), coop(9, 0), setup(RoomKind::Race { rounds: 11 }, Spec::EASY)] {
        assert_eq!(ada.refusal_of(ToServer::NewRoom(unfit)).await, Refusal::UnfitBoard);
    }
    let mut team = Vec::new();
    for number in 1..16 {
        team.push(Client::join(&server.address, &format!("P{number}")).await);
        team[number - 1].enter(&code).await;
    }
    let mut last = Client::join(&server.address, "Last").await;
    let enter = |code: &str| ToServer::Enter { code: code.into(), spectates: false };
    assert_eq!(last.refusal_of(enter("NOSUCH")).await, Refusal::NoSuchRoom);
    assert_eq!(last.refusal_of(enter(&code)).await, Refusal::RoomFull);
    ada.send(ToServer::InRoom(RoomAction::Remove(1))).await;
    assert_eq!(team[0].refusal().await, Refusal::Removed);
    ada.send(ToServer::Start).await;
    let board = ada.board().await;
    assert_eq!(board.setup.board.unpack().grid().area(), 40_000);
    let moves = |moves| {
        ToServer::InRoom(RoomAction::Moves { round: board.round, from: 0, moves, finished: None })
    };
    ada.send(moves(vec![RoomMove::Dig(vec![u32::MAX]), RoomMove::Flag(40_000, true)])).await;
    hear!(ada, ToPage::Progress(_));
    assert_eq!(
        ada.refusal_of(moves(vec![RoomMove::Dig((0..40_000).collect())])).await,
        Refusal::Malformed
    );
}
