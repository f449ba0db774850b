//! The mode of a board that several players dig at once. A mine explodes, and play goes on.

use mineshaft_engine::act::{Act, Event, ModeAct};
use mineshaft_engine::misfit::Cause;
use mineshaft_engine::mode::{CurrentBoard, ModeRules, ModeState};
use mineshaft_engine::ruleset::{Dealing, Mode, Ruleset};
use mineshaft_engine::word::Word;
use mineshaft_rules::{Spec, Status, Tile};

use crate::RoomMove;

const NAME: Word = Word::new("coop");
// Each act's number is the index of its cell.
const DIG: Word = Word::new("dig");
const FLAG: Word = Word::new("flag");
const UNFLAG: Word = Word::new("unflag");
/// Only the player's own moves shift the focus, so that is an act of its own.
const FOCUS: Word = Word::new("focus");

pub struct SharedBoard;

pub fn ruleset(board: Spec) -> Ruleset {
    Ruleset::of_mode(NAME, board, Dealing::NoGuess(None), None)
}

pub fn acts(made: &RoomMove, is_own: bool) -> Vec<Act> {
    let act = |word, number| Act::OfMode(ModeAct { word, number });
    let mut acts = Vec::new();
    if is_own {
        acts.extend(made.cell().map(|cell| act(FOCUS, cell)));
    }
    match *made {
        RoomMove::Dig(ref cells) => acts.extend(cells.iter().map(|&cell| act(DIG, cell))),
        RoomMove::Flag(cell, on) => acts.push(act(if on { FLAG } else { UNFLAG }, cell)),
        RoomMove::Race(_) => {}
    }
    acts
}

impl ModeRules for SharedBoard {
    fn mode(&self) -> Mode {
        Mode::Other(NAME)
    }

    fn begin(&self, _: Ruleset) -> Result<Box<dyn ModeState>, Cause> {
        Ok(Box::new(SharedBoard))
    }
}

impl ModeState for SharedBoard {
    fn apply(&mut self, board: &mut CurrentBoard, act: ModeAct) -> Result<Vec<Event>, Cause> {
        let grid = board.spec.grid();
        if act.number >= grid.area() {
            return Err(Cause::ImpossibleMove);
        }
        let from = grid.cell(act.number as usize);
        let made = match act.word {
            DIG => RoomMove::Dig(vec![act.number]),
            FLAG | UNFLAG => RoomMove::Flag(act.number, act.word == FLAG),
            FOCUS => {
                board.focus = from;
                return Ok(Vec::new());
            }
            _ => return Err(Cause::Unreadable),
        };
        let cells = made.make(&mut board.game);
        if cells.is_empty() {
            return Ok(Vec::new());
        }
        if act.word != DIG {
            return Ok(vec![Event::Marked(from)]);
        }
        let mut events = vec![Event::Opened { from, cells }];
        if board.game.tile(from) == Tile::Exploded {
            events.push(Event::Exploded(from));
        }
        if board.game.status() == Status::Won {
            events.push(Event::Won);
        }
        Ok(events)
    }
}
