use mineshaft_engine::ruleset::Dealing;
use std::time::Duration;

use mineshaft_descent::second::{Map, floor_seed, supply_seed};
use mineshaft_descent::stairs::Bearing;
use mineshaft_descent::{RunRuleset, RunState, take_way};
use mineshaft_engine::hidden::{seal, unseal};
use mineshaft_features::club::authority::{self, ranked};
use mineshaft_formats::Content;
use mineshaft_protocol::club::*;
use mineshaft_records::modes::ALL;
use mineshaft_rules::{Cell, Game, Layout, Move};
use mineshaft_session::Session;
use mineshaft_solver::{Budget, analyze};

use crate::hear;
use crate::support::*;

async fn start() -> (Client, Server, Database) {
    let database = Database::new().await;
    let server = database.serve(&[]);
    (Client::join(&server.address, "Ada").await, server, database)
}

/// A won game's lines, which have not been sent.
fn winning_lines(game: &RankedGame) -> Vec<String> {
    let mut session = session_of(game.clone());
    dig_all(&mut session, 60_000);
    session.finished_log().unwrap().lines.split_inclusive('\n').map(String::from).collect()
}

fn lines(game: &RankedGame, from: usize, lines: &[String]) -> ToServer {
    ToServer::Lines { game: game.id(), from, text: seal(lines.concat()) }
}

/// Makes a move that must wait, and gives the layout that the answer holds.
async fn dig_and_wait(client: &mut Client, session: &mut Session, cell: Cell, now: u64) -> Layout {
    assert!(session.play(Move::Open(cell), now).is_empty() && session.is_waiting());
    client.send_moves(session).await;
    let (at, known) = hear!(client, ToPage::KnownCells { at, known, .. } => (at, known));
    let layout = layout_in(known.dealt(), session.state().grid());
    assert!(!ranked::take_known_cells(session, at, known, now, now).is_empty());
    layout
}

/// Each rank, and whether a better game holds it.
fn places(result: &RankedResult) -> Vec<(u32, bool)> {
    result.placings.iter().map(|placing| (placing.rank, placing.is_by_better_game)).collect()
}

fn best_guess(session: &Session) -> Cell {
    analyze(&session.state().position(), Budget::default()).unwrap().best().unwrap()
}

#[tokio::test]
async fn wins_are_ranked_with_each_players_best_and_their_replays_are_public() {
    let (mut ada, server, _database) = start().await;
    let best = ada.win(Contest::Easy, 30_000).await;
    assert_eq!(
        (best.game.status, best.game.time, places(&best)),
        (Status::Ranked, 30_000, vec![(1, false); 3])
    );
    assert_eq!(places(&ada.win(Contest::Easy, 50_000).await), [(1, true); 3]);
    ada.send(ToServer::Player("Ada".into())).await;
    let bests = hear!(ada, ToPage::Player(page) => page.bests).into_iter();
    assert_eq!(Vec::from_iter(bests.map(|(measure, _)| measure)), [Measure::Time, Measure::Rate]);
    let mut bo = Client::join(&server.address, "Bo").await;
    assert_eq!(places(&bo.win(Contest::Easy, 40_000).await), [(2, false); 3]);
    for period in ["day", "week", "all"] {
        assert_eq!(
            server.ranked_names(&format!("board=easy&dealing=no_guess&period={period}")),
            ["Ada", "Bo"]
        );
    }
    assert!(server.entries("board=easy&dealing=classic").is_empty());
    let rates = server.entries("board=easy&by=bbbv_s");
    assert!(rates[0]["bbbv_s"].as_f64() >= rates[1]["bbbv_s"].as_f64());
    let entry = &server.entries("board=easy")[0];
    assert_eq!((&entry["rank"], &entry["time_ms"]), (&1.into(), &30_000.into()));
    let (_, file) =
        server.get_with(&format!("/api/v1/games/{}.evf", entry["game"].as_str().unwrap()), "");
    let Content::Replay(replay) = mineshaft_formats::read(&file, None).unwrap().1 else { panic!() };
    let figures = replay.recording.figures();
    assert_eq!(
        (&*replay.player, figures.time, figures.bbbv.into()),
        ("Ada", 30_000, entry["bbbv"].clone())
    );
    for (path, status) in [
        ("games/0.evf", 404),
        ("games/x", 404),
        ("leaderboard?period=year", 400),
        ("leaderboard?board=x", 400),
    ] {
        assert_eq!(server.status(&format!("/api/v1/{path}")), status, "{path}");
    }
}

