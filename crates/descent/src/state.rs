//! What any game can be asked about Endless, and the acts and events that the editions share.

use mineshaft_engine::act::{Act, Event, ModeAct};
use mineshaft_engine::state::GameState;
use mineshaft_engine::word::Word;
use mineshaft_rules::Cell;

use crate::stairs::{Bearing, Compass};
use crate::{first, plain, second};

pub(crate) const BUY: Word = Word::new("buy");
pub(crate) const TAKE_WAY: Word = Word::new("way");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lives {
    pub spare: u32,
    pub most: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunEvent {
    LifeEarned,
    LifeSpent,
    /// A relic or a tool has taken a mine in place of a life.
    Saved(second::Shield),
    /// A dig has paid this much.
    Ore {
        cell: Cell,
        ore: u32,
    },
    /// In the first edition, the lantern went out, or its last ember did. In the second, the player
    /// dug with no oil.
    RanDry,
    /// The floor shows something else beside its cells.
    SceneryChanged,
    ToolUsed(second::Tool),
    Bought,
}

/// At a Landing, buys the offer of this index.
pub fn buy(offer: usize) -> Act {
    Act::OfMode(ModeAct { word: BUY, number: offer as u32 })
}

/// At a Landing, takes the way of this index, which in the second edition is its lane.
pub fn take_way(way: usize) -> Act {
    Act::OfMode(ModeAct { word: TAKE_WAY, number: way as u32 })
}

pub trait RunState {
    /// `None` unless it is a run.
    fn lives(&self) -> Option<Lives>;

    /// The way to the stairs from the last cell dug.
    fn bearing(&self) -> Option<Bearing>;

    fn first_edition(&self) -> Option<&first::Descent>;

    fn second_edition(&self) -> Option<&second::Run>;
}

impl RunState for GameState {
    fn lives(&self) -> Option<Lives> {
        (self.mode_state().map(plain::Run::lives))
            .or(self.mode_state().map(first::Run::lives))
            .or(self.second_edition().map(|run| run.pack().lives))
    }

    fn bearing(&self) -> Option<Bearing> {
        let (stairs, compass): (Option<Cell>, Compass) = (self.mode_state().map(plain::Run::guide))
            .or(self.mode_state().map(first::Run::guide))
            .or(self.second_edition().map(second::Run::guide))?;
        let stairs = stairs?;
        if self.report().is_some() || !self.is_dealt() {
            return None;
        }
        if self.tile(stairs).is_opened() {
            return Some(Bearing::Found(stairs));
        }
        Some(compass.read(self.grid(), stairs, self.focus()))
    }

    fn first_edition(&self) -> Option<&first::Descent> {
        self.mode_state().map(first::Run::descent)
    }

    fn second_edition(&self) -> Option<&second::Run> {
        self.mode_state()
    }
}

impl Lives {
    /// Returns whether there was room for it.
    pub(crate) fn earn(&mut self) -> bool {
        let has_room = self.has_room();
        self.spare += u32::from(has_room);
        has_room
    }

    /// Returns whether there was one.
    pub(crate) fn spend(&mut self) -> bool {
        let has_one = self.spare > 0;
        self.spare -= u32::from(has_one);
        has_one
    }

    pub fn has_room(self) -> bool {
        self.spare < self.most
    }
}

impl From<RunEvent> for Event {
    fn from(event: RunEvent) -> Self {
        Event::of_mode(event)
    }
}
