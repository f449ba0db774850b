//! What an operator finds in a SQLite club's folder.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use mineshaft_protocol::club::*;
use mineshaft_rules::Move;

use crate::hear;
use crate::support::*;

fn files(database: &Database) -> Vec<fs::DirEntry> {
    let entries = fs::read_dir(&database.folder).unwrap().map(Result::unwrap);
    entries.filter(|entry| entry.file_name().to_string_lossy().starts_with("club.sqlite")).collect()
}

/// A club made of the one file alone.
fn copy_of(database: &Database) -> Database {
    let copy = Database::sqlite();
    fs::copy(database.file("club.sqlite"), copy.file("club.sqlite")).unwrap();
    copy
}

#[tokio::test]
async fn a_signal_stops_the_club_with_all_of_it_in_one_file() {
    for signal in ["INT", "TERM"] {
        let database = Database::sqlite();
        let server = database.serve(&[]);
        let mut ada = Client::join(&server.address, "Ada").await;
        let mut session = session_of(ada.deal(Contest::Hard).await);
        session.play(Move::Open(safe_cell(&session).unwrap()), 0);
        ada.send_moves(&mut session).await;
        ada.send(ToServer::Home).await;
        hear!(ada, ToPage::Home(_));
        assert!(server.stop(signal));
        assert_eq!(ada.close_code().await, 1001);
        database.contents();
        assert_eq!(files(&database).len(), 1);
        let copy = copy_of(&database);
        let server = copy.serve(&[]);
        let game = Client::connect(&server.address, &ada.token).await.deal(Contest::Hard).await;
        assert_eq!(session_of(game).state().position(), session.state().position());
    }
}

#[tokio::test]
async fn the_file_itself_is_current_while_the_club_is_idle() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    let _ada = Client::join(&server.address, "Ada").await;
    let lists_ada = async || {
        String::from_utf8_lossy(&copy_of(&database).try_to_operate(&["list"]).stdout)
            .contains("Ada")
    };
    eventually("a copy lists the player", lists_ada).await;
}

#[tokio::test]
async fn only_their_owner_can_read_the_files_even_those_of_an_older_club() {
    for is_older in [false, true] {
        let database = Database::sqlite();
        if is_older {
            execute(&database.url_that_creates(), include_str!("../stored/club-v1.sql")).await;
            fs::set_permissions(database.file("club.sqlite"), PermissionsExt::from_mode(0o644))
                .unwrap();
        }
        let server = database.serve(&[]);
        Client::join(&server.address, "Bo").await;
        assert_eq!(files(&database).len(), 3 + usize::from(is_older));
        for file in files(&database) {
            assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600, "{file:?}");
        }
    }
}

#[tokio::test]
async fn a_deleted_or_changed_name_leaves_the_files() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    let mut leavers = Vec::new();
    // So many that their rows move between pages.
    for number in 0..150 {
        let name = if number % 3 == 0 { "Secret" } else { "Staying" };
        let client = Client::join(&server.address, &format!("{name} {number:012}")).await;
        if number % 3 == 0 {
            leavers.push(client);
        }
    }
    database.contents();
    database.operate(&["restore", "--replace", "contents.jsonl"]);
    database.operate(&["rename", "Secret 000000000000", "Renamed"]);
    for leaver in &mut leavers[1..] {
        leaver.send(ToServer::Delete).await;
        hear!(leaver, ToPage::Welcome(_));
    }
    let holds = |text: &str| {
        let mut contents = files(&database).into_iter().map(|file| fs::read(file.path()).unwrap());
        contents.any(|bytes| bytes.windows(text.len()).any(|part| part == text.as_bytes()))
    };
    eventually("the names have gone", async || !holds("ecret")).await;
    assert!(holds("Staying"));
    leavers[0].win(Contest::Easy, 30_000).await;
}
