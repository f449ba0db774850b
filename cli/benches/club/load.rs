//! Players, each with a socket of their own, who dig three times a second for a minute.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::future::join_all;
use mineshaft_club::race::RaceMove;
use mineshaft_club::{RoomBoard, RoomMove};
use mineshaft_engine::board::PackedSpec;
use mineshaft_protocol::club::*;
use mineshaft_rules::{Move, Rng, Spec};
use tokio::task::{LocalSet, spawn_local};
use tokio::time::{Instant, interval_at};
use tokio_tungstenite::tungstenite::Message;

use crate::hear;
use crate::keeping;
use crate::support::*;
use crate::times::Times;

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

#[derive(Clone, Copy)]
pub struct Crowd {
    pub players: usize,
    pub processes: usize,
    /// How many of the players also send solo progress.
    pub keepers: usize,
}

#[derive(Default)]
struct Totals {
    /// Until another player of the room sees a co-op move.
    coop: Times,
    /// Until a racer hears of their own move, and until a rival does.
    own: Times,
    rivals: Times,
    results: Times,
    expected: usize,
    moves: usize,
    waits: usize,
}

type Shared = Rc<RefCell<Totals>>;
/// For each seat of a room, when its moves were sent.
type Sent = Rc<RefCell<Vec<Vec<Instant>>>>;

