use std::net::TcpListener;
use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

use mineshaft_features::club::authority::ranked;
use mineshaft_protocol::club::*;
use mineshaft_rules::{Move, Spec};
use tokio::sync::mpsc;

use crate::hear;
use crate::rooms::{results, session_at, setup};
use crate::support::*;

/// Wins games until the socket closes, and tells of each result that it is given.
async fn win_on(
    mut client: Client,
    acknowledged: mpsc::UnboundedSender<GameSummary>,
) -> Option<()> {
    loop {
        client.send(ToServer::Play(Contest::Easy)).await;
        let ToPage::Game(game) = client.next().await? else { return None };
        let mut session = session_of(game);
        dig_all(&mut session, 60_000);
        client.send_moves(&mut session).await;
        let ToPage::Result(result) = client.next().await? else { return None };
        acknowledged.send(result.game).ok()?;
    }
}

#[tokio::test]
async fn every_acknowledged_result_survives_a_kill_under_load() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    let (sender, mut receiver) = mpsc::unbounded_channel();
    let mut games = Vec::new();
    for number in 0..20 {
        tokio::spawn(win_on(
            Client::join(&server.address, &format!("P{number}")).await,
            sender.clone(),
        ));
    }
    drop(sender);
    while games.len() < 200 {
        games.push(receiver.recv().await.unwrap());
    }
    drop(server);
    while receiver.recv_many(&mut games, 100).await > 0 {}
    let server = database.serve(&[]);
    let contents = database.contents();
    for game in games {
        assert!(
            contents
                .lines()
                .any(|line| line.contains(&game.id.to_string()) && line.contains("\"ranked\""))
        );
        assert_eq!(server.status(&format!("/api/v1/games/{}.evf", game.id)), 200);
    }
}

#[tokio::test]
async fn a_database_that_cannot_be_opened_leaves_solo_play_and_is_tried_again() {
    let mut database = Database::sqlite();
    let folder = database.folder.path().join("data 100% #1?");
    database.url = format!("sqlite:{}", folder.join("club.sqlite").display());
    fs::write(&folder, "a file is in the way").unwrap();
    let server = database.serve(&[]);
    assert!(server.log().contains("cannot open the database sqlite:"), "{}", server.log());
    assert_eq!((server.status("/"), server.status("/api/v1/health")), (200, 503));
    assert_eq!(Client::greet(&server.address, &None).await.refusal().await, Refusal::Unavailable);
    fs::remove_file(&folder).unwrap();
    server.health_becomes(200).await;
    assert!(folder.join("club.sqlite").exists());
}

#[tokio::test]
async fn no_message_repeats_the_databases_password() {
    let mut database = Database::sqlite();
    let closed = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    database.url = format!("postgres://club:hunter2@{closed}/club?password=hunter2");
    let log = database.serve(&[]).log();
    assert!(
        log.contains(&format!("postgres://{closed}/club")) && !log.contains("hunter2"),
        "{log}"
    );
    database.url = "mysql://club:hunter2@localhost/club".into();
    database.assert_refused(&["list"], "sqlite:PATH or postgres://");
    assert!(
        !String::from_utf8_lossy(&database.try_to_operate(&["list"]).stderr).contains("hunter2")
    );
}

