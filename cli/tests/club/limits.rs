use std::time::Duration;

use futures_util::SinkExt;
use mineshaft_engine::hidden::seal;
use mineshaft_protocol::club::*;
use mineshaft_rules::Spec;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;

use crate::rooms::{results, session_at, setup};
use crate::support::*;

const HEALTH: &str = "/api/v1/health";

#[tokio::test]
async fn requests_and_sockets_from_another_origin_are_refused() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    let own = format!("http://{}", server.address);
    for (origin, is_allowed) in [
        (&*own, true),
        ("http://127.0.0.1:1", false),
        ("null", false),
        (&format!("{own}.example"), false),
    ] {
        assert_eq!(
            server.get_with(HEALTH, &format!("Origin: {origin}\r\n")).0,
            if is_allowed { 200 } else { 403 }
        );
        assert_eq!(Client::open(&server.address, &[("origin", origin)]).await.is_ok(), is_allowed);
    }
    assert_eq!(
        server.get_with(HEALTH, "Sec-Fetch-Site: cross-site\r\nSec-Fetch-Mode: no-cors\r\n").0,
        403
    );
}

#[tokio::test]
async fn a_proxy_may_drop_the_port_and_a_refused_origin_is_logged() {
    let database = Database::new().await;
    let headers = [("host", "mines.example"), ("origin", "https://mines.example:8443")];
    let server = database.serve(&[]);
    assert!(Client::open(&server.address, &headers).await.is_err());
    assert!(server.log().contains("https://mines.example:8443 to the host mines.example"));
    drop(server);
    let server = database.serve(&["--behind-proxy"]);
    assert!(Client::open(&server.address, &headers).await.is_ok());
    assert!(
        Client::open(&server.address, &[headers[0], ("origin", "https://other.example")])
            .await
            .is_err()
    );
}

#[tokio::test]
async fn a_player_stores_only_so_much_in_a_day() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    let mut ada = Client::join(&server.address, "Ada").await;
    let text = format!("0 trail {}\n", "A".repeat(205_000));
    for _ in 0..31 {
        let game = ada.deal(Contest::Easy).await.id();
        for part in 0..5 {
            ada.send(ToServer::Lines { game, from: part * text.len(), text: seal(text.clone()) })
                .await;
        }
        ada.send(ToServer::GiveUp(game)).await;
        ada.result().await;
    }
    assert_eq!(ada.refusal_of(ToServer::Play(Contest::Easy)).await, Refusal::QuotaUsed);
    Client::join(&server.address, "Bo").await.deal(Contest::Easy).await;
    execute(&database.url, "UPDATE games SET began = began - 86400000").await;
    ada.deal(Contest::Easy).await;
}

#[tokio::test]
async fn spectators_lock_out_neither_a_player_nor_the_makers_projector() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    let mut ada = Client::join(&server.address, "Ada").await;
    let code = ada.make_room(setup(RoomKind::Race { rounds: 1 }, Spec::EASY)).await;
    let mut crowd = Vec::new();
    for _ in 0..200 {
        crowd.push(Client::connect(&server.address, &None).await);
        crowd.last_mut().unwrap().enter(&code).await;
    }
    let watch = ToServer::Enter { code: code.clone(), spectates: true };
    let mut last = Client::connect(&server.address, &None).await;
    assert_eq!(last.refusal_of(watch.clone()).await, Refusal::RoomFull);
    assert_eq!(Client::join(&server.address, "Bo").await.enter(&code).await.you, Some(0));
    ada.send(watch).await;
    assert_eq!(ada.view(|_| true).await.you, None);
}

#[tokio::test]
async fn what_is_too_large_or_makes_no_sense_is_refused() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    assert_eq!(server.get_with(HEALTH, "Content-Length: 1000000000\r\n").0, 413);
    assert_eq!(server.get_with(HEALTH, &format!("Note: {}\r\n", "x".repeat(40_000))).0, 431);
    assert_eq!(server.status(&format!("/?b=10001000&m={}", "0".repeat(200_000))), 200);
    let mut large = Client::connect(&server.address, &None).await;
    large.send(ToServer::Player("x".repeat(300_000))).await;
    assert_eq!(large.close_code().await, 1009);
    let mut garbled = Client::connect(&server.address, &None).await;
    garbled.socket.send(Message::text("[".repeat(100_000))).await.unwrap();
    assert_eq!(garbled.refusal().await, Refusal::Malformed);
    let mut old = Client::open(&server.address, &[]).await.unwrap();
    assert_eq!(
        old.refusal_of(ToServer::Hello { version: 0, token: None }).await,
        Refusal::Outdated
    );
    let mut ada = Client::join(&server.address, "Ada").await;
    let game = ada.deal(Contest::Easy).await.id();
    let text = "0 by keys\n".repeat(20_000);
    for part in 0..6 {
        ada.send(ToServer::Lines { game, from: part * text.len(), text: seal(text.clone()) }).await;
    }
    assert_eq!(ada.result().await.game.status, Status::Refused);
}

