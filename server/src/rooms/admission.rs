//! What is written to a room's journal: nothing that would change nothing, and nothing that its
//! sender may not do. So a journal is played the same whatever a later release allows.

use std::collections::HashMap;

use mineshaft_engine::Date;
use mineshaft_protocol::club::{Deed, Seat};

use super::room::{Event, Room};

pub fn admitted(room: &Room, events: Vec<(Date, Event)>) -> Vec<(Date, Event)> {
    // The moves of each seat, with those that have just been admitted.
    let mut made = HashMap::new();
    let mut admit = |event| match event {
        Event::Deed(player, deed) => {
            Some(Event::Deed(player, admit_deed(room, player, deed, &mut made)?))
        }
        Event::Start(player, setup, ..) => {
            (room.may_start(player) == Ok(Some(setup))).then_some(event)
        }
        _ => Some(event),
    };
    events.into_iter().filter_map(|(at, event)| Some((at, admit(event)?))).collect()
}

fn admit_deed(
    room: &Room,
    player: i64,
    deed: Deed,
    made: &mut HashMap<Seat, usize>,
) -> Option<Deed> {
    let seat = || Some(room.members.seated(player)?.seat);
    match deed {
        Deed::Moves { round, from, mut moves, finished } => {
            let stored = room.live.as_ref()?.moves_made(seat()?, round)?;
            let made = made.entry(seat()?).or_insert(stored);
            let known = made.checked_sub(from).filter(|&known| known < moves.len())?;
            moves.drain(..known);
            *made += moves.len();
            Some(Deed::Moves { round, from: from + known, moves, finished })
        }
        Deed::Point(_) => room.live.as_ref()?.shows_pointer_of(seat()?).then_some(deed),
        Deed::Leave | Deed::Plays(_) => Some(deed),
        Deed::Configure(_) | Deed::EndRound | Deed::Remove(_) | Deed::Readmit(_) => {
            (player == room.members.founder).then_some(deed)
        }
    }
}
