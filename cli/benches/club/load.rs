//! 2,000 players, each with a socket of their own, who dig three times a second for a minute.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::future::join_all;
use mineshaft_engine::board::PackedSpec;
use mineshaft_engine::club::{RoomBoard, RoomMove};
use mineshaft_protocol::club::*;
use mineshaft_rules::{Move, Rng, Spec};
use tokio::task::{LocalSet, spawn_local};
use tokio::time::{Instant, interval_at};
use tokio_tungstenite::tungstenite::Message;

use crate::support::*;
use crate::{hear, spread};

const PLAYERS: usize = 2_000;
const BETWEEN_MOVES: Duration = Duration::from_micros(333_333);
const MOVES: usize = 180;
/// For every room to be dealt and counted down before the first move.
const HEAD_START: Duration = Duration::from_secs(15);
const LAST_WAIT: Duration = Duration::from_secs(3);

#[derive(Clone, Copy)]
pub enum Load {
    /// About half of the players are in races, and the rest in co-op, with this many to a room.
    Rooms { race: usize, coop: usize },
    /// No-guess games on Hard, one after another.
    Ranked,
}

#[derive(Default)]
struct Tally {
    /// When each move was sent, by its room, its seat and what the others are told of it.
    sent: HashMap<(usize, Seat, u32), Instant>,
    delays: Vec<Duration>,
    expected: usize,
    moves: usize,
    waits: usize,
}

type Shared = Rc<RefCell<Tally>>;

pub async fn run(database: &Database, load: Load, processes: usize) {
    let servers = Vec::from_iter((0..processes).map(|_| database.serve(&["--behind-proxy"])));
    let mut clients = Vec::new();
    for number in 0..PLAYERS {
        let address = format!("10.0.{}.1", number / 40);
        let mut client =
            Client::open(&servers[number % processes].address, &[("x-forwarded-for", &address)])
                .await
                .unwrap();
        client.send(ToServer::Hello { version: VERSION, token: None }).await;
        clients.push(client.named(&format!("P{number}")).await);
    }
    let (tally, start, tasks, mut rng) =
        (Shared::default(), Instant::now() + HEAD_START, LocalSet::new(), Rng::new(1));
    let mut first_moves = (0..).map(|_| start + BETWEEN_MOVES * rng.below(1_000) / 1_000);
    let _entered = tasks.enter();
    let mut played = Vec::new();
    while !clients.is_empty() {
        played.push(match load {
            Load::Ranked => spawn_local(play_ranked(
                clients.remove(0),
                first_moves.next().unwrap(),
                tally.clone(),
            )),
            Load::Rooms { race, coop } => {
                let is_race = clients.len() > PLAYERS / 2 / coop * coop;
                let size = if is_race {
                    race.min(clients.len() - PLAYERS / 2 / coop * coop)
                } else {
                    coop
                };
                let members = clients.drain(..size).zip(&mut first_moves).collect();
                spawn_local(play_room(played.len(), members, is_race, tally.clone()))
            }
        });
    }
    let measure = async {
        tokio::time::sleep_until(start).await;
        let before = Vec::from_iter(servers.iter().map(cpu_seconds));
        join_all(played).await.into_iter().for_each(Result::unwrap);
        before
    };
    let before = tasks.run_until(measure).await;
    let Tally { delays, expected, moves, waits, .. } = tally.take();
    match load {
        Load::Ranked => {
            println!("  {moves} clicks, of which {waits} waited. A result: {}", spread(delays))
        }
        _ => println!(
            "  {moves} moves, {} sightings missed. A move seen by another: {}",
            expected - delays.len(),
            spread(delays)
        ),
    }
    for (server, before) in servers.iter().zip(before) {
        let cores = (cpu_seconds(server) - before) / (BETWEEN_MOVES * MOVES as u32).as_secs_f64();
        println!(
            "  The server: {} MB at most, {cores:.2} cores{}",
            peak_kb(server) / 1_000,
            server.log()
        );
    }
}

async fn play_room(room: usize, mut members: Vec<(Client, Instant)>, is_race: bool, tally: Shared) {
    let (kind, spec) = match is_race {
        true => (RoomKind::Race { rounds: 1 }, Spec::new(50, 50, 450)),
        false => (RoomKind::Coop { lives: 3 }, Spec::new(120, 120, 2_500)),
    };
    let (size, setup) = (members.len(), Setup { kind, board: PackedSpec::of(spec.unwrap()) });
    let code = members[0].0.make_room(setup).await;
    for (client, _) in &mut members {
        client.enter(&code).await;
    }
    members[0].0.view(|view| view.members.len() == size).await;
    members[0].0.send(ToServer::Start).await;
    let players = members.into_iter().zip(0..).map(|((client, first), seat)| {
        spawn_local(play_round(client, (room, seat, size), first, tally.clone()))
    });
    join_all(Vec::from_iter(players)).await.into_iter().for_each(Result::unwrap);
}