#[tokio::test]
async fn with_no_club_there_is_no_database_and_no_api() {
    let database = Database::sqlite();
    let server = database.serve(&["--no-club"]);
    assert_eq!((server.status("/"), server.status("/api/v1/health")), (200, 404));
    database.assert_refused(&["list"], "cannot open the database");
    assert!(!database.folder.path().join("club.sqlite").exists());
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn with_no_set_up_the_club_is_in_the_data_folder() {
    let mut database = Database::sqlite();
    database.url.clear();
    let mut command = Command::new(BINARY);
    command.env("XDG_DATA_HOME", database.folder.path());
    assert_eq!(database.serve_by(command, &[]).status("/api/v1/health"), 200);
    assert!(database.folder.path().join("mineshaft/club.sqlite").exists());
}

#[tokio::test]
async fn a_newer_schema_is_refused_untouched() {
    let database = Database::new().await;
    Client::join(&database.serve(&[]).address, "Ada").await;
    let newer =
        "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
        SELECT 99, description, success, checksum, 0 FROM _sqlx_migrations WHERE version = 1";
    let before = database.contents();
    execute(&database.url, newer).await;
    let file = || fs::read(database.folder.path().join("club.sqlite")).ok();
    let bytes = file();
    let server = database.serve(&[]);
    assert!(server.log().contains("version 99, from a newer Mineshaft"), "{}", server.log());
    assert_eq!((server.status("/"), server.status("/api/v1/health")), (200, 503));
    database.assert_refused(&["ban", "Ada"], "newer Mineshaft");
    drop(server);
    assert_eq!(file(), bytes);
    execute(&database.url, "DELETE FROM _sqlx_migrations WHERE version = 99").await;
    assert_eq!(database.contents(), before);
}

/// A game is won and a room is open as the database fails. Both go on once it is back, and the wait is not charged.
async fn outlast(server: &Server, fail: impl AsyncFnOnce(), recover: impl AsyncFnOnce()) {
    let mut ada = Client::join(&server.address, "Ada").await;
    let mut bo = Client::join(&server.address, "Bo").await;
    let code = bo.make_room(setup(RoomKind::Race { rounds: 1 }, Spec::EASY)).await;
    bo.enter(&code).await;
    let mut session = session_of(ada.deal(Contest::Easy).await);
    fail().await;
    server.health_becomes(503).await;
    dig_all(&mut session, 10_000);
    let own_time = session.state().report().unwrap().time;
    ada.send_moves(&mut session).await;
    assert!(matches!(ada.next().await, Some(ToPage::Refused(Refusal::Unavailable))));
    bo.send(ToServer::InRoom(RoomAction::Plays(false))).await;
    assert_eq!(bo.refusal_of(ToServer::Start).await, Refusal::Unavailable);
    assert_eq!(server.status("/"), 200);
    tokio::time::sleep(Duration::from_secs(12)).await;
    recover().await;
    server.health_becomes(200).await;
    let mut ada = Client::connect(&server.address, &ada.token).await;
    ranked::rejoin(&mut session, &ada.deal(Contest::Easy).await, 60_000).unwrap();
    ada.send_moves(&mut session).await;
    let game = ada.result().await.game;
    assert_eq!((game.status, game.time), (Status::Ranked, own_time));
    assert_eq!(ada.enter(&code).await.name(0), "Bo");
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn players_are_told_of_a_full_disk_and_the_club_recovers() {
    let database = Database::sqlite();
    // With this signal ignored, a write past the limit fails as it does on a full disk.
    let mut command = Command::new("sh");
    command.args(["-c", r#"trap '' XFSZ; exec "$0" "$@""#, BINARY]);
    let server = database.serve_by(command, &[]);
    let limit = |bytes| {
        rlimit::prlimit(
            server.process.id() as i32,
            rlimit::Resource::FSIZE,
            Some((bytes, rlimit::INFINITY)),
            None,
        )
        .unwrap()
    };
    outlast(&server, async || limit(0), async || limit(rlimit::INFINITY)).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn players_are_told_that_postgresql_is_down_and_the_club_recovers() {
    let database = Database::postgres().await;
    let server = database.serve(&[]);
    let admin = postgres().unwrap();
    let name = database.name();
    let fail = async || {
        execute(&admin, &format!("ALTER DATABASE {name} ALLOW_CONNECTIONS false")).await;
        execute(&admin, &format!("SELECT COUNT(pg_terminate_backend(pid, 5000)) FROM pg_stat_activity WHERE datname = '{name}'")).await;
    };
    outlast(&server, fail, async || {
        execute(&admin, &format!("ALTER DATABASE {name} ALLOW_CONNECTIONS true")).await
    })
    .await;
}

/// Starts nginx with the settings of docs/club.md. It takes the servers in turn.
fn proxy(database: &Database, servers: [&Server; 2]) -> Server {
    let folder = database.folder.path();
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let docs = include_str!("../../../docs/club.md");
    let documented = docs.split_once("location / {").unwrap().1.split_once('}').unwrap().0;
    let zone = docs.lines().find(|line| line.starts_with("limit_conn_zone")).unwrap();
    let paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|name| format!("{name}_temp_path {name};"))
        .concat();
    let [first, second] = servers.map(|server| &server.address);
    let settings = format!(
        "daemon off; master_process off; pid nginx.pid; events {{}} http {{ access_log off; {paths} {zone}
        upstream mineshaft {{ server {first}; server {second}; }} server {{ listen {address}; location / {{ {documented} }} }} }}"
    );
    fs::write(folder.join("nginx.conf"), settings).unwrap();
    let process = Command::new("nginx")
        .args(["-e", "nginx.log", "-c", "nginx.conf", "-p"])
        .arg(folder)
        .spawn()
        .unwrap();
    let proxy = Server { process, address: address.to_string(), log: folder.join("nginx.log") };
    let is_up = |_| {
        std::net::TcpStream::connect(address)
            .inspect_err(|_| thread::sleep(Duration::from_millis(100)))
            .is_ok()
    };
    assert!((0..100).any(is_up), "{}", proxy.log());
    proxy
}

#[tokio::test]
#[ignore = "needs PostgreSQL and nginx"]
async fn a_room_works_across_two_processes_and_survives_losing_one() {
    let database = Database::postgres().await;
    let first = database.serve(&["--behind-proxy"]);
    let second = database.serve(&["--behind-proxy"]);
    let proxy = proxy(&database, [&first, &second]);
    let mut ada = Client::join(&proxy.address, "Ada").await;
    let mut bo = Client::join(&proxy.address, "Bo").await;
    let code = ada.make_room(setup(RoomKind::Coop { lives: 1 }, Spec::NORMAL)).await;
    ada.enter(&code).await;
    bo.enter(&code).await;
    ada.view(|view| view.members.len() == 2).await;
    ada.send(ToServer::Start).await;
    let mut session = session_at(&ada.board().await, None);
    bo.board().await;
    session.play(Move::Open(safe_cell(&session).unwrap()), 0);
    ada.send_moves(&mut session).await;
    assert_eq!(hear!(bo, ToPage::Progress(progress) => progress.moves)[0].0, 0);
    drop(first);
    while ada.next().await.is_some() {}
    dig_all(&mut session, 0);
    let mut ada = Client::connect(&proxy.address, &ada.token).await;
    ada.enter(&code).await;
    let mut session = session_at(&ada.board().await, Some(&session));
    ada.send_moves(&mut session).await;
    assert!(results(&mut bo).await.rounds[0].is_cleared_together());
    let origin = format!("http://{}", proxy.address);
    assert!(Client::open(&proxy.address, &[("origin", &origin)]).await.is_ok());
}
