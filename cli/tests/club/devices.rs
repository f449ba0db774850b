//! Pairing a device, and signing one out.

use mineshaft_protocol::club::*;

use crate::hear;
use crate::support::*;

async fn devices(client: &mut Client, request: ToServer) -> Vec<SignedInDevice> {
    client.send(request).await;
    hear!(client, ToPage::Devices(devices) => devices)
}

#[tokio::test]
async fn a_code_works_once_however_it_is_typed_and_needs_no_club_code() {
    let database = Database::new().await;
    let ada = Client::join(&database.serve(&[]).address, "Ada").await;
    let server = database.serve(&["--join-code", "secret"]);
    let code = Client::connect(&server.address, &ada.token).await.pairing_code().await;
    assert!(!database.contents().contains(&code));
    let mut stranger = Client::connect(&server.address, &None).await;
    stranger.send(ToServer::WhoseCode(code.clone())).await;
    assert_eq!(hear!(stranger, ToPage::CodeOf(name) => name), "Ada");
    let typed = format!(" {}-{}.", &code[..4], &code[4..]).to_lowercase();
    let laptop = Client::pair(&server.address, &typed).await;
    assert_ne!(laptop.token, ada.token);
    let mut laptop = Client::greet(&server.address, &laptop.token).await;
    assert_eq!(hear!(laptop, ToPage::Welcome(welcome) => welcome.name).unwrap(), "Ada");
    assert_eq!(stranger.refusal_of(ToServer::Pair(code)).await, Refusal::WrongPairingCode);
}

#[tokio::test]
async fn a_code_ends_after_ten_minutes_with_the_next_one_and_with_its_device() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    let mut ada = Client::join(&server.address, "Ada").await;
    let mut stranger = Client::connect(&server.address, &None).await;
    let mut assert_wrong = async |code| {
        assert_eq!(stranger.refusal_of(ToServer::Pair(code)).await, Refusal::WrongPairingCode);
    };
    let replaced = ada.pairing_code().await;
    let old = ada.pairing_code().await;
    assert_wrong(replaced).await;
    execute(&database.url, "UPDATE pairing_codes SET expires = expires - 600000").await;
    assert_wrong(old).await;
    let orphaned = ada.pairing_code().await;
    ada.send(ToServer::SignOut).await;
    hear!(ada, ToPage::Welcome(_));
    assert_wrong(orphaned).await;
}

#[tokio::test]
async fn an_address_that_keeps_guessing_is_refused_even_the_right_code() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    let code = Client::join(&server.address, "Ada").await.pairing_code().await;
    for guess in 0..12 {
        let mut guesser = Client::connect(&server.address, &None).await;
        guesser.refusal_of(ToServer::WhoseCode(format!("AAAAAA{guess:02}"))).await;
    }
    let mut guesser = Client::connect(&server.address, &None).await;
    assert_eq!(guesser.refusal_of(ToServer::Pair(code)).await, Refusal::TooFast);
}

#[tokio::test]
async fn a_player_signs_out_their_own_devices_and_nobody_elses() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    let mut phone = Client::join(&server.address, "Ada").await;
    phone.keep_progress(true).await;
    let mut laptop = Client::pair(&server.address, &phone.pairing_code().await).await;
    laptop.send(ToServer::NameDevice("Firefox, Linux".into())).await;
    devices(&mut laptop, ToServer::Devices).await;
    let [own, other] = devices(&mut phone, ToServer::Devices).await.try_into().unwrap();
    assert!(own.is_this && !other.is_this && other.name == "Firefox, Linux");
    let sign_out = || ToServer::SignOutDevice(other.id.clone());
    let mut bo = Client::join(&server.address, "Bo").await;
    assert_eq!(devices(&mut bo, sign_out()).await.len(), 1);
    assert_eq!(devices(&mut phone, ToServer::Devices).await.len(), 2);
    assert_eq!(devices(&mut phone, sign_out()).await, [own]);
    let read = ProgressRequest::Read {
        section: Section::Games,
        cursor: Cursor::default(),
        counts_rest: false,
    };
    assert_eq!(laptop.exchange(read).await, Err(Refusal::NotJoined));
}
