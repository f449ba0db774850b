use std::fs;

use mineshaft_protocol::club::*;

use crate::hear;
use crate::support::*;

#[track_caller]
pub fn assert_refused(database: &Database, args: &[&str], cause: &str) {
    let output = database.try_to_operate(args);
    let error = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && error.contains(cause), "{error}");
}

#[tokio::test]
async fn players_and_games_are_managed_while_the_club_runs() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    let mut ada = Client::join(&server.address, "Ada").await;
    Client::join(&server.address, "Bo").await.win(Contest::Easy, 40_000).await;
    ada.win(Contest::Easy, 50_000).await;
    let best = ada.win(Contest::Easy, 30_000).await.game.id.to_string();
    assert!(database.operate(&["list"]).contains("active       2  Ada\n"));
    for (verdict, first) in [("hold", "Bo"), ("accept", "Ada"), ("strike", "Bo")] {
        database.operate(&[verdict, &best]);
        let names = server.ranked_names("period=week");
        assert_eq!((names.len(), &*names[0]), (2, first));
    }
    assert_refused(&database, &["strike", "00ff"], "no won game");
    assert_refused(&database, &["rename", "Ada", "B0"], "looks like it");
    assert_refused(&database, &["ban", "Cy"], "no player has that name");
    database.operate(&["rename", "ada", "Ada L"]);
    database.operate(&["ban", "Ada L"]);
    assert_eq!(
        (server.ranked_names(""), ada.refusal_of(ToServer::Home).await),
        (vec!["Bo".into()], Refusal::Banned)
    );
    database.operate(&["unban", "Ada L"]);
    assert_eq!(server.ranked_names(""), ["Bo", "Ada L"]);
    let password = database.operate(&["reset-password", "Ada L"]).trim().into();
    let mut ada = Client::connect(&server.address, &ada.token).await;
    assert_eq!(ada.refusal_of(ToServer::Home).await, Refusal::NotJoined);
    ada.send(ToServer::SignIn { name: "Ada L".into(), password }).await;
    hear!(ada, ToPage::Token(_));
}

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
    write("newer", "{\"mineshaft_club\":2}\n");
    write("notes", "Dear diary");
    assert_refused(&database, &["restore", "whole"], "--replace");
    assert_refused(&database, &["restore", "--replace", "cut"], "cut short");
    assert_refused(&database, &["restore", "--replace", "newer"], "newer Mineshaft");
    assert_refused(&database, &["restore", "--replace", "notes"], "not part of a club's backup");
    assert_refused(&database, &["backup", "notes"], "not an earlier backup");
    assert_eq!(server.entries("board=daily&period=day").len(), 2);
    database.operate(&["restore", "--replace", "whole"]);
    assert_eq!(server.ranked_names("board=daily&period=day"), ["小明 \"Ada\""]);
    assert_eq!(ada.deal(Contest::Easy).await.stretch, open.stretch);
}

async fn assert_holds_the_sample(server: &Server) {
    assert_eq!(server.ranked_names("board=easy"), ["Ada", "小波"]);
    let game = server.entries("board=easy")[0]["game"].as_str().unwrap().to_owned();
    assert_eq!(server.status(&format!("/api/v1/games/{game}.evf")), 200);
    let mut ada = Client::connect(&server.address, &None).await;
    ada.send(ToServer::SignIn { name: "Ada".into(), password: "lantern light".into() }).await;
    hear!(ada, ToPage::Token(_));
}

#[tokio::test]
async fn a_backup_of_version_1_is_restored() {
    let database = Database::new().await;
    database
        .operate(&["restore", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/club-v1.jsonl")]);
    assert_holds_the_sample(&database.serve(&[])).await;
}

#[tokio::test]
async fn a_database_of_version_1_opens_with_its_room() {
    let database = Database::sqlite();
    execute(&format!("{}?mode=rwc", database.url), include_str!("../stored/club-v1.sql")).await;
    execute(
        &database.url,
        "UPDATE room_entries SET room = 'SAMPLE', snapshot = snapshot + 9000000000000",
    )
    .await;
    let server = database.serve(&[]);
    assert_holds_the_sample(&server).await;
    let room = Client::connect(&server.address, &None).await.enter("SAMPLE").await;
    assert_eq!(room.name(room.rounds[0].standings()[0].score.seat), "Ada");
}
