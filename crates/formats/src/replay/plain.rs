//! Rewrites a recording in the few events that every program reads alike, with the same moves,
//! clicks and times.
//!
//! A stroke runs from a press until every button is up again. An ordinary one is kept as it is. Any
//! other, such as a key or a chord by one button, becomes a press and a release for each click.

use mineshaft_rules::MouseEvent::{
    self, Cancel, LeftPress, LeftRelease, MiddlePress, MiddleRelease, RightPress, RightRelease,
    ShiftLeftPress,
};
use mineshaft_rules::{Action, Cell, Clicks, Input, Outcome, Playback, Recording, Tile, Turn};
use mineshaft_text::Lang;

use crate::Error;
use crate::error::Result;
use crate::messages::Messages;

const MOVE: Action = Action::Mouse(MouseEvent::Move);

#[derive(Clone, Copy)]
pub struct Dialect {
    pub cell_size: u32,
    pub question_marks: bool,
}

/// What an input came to.
#[derive(Clone, Copy)]
enum Click {
    None,
    Left,
    Right,
    /// A right click that must change nothing.
    WastedRight,
    Double,
}

struct Rewriter<'a> {
    source: &'a Recording,
    dialect: Dialect,
    plain: Recording,
    first_mine: Cell,
    stroke: Vec<(Input, Click)>,
    /// Left, right and middle.
    held: [bool; 3],
    is_ordinary: bool,
    /// For each cell, whether it holds a question mark.
    questioned: Vec<bool>,
}

pub fn rewrite(source: &Recording, dialect: Dialect) -> Result<Recording> {
    if source.head_start.is_some() {
        return Err(Error::new(Lang::file_head_start));
    }
    let mut plain = Recording::new(source.layout.clone());
    plain.cell_size = dialect.cell_size;
    plain.question_marks = source.question_marks && dialect.question_marks;
    let mut rewriter = Rewriter {
        source,
        dialect,
        plain,
        first_mine: source.layout.mines().next().unwrap_or(Cell::new(0, 0)),
        stroke: Vec::new(),
        held: [false; 3],
        is_ordinary: true,
        questioned: vec![false; source.layout.grid().area() as usize],
    };
    let mut playback = source.play();
    let mut clicks = Clicks::default();
    while let Some(turn) = playback.next() {
        if turn.input.action == Action::Revive {
            return Err(Error::new(Lang::file_spare_life));
        }
        let before = std::mem::replace(&mut clicks, playback.figures().clicks);
        let click = rewriter.click(&turn, before, &playback);
        rewriter.take(&turn, click);
    }
    rewriter.end_stroke();

    let mut plain = rewriter.plain;
    let first = plain.inputs.first().ok_or_else(|| Error::new(Lang::file_no_events))?.time;
    let mut time = 0;
    for input in &mut plain.inputs {
        time = input.time.saturating_sub(first).max(time);
        input.time = time;
    }
    Ok(plain)
}

impl Rewriter<'_> {
    fn click(&mut self, turn: &Turn, before: Clicks, playback: &Playback) -> Click {
        let now = playback.figures().clicks;
        match turn.outcome {
            _ if now.left > before.left => Click::Left,
            _ if now.double > before.double => Click::Double,
            _ if now.right == before.right => Click::None,
            Outcome::Marked(cell) => {
                let index = playback.game().grid().index(cell);
                let tile = playback.game().tile(cell);
                let cleared =
                    std::mem::replace(&mut self.questioned[index], tile == Tile::Question);
                // Without question marks, the click before has already cleared this cell.
                if cleared && !self.dialect.question_marks {
                    Click::WastedRight
                } else {
                    Click::Right
                }
            }
            _ => Click::WastedRight,
        }
    }

    fn take(&mut self, turn: &Turn, click: Click) {
        let input = turn.input;
        let was_held = self.held;
        let event = match input.action {
            Action::Mouse(event) => Some(event),
            _ => None,
        };
        match event {
            Some(LeftPress | ShiftLeftPress) => self.held[0] = true,
            Some(LeftRelease) => self.held[0] = false,
            Some(RightPress | RightRelease) => self.held[1] = event == Some(RightPress),
            Some(MiddlePress | MiddleRelease) => self.held[2] = event == Some(MiddlePress),
            Some(Cancel) => self.held = [false; 3],
            _ => {}
        }
        let mixes_middle = self.held[2] && (self.held[0] || self.held[1]);
        self.is_ordinary &= match (event, click) {
            (Some(MouseEvent::Move), _) => true,
            (None | Some(Cancel | ShiftLeftPress), _) => false,
            _ if self.held == was_held || mixes_middle => false,
            (Some(LeftRelease), Click::Double) if !self.held[1] => false,
            // Programs disagree about these when they are off the board.
            (Some(LeftPress | MiddlePress), _) | (_, Click::Double) => {
                self.source.cell_under(input).is_some()
            }
            (Some(RightPress), Click::WastedRight) => false,
            _ => true,
        };
        self.stroke.push((input, click));
        if self.held == [false; 3] {
            self.end_stroke();
        }
    }

    fn end_stroke(&mut self) {
        let is_ordinary = std::mem::replace(&mut self.is_ordinary, true);
        for (input, click) in std::mem::take(&mut self.stroke) {
            if is_ordinary { self.add(input, input.action) } else { self.add_click(input, click) }
        }
    }

    fn add_click(&mut self, input: Input, click: Click) {
        let off_board = self.source.cell_under(input).is_none();
        let (at, events) = match (input.action, click) {
            (Action::ToggleQuestionMarks, _) if self.dialect.question_marks => {
                return self.add(input, input.action);
            }
            (Action::EarlyFlag, Click::Right) => return self.add(input, input.action),
            (action, Click::None) if action.has_position() => return self.add(input, MOVE),
            (_, Click::None) => {
                // It may be the last input, which gives an unfinished game its time.
                let last = self.plain.inputs.last().copied();
                return self.plain.inputs.extend(last.map(|last| Input {
                    time: input.time,
                    action: MOVE,
                    ..last
                }));
            }
            (_, Click::Left) => (input, [LeftPress, LeftRelease]),
            (_, Click::Right) => (input, [RightPress, RightRelease]),
            (_, Click::WastedRight) => {
                self.add(input, MOVE);
                (Input { x: -1, ..input }, [RightPress, RightRelease])
            }
            (_, Click::Double) if off_board => {
                (self.on_a_mine(input), [MiddlePress, MiddleRelease])
            }
            (_, Click::Double) => (input, [MiddlePress, MiddleRelease]),
        };
        events.into_iter().for_each(|event| self.add(at, Action::Mouse(event)));
    }

    /// ms-toollib aborts on a middle click off the board. One on a mine does just as little.
    fn on_a_mine(&self, input: Input) -> Input {
        let mine = self.first_mine;
        let [x, y] = [mine.x, mine.y].map(|along| (along * self.source.cell_size.max(1)) as i32);
        Input { x, y, ..input }
    }

    fn add(&mut self, input: Input, action: Action) {
        // Other programs want a file to begin with a press.
        if self.plain.inputs.is_empty() && action == MOVE {
            return;
        }
        let grid = self.plain.layout.grid();
        let size = self.dialect.cell_size;
        let scale = |length: i32| {
            (length as u64 * u64::from(size) / u64::from(self.source.cell_size.max(1))) as i32
        };
        let (x, y) = match self.source.cell_under(input) {
            Some(_) => (scale(input.x), scale(input.y)),
            None => ((grid.width() * size) as i32, (grid.height() * size) as i32),
        };
        self.plain.inputs.push(Input { time: input.time, action, x, y });
    }
}