#[tokio::test]
async fn a_players_own_place_shows_beyond_the_page() {
    let (mut ada, server, _database) = start().await;
    ada.win(Contest::Easy, 900_000).await;
    for number in 0..=u64::from(PAGE) {
        Client::join(&server.address, &format!("P{number}"))
            .await
            .win(Contest::Easy, 60_000 + number)
            .await;
    }
    let list = List { contest: Contest::Easy, measure: Measure::Time, period: Period::Week };
    ada.send(ToServer::Leaderboard { list, from: 0 }).await;
    let page = hear!(ada, ToPage::Leaderboard(page) => page);
    assert_eq!((page.entries.len(), page.has_more, page.own.unwrap().rank), (50, true, 52));
    assert_eq!(server.ranked_names("from=50"), ["P50", "Ada"]);
}

#[tokio::test]
async fn forged_replayed_and_reordered_logs_are_refused() {
    let (mut ada, server, _database) = start().await;
    let earlier = winning_lines(&ada.deal(Contest::Normal).await);
    type Forgery = fn(&mut Vec<String>) -> usize;
    let forgeries: [Forgery; 7] = [
        |lines| {
            lines.reverse();
            0
        },
        |lines| {
            lines.insert(lines.len() - 1, "60000 o 99 99\n".into());
            0
        },
        |lines| {
            lines.insert(lines.len() - 1, "1 m 0 0\n".into());
            0
        },
        |lines| {
            lines.insert(0, "0 pause\n".into());
            0
        },
        |lines| {
            lines.insert(0, "0 assist\n".into());
            0
        },
        // A later deal would make the replay shorter than the game.
        |lines| {
            lines.retain(|line| !line.contains(" trail "));
            lines
                .iter_mut()
                .filter(|line| line.starts_with("0 "))
                .for_each(|line| line.insert(0, '5'));
            0
        },
        // The second half of the log comes first.
        |lines| lines.drain(..4).map(|line| line.len()).sum(),
    ];
    for forge in forgeries {
        let game = ada.deal(Contest::Normal).await;
        let mut forged = winning_lines(&game);
        let from = forge(&mut forged);
        ada.send(lines(&game, from, &forged)).await;
        assert_eq!(ada.result().await.game.status, Status::Refused);
    }
    let game = ada.deal(Contest::Normal).await;
    ada.send(lines(&game, 0, &earlier)).await;
    assert!([Status::Refused, Status::Lost].contains(&ada.result().await.game.status));
    assert!(server.entries("board=normal").is_empty());
}

#[tokio::test]
async fn a_slowed_clock_ranks_at_the_servers_time() {
    let (mut ada, server, _database) = start().await;
    let mut session = session_of(ada.deal(Contest::Easy).await);
    tokio::time::sleep(Duration::from_secs(4)).await;
    dig_all(&mut session, 500);
    ada.send_moves(&mut session).await;
    let game = ada.result().await.game;
    assert!(game.status == Status::Ranked && game.time >= 3_600, "{game:?}");
    let (_, file) = server.get_with(&format!("/api/v1/games/{}.evf", game.id), "");
    let Content::Replay(replay) = mineshaft_formats::read(&file, None).unwrap().1 else { panic!() };
    assert_eq!(u64::from(replay.recording.figures().time), game.time);
}

#[tokio::test]
async fn a_superhuman_game_waits_for_the_operator() {
    let (mut ada, server, database) = start().await;
    let game = ada.win(Contest::Hard, 1_000).await.game;
    assert_eq!((game.status, server.entries("board=hard").len()), (Status::Held, 0));
    assert!(database.operate(&["games"]).contains(&game.id.to_string()));
    database.operate(&["accept", &game.id.to_string()]);
    assert_eq!(server.ranked_names("board=hard&period=day"), ["Ada"]);
}

