use mineshaft_engine::board::PackedSpec;
use mineshaft_engine::club::RoomMove;
use mineshaft_protocol::club::RoomKind;
use mineshaft_rules::Spec;

use super::*;

const RACE: RoomKind = RoomKind::Race { rounds: 1 };

/// `..*..*..`, opened at its left end, so that cells 3, 4, 6 and 7 are left to dig.
fn start(room: &Room, host: i64) -> Event {
    let dealt = serde_json::json!({ "mines": [0b0010_0100], "start": 0 });
    Event::Start(host, room.setup, serde_json::from_value(dealt).unwrap())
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

fn apply(room: &mut Room, at: Date, event: Event) {
    room.apply(at, event, &mut Changes::default());
}

fn dig(player: i64, from: usize, cells: &[u32]) -> Event {
    let moves = cells.iter().map(|&cell| RoomMove::Dig(vec![cell])).collect();
    Event::Deed(player, Deed::Moves { round: 1, from, moves })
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
fn a_race_ends_for_stragglers_a_while_after_its_winner() {
    let mut room = begun(RACE, 3);
    apply(&mut room, 8_000, dig(2, 0, &[2, 3, 4, 7]));
    apply(&mut room, 9_000, dig(1, 0, &[3]));
    apply(&mut room, 127_999, Event::Tick);
    assert_eq!(view(&room).phase, Phase::Playing);
    apply(&mut room, 128_000, Event::Tick);
    let standings = view(&room).rounds[0].standings().into_iter();
    let standings =
        Vec::from_iter(standings.map(|own| (own.score.seat, own.score.time, own.points)));
    assert_eq!(standings, [(2, Some(15_000), 3), (1, None, 2), (0, None, 0)]);
}

#[test]
fn moves_that_are_sent_again_count_once_and_a_cell_goes_to_whoever_came_first() {
    let mut room = begun(RoomKind::Coop { lives: 2 }, 2);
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
    assert_eq!((room.host, room.next_deadline()), (Some(0), Some(5_000)));
    apply(&mut room, 2_000, Event::Arrive(0, 7));
    apply(&mut room, 2_500, Event::Away(0));
    apply(&mut room, 9_000, Event::Tick);
    assert_eq!(room.host, Some(0));
    apply(&mut room, 9_000, Event::Deed(0, Deed::Leave));
    assert_eq!(room.host, Some(1));
    apply(&mut room, 9_500, Event::Arrive(0, 8));
    assert_eq!(room.host, Some(0));
}

#[test]
fn the_players_of_a_process_that_died_count_as_away() {
    let mut room = room_of(RACE, 2);
    apply(&mut room, 20_000, Event::StillHere(vec![1]));
    apply(&mut room, 30_000, Event::Tick);
    assert_eq!((room.host, view(&room).members[0].is_here), (Some(1), false));
    assert_eq!(room.next_deadline(), Some(50_000));
}

#[test]
fn only_the_host_starts_ends_configures_and_removes() {
    let mut room = room_of(RACE, 3);
    let (before, other) = (view(&room), Setup { kind: RoomKind::Race { rounds: 3 }, ..room.setup });
    for event in
        [start(&room, 1), Event::Deed(1, Deed::Configure(other)), Event::Deed(1, Deed::Remove(2))]
    {
        apply(&mut room, 0, event);
    }
    assert_eq!(view(&room), before);
    let mut room = begun(RACE, 2);
    apply(&mut room, 4_000, Event::Deed(1, Deed::EndRound));
    assert!(room.is_in_round());
    apply(&mut room, 4_000, Event::Deed(0, Deed::EndRound));
    assert_eq!(view(&room).phase, Phase::Results);
}

#[test]
fn a_race_takes_64_and_one_who_is_away_makes_room() {
    let mut room = room_of(RACE, 65);
    assert_eq!((room.seat_of(63, 63), room.seat_of(64, 64)), (Ok(63), Err(Refusal::RoomFull)));
    apply(&mut room, 0, Event::Away(5));
    apply(&mut room, 0, Event::Arrive(64, 64));
    assert_eq!(room.seat_of(64, 64), Ok(64));
}
