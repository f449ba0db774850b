//! The changes that only the club makes to a game.

use mineshaft_rules::{Status, Tile};

use super::{Ending, Event, GameState};
use crate::Millis;
use crate::club::RoomMove;
use crate::dealing::Dealt;

impl GameState {
    /// Swaps in other hidden mines, if they fit all that the player sees. Returns whether it did.
    pub fn replace_mines(&mut self, dealt: &Dealt) -> bool {
        dealt.layout(self.grid()).is_some_and(|layout| self.game.relay(layout))
    }

    /// No log holds such a move. Only the player's own moves shift the focus.
    pub fn make_in_room(&mut self, made: &RoomMove, is_own: bool, time: Millis) -> Vec<Event> {
        let cells = made.make(&mut self.game);
        let Some(&from) = cells.first() else { return Vec::new() };
        if is_own {
            self.focus = from;
        }
        if let RoomMove::Flag(..) = made {
            return vec![Event::Marked(from)];
        }
        let mines = cells.iter().filter(|&&cell| self.game.tile(cell) == Tile::Exploded);
        let mut events = Vec::from_iter(mines.copied().map(Event::Exploded));
        events.insert(0, Event::Opened { from, cells });
        if self.game.status() == Status::Won {
            self.finish(Ending::Won, time);
            events.push(Event::Won);
        }
        events
    }
}
