//! A recording laid out for seeking. It keeps every change to the board, so going to any moment,
//! either way, costs only the changes in between.

use std::sync::Arc;

use mineshaft_engine::face::{Face, Faces, Scenery};
use mineshaft_rules::{
    Action, Cell, Figures, Grid, Input, MouseEvent, Outcome, Position, Pressed, Recording, Status,
    Tile,
};

use crate::editor::Brush;

/// The timeline starts this long before the first click, however long the pointer idled.
const LEAD_IN: u32 = 300;

/// The state after an input that counted a click or changed the game.
struct Beat {
    /// How many inputs have been played by then.
    played: u32,
    changes: u32,
    figures: Figures,
}

struct Change {
    index: u32,
    /// Before and after.
    tiles: [Brush; 2],
}

pub struct Timeline {
    recording: Recording,
    stairs: Option<Cell>,
    floor: u32,
    scenery: Option<Arc<dyn Scenery>>,
    /// The first is the state before any input.
    beats: Vec<Beat>,
    changes: Vec<Change>,
    /// For each input, the path so far and what is pressed in.
    traces: Vec<(f32, Press)>,
    started: Option<u32>,
    view: Position,
    beat: usize,
    played: usize,
    time: i64,
}

#[derive(Clone, Copy)]
enum Press {
    Nothing,
    Cell,
    Block,
}

impl Timeline {
    pub fn new(mut recording: Recording, stairs: Option<Cell>, floor: u32) -> Self {
        let mut playback = recording.play();
        let view = playback.game().position();
        let mut shown = playback.game().position();
        let mut beats = vec![Beat { played: 0, changes: 0, figures: playback.figures() }];
        let mut changes = Vec::new();
        let mut traces = Vec::new();
        while let Some(turn) = playback.next() {
            let last = &beats[beats.len() - 1].figures;
            let figures = playback.figures();
            let changed = match &turn.outcome {
                Outcome::Opened(cells) => cells,
                Outcome::Marked(cell) => std::slice::from_ref(cell),
                _ => &[],
            };
            for &cell in changed {
                let game = playback.game();
                let after =
                    if game.is_silent(cell) { Brush::Rubble } else { Brush::Tile(game.tile(cell)) };
                let tiles = [Brush::at(&shown, cell), after];
                after.apply(&mut shown, cell);
                changes.push(Change { index: shown.grid().index(cell) as u32, tiles });
            }
            let press = match playback.pressed() {
                Pressed::Nothing => Press::Nothing,
                Pressed::Cell(_) => Press::Cell,
                Pressed::Block(_) => Press::Block,
            };
            traces.push((figures.path as f32, press));
            if (figures.clicks, figures.status) != (last.clicks, last.status) {
                beats.push(Beat {
                    played: traces.len() as u32,
                    changes: changes.len() as u32,
                    figures,
                });
            }
        }
        let started = playback.started();
        recording.inputs.truncate(traces.len());
        let mut timeline = Self {
            recording,
            stairs,
            floor,
            scenery: None,
            beats,
            changes,
            traces,
            started,
            view,
            beat: 0,
            played: 0,
            time: 0,
        };
        timeline.rewind();
        timeline
    }

