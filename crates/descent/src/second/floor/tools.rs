//! What each tool does to a floor.

use mineshaft_engine::act::Event;
use mineshaft_engine::clues::Subject;
use mineshaft_engine::mode::CurrentBoard;
use mineshaft_rules::{Cell, Game, GridKind, Move, Outcome, Status, Tile};

use super::Floor;
use crate::RunEvent;
use crate::ground::{BARE, GLINT};
use crate::second::{Pack, Tool};

impl Floor {
    /// `None` if it would do nothing, and then nothing has changed.
    pub fn use_tool(
        &mut self,
        tool: Tool,
        cell: Cell,
        board: &mut CurrentBoard,
        pack: &mut Pack,
    ) -> Option<Vec<Event>> {
        let game = &board.game;
        let index = game.grid().index(cell) as u32;
        let mut events = Vec::new();
        match tool {
            Tool::Dynamite => events = self.blast(cell, board, pack)?,
            Tool::Sounder => {
                let column =
                    (game.grid().kind() != GridKind::Hex).then_some(Subject::Column(cell.x));
                self.count([Subject::Row(cell.y)].into_iter().chain(column), game)?;
            }
            Tool::Probe => self.count([Subject::Block(index)].into_iter(), game)?,
            Tool::Stake => {
                let mut vein = Subject::Block(index).cells(game.grid());
                vein.retain(|&cell| !game.tile(cell).is_opened() && !self.scenery.has(cell, GLINT));
                (!vein.is_empty()).then(|| self.scenery.add_vein(vein))?;
            }
            Tool::Flare if self.has_stairs || self.scenery.flare.is_some() => return None,
            Tool::Flare => self.scenery.flare = self.stairs,
            Tool::Flask => pack.lantern.spare += Tool::FLASK_OIL,
            Tool::Prop if self.has_prop => return None,
            Tool::Prop => self.has_prop = true,
        }
        self.relight(pack);
        events.extend([RunEvent::ToolUsed(tool), RunEvent::SceneryChanged].map(Event::from));
        Some(events)
    }

    /// The moves that lay a cell and its neighbours open. The mines come first, since the last safe
    /// cell may clear the floor.
    pub fn blast_moves(middle: Cell, game: &Game) -> Vec<Move> {
        let mut game = game.clone();
        let mut cells = Subject::Block(game.grid().index(middle) as u32).cells(game.grid());
        cells.sort_by_cached_key(|&cell| u32::from(!game.layout().is_mine(cell)));
        let flags = cells.iter().copied().filter(|&cell| game.tile(cell) == Tile::Flag);
        let mut moves =
            Vec::from_iter(flags.map(Move::Mark).chain(cells.iter().copied().map(Move::Open)));
        moves.retain(|&made| {
            let outcome = game.apply(made);
            game.revive();
            outcome != Outcome::Nothing
        });
        moves
    }

    fn blast(
        &mut self,
        middle: Cell,
        board: &mut CurrentBoard,
        pack: &mut Pack,
    ) -> Option<Vec<Event>> {
        let stairs = self.stairs?;
        let game = &mut board.game;
        let mut cells = Vec::new();
        for made in Self::blast_moves(middle, game) {
            if let Outcome::Opened(opened) = game.apply(made) {
                self.scenery.set(opened[0], BARE, game.status() == Status::Lost);
                self.scenery.clues.given.push(game.grid().index(opened[0]) as u32);
                cells.extend(opened);
            }
            game.revive();
        }
        if cells.is_empty() {
            return None;
        }
        board.focus = middle;
        let finds = self.open(&cells, 0, game, pack);
        let found = cells.contains(&stairs).then_some(Event::StairsFound(stairs));
        let cleared = (game.status() == Status::Won).then_some(Event::FloorCleared { stairs });
        let opened = Event::Opened { from: middle, cells };
        Some([opened].into_iter().chain(found).chain(finds).chain(cleared).collect())
    }

    /// `None` if all of these counts show already, or are about open cells alone.
    fn count(&mut self, subjects: impl Iterator<Item = Subject>, game: &Game) -> Option<()> {
        let before = self.scenery.clues.list.len();
        for subject in subjects {
            if subject.cells(game.grid()).into_iter().any(|cell| !game.tile(cell).is_opened()) {
                self.scenery.add_count(subject, game);
            }
        }
        (self.scenery.clues.list.len() > before).then_some(())
    }
}