#[tokio::test]
async fn floods_are_refused_for_their_own_address_alone() {
    let database = Database::new().await;
    let server = database.serve(&["--behind-proxy"]);
    let from = |address: &str| {
        server.get_with("/api/v1/leaderboard?board=x", &format!("X-Forwarded-For: {address}\r\n")).0
    };
    // Only the last address is the proxy's word.
    assert!((0..20_000).any(|number| from(&format!("10.0.0.{}, 192.0.2.1", number % 250)) == 429));
    assert_eq!(from("192.0.2.2"), 400);
    let mut chatty = Client::connect(&server.address, &None).await;
    for _ in 0..3_000 {
        chatty.send(ToServer::InRoom(RoomAction::Point(0))).await;
    }
    assert!(matches!(chatty.next().await, None | Some(ToPage::Refused(Refusal::TooFast))));
}

#[tokio::test]
async fn one_address_has_only_so_many_connections() {
    rlimit::increase_nofile_limit(4_096).unwrap();
    let database = Database::new().await;
    let server = database.serve(&[]);
    let mut open = Vec::new();
    for _ in 0..1_000 {
        let mut stream = TcpStream::connect(&server.address).await.unwrap();
        stream.write_all(b"HEAD /x HTTP/1.1\r\nHost: x\r\n\r\n").await.unwrap();
        stream.read_u8().await.unwrap();
        open.push(stream);
    }
    let mut answer = String::new();
    TcpStream::connect(&server.address).await.unwrap().read_to_string(&mut answer).await.unwrap();
    assert!(answer.starts_with("HTTP/1.1 503"), "{answer}");
    open.clear();
    tokio::time::sleep(Duration::from_secs(1)).await;
    server.health_becomes(200).await;
}

#[tokio::test]
async fn a_class_of_40_behind_one_address_is_never_limited() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    let mut teacher = Client::join(&server.address, "Teacher").await;
    let code = teacher.make_room(setup(RoomKind::Race { rounds: 1 }, Spec::NORMAL)).await;
    teacher.enter(&code).await;
    teacher.send(ToServer::InRoom(RoomAction::Plays(false))).await;
    let pupils = Vec::from_iter((0..40).map(|number| {
        let address = server.address.clone();
        let code = code.clone();
        tokio::spawn(async move {
            let mut pupil = Client::join(&address, &format!("Pupil {number}")).await;
            pupil.send(ToServer::SetPassword("a good password".into())).await;
            pupil.win(Contest::Easy, 60_000).await;
            for _reload in 0..3 {
                pupil = Client::connect(&address, &pupil.token).await;
            }
            pupil.enter(&code).await;
            let mut session = session_at(&pupil.board().await, None);
            dig_all(&mut session, 0);
            pupil.send_moves(&mut session).await;
            results(&mut pupil).await;
        })
    }));
    teacher.view(|view| view.members.len() == 41).await;
    teacher.send(ToServer::Start).await;
    let scores = results(&mut teacher).await.rounds.remove(0).scores;
    assert_eq!(scores.iter().filter(|score| score.time.is_some()).count(), 40);
    for pupil in pupils {
        pupil.await.unwrap();
    }
}

#[tokio::test]
async fn idle_and_slow_connections_are_closed() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    let mut streams = Vec::new();
    for start in ["", "GET /?b=1", "GET / HTTP/1.1\r\nHost:", "HEAD / HTTP/1.1\r\nHost: x\r\n\r\n"]
    {
        streams.push(TcpStream::connect(&server.address).await.unwrap());
        streams.last_mut().unwrap().write_all(start.as_bytes()).await.unwrap();
    }
    let mut mute = Client::open(&server.address, &[]).await.unwrap();
    // It is read below its WebSocket, so it answers no ping.
    streams.push(Client::connect(&server.address, &None).await.socket.into_inner());
    assert!(mute.next().await.is_none());
    for mut stream in streams {
        let mut rest = Vec::new();
        assert!(
            tokio::time::timeout(Duration::from_secs(90), stream.read_to_end(&mut rest))
                .await
                .is_ok()
        );
    }
}
