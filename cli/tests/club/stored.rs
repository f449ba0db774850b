//! What each released version stored still opens.

use std::fs;

use mineshaft_protocol::club::*;

use crate::hear;
use crate::support::*;

const STORED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored");

/// The samples are SQLite's dumps. Only their bytes and switches are spelt otherwise in PostgreSQL.
async fn load(database: &Database, version: u32) {
    let mut sql = fs::read_to_string(format!("{STORED}/club-v{version}.sql")).unwrap();
    if postgres().is_some() {
        sql = sql.replace("BLOB", "BYTEA").replace(",1,X'", ",true,'\\x");
        sql = format!("SET session_replication_role = replica; {}", players_first(&sql));
    }
    execute(&database.url_that_creates(), &sql).await;
    let sql = "UPDATE room_entries SET room = 'SAMPLE', snapshot = snapshot + 9000000000000";
    execute(&database.url, sql).await;
}

/// PostgreSQL wants a table made before those that refer to it.
fn players_first(dump: &str) -> String {
    let mut statements =
        Vec::from_iter(dump.split_inclusive(";\n").filter(|text| !text.starts_with("PRAGMA")));
    let order = ["BEGIN", "CREATE TABLE players", "CREATE TABLE games", "CREATE TABLE"];
    statements.sort_by_key(|text| {
        order.iter().position(|start| text.contains(start)).unwrap_or(order.len())
    });
    statements.concat()
}

async fn assert_holds_the_sample(server: &Server) {
    assert_eq!(server.ranked_names("board=easy"), ["Ada", "小波"]);
    let game = server.entries("board=easy")[0]["game"].as_str().unwrap().to_owned();
    assert_eq!(server.status(&format!("/api/v1/games/{game}.evf")), 200);
    let mut ada = Client::sign_in(&server.address, "ADA", "lantern light").await;
    assert!(ada.win(Contest::Easy, 35_000).await.placings[2].is_by_better_game);
    let mut other = Client::connect(&server.address, &None).await;
    other.send(ToServer::Join { name: "Аdа".into(), code: String::new() }).await;
    assert_eq!(hear!(other, ToPage::NameTaken(name) => name), "Ada");
}

#[tokio::test]
async fn a_backup_of_each_version_is_restored() {
    for version in 1..=3 {
        let database = Database::new().await;
        database.operate(&["restore", &format!("{STORED}/club-v{version}.jsonl")]);
        assert_holds_the_sample(&database.serve(&[])).await;
    }
}

#[tokio::test]
async fn a_database_of_each_version_opens_with_its_room() {
    for version in 1..=3 {
        let database = Database::new().await;
        load(&database, version).await;
        let server = database.serve(&[]);
        assert_holds_the_sample(&server).await;
        let room = Client::connect(&server.address, &None).await.enter("SAMPLE").await;
        assert_eq!(room.name(room.rounds[0].standings()[0].score.seat), "Ada");
    }
}

#[tokio::test]
async fn a_backup_of_version_3_keeps_progress_and_bots() {
    let sample = format!("{STORED}/club-v3.jsonl");
    let database = Database::new().await;
    database.operate(&["restore", &sample]);
    let restored = database.contents();
    for table in ["progress", "progress_accounts", "race_rounds"] {
        let start = format!("[\"{table}\",");
        let rows = |backup: &str| backup.lines().filter(|line| line.starts_with(&start)).count();
        let expected = rows(&fs::read_to_string(&sample).unwrap());
        assert!(expected > 0, "{table}");
        assert_eq!(rows(&restored), expected, "{table}");
    }
}

#[tokio::test]
async fn a_backup_of_an_older_schema_does_not_migrate_it() {
    let database = Database::new().await;
    load(&database, 1).await;
    let before = fs::read(database.file("club.sqlite")).ok();
    let backup = database.contents();
    assert!(backup.starts_with("{\"mineshaft_club\":1}\n") && backup.contains("小波"), "{backup}");
    assert!(database.operate(&["list"]).contains("小波"));
    assert_eq!(number(&database.url, "SELECT MAX(version) FROM _sqlx_migrations").await, 1);
    assert_eq!(fs::read(database.file("club.sqlite")).ok(), before);
}

#[tokio::test]
async fn a_migration_of_a_sqlite_club_keeps_a_copy() {
    let mut database = Database::sqlite();
    execute(&database.url_that_creates(), include_str!("../stored/club-v1.sql")).await;
    let before = database.contents();
    assert!(database.serve(&[]).log().contains("club.sqlite.v1 is a copy"));
    database.url += ".v1";
    assert_eq!(database.contents(), before);
}

#[tokio::test]
async fn two_players_whose_names_are_one_now_both_survive_the_migration() {
    let database = Database::new().await;
    load(&database, 1).await;
    let sql = "INSERT INTO players VALUES (1, 'Нина', 'hᴎʜa', NULL, 0, 1), (2, 'нина', 'ʜᴎʜa', NULL, 0, 2)";
    execute(&database.url, sql).await;
    database.operate(&["rename", "нина", "Nina"]);
    let list = database.operate(&["list"]);
    assert!(list.contains("Нина") && list.contains("Nina") && !list.contains("нина"), "{list}");
}