#[tokio::test]
async fn asking_again_gives_the_same_game_and_giving_up_is_a_loss() {
    let (mut ada, server, _database) = start().await;
    let game = ada.deal(Contest::Normal).await;
    let mut session = session_of(game.clone());
    session.play(Move::Open(safe_cell(&session).unwrap()), 100);
    ada.send_moves(&mut session).await;
    assert_eq!(server.status(&format!("/api/v1/games/{}.evf", game.id())), 404);
    let again = ada.deal(Contest::Easy).await;
    assert_eq!((again.id(), again.contest), (game.id(), Contest::Normal));
    assert_eq!(session_of(again).state().position(), session.state().position());
    let mut bo = Client::join(&server.address, "Bo").await;
    assert_eq!(bo.refusal_of(ToServer::GiveUp(game.id())).await, Refusal::NoSuchGame);
    ada.send(ToServer::GiveUp(game.id())).await;
    assert!(ada.result().await.abandoned.is_some());
    bo.send(ToServer::Player("ada".into())).await;
    let page = hear!(bo, ToPage::Player(page) => page);
    assert_eq!((page.played, page.won, page.recent[0].status), (1, 0, Status::Abandoned));
    assert_ne!(ada.deal(Contest::Normal).await.id(), game.id());
}

#[tokio::test]
async fn a_game_goes_on_after_a_break_with_the_moves_that_were_made_meanwhile() {
    let (mut ada, server, _database) = start().await;
    let game = ada.deal(Contest::Normal).await;
    let mut session = session_of(game.clone());
    session.play(Move::Open(safe_cell(&session).unwrap()), 100);
    ada.send_moves(&mut session).await;
    dig_all(&mut session, 90_000);
    authority::take_messages(&mut session);
    let mut back = Client::connect(&server.address, &ada.token).await;
    back.send(ToServer::Resume(game.id())).await;
    ranked::rejoin(&mut session, &hear!(back, ToPage::Game(game) => game), 90_000).unwrap();
    back.send_moves(&mut session).await;
    assert_eq!(back.result().await.game.status, Status::Ranked);
}

