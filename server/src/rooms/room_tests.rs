use mineshaft_club::RoomMove;
use mineshaft_club::race::RaceMove;
use mineshaft_engine::board::PackedSpec;
use mineshaft_engine::log::GameId;
use mineshaft_protocol::club::{RoomKind, SoFar};
use mineshaft_rivals::bot::Bot;
use mineshaft_rules::{Cell, Move, Spec};

use super::*;
use crate::rooms::admission::admitted;

const RACE: RoomKind = RoomKind::Race { rounds: 1 };

/// `..*..*..`, opened at its left end, so that cells 3, 4, 6 and 7 are left to dig. A racer has two lives.
fn start(room: &Room, host: i64) -> Event {
    let dealt = serde_json::json!({ "mines": [0b0010_0100], "start": 0 });
    let terms = room.setup.kind.is_race().then_some(RaceTerms { lives: 2, first_game: GameId(7) });
    Event::Start(host, room.setup, serde_json::from_value(dealt).unwrap(), terms, Vec::new())
}

/// Each player's id is their seat and their connection.
fn room_of(kind: RoomKind, players: i64) -> Room {
    let mut room =
        Room::new(0, Setup { kind, board: PackedSpec::of(Spec::new(8, 1, 2).unwrap()) }, 0);
    (0..players).for_each(|player| apply(&mut room, 0, Event::Arrive(player, player as u64)));
    room
}

fn begun(kind: RoomKind, players: i64) -> Room {
    let mut room = room_of(kind, players);
    let start = start(&room, 0);
    apply(&mut room, 0, start);
    room
}

/// Its countdown has ended.
fn playing(kind: RoomKind, players: i64) -> Room {
    let mut room = begun(kind, players);
    apply(&mut room, 3_000, Event::Tick);
    room
}

fn apply(room: &mut Room, at: Date, event: Event) {
    for (at, event) in admitted(room, vec![(at, event)]) {
        room.apply(at, event, &mut Changes::default());
    }
}

fn dig(player: i64, from: usize, cells: &[u32]) -> Event {
    let moves = cells.iter().map(|&cell| RoomMove::Dig(vec![cell])).collect();
    Event::Action(player, RoomAction::Moves { round: 1, from, moves, finished: None })
}

fn finish(player: i64, own_clock: Millis) -> Event {
    let moves = vec![RoomMove::Dig(vec![3, 4, 6, 7])];
    Event::Action(player, RoomAction::Moves { round: 1, from: 0, moves, finished: Some(own_clock) })
}

/// Lets time pass with these connections present.
fn wait_until(room: &mut Room, end: Date, present: &[u64]) {
    while room.now < end {
        apply(room, end.min(room.now + 10_000), Event::StillHere(present.into()));
    }
}

fn view(room: &Room) -> RoomView {
    room.view("", &HashMap::new(), room.now)
}

#[test]
fn nobody_sees_the_board_or_digs_during_the_countdown() {
    let mut room = begun(RACE, 2);
    apply(&mut room, 2_999, dig(0, 0, &[3]));
    assert!(room.board(Some(0), 2_999).is_none());
    assert_eq!(room.next_deadline(), Some(3_000));
    apply(&mut room, 3_000, Event::Tick);
    assert_eq!(room.board(Some(0), 3_000).unwrap().made, Some(0));
}

#[test]
fn the_last_call_counts_from_the_leaders_time_with_penalties() {
    let mut room = playing(RACE, 3);
    apply(&mut room, 8_000, dig(2, 0, &[2, 3, 4, 7]));
    apply(&mut room, 9_000, dig(1, 0, &[3]));
    apply(&mut room, 137_999, Event::Tick);
    assert_eq!(view(&room).phase, Phase::Playing);
    apply(&mut room, 138_000, Event::Tick);
    let standings = view(&room).rounds[0].standings().into_iter();
    let standings =
        Vec::from_iter(standings.map(|own| (own.score.seat, own.score.time, own.points)));
    assert_eq!(standings, [(2, Some(15_000), 3), (1, None, 2), (0, None, 0)]);
}

