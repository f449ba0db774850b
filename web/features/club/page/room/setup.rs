//! The board, the rounds and the lives of a room, in words.

use mineshaft_protocol::club::{Phase, RoomKind, RoomView};
use mineshaft_rules::GridKind;
use mineshaft_shell::words;
use mineshaft_text::Lang;

use crate::messages::*;

pub fn summary(lang: Lang, view: &RoomView) -> String {
    let spec = view.setup.board.unpack();
    let kind = Some(spec.grid().kind()).filter(|&kind| kind != GridKind::Square);
    let length = match view.setup.kind {
        RoomKind::Coop { lives } => Some(lang.room_lives_count(lives)),
        RoomKind::Race { rounds: 1 } => None,
        RoomKind::Race { rounds } if view.phase == Phase::Lobby => {
            Some(lang.room_rounds_count(rounds))
        }
        RoomKind::Race { rounds } => Some(lang.room_round_of(view.rounds.len(), rounds)),
    };
    let parts =
        [kind.map(|kind| words::grid(kind).0(lang).into()), Some(words::board(lang, spec)), length];
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}
