use std::fs;

use mineshaft_protocol::club::*;
use mineshaft_rules::Move;
use serde_json::{Value, json};

use crate::support::*;

#[tokio::test]
async fn a_backup_is_restored_whole_or_not_at_all_while_the_club_runs() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    let mut ada = Client::join(&server.address, "小明 \"Ada\"").await;
    ada.win(Contest::Daily, 300_000).await;
    let open = ada.deal(Contest::Hard).await;
    let backup = database.contents();
    Client::join(&server.address, "Bo").await.win(Contest::Daily, 200_000).await;
    let write = |name, text: &str| fs::write(database.folder.path().join(name), text).unwrap();
    write("whole", &backup);
    write("cut", backup.trim_end().rsplit_once('\n').unwrap().0);
    write("newer", "{\"mineshaft_club\":4}\n");
    write("notes", "Dear diary");
    database.assert_refused(&["restore", "whole"], "--replace");
    database.assert_refused(&["restore", "--replace", "cut"], "cut short");
    database.assert_refused(&["restore", "--replace", "newer"], "newer Mineshaft");
    database.assert_refused(&["restore", "--replace", "notes"], "not part of a club's backup");
    database.assert_refused(&["backup", "notes"], "not an earlier backup");
    assert_eq!(server.entries("board=daily&period=day").len(), 2);
    database.operate(&["restore", "--replace", "whole"]);
    assert_eq!(server.ranked_names("board=daily&period=day"), ["小明 \"Ada\""]);
    assert_eq!(ada.deal(Contest::Easy).await.known, open.known);
}

#[tokio::test]
async fn every_row_is_checked_before_anything_is_replaced() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    Client::join(&server.address, "Ada").await.win(Contest::Easy, 30_000).await;
    let backup = database.contents();
    let faults = [
        ("players", 2, json!("a\u{1b}[2J"), "no player can have that name"),
        ("players", 4, json!("plain"), "password hash"),
        ("players", 6, json!(-1), "line 2 is no row of players"),
        ("tokens", 2, json!(7), "its tokens cannot be stored"),
        ("games", 1, json!("0"), "16 hexadecimal digits"),
        ("games", 3, json!("medium"), "unknown variant `medium`"),
        ("games", 4, json!("won"), "unknown variant `won`"),
        ("games", 4, json!("open"), "an open game expires"),
        ("games", 4, json!("lost"), "is no ranked game"),
        ("games", 6, json!("fast"), "no row of games"),
        ("logs", 2, json!("chess"), "ruleset is unknown"),
        ("logs", 3, json!("0 deal 0 0 - AA\n"), "board is damaged"),
        ("logs", 4, json!("0 o 99 99\n"), "moves do not fit"),
        ("bests", 5, json!("00000000000000ff"), "is no ranked game"),
    ];
    for (table, column, value, cause) in faults {
        let mut rows = Vec::from_iter(backup.lines().map(|line| line.parse::<Value>().unwrap()));
        rows.iter_mut().find(|row| row[0] == table).unwrap()[column] = value;
        let text = String::from_iter(rows.iter().map(|row| format!("{row}\n")));
        fs::write(database.file("damaged"), text).unwrap();
        database.assert_refused(&["restore", "--replace", "damaged"], cause);
    }
    assert_eq!(database.contents(), backup);
    assert_eq!(server.ranked_names(""), ["Ada"]);
}

#[tokio::test]
async fn a_backup_holds_an_open_games_moves_and_outlives_an_editor() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    let mut ada = Client::join(&server.address, "Ada").await;
    let mut session = session_of(ada.deal(Contest::Hard).await);
    for _ in 0..3 {
        session.play(Move::Open(safe_cell(&session).unwrap()), 0);
        ada.send_moves(&mut session).await;
        ada.deal(Contest::Hard).await;
    }
    // A pause adds to the log, and does not write it anew.
    assert_eq!(number(&database.url, "SELECT COUNT(*) FROM log_parts").await, 3);
    assert_eq!(number(&database.url, "SELECT COUNT(*) FROM logs WHERE lines = ''").await, 1);
    let edited = format!("\u{feff}{}\r\n", database.contents().replace('\n', "\r\n"));
    let other = Database::new().await;
    fs::write(other.file("edited"), edited).unwrap();
    other.operate(&["restore", "edited"]);
    let server = other.serve(&[]);
    let game = Client::connect(&server.address, &ada.token).await.deal(Contest::Hard).await;
    assert_eq!(session_of(game).state().position(), session.state().position());
}

#[tokio::test]
async fn a_database_that_is_no_club_is_left_untouched() {
    let database = Database::new().await;
    let url = database.url_that_creates();
    execute(&url, "CREATE TABLE recipes (name TEXT)").await;
    let before = fs::read(database.file("club.sqlite")).ok();
    for task in [&["backup", "out"][..], &["list"], &["ban", "Ada"]] {
        database.assert_refused(task, "not a Mineshaft club");
    }
    assert!(!database.file("out").exists());
    // This fails if the table has been made.
    if postgres().is_some() {
        return execute(&url, "CREATE TABLE _sqlx_migrations (version BIGINT)").await;
    }
    assert!(database.serve(&[]).log().contains("not a Mineshaft club"));
    assert_eq!(fs::read(database.file("club.sqlite")).ok(), before);
}