async fn play_round(
    mut client: Client,
    (room, seat, size): (usize, Seat, usize),
    first: Instant,
    tally: Shared,
) {
    let RoundBoard { round, setup, dealt, .. } = client.board().await;
    let (spec, is_race) = (setup.board.unpack(), setup.kind.is_race());
    let (layout, mut board, mut opened) =
        (layout_in(&dealt, spec.grid()), RoomBoard::new(spec, &dealt).unwrap(), 0);
    // Only numbers are dug, so that the board lasts. In co-op each has cells of their own.
    let cells = (0..spec.grid().area()).filter(|&cell| is_race || cell % size as u32 == seat);
    let cells = cells.filter(|&cell| layout.clue(spec.grid().cell(cell as usize)) > Some(0));
    let moves = cells.filter_map(|cell| {
        let made = RoomMove::Dig(vec![cell]);
        let [new, _] = board.make(&made);
        opened += new;
        (new > 0).then_some((made, if is_race { opened } else { cell }))
    });
    let mut moves = Vec::from_iter(moves.take(MOVES)).into_iter().enumerate();
    assert!(Instant::now() < first, "the rooms took too long to start");
    let (mut beat, end) =
        (interval_at(first, BETWEEN_MOVES), first + BETWEEN_MOVES * MOVES as u32 + LAST_WAIT);
    loop {
        tokio::select! {
            now = beat.tick() => match moves.next() {
                Some((from, (made, key))) => {
                    {
                        let tally = &mut *tally.borrow_mut();
                        tally.sent.insert((room, seat, key), Instant::now());
                        (tally.moves, tally.expected) = (tally.moves + 1, tally.expected + size - 1);
                    }
                    client.send(ToServer::InRoom(Deed::Moves { round, from, moves: vec![made] })).await;
                }
                None if now >= end => return,
                None => {}
            },
            message = client.socket.next() => {
                let Message::Text(text) = message.unwrap().unwrap() else { continue };
                let ToPage::Progress(progress) = serde_json::from_str(&text).unwrap() else { continue };
                let scores = progress.scores.iter().filter(|_| is_race).map(|score| (score.seat, score.opened));
                let moves = progress.moves.iter().map(|(seat, made)| (*seat, made.cell().unwrap()));
                let tally = &mut *tally.borrow_mut();
                for (mover, key) in scores.chain(moves).filter(|&(mover, _)| mover != seat) {
                    tally.delays.push(tally.sent[&(room, mover, key)].elapsed());
                }
            }
        }
    }
}

async fn play_ranked(mut client: Client, first: Instant, tally: Shared) {
    let (mut beat, mut session) =
        (interval_at(first, BETWEEN_MOVES), session_of(client.deal(Contest::Hard).await));
    let mut dealt = Instant::now();
    for _ in 0..MOVES {
        // Pings are answered only while the socket is read.
        tokio::select! {
            _ = beat.tick() => {}
            message = client.next() => panic!("{message:?}"),
        }
        session.play(Move::Open(safe_cell(&session).unwrap()), dealt.elapsed().as_millis() as u64);
        tally.borrow_mut().moves += 1;
        tally.borrow_mut().waits += usize::from(session.is_waiting());
        client.send_moves(&mut session).await;
        if session.state().report().is_some() {
            let sent = Instant::now();
            assert_eq!(hear!(client, ToPage::Result(result) => result.game.status), Status::Ranked);
            tally.borrow_mut().delays.push(sent.elapsed());
            (session, dealt) = (session_of(client.deal(Contest::Hard).await), Instant::now());
        }
    }
}

fn status(server: &Server, file: &str) -> String {
    std::fs::read_to_string(format!("/proc/{}/{file}", server.process.id())).unwrap()
}

fn cpu_seconds(server: &Server) -> f64 {
    status(server, "stat")
        .split(' ')
        .skip(13)
        .take(2)
        .map(|ticks| ticks.parse::<f64>().unwrap() / 100.0)
        .sum()
}

fn peak_kb(server: &Server) -> u64 {
    status(server, "status")
        .split_once("VmHWM:")
        .unwrap()
        .1
        .split_whitespace()
        .next()
        .unwrap()
        .parse()
        .unwrap()
}
