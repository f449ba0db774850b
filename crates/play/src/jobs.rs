//! Work that may outlast a frame, as messages between the page and its worker. Both ends are the
//! same build, so the encoding needs no version.

use mineshaft_rules::{Grid, Position, Tile};
use mineshaft_text::Lang;
use serde::{Deserialize, Serialize};

use crate::advice::{Advice, Odds};
use crate::dealing::{Dealt, Order, Refusal};

/// The part of the worker that a message is for.
#[derive(Clone, Copy, Debug)]
pub enum Desk {
    Solver,
    Filing,
    Study,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Job {
    Deal(Order),
    Hint { view: PackedPosition, near: u32, lang: String },
    Odds(PackedPosition),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Reply {
    Deal(Result<Dealt, Refusal>),
    Hint(Advice),
    Odds(Odds),
}

/// A player's view, a byte to a cell.
#[derive(Debug, Serialize, Deserialize)]
pub struct PackedPosition {
    width: u32,
    mines: u32,
    tiles: Vec<u8>,
}

const COVERED: u8 = 9;
const FLAG: u8 = 10;
const EXPLODED: u8 = 11;

impl Job {
    pub fn encode(&self) -> Vec<u8> {
        postcard::to_allocvec(self).unwrap_or_default()
    }

    pub fn run(self) -> Option<Reply> {
        Some(match self {
            Job::Deal(order) => Reply::Deal(order.fill()),
            Job::Odds(view) => Reply::Odds(Odds::of(&view.unpack()?)?),
            Job::Hint { view, near, lang } => {
                let position = view.unpack()?;
                Reply::Hint(Advice::of(
                    &position,
                    position.grid().cell(near as usize),
                    Lang::from_tag(&lang)?,
                )?)
            }
        })
    }
}

impl Reply {
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}

/// A job that fails gets an empty reply.
pub fn work(job: &[u8]) -> Vec<u8> {
    let reply = postcard::from_bytes(job).ok().and_then(Job::run);
    reply.and_then(|reply| postcard::to_allocvec(&reply).ok()).unwrap_or_default()
}

impl PackedPosition {
    pub fn of(position: &Position) -> Self {
        let tiles = position.grid().cells().map(|cell| match position.tile(cell) {
            Tile::Open(number) => number,
            Tile::Covered | Tile::Question => COVERED,
            Tile::Flag => FLAG,
            Tile::Exploded => EXPLODED,
        });
        Self { width: position.grid().width(), mines: position.mines(), tiles: tiles.collect() }
    }

    pub fn unpack(&self) -> Option<Position> {
        let grid =
            Grid::new(self.width, (self.tiles.len() as u32).checked_div(self.width)?).ok()?;
        let mut position = Position::covered(grid, self.mines);
        for (cell, &byte) in grid.cells().zip(&self.tiles) {
            let tile = match byte {
                COVERED => Tile::Covered,
                FLAG => Tile::Flag,
                EXPLODED => Tile::Exploded,
                number => Tile::Open(number),
            };
            position.set(cell, tile);
        }
        Some(position)
    }
}
