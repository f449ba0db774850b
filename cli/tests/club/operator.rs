use mineshaft_protocol::club::*;

use crate::hear;
use crate::support::*;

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
    database.assert_refused(&["strike", "00ff"], "no won game");
    database.assert_refused(&["rename", "Ada", "Βο"], "another player is called Bo");
    database.assert_refused(&["ban", "Cy"], "no player has that name");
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
async fn one_command_lets_a_whole_class_back_in() {
    let database = Database::new().await;
    let server = database.serve(&[]);
    let mut ada = Client::join(&server.address, "Ada").await;
    ada.win(Contest::Easy, 30_000).await;
    for name in ["小波", "Cy"] {
        Client::join(&server.address, name).await;
    }
    database.operate(&["ban", "Cy"]);
    let printed = database.operate(&["let-back-in"]);
    let rows = printed.lines().skip(1).map_while(|line| line.split_once("  "));
    let [(code, "Ada"), (other_code, "小波")] = Vec::from_iter(rows)[..] else {
        panic!("{printed}")
    };
    let sign_in =
        |password: &str| ToServer::SignIn { name: "Ada".into(), password: password.into() };
    let mut stranger = Client::connect(&server.address, &None).await;
    assert_eq!(stranger.refusal_of(sign_in(other_code)).await, Refusal::WrongPassword);
    let mut back = Client::sign_in(&server.address, "ada", &code.to_lowercase()).await;
    assert!(back.win(Contest::Easy, 40_000).await.placings[0].is_by_better_game);
    assert_eq!(stranger.refusal_of(sign_in(code)).await, Refusal::WrongPassword);
    ada.deal(Contest::Easy).await;
    execute(&database.url, "UPDATE return_codes SET expires = expires - 7 * 86400000").await;
    let late = ToServer::SignIn { name: "小波".into(), password: other_code.into() };
    assert_eq!(stranger.refusal_of(late).await, Refusal::WrongPassword);
    database.assert_refused(&["let-back-in", "Ada", "Di"], "no player has that name");
}
