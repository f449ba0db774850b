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
async fn passwords_cannot_be_tried_one_after_another() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    Client::join(&server.address, "Ada").await;
    let mut refusals = Vec::new();
    for _ in 0..12 {
        refusals.push(
            Client::connect(&server.address, &None).await.refusal_of(sign_in("Ada", "guess")).await,
        );
    }
    assert_eq!((refusals[9], refusals[11]), (Refusal::WrongPassword, Refusal::TooFast));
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
    assert_eq!(other.refusal_of(join("Ρаu1", "")).await, Refusal::NameTaken);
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
}

#[tokio::test]
async fn a_player_exports_and_deletes_all_of_their_data() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    let mut ada = Client::join(&server.address, "Ada Lovelace").await;
    let won = ada.win(Contest::Easy, 30_000).await.game;
    ada.deal(Contest::Hard).await;
    ada.send(ToServer::Export(0)).await;
    let text = hear!(ada, ToPage::Exported { text, next: None } => text);
    let lines =
        Vec::from_iter(text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    assert_eq!(lines[0]["player"]["name"], "Ada Lovelace");
    assert_eq!(Record::from_line(&lines[1]["record"].to_string()).unwrap().game.time, won.time);
    assert_eq!((&lines[2]["game"]["status"], &lines[2]["record"]), (&"open".into(), &Value::Null));
    ada.send(ToServer::Delete).await;
    assert_eq!(hear!(ada, ToPage::Welcome(welcome) => welcome.name), None);
    assert_eq!(database.contents(), "{\"mineshaft_club\":1}\n{\"rows\":0}\n");
}
