use mineshaft_protocol::club::*;
use mineshaft_records::record::Record;
use serde_json::Value;

use crate::hear;
use crate::support::*;

fn join(name: &str, code: &str) -> ToServer {
    ToServer::Join { name: name.into(), code: code.into() }
}

fn sign_in(name: &str, password: &str) -> ToServer {
    ToServer::SignIn { name: name.into(), password: password.into() }
}

#[tokio::test]
async fn a_password_lets_a_second_device_in_and_no_secret_is_kept_or_logged() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    let mut first = Client::join(&server.address, "Ada").await;
    let mut second = Client::connect(&server.address, &None).await;
    assert_eq!(second.refusal_of(sign_in("Ada", "")).await, Refusal::WrongPassword);
    assert_eq!(
        first.refusal_of(ToServer::SetPassword("short".into())).await,
        Refusal::PasswordLength
    );
    first.send(ToServer::SetPassword("lantern light".into())).await;
    hear!(first, ToPage::PasswordSet);
    assert_eq!(second.refusal_of(sign_in("Ada", "lantern night")).await, Refusal::WrongPassword);
    second.send(sign_in(" ada", "lantern light")).await;
    let token = hear!(second, ToPage::Token(token) => token);
    assert_eq!(hear!(second, ToPage::Welcome(welcome) => welcome.name).unwrap(), "Ada");
    let kept = database.contents() + &server.log();
    assert!(kept.contains("$argon2id$"));
    for secret in [&token, first.token.as_ref().unwrap(), "lantern"] {
        assert!(!kept.contains(secret));
    }
    second.send(ToServer::SignOut).await;
    assert_eq!(second.refusal_of(ToServer::Home).await, Refusal::NotJoined);
    let mut again = Client::connect(&server.address, &Some(token)).await;
    assert_eq!(again.refusal_of(ToServer::Home).await, Refusal::NotJoined);
}

#[tokio::test]
async fn passwords_cannot_be_tried_one_after_another_and_no_answer_tells_whether_a_name_exists() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    Client::join(&server.address, "Ada").await;
    let mut guesser = Client::connect(&server.address, &None).await;
    for name in ["Ada", "Nobody"] {
        let mut refusals = Vec::new();
        for _ in 0..12 {
            refusals.push(guesser.refusal_of(sign_in(name, "guess")).await);
        }
        assert_eq!((refusals[9], refusals[11]), (Refusal::WrongPassword, Refusal::TooFast));
    }
}

#[tokio::test]
async fn a_name_stays_text_and_cannot_pass_for_another() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    let name = "'); DROP TABLE games;--";
    Client::join(&server.address, name).await.win(Contest::Easy, 30_000).await;
    assert_eq!(server.ranked_names("board=easy"), [name]);
    Client::join(&server.address, "Paul").await;
    let mut other = Client::connect(&server.address, &None).await;
    for alike in ["Ρаu1", "PAUL"] {
        other.send(join(alike, "")).await;
        assert_eq!(hear!(other, ToPage::NameTaken(name) => name), "Paul");
    }
    for name in ["Ian", "Lan", "Kai", "Kal", "Amie", "Arnie", "Hùng", "Hưng"] {
        Client::join(&server.address, name).await;
    }
    assert_eq!(other.refusal_of(join("Paul\u{200b}", "")).await, Refusal::NameCharacters);
    assert_eq!(other.refusal_of(ToServer::Player("a\0".into())).await, Refusal::NoSuchPlayer);
}

#[tokio::test]
async fn a_join_code_keeps_strangers_out() {
    let database = Database::new().await;
    let server = database.serve(&["--join-code", "Class 4b"]);
    let mut visitor = Client::connect(&server.address, &None).await;
    assert_eq!(visitor.refusal_of(join("Ada", "")).await, Refusal::WrongCode);
    assert_eq!(
        visitor.refusal_of(ToServer::Enter { code: "X".into(), spectates: true }).await,
        Refusal::NotJoined
    );
    visitor.send(join("Ada", "class4B ")).await;
    assert_eq!(hear!(visitor, ToPage::Welcome(welcome) => welcome.name).unwrap(), "Ada");
    let game = visitor.win(Contest::Easy, 30_000).await.game.id;
    assert_eq!(server.status("/api/v1/health"), 200);
    for path in ["/api/v1/leaderboard".into(), format!("/api/v1/games/{game}.evf")] {
        let status = |code| server.get_with(&path, &format!("Authorization: Bearer {code}\r\n")).0;
        assert_eq!((server.status(&path), status("4c"), status("class 4B")), (401, 401, 200));
    }
    let guess = |_| server.get_with("/api/v1/leaderboard", "Authorization: Bearer x\r\n").0;
    assert!((0..300).map(guess).any(|status| status == 429));
}