    pub fn with_scenery(self, scenery: Option<Arc<dyn Scenery>>) -> Self {
        Self { scenery, ..self }
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// From just before the first click to the last input, on the recording's clock. The start may
    /// be negative.
    pub fn span(&self) -> [i64; 2] {
        let first = self.beats.get(1).map_or(0, |beat| self.time_of(beat.played as usize));
        [i64::from(first) - i64::from(LEAD_IN), self.time_of(self.traces.len()).into()]
    }

    pub fn now(&self) -> i64 {
        self.time
    }

    pub fn is_at_end(&self) -> bool {
        self.played == self.traces.len()
    }

    /// Shows the game after every input up to `time`.
    pub fn seek(&mut self, time: i64) {
        let time = time.min(self.span()[1]).max(self.span()[0]);
        self.go_to(self.recording.inputs.partition_point(|input| i64::from(input.time) <= time));
        self.time = time;
    }

    /// Shows the game just before the input with this index.
    pub fn stop_before(&mut self, input: usize) {
        self.go_to(input.min(self.traces.len()));
        self.time = self.time_of((input + 1).min(self.traces.len())).into();
    }

    /// How many inputs have been played.
    pub fn played(&self) -> usize {
        self.played
    }

    pub fn rewind(&mut self) {
        self.seek(self.span()[0]);
    }

    /// Goes to the next click that changed the board, or to the end.
    pub fn step_forward(&mut self) {
        let done = self.beats[self.beat].changes;
        let next = self.beats[self.beat..].iter().find(|beat| beat.changes > done);
        self.go_to(next.map_or(self.traces.len(), |beat| beat.played as usize));
    }

    /// Takes back the last click that changed the board.
    pub fn step_back(&mut self) {
        let done = self.beats[self.beat].changes;
        let before = self.beats[..self.beats.partition_point(|beat| beat.changes < done)].last();
        match before.map(|beat| beat.changes).filter(|&changes| changes > 0) {
            Some(changes) => {
                let first = self.beats.partition_point(|beat| beat.changes < changes);
                self.go_to(self.beats[first].played as usize);
            }
            None => self.rewind(),
        }
    }

    /// Counts the changes so far, so it differs whenever the board does.
    pub fn version(&self) -> u32 {
        self.beats[self.beat].changes
    }

    pub fn figures(&self) -> Figures {
        let mut figures = self.beats[self.beat].figures;
        let running = if figures.status == Status::Ready { None } else { self.started };
        figures.time = running.map_or(0, |started| self.since(started));
        figures.path = self.trace().0.into();
        figures
    }

    pub fn position(&self) -> &Position {
        &self.view
    }

    /// The position now or, once the game is over, before its last move.
    pub fn playable_position(&self) -> Position {
        let mut position = self.view.clone();
        if self.beats[self.beat].figures.status.is_over() && self.beat > 0 {
            let last = self.beats[self.beat - 1].changes as usize..self.version() as usize;
            for change in &self.changes[last] {
                change.tiles[0].apply(&mut position, self.grid().cell(change.index as usize));
            }
        }
        position
    }

    /// The covered cells that look pressed in.
    pub fn pressed(&self) -> Vec<Cell> {
        let under = self.inputs().last().and_then(|&input| self.recording.cell_under(input));
        let (centre, is_block) = match (under, self.trace().1) {
            (Some(cell), press @ (Press::Cell | Press::Block)) if !self.is_at_end() => {
                (cell, matches!(press, Press::Block))
            }
            _ => return Vec::new(),
        };
        let mut cells =
            if is_block { self.grid().neighbours(centre).collect() } else { Vec::new() };
        cells.push(centre);
        cells.retain(|&cell| self.view.tile(cell).can_open());
        cells
    }

    /// Where the pointer has been, latest first: in cells, how many milliseconds ago, and the button
    /// that went down there, if any.
    pub fn path(&self) -> impl Iterator<Item = ([f64; 2], u32, Option<Click>)> {
        let size = f64::from(self.recording.cell_size);
        let placed = self.inputs().iter().rev().filter(|input| input.action.has_position());
        let on_board = placed.filter(|&&input| self.recording.cell_under(input).is_some());
        on_board.map(move |input| {
            let at = [input.x, input.y].map(|length| (f64::from(length) + 0.5) / size);
            (at, self.since(input.time), Click::of(input.action))
        })
    }

    fn since(&self, time: u32) -> u32 {
        (self.time - i64::from(time)).max(0) as u32
    }

    fn inputs(&self) -> &[Input] {
        &self.recording.inputs[..self.played]
    }

    fn trace(&self) -> (f32, Press) {
        self.traces[..self.played].last().copied().unwrap_or((0.0, Press::Nothing))
    }

    fn time_of(&self, played: usize) -> u32 {
        self.recording.inputs[..played].last().map_or(0, |input| input.time)
    }

    fn go_to(&mut self, played: usize) {
        let from = self.version() as usize;
        self.beat = self.beats.partition_point(|beat| beat.played as usize <= played) - 1;
        self.time = self.time_of(played).into();
        self.played = played;
        let to = self.version() as usize;
        let grid = self.grid();
        let undone = self.changes[to.min(from)..from]
            .iter()
            .rev()
            .map(|change| (change.index, change.tiles[0]));
        let redone =
            self.changes[from.min(to)..to].iter().map(|change| (change.index, change.tiles[1]));
        undone
            .chain(redone)
            .for_each(|(index, tile)| tile.apply(&mut self.view, grid.cell(index as usize)));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    Left,
    Right,
    Middle,
}

impl Click {
    fn of(action: Action) -> Option<Self> {
        match action {
            Action::Mouse(MouseEvent::LeftRelease) | Action::Open => Some(Click::Left),
            Action::Mouse(MouseEvent::RightPress) | Action::Mark | Action::EarlyFlag => {
                Some(Click::Right)
            }
            Action::Mouse(MouseEvent::MiddleRelease) | Action::Chord => Some(Click::Middle),
            _ => None,
        }
    }
}

impl Faces for Timeline {
    fn grid(&self) -> Grid {
        self.view.grid()
    }

    fn face(&self, cell: Cell) -> Face {
        let face = match self.view.tile(cell) {
            _ if self.view.is_silent(cell) => Face::Rubble,
            Tile::Open(number) if self.stairs == Some(cell) => Face::Stairs(number),
            tile => Face::of_tile(
                tile,
                self.beats[self.beat].figures.status,
                self.recording.layout.is_mine(cell),
            ),
        };
        self.scenery.as_ref().map_or(face, |scenery| scenery.face(cell, face))
    }

    /// The pointer's cell, or where it first goes.
    fn focus(&self) -> Cell {
        let (past, future) = self.recording.inputs.split_at(self.played);
        let placed = past.iter().rev().chain(future).filter(|input| input.action.has_position());
        placed
            .into_iter()
            .find_map(|&input| self.recording.cell_under(input))
            .unwrap_or(Cell::new(0, 0))
    }

    fn floor(&self) -> u32 {
        self.floor
    }

    fn scenery(&self) -> Option<&dyn Scenery> {
        self.scenery.as_deref()
    }
}