#[test]
fn moves_that_are_sent_again_count_once_and_a_cell_goes_to_whoever_came_first() {
    let mut room = playing(RoomKind::Coop { lives: 2 }, 2);
    for event in [
        dig(1, 0, &[2, 3]),
        dig(0, 0, &[2, 3]),
        dig(1, 1, &[3, 4]),
        dig(0, 9, &[5]),
        dig(0, 2, &[7]),
    ] {
        apply(&mut room, 4_000, event);
    }
    let round = &view(&room).rounds[0];
    assert_eq!(
        Vec::from_iter(round.scores.iter().map(|score| (score.opened, score.mines))),
        [(2, 0), (2, 1)]
    );
    assert_eq!((round.time, round.lives_left()), (Some(1_000), Some(1)));
}

#[test]
fn a_host_keeps_the_room_through_a_reload_and_hands_it_on_while_gone() {
    let mut room = room_of(RACE, 3);
    apply(&mut room, 1_000, Event::Away(0));
    assert_eq!((room.members.host, room.next_deadline()), (Some(0), Some(5_000)));
    apply(&mut room, 2_000, Event::Arrive(0, 7));
    apply(&mut room, 2_500, Event::Away(0));
    apply(&mut room, 9_000, Event::Tick);
    assert_eq!(room.members.host, Some(0));
    apply(&mut room, 9_000, Event::Action(0, RoomAction::Leave));
    assert_eq!(room.members.host, Some(1));
    apply(&mut room, 9_500, Event::Arrive(0, 8));
    assert_eq!(room.members.host, Some(0));
}

#[test]
fn the_players_of_a_process_that_died_count_as_away() {
    let mut room = room_of(RACE, 2);
    apply(&mut room, 20_000, Event::StillHere(vec![1]));
    apply(&mut room, 30_000, Event::Tick);
    assert_eq!((room.members.host, view(&room).members[0].presence), (Some(1), Presence::Away));
    assert_eq!(room.next_deadline(), Some(50_000));
}

#[test]
fn only_the_host_starts_ends_configures_and_removes() {
    let mut room = room_of(RACE, 3);
    let before = view(&room);
    let other = Setup { kind: RoomKind::Race { rounds: 3 }, ..room.setup };
    for event in [
        start(&room, 1),
        Event::Action(1, RoomAction::Configure(other)),
        Event::Action(1, RoomAction::Remove(2)),
    ] {
        apply(&mut room, 0, event);
    }
    assert_eq!(view(&room), before);
    let mut room = playing(RACE, 2);
    apply(&mut room, 4_000, Event::Action(1, RoomAction::EndRound));
    assert!(room.live.is_some());
    apply(&mut room, 4_000, Event::Action(0, RoomAction::EndRound));
    assert_eq!(view(&room).phase, Phase::Results);
}

#[test]
fn a_race_takes_64_and_one_who_is_away_makes_room() {
    let mut room = room_of(RACE, 65);
    assert_eq!(
        (room.members.seat_of(63, 63), room.members.seat_of(64, 64)),
        (Ok(63), Err(Refusal::RoomFull))
    );
    apply(&mut room, 0, Event::Away(5));
    apply(&mut room, 0, Event::Arrive(64, 64));
    assert_eq!(room.members.seat_of(64, 64), Ok(64));
}

#[test]
fn clicking_every_cell_in_order_puts_a_racer_out() {
    let mut room = playing(RACE, 2);
    apply(&mut room, 4_000, dig(0, 0, &[2, 3, 4, 5, 6, 7]));
    wait_until(&mut room, 900_000, &[0, 1]);
    apply(&mut room, 900_000, dig(1, 0, &[3, 4, 6, 7]));
    let round = &view(&room).rounds[0];
    let [careful, blind] = round.standings()[..] else { panic!() };
    assert_eq!((careful.score.seat, careful.points), (1, 2));
    assert_eq!((blind.score.time, blind.score.opened, blind.points), (None, 2, 0));
    assert!(round.is_out(blind.score) && round.time.is_some());
}

