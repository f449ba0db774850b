//! A PostgreSQL as providers sell it: over TLS, and behind a pooler. `.ci/with-postgres` sets one up.

use std::net::{TcpListener, TcpStream};
use std::process::{Command, Stdio};
use std::{env, fs};

use mineshaft_protocol::club::*;

use crate::hear;
use crate::rooms::setup;
use crate::support::*;

/// The server's is for the name `localhost`, and is signed by `root`.
fn certificate(name: &str) -> String {
    let folder = env::var("MINESHAFT_TEST_CERTIFICATES").expect("use .ci/with-postgres");
    format!("{folder}/{name}.crt")
}

/// Starts PgBouncer, and points the database's address at it.
async fn pooler(database: &mut Database, mode: &str) -> Server {
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let direct = database.url.split(['@', '/']).nth(3).unwrap().to_owned();
    let (host, port) = direct.split_once(':').unwrap();
    let settings = format!(
        "[databases]\n* = host={host} port={port} user=postgres\n[pgbouncer]\nlisten_addr = 127.0.0.1\n\
        listen_port = {}\nunix_socket_dir =\nauth_type = any\npool_mode = {mode}\n",
        address.port()
    );
    fs::write(database.file("pooler.ini"), settings).unwrap();
    let log = database.file("pooler.log");
    let mut command = Command::new("pgbouncer");
    // It refuses to run as root.
    if Command::new("id").arg("-u").output().unwrap().stdout == b"0\n" {
        command.args(["--user", "postgres"]);
    }
    command.arg(database.file("pooler.ini")).stdout(Stdio::null());
    let process = command.stderr(fs::File::create(&log).unwrap()).spawn().unwrap();
    let pooler = Server { process, address: address.to_string(), log };
    eventually("the pooler listens", async || TcpStream::connect(address).is_ok()).await;
    database.url = database.url.replace(&direct, &pooler.address);
    pooler
}

/// A room needs notices between the processes, and a win needs transactions.
async fn assert_serves_a_room(first: &Server, second: &Server, names: [&str; 2]) {
    let mut maker = Client::join(&first.address, names[0]).await;
    assert_eq!(maker.win(Contest::Easy, 30_000).await.game.status, Status::Ranked);
    let race = setup(RoomKind::Race { rounds: 1 }, mineshaft_rules::Spec::EASY);
    let code = maker.make_room(race).await;
    maker.enter(&code).await;
    let mut guest = Client::join(&second.address, names[1]).await;
    guest.enter(&code).await;
    hear!(maker, ToPage::Room(view) if view.members.len() == 2);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn the_certificate_is_checked_as_sslmode_asks() {
    let mut database = Database::postgres().await;
    drop(database.serve(&[]));
    let plain = database.url.clone();
    let [root, other] = ["root", "other"].map(certificate);
    let cases = [
        ("127.0.0.1", "require".into(), true),
        ("127.0.0.1", format!("require&sslrootcert={other}"), false),
        ("127.0.0.1", format!("verify-ca&sslrootcert={root}"), true),
        ("localhost", format!("verify-ca&sslrootcert={other}"), false),
        ("localhost", format!("verify-full&sslrootcert={root}"), true),
        ("127.0.0.1", format!("verify-full&sslrootcert={root}"), false),
        ("localhost", "verify-full".into(), false),
        ("localhost", "verify-full&sslrootcert=system".into(), false),
    ];
    for (host, mode, is_accepted) in cases {
        database.url = format!("{}?sslmode={mode}", plain.replace("127.0.0.1", host));
        if is_accepted {
            database.operate(&["list"]);
        } else {
            database.assert_refused(&["list"], "certificate");
        }
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn an_idle_club_on_tls_finds_its_connections_again() {
    let mut database = Database::postgres().await;
    let url = database.url.replace("127.0.0.1", "localhost");
    database.url = format!("{url}?sslmode=verify-full&sslrootcert={}", certificate("root"));
    let servers = [database.serve(&[]), database.serve(&[])];
    assert_serves_a_room(&servers[0], &servers[1], ["Ada", "Bo"]).await;
    let admin = postgres().unwrap();
    let own = format!(
        "FROM pg_stat_activity JOIN pg_stat_ssl USING (pid) WHERE datname = '{}' AND backend_type = 'client backend'",
        database.name()
    );
    assert_eq!(number(&admin, &format!("SELECT COUNT(*) {own} AND NOT ssl")).await, 0);
    let ended =
        number(&admin, &format!("SELECT COUNT(pg_terminate_backend(pid, 5000)) {own}")).await;
    assert!(ended >= 4);
    tokio::time::sleep(std::time::Duration::from_secs(2)).await;
    assert_serves_a_room(&servers[0], &servers[1], ["Cy", "Di"]).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and PgBouncer"]
async fn a_pooler_in_session_mode_serves() {
    let mut database = Database::postgres().await;
    let _pooler = pooler(&mut database, "session").await;
    assert_serves_a_room(&database.serve(&[]), &database.serve(&[]), ["Ada", "Bo"]).await;
    database.operate(&["backup", "club.jsonl"]);
    database.operate(&["restore", "--replace", "club.jsonl"]);
    assert!(database.operate(&["list"]).contains("Ada"));
}

#[tokio::test]
#[ignore = "needs PostgreSQL and PgBouncer"]
async fn a_pooler_in_another_mode_is_refused_with_the_cause() {
    for mode in ["transaction", "statement"] {
        let mut database = Database::postgres().await;
        let _pooler = pooler(&mut database, mode).await;
        database.assert_refused(&["list"], "session mode");
        let server = database.serve(&[]);
        eventually("the log names the cause", async || server.log().contains("session mode")).await;
    }
}