#[tokio::test]
async fn a_classic_game_waits_only_for_guesses_and_its_messages_tell_nothing_of_them() {
    let (mut ada, _server, _database) = start().await;
    let mut wins = 0;
    let mut hidden_cells = 0.0;
    let mut agreements = 0.0;
    let mut expected = 0.0;
    let mut games = 0;
    while games < 25 || wins == 0 {
        let game = ada.deal(Contest::ClassicNormal).await;
        assert!(game.known.is_none() && unseal(&game.log).lines.is_empty());
        let mut session = session_of(game);
        let mut answers = Vec::new();
        let mut cell = Cell::new(0, 0);
        while session.state().report().is_none() {
            let now = 60_000 * answers.len() as u64;
            let stand_in = dig_and_wait(&mut ada, &mut session, cell, now).await;
            dig_all(&mut session, now + 60_000);
            answers.push((session.state().position(), stand_in));
            if session.state().report().is_none() {
                cell = best_guess(&session);
            }
        }
        ada.send_moves(&mut session).await;
        let status = ada.result().await.game.status;
        let truth = answers.pop().unwrap().1;
        assert_eq!(session.state().finished_board().unwrap().layout(), &truth);
        for (view, stand_in) in answers {
            assert!(Game::from_position(truth.clone(), &view).is_some());
            let odds = analyze(&view, Budget::default()).unwrap();
            for (cell, risk) in
                view.grid().cells().filter_map(|cell| Some((cell, odds.probability(cell)?)))
            {
                expected += risk * risk + (1.0 - risk) * (1.0 - risk);
                agreements += f64::from(stand_in.is_mine(cell) == truth.is_mine(cell));
                hidden_cells += 1.0;
            }
        }
        games += 1;
        wins += u32::from(status == Status::Ranked);
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
    // A stand-in agrees with the truth as often as any layout that fits. One that leaked would agree
    // on a quarter of these cells more.
    assert!(
        hidden_cells > 1_000.0 && (agreements - expected).abs() < 0.06 * hidden_cells,
        "{agreements} {expected} {hidden_cells}"
    );
}

#[tokio::test]
async fn a_second_connection_cannot_try_a_guess_for_the_first() {
    let (mut ada, server, _database) = start().await;
    let mut session = loop {
        let mut session = session_of(ada.deal(Contest::ClassicHard).await);
        dig_and_wait(&mut ada, &mut session, Cell::new(0, 0), 0).await;
        dig_all(&mut session, 500_000);
        ada.send_moves(&mut session).await;
        if session.state().report().is_none() {
            break session;
        }
    };
    let mut other = Client::connect(&server.address, &ada.token).await;
    other.deal(Contest::ClassicHard).await;
    session.play(Move::Open(best_guess(&session)), 600_000);
    ada.send_moves(&mut session).await;
    assert!(matches!(ada.next().await, Some(ToPage::Refused(Refusal::Elsewhere))));
}

#[tokio::test]
async fn the_daily_is_one_board_with_one_try_and_its_replays_wait_for_the_day_to_end() {
    let (mut ada, server, database) = start().await;
    let mut bo = Client::join(&server.address, "Bo").await;
    let board = bo.deal(Contest::Daily).await.known;
    assert_eq!(ada.deal(Contest::Daily).await.known, board);
    let elsewhere = start().await;
    assert_ne!(
        Client::join(&elsewhere.1.address, "Cy").await.deal(Contest::Daily).await.known,
        board
    );
    let game = ada.win(Contest::Daily, 200_000).await.game;
    assert_eq!(ada.deal(Contest::Daily).await.id(), game.id);
    assert_eq!(server.ranked_names("board=daily&period=day"), ["Ada"]);
    let path = format!("/api/v1/games/{}.evf", game.id);
    assert_eq!(
        (server.status(&path), bo.refusal_of(ToServer::Replay(game.id)).await),
        (403, Refusal::HiddenToday)
    );
    execute(
        &database.url,
        "UPDATE games SET began = began - 86400000, expires = expires - 86400000",
    )
    .await;
    assert_eq!(server.status(&path), 200);
    execute(&database.url, "UPDATE bests SET list = list || ' past' WHERE list LIKE '% day %'")
        .await;
    assert!(server.entries("board=daily").is_empty());
    assert_eq!(server.ranked_names("board=daily&period=all"), ["Ada"]);
    bo.send(ToServer::Play(Contest::Daily)).await;
    assert_eq!(bo.result().await.game.status, Status::Abandoned);
}

fn deliver(session: &mut Session) {
    session.pending().map(|pending| session.deliver(ALL.deal(pending.request), 0));
}

/// Plays today's run to its first Landing, takes the middle way, and gives the seed that comes back.
async fn go_down(client: &mut Client) -> (Session, u32) {
    let mut session = session_of(client.deal(Contest::Run).await);
    deliver(&mut session);
    let stairs = loop {
        match session.state().bearing() {
            Some(Bearing::Found(stairs)) => break stairs,
            _ => session.play(Move::Open(safe_cell(&session).unwrap()), 1_000),
        };
    };
    session.activate(stairs, 5_000);
    session.act(take_way(1), 6_000);
    client.send_moves(&mut session).await;
    let seed = hear!(client, ToPage::FloorSeed { floor: 2, seed } => seed);
    (session, seed)
}

#[tokio::test]
async fn a_run_gets_each_floor_on_arrival_and_is_ranked_by_its_depth() {
    let (mut ada, server, database) = start().await;
    let (mut session, seed) = go_down(&mut ada).await;
    let rules = session.state().ruleset();
    let Dealing::Seeded { seed: of_map, .. } = rules.dealing() else { panic!("{rules}") };
    assert_ne!(seed, floor_seed(of_map, Map::of(of_map, 0).rows[1][1]));
    assert!(session.state().is_between_floors() && rules.to_link().is_none());

    // The way was stored before its seed was sent, and a page that comes back is sent it again.
    let again = session_of(ada.deal(Contest::Run).await);
    assert!(again.state().second_edition().unwrap().awaited().is_some());
    assert_eq!(hear!(ada, ToPage::FloorSeed { seed, .. } => seed), seed);

    ranked::take_floor_seed(&mut session, 2, seed, 6_000);
    deliver(&mut session);
    ada.send_moves(&mut session).await;
    assert_eq!(
        session_of(ada.deal(Contest::Run).await).state().position(),
        session.state().position()
    );
    ada.send(ToServer::GiveUp(session.id())).await;
    assert_eq!(ada.result().await.game.depth, 2);
    // It was played too fast to be ranked at once.
    database.operate(&["accept", &session.id().to_string()]);
    assert_eq!(server.entries("board=run&period=week")[0]["depth"], 2);
}

#[tokio::test]
async fn everyone_gets_the_same_floors_and_a_seed_of_ones_own_is_refused() {
    let (mut ada, server, _database) = start().await;
    let (first, seed) = go_down(&mut ada).await;
    let mut forger = Client::join(&server.address, "Bo").await;
    let (mut session, theirs) = go_down(&mut forger).await;
    assert_eq!((session.state().ruleset(), theirs), (first.state().ruleset(), seed));
    session.act(supply_seed(!seed), 6_000);
    forger.send_moves(&mut session).await;
    assert_eq!(forger.result().await.game.status, Status::Refused);
}
