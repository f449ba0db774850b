//! The solo progress that the club keeps for a player.

use mineshaft_protocol::club::Section::{Documents, Games};
use mineshaft_protocol::club::*;
use serde_json::{Value, json};

use crate::hear;
use crate::support::*;

async fn keeper(server: &Server, name: &str) -> Client {
    let mut client = Client::join(&server.address, name).await;
    client.keep_progress(true).await;
    client
}

fn write_at(head: u64, changes: Vec<Change>) -> ProgressRequest {
    ProgressRequest::Write { section: Games, head, changes }
}

#[tokio::test]
async fn nothing_is_taken_until_it_is_turned_on_and_turning_it_off_deletes_all() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    let mut ada = Client::join(&server.address, "Ada").await;
    let write = || write_at(0, vec![change("a", "0 private")]);
    assert_eq!(ada.exchange(write()).await, Err(Refusal::ProgressNotKept));
    ada.keep_progress(true).await;
    ada.exchange(write()).await.unwrap();
    assert!(database.contents().contains("private"));
    ada.keep_progress(false).await;
    assert!(!database.contents().contains("private"));
    assert_eq!(ada.exchange(write()).await, Err(Refusal::ProgressNotKept));
}

#[tokio::test]
async fn one_player_can_neither_read_nor_write_anothers() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    let mut ada = keeper(&server, "Ada").await;
    let head = ada.write(Games, vec![change("a", "0 private")]).await.unwrap();
    let mut bo = keeper(&server, "Bo").await;
    for cursor in [Cursor::default(), Cursor { read: 0, head }, Cursor::at(u64::MAX)] {
        assert_eq!(bo.read(Games, cursor).await.items, []);
    }
    assert_eq!(
        bo.exchange(write_at(head, vec![change("a", "1")])).await,
        Ok(ProgressReply::Behind)
    );
    let borrowing = Change { kept: 5, ..change("a", "") };
    assert_eq!(bo.exchange(write_at(0, vec![borrowing])).await, Err(Refusal::Malformed));
    let mut bo = Client::connect(&server.address, &bo.token).await;
    bo.write(Games, vec![change("a", "1"), change("' OR 1 = 1 --", "1")]).await.unwrap();
    bo.keep_progress(false).await;
    let mut stranger = Client::connect(&server.address, &None).await;
    assert_eq!(
        stranger.exchange(write_at(0, vec![change("a", "1")])).await,
        Err(Refusal::NotJoined)
    );
    assert_eq!(ada.items(Games).await, [("a".into(), "0 private".into())]);
    assert_eq!(server.entries("board=easy").len(), 0);
}

#[tokio::test]
async fn a_long_list_comes_in_pages_and_only_what_changed_comes_again() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    let mut ada = keeper(&server, "Ada").await;
    let body = "0 王\"\\".repeat(200);
    for batch in 0..3 {
        let changes = (0..500).map(|game| change(&format!("{batch} {game}"), &body));
        ada.write(Games, changes.collect()).await.unwrap();
    }
    let mut page = ada.read(Games, Cursor::default()).await;
    assert!(page.rest > 0 && page.items.len() as u32 + page.rest == 1_500);
    let mut items = page.items.clone();
    while !page.cursor.has_read_all() {
        // Each page may be asked for on another socket.
        page = Client::connect(&server.address, &ada.token).await.read(Games, page.cursor).await;
        items.extend(page.items.clone());
    }
    assert!(items.len() == 1_500 && items.iter().all(|(_, text)| *text == body));
    ada.write(Games, vec![Change { kept: 5, ..change("1 7", "!") }]).await.unwrap();
    assert_eq!(ada.read(Games, page.cursor).await.items, [("1 7".into(), "0 王!".into())]);
    let stale = write_at(page.cursor.head, vec![change("1 7", "1")]);
    assert_eq!(ada.exchange(stale).await, Ok(ProgressReply::Behind));
}

#[tokio::test]
async fn a_full_quota_refuses_games_whole_and_still_takes_saves_and_deletions() {
    let database = Database::new().await;
    let server = database.serve(&["--progress-quota", "1"]);
    let mut ada = keeper(&server, "Ada").await;
    let large = "0".repeat(880_000);
    ada.write(Games, vec![change("a", &large)]).await.unwrap();
    let more = || vec![change("b", "0 small"), change("c", &large[..50_000])];
    assert_eq!(ada.write(Games, more()).await, Err(Refusal::ProgressFull));
    assert_eq!(ada.items(Games).await.len(), 1);
    ada.write(Documents, vec![change("depths", &large[..50_000])]).await.unwrap();
    ada.write(Games, vec![change("a", "1")]).await.unwrap();
    ada.write(Games, more()).await.unwrap();
    let usage = ada.read(Games, Cursor::default()).await.usage;
    assert_eq!(usage, Usage { used: 100_408, quota: 1_000_000 });
}

#[tokio::test]
async fn a_device_that_is_ahead_of_a_restored_backup_is_told_to_start_over() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    let mut ada = keeper(&server, "Ada").await;
    let before = ada.write(Games, vec![change("a", "0 old")]).await.unwrap();
    database.operate(&["backup", "old.jsonl"]);
    let after = ada.write(Games, vec![change("b", "0 new")]).await.unwrap();
    database.operate(&["restore", "--replace", "old.jsonl"]);
    let mut ada = Client::connect(&server.address, &ada.token).await;
    ada.write(Games, vec![change("c", "0 other")]).await.unwrap();
    let page = ada.read(Games, Cursor::at(after)).await;
    assert!(page.starts_over && page.items.len() == 2);
    let page = ada.read(Games, Cursor::at(before)).await;
    assert!(!page.starts_over && page.items.len() == 1);
}

#[tokio::test]
async fn progress_is_part_of_the_export_and_of_the_deletion() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    let mut ada = keeper(&server, "Ada").await;
    ada.write(Games, vec![change("a", r#"0 {"private":1}"#), change("b", "1")]).await.unwrap();
    ada.write(Documents, vec![change("depths", r#"{"version":1,"data":"private"}"#)])
        .await
        .unwrap();
    let mut lines: Vec<Value> = Vec::new();
    let mut next = Some(ExportFrom::Played(0));
    while let Some(from) = next {
        ada.send(ToServer::Export(from)).await;
        let text;
        (text, next) = hear!(ada, ToPage::Exported { text, next } => (text, next));
        lines.extend(text.lines().map(|line| serde_json::from_str(line).unwrap()));
    }
    let solo = json!({ "version": 1, "solo": "a", "record": { "private": 1 } });
    let rest = json!({ "version": 1, "progress": { "depths": "private", "saves": [] } });
    assert_eq!(lines[1..], [solo, rest]);
    ada.send(ToServer::Delete).await;
    hear!(ada, ToPage::Welcome(_));
    assert!(!database.contents().contains("private"));
}