#[test]
fn a_latecomer_enters_on_the_rounds_clock_with_a_board_of_their_own() {
    let mut room = playing(RACE, 2);
    apply(&mut room, 4_000, dig(0, 0, &[3]));
    apply(&mut room, 9_000, Event::Arrive(2, 2));
    let board = room.board(Some(2), 9_000).unwrap();
    assert_eq!(board.elapsed, 6_000);
    assert!(matches!(board.so_far, SoFar::Race { moves, .. } if moves.is_empty()));
    apply(&mut room, 13_000, dig(2, 0, &[3, 4, 6, 7]));
    assert_eq!(view(&room).rounds[0].scores[2].time, Some(10_000));
}

#[test]
fn a_racers_own_clock_counts_within_what_the_server_saw_while_it_was_up() {
    let mut room = playing(RACE, 4);
    apply(&mut room, 8_100, finish(0, 5_000));
    apply(&mut room, 13_000, finish(1, 1));
    // The last call would have come during this outage.
    apply(&mut room, 0, Event::Downtime(200_000));
    apply(&mut room, 210_000, finish(2, 12_000));
    let scores = view(&room).rounds[0].scores.clone().into_iter();
    assert_eq!(
        Vec::from_iter(scores.map(|score| (score.time, score.delay))),
        [(Some(5_000), None), (Some(9_600), Some(9_599)), (Some(12_000), None), (None, None)]
    );
}

#[test]
fn a_stand_in_only_keeps_play_going() {
    let mut room = playing(RACE, 3);
    apply(&mut room, 4_000, Event::Away(0));
    wait_until(&mut room, 9_000, &[1, 2]);
    let before = view(&room);
    assert_eq!((before.host, before.host_powers), (Some(1), HostPowers::Rounds));
    for action in [RoomAction::EndRound, RoomAction::Remove(2)] {
        apply(&mut room, 9_000, Event::Action(1, action));
    }
    assert_eq!(view(&room), before);
    wait_until(&mut room, 303_999, &[1, 2]);
    assert_eq!(view(&room).phase, Phase::Playing);
    wait_until(&mut room, 304_000, &[1, 2]);
    let setup = room.setup;
    apply(&mut room, 304_000, Event::Action(1, RoomAction::Configure(setup)));
    assert_eq!(view(&room).phase, Phase::Results);
}

#[test]
fn a_rematch_waits_a_minute_for_the_founder_and_keeps_the_results() {
    let mut room = playing(RACE, 4);
    apply(&mut room, 4_000, Event::Action(3, RoomAction::Leave));
    apply(&mut room, 4_000, Event::Action(0, RoomAction::EndRound));
    let results = view(&room).rounds;
    apply(&mut room, 4_000, Event::Away(0));
    wait_until(&mut room, 63_999, &[1, 2]);
    assert_eq!((room.may_start(1), room.next_deadline()), (Err(Refusal::NotHost), Some(64_000)));
    wait_until(&mut room, 64_000, &[1, 2]);
    let rematch = start(&room, 1);
    apply(&mut room, 64_000, rematch);
    assert_eq!((view(&room).phase, view(&room).members.len()), (Phase::Countdown, 4));
    assert_eq!(room.earlier_match(0), Some(&results[..]));
}

#[test]
fn a_removal_is_undone() {
    let mut room = room_of(RACE, 2);
    apply(&mut room, 0, Event::Action(0, RoomAction::Remove(1)));
    apply(&mut room, 0, Event::Arrive(1, 7));
    assert_eq!(room.members.seat_of(1, 7), Err(Refusal::Removed));
    apply(&mut room, 0, Event::Action(0, RoomAction::Readmit(1)));
    apply(&mut room, 0, Event::Arrive(1, 8));
    assert_eq!(room.members.seat_of(1, 8), Ok(1));
}