pub async fn run(database: &Database, load: Load, crowd: Crowd) {
    let Crowd { players, processes, keepers } = crowd;
    let servers = Vec::from_iter((0..processes).map(|_| database.serve(&["--behind-proxy"])));
    let mut clients = Vec::new();
    for number in 0..players {
        let address = address_of(number);
        let mut client =
            Client::open(&servers[number % processes].address, &[("x-forwarded-for", &address)])
                .await
                .unwrap();
        client.send(ToServer::Hello { version: VERSION, token: None }).await;
        let mut client = client.named(&format!("P{number}")).await;
        if number < keepers {
            client.keep_progress(true).await;
        }
        clients.push(client);
    }
    let measured = Shared::default();
    let start = Instant::now() + HEAD_START;
    let tasks = LocalSet::new();
    let mut rng = Rng::new(1);
    let mut first_moves = (0..).map(|_| start + BETWEEN_MOVES * rng.below(1_000) / 1_000);
    let _entered = tasks.enter();
    let end = start + BETWEEN_MOVES * MOVES as u32;
    let keeping = clients.iter().take(keepers).enumerate().map(|(number, client)| {
        let first = start + keeping::BETWEEN_GAMES * number as u32 / keepers as u32;
        let server = servers[0].address.clone();
        spawn_local(keeping::run(server, address_of(number), client.token.clone(), first..end))
    });
    let keeping = Vec::from_iter(keeping);
    let mut played = Vec::new();
    while !clients.is_empty() {
        played.push(match load {
            Load::Ranked => spawn_local(play_ranked(
                clients.remove(0),
                first_moves.next().unwrap(),
                measured.clone(),
            )),
            Load::Rooms { race, coop } => {
                let is_race = clients.len() > players / 2 / coop * coop;
                let size = if is_race {
                    race.min(clients.len() - players / 2 / coop * coop)
                } else {
                    coop
                };
                let members = clients.drain(..size).zip(&mut first_moves).collect();
                spawn_local(play_room(members, is_race, measured.clone()))
            }
        });
    }
    let measure = async {
        tokio::time::sleep_until(start).await;
        let before = Vec::from_iter(servers.iter().map(cpu_seconds));
        join_all(played).await.into_iter().for_each(Result::unwrap);
        let exchanges = join_all(keeping).await.into_iter().flat_map(Result::unwrap);
        (before, Times::from_iter(exchanges))
    };
    let (before, exchanges) = tasks.run_until(measure).await;
    let Totals { coop, own, rivals, results, expected, moves, waits } = measured.take();
    if let Load::Ranked = load {
        println!("  {moves} clicks, of which {waits} waited. A result: {results}");
    } else {
        let missed = expected - coop.count() - own.count() - rivals.count();
        println!("  {moves} moves, {missed} sightings missed");
        println!("  A co-op move, seen by another: {coop}");
        println!("  The answer to a racer's own move: {own}");
        println!("  A racer's move, seen by a rival: {rivals}");
    }
    if keepers > 0 {
        println!("  An exchange of progress: {exchanges}");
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

/// Each class of 40 has one.
fn address_of(player: usize) -> String {
    format!("10.0.{}.1", player / 40)
}

async fn play_room(mut members: Vec<(Client, Instant)>, is_race: bool, measured: Shared) {
    let (kind, spec) = if is_race {
        (RoomKind::Race { rounds: 1 }, Spec::new(50, 50, 450))
    } else {
        (RoomKind::Coop { lives: 3 }, Spec::new(120, 120, 2_500))
    };
    let size = members.len();
    let setup = Setup { kind, board: PackedSpec::of(spec.unwrap()) };
    let code = members[0].0.make_room(setup).await;
    for (client, _) in &mut members {
        client.enter(&code).await;
    }
    members[0].0.view(|view| view.members.len() == size).await;
    members[0].0.send(ToServer::Start).await;
    let sent = Sent::new(RefCell::new(vec![Vec::new(); size]));
    let players = members.into_iter().zip(0..).map(|((client, first), seat)| {
        spawn_local(play_round(client, (seat, sent.clone()), first, measured.clone()))
    });
    join_all(Vec::from_iter(players)).await.into_iter().for_each(Result::unwrap);
}

async fn play_round(
    mut client: Client,
    (seat, sent): (Seat, Sent),
    first: Instant,
    measured: Shared,
) {
    let size = sent.borrow().len();
    let mut seen = vec![0; size];
    let RoundBoard { round, setup, dealt, .. } = client.board().await;
    let spec = setup.board.unpack();
    let is_race = setup.kind.is_race();
    let layout = layout_in(&dealt, spec.grid());
    let mut board = RoomBoard::new(spec, &dealt).unwrap();
    // Only numbers are dug, so that the board lasts. In co-op each has cells of their own.
    let cells = (0..spec.grid().area()).filter(|&cell| is_race || cell % size as u32 == seat);
    let cells = cells.filter(|&cell| layout.clue(spec.grid().cell(cell as usize)) > Some(0));
    let mut moves = Vec::new();
    // How many cells a racer has opened after each move.
    let mut totals = Vec::new();
    for cell in cells {
        let dig = RoomMove::Dig(vec![cell]);
        let [opened, _] = board.make(&dig);
        if opened > 0 && moves.len() < MOVES {
            let open = Move::Open(spec.grid().cell(cell as usize));
            moves.push(if is_race {
                RoomMove::Race(RaceMove::new(0, open, spec.grid()))
            } else {
                dig
            });
            totals.push(totals.last().unwrap_or(&0) + opened);
        }
    }
    let mut moves = moves.into_iter().enumerate();
    assert!(Instant::now() < first, "the rooms took too long to start");
    let mut beat = interval_at(first, BETWEEN_MOVES);
    let end = first + BETWEEN_MOVES * MOVES as u32 + LAST_WAIT;
    loop {
        let message = tokio::select! {
            biased;
            message = client.socket.next() => Some(message.unwrap().unwrap()),
            _ = beat.tick() => None,
        };
        match message {
            Some(Message::Text(text)) => {
                let ToPage::Progress(progress) = serde_json::from_str(&text).unwrap() else {
                    continue;
                };
                let mut movers = Vec::from_iter(progress.moves.iter().map(|(seat, _)| *seat));
                // A racer's score stands for all their moves since the last one. All make the same moves.
                for score in progress.scores.iter().filter(|_| is_race) {
                    let made = totals.partition_point(|&total| total <= score.opened);
                    movers.extend(vec![score.seat; made - seen[score.seat as usize]]);
                }
                for mover in movers.into_iter().filter(|&mover| is_race || mover != seat) {
                    let totals = &mut *measured.borrow_mut();
                    let times = match is_race {
                        false => &mut totals.coop,
                        true if mover == seat => &mut totals.own,
                        true => &mut totals.rivals,
                    };
                    let mover = mover as usize;
                    times.add(sent.borrow()[mover][seen[mover]].elapsed());
                    seen[mover] += 1;
                }
            }
            Some(_) => {}
            None => match moves.next() {
                Some((from, made)) => {
                    sent.borrow_mut()[seat as usize].push(Instant::now());
                    measured.borrow_mut().moves += 1;
                    measured.borrow_mut().expected += size - usize::from(!is_race);
                    client
                        .send(ToServer::InRoom(RoomAction::Moves {
                            round,
                            from,
                            moves: vec![made],
                            finished: None,
                        }))
                        .await;
                }
                None if Instant::now() >= end => return,
                None => {}
            },
        }
    }
}

async fn play_ranked(mut client: Client, first: Instant, measured: Shared) {
    let mut beat = interval_at(first, BETWEEN_MOVES);
    let mut session = session_of(client.deal(Contest::Hard).await);
    let mut dealt = Instant::now();
    for _ in 0..MOVES {
        // Pings are answered only while the socket is read.
        tokio::select! {
            _ = beat.tick() => {}
            message = client.next() => panic!("{message:?}"),
        }
        session.play(Move::Open(safe_cell(&session).unwrap()), dealt.elapsed().as_millis() as u64);
        measured.borrow_mut().moves += 1;
        measured.borrow_mut().waits += usize::from(session.is_waiting());
        client.send_moves(&mut session).await;
        if session.state().report().is_some() {
            let sent = Instant::now();
            assert_eq!(hear!(client, ToPage::Result(result) => result.game.status), Status::Ranked);
            measured.borrow_mut().results.add(sent.elapsed());
            session = session_of(client.deal(Contest::Hard).await);
            dealt = Instant::now();
        }
    }
    // A socket that closes stores its game, which is no part of this load.
    tokio::time::sleep(LAST_WAIT).await;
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