#[tokio::test]
async fn a_device_that_was_signed_out_from_elsewhere_is_told_so() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    let mut ada = Client::join(&server.address, "Ada").await;
    database.operate(&["reset-password", "Ada"]);
    ada.send(ToServer::Home).await;
    assert_eq!(hear!(ada, ToPage::Welcome(welcome) => welcome.name), None);
}

#[tokio::test]
async fn a_banned_player_can_export_sign_out_and_delete() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    for (name, leave) in [("Ada", ToServer::SignOut), ("Bo", ToServer::Delete)] {
        let token = Client::join(&server.address, name).await.token;
        database.operate(&["ban", name]);
        let mut banned = Client::greet(&server.address, &token).await;
        assert!(hear!(banned, ToPage::Welcome(welcome) => welcome.is_banned));
        assert_eq!(banned.refusal_of(ToServer::Play(Contest::Easy)).await, Refusal::Banned);
        banned.send(ToServer::Export(ExportFrom::Played(0))).await;
        assert!(hear!(banned, ToPage::Exported { text, .. } => text).contains(name));
        banned.send(leave).await;
        assert_eq!(hear!(banned, ToPage::Welcome(welcome) => welcome.name), None);
    }
    let list = database.operate(&["list"]);
    assert!(list.contains("Ada") && !list.contains("Bo"), "{list}");
}

#[tokio::test]
async fn whoever_joins_after_a_deletion_is_marked_in_that_dailys_ranks() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    let mut early = Client::join(&server.address, "Early").await;
    let mut ada = Client::join(&server.address, "Ada").await;
    ada.deal(Contest::Daily).await;
    ada.send(ToServer::Delete).await;
    hear!(ada, ToPage::Welcome(_));
    let mut again = Client::join(&server.address, "Ada").await;
    again.win(Contest::Daily, 200_000).await;
    again.win(Contest::Easy, 30_000).await;
    early.win(Contest::Daily, 300_000).await;
    let marks = |query| {
        Vec::from_iter(
            server.entries(query).iter().map(|entry| entry["joined_after_deletion"] == true),
        )
    };
    assert_eq!((marks("board=daily"), marks("board=easy")), (vec![true, false], vec![false]));
    database.contents();
    database.operate(&["restore", "--replace", "contents.jsonl"]);
    assert_eq!(marks("board=daily"), [true, false]);
}

#[tokio::test]
async fn a_player_exports_and_deletes_all_of_their_data() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    let mut ada = Client::join(&server.address, "Ada Lovelace").await;
    let won = ada.win(Contest::Easy, 30_000).await.game;
    ada.deal(Contest::Hard).await;
    ada.send(ToServer::Export(ExportFrom::Played(0))).await;
    let text = hear!(ada, ToPage::Exported { text, next: None } => text);
    let lines =
        Vec::from_iter(text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    assert_eq!(lines[0]["player"]["name"], "Ada Lovelace");
    assert_eq!(Record::from_line(&lines[1]["record"].to_string()).unwrap().game.time, won.time);
    assert_eq!((&lines[2]["game"]["status"], &lines[2]["record"]), (&"open".into(), &Value::Null));
    let file = mineshaft_toolkit::files::File::open(text.as_bytes(), "", 0).unwrap();
    assert_eq!(file.items.map(Result::unwrap).count(), 1);
    ada.send(ToServer::Delete).await;
    assert_eq!(hear!(ada, ToPage::Welcome(welcome) => welcome.name), None);
    assert_eq!(database.contents(), "{\"mineshaft_club\":3}\n{\"rows\":0}\n");
}

#[tokio::test]
async fn the_club_names_those_who_have_been_there_lately() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    let present = async |client: &mut Client| {
        client.send(ToServer::Home).await;
        hear!(client, ToPage::Home(home) => home.present)
    };
    let mut ada = Client::join(&server.address, "Ada").await;
    // Keeping progress in the background is no visit.
    Client::join(&server.address, "Bo").await.keep_progress(true).await;
    assert_eq!(present(&mut ada).await, ["Ada"]);
    execute(&database.url, "UPDATE visits SET seen = seen - 600000").await;
    assert_eq!(present(&mut Client::join(&server.address, "Cy").await).await, ["Cy"]);
}