#[test]
fn only_new_moves_are_written() {
    let written = |room: &Room, events: Vec<Event>| {
        let events = admitted(room, events.into_iter().map(|event| (0, event)).collect());
        serde_json::to_string(&Vec::from_iter(events.into_iter().map(|(_, event)| event))).unwrap()
    };
    assert_eq!(
        written(&room_of(RACE, 2), vec![dig(0, 0, &[3]), Event::Action(0, RoomAction::Point(3))]),
        "[]"
    );
    let mut room = playing(RACE, 2);
    apply(&mut room, 4_000, dig(0, 0, &[3]));
    assert_eq!(
        written(&room, vec![dig(0, 0, &[3]), dig(0, 0, &[3, 4]), dig(0, 1, &[4]), dig(0, 9, &[6])]),
        serde_json::to_string(&[dig(0, 1, &[4])]).unwrap()
    );
}

#[test]
fn a_snapshot_holds_a_round_that_is_under_way() {
    let mut room = playing(RACE, 2);
    apply(&mut room, 4_000, dig(0, 0, &[3, 5]));
    let mut copy: Room = serde_json::from_str(&serde_json::to_string(&room).unwrap()).unwrap();
    for room in [&mut room, &mut copy] {
        apply(room, 5_000, dig(0, 2, &[5, 4, 6, 7]));
    }
    assert_eq!(view(&copy), view(&room));
    assert_eq!(view(&copy).rounds[0].scores[0].time, Some(12_000));
}

/// A lone host races a bot, which digs the four cells at this many milliseconds apart.
fn against_bot(pace: Millis) -> Room {
    let mut room = room_of(RACE, 1);
    assert!(room.is_racing_alone(0));
    apply(&mut room, 0, Event::Action(0, RoomAction::AddBot(Bot::Expert)));
    let grid = room.setup.board.unpack().grid();
    let dig = |(count, x)| RaceMove::new(count * pace, Move::Open(Cell::new(x, 0)), grid);
    let moves = (1..).zip([3, 4, 6, 7]).map(dig).collect();
    let Event::Start(host, setup, dealt, terms, _) = start(&room, 0) else { unreachable!() };
    let bots = vec![BotMoves { seat: 1, bot: Bot::Expert, moves }];
    apply(&mut room, 0, Event::Start(host, setup, dealt, terms, bots));
    apply(&mut room, 3_000, Event::Tick);
    room
}

#[test]
fn a_bot_moves_on_the_rounds_clock_and_starts_no_last_call() {
    let mut room = against_bot(1_100);
    assert_eq!(room.next_deadline(), Some(4_250));
    apply(&mut room, 5_250, Event::Tick);
    let mut room: Room = serde_json::from_str(&serde_json::to_string(&room).unwrap()).unwrap();
    assert_eq!(view(&room).rounds[0].scores[1].opened, 2);
    wait_until(&mut room, 400_000, &[0]);
    assert_eq!(
        (view(&room).phase, view(&room).rounds[0].scores[1].time),
        (Phase::Playing, Some(4_400))
    );
}

#[test]
fn nobody_waits_for_a_slow_bot_and_a_removed_one_keeps_its_results() {
    let mut room = against_bot(60_000);
    apply(&mut room, 9_000, finish(0, 6_000));
    let times = Vec::from_iter(view(&room).rounds[0].scores.iter().map(|score| score.time));
    assert_eq!((view(&room).phase, times), (Phase::Results, vec![Some(6_000), Some(240_000)]));
    assert_eq!(Vec::from_iter(room.unkept[0].1.iter().map(|kept| kept.player)), [0]);

    apply(&mut room, 9_000, Event::Action(0, RoomAction::Remove(1)));
    let bot = view(&room).members.pop().unwrap();
    assert_eq!((bot.bot, bot.presence), (Some(Bot::Expert), Presence::Left));
}

#[test]
fn only_the_host_of_a_race_adds_bots_and_no_more_than_the_limit() {
    let bots_after = |kind, player| {
        let mut room = room_of(kind, 2);
        (0..20).for_each(|_| {
            apply(&mut room, 0, Event::Action(player, RoomAction::AddBot(Bot::Expert)))
        });
        room.bots.seated().count()
    };
    assert_eq!(
        [bots_after(RACE, 0), bots_after(RACE, 1), bots_after(RoomKind::Coop { lives: 3 }, 0)],
        [15, 0, 0]
    );
}
