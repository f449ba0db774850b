//! What is written to a room's journal: nothing that would change nothing, and nothing that its
//! sender may not do. So a journal is played the same whatever a later release allows.

use std::collections::HashMap;

use mineshaft_engine::Date;
use mineshaft_protocol::club::{RoomAction, Seat};

use super::room::{Event, Room};

pub fn admitted(room: &Room, events: Vec<(Date, Event)>) -> Vec<(Date, Event)> {
    // The moves of each seat, with those that have just been admitted.
    let mut made = HashMap::new();
    let mut admit = |event| match event {
        Event::Action(player, action) => {
            Some(Event::Action(player, admit_action(room, player, action, &mut made)?))
        }
        Event::Start(player, setup, ..) => {
            (room.may_start(player) == Ok(Some(setup))).then_some(event)
        }
        _ => Some(event),
    };
    events.into_iter().filter_map(|(at, event)| Some((at, admit(event)?))).collect()
}

fn admit_action(
    room: &Room,
    player: i64,
    action: RoomAction,
    made: &mut HashMap<Seat, usize>,
) -> Option<RoomAction> {
    let seat = || Some(room.members.seated(player)?.seat);
    match action {
        RoomAction::Moves { round, from, mut moves, finished } => {
            let stored = room.live.as_ref()?.moves_made(seat()?, round)?;
            let made = made.entry(seat()?).or_insert(stored);
            let known = made.checked_sub(from).filter(|&known| known < moves.len())?;
            moves.drain(..known);
            *made += moves.len();
            Some(RoomAction::Moves { round, from: from + known, moves, finished })
        }
        RoomAction::Point(_) => room.live.as_ref()?.shows_pointer_of(seat()?).then_some(action),
        RoomAction::Leave | RoomAction::Plays(_) => Some(action),
        RoomAction::AddBot(_) => {
            (room.members.is_host(player) && room.bots.has_room()).then_some(action)
        }
        RoomAction::Configure(_)
        | RoomAction::EndRound
        | RoomAction::Remove(_)
        | RoomAction::Readmit(_) => (player == room.members.founder).then_some(action),
    }
}
