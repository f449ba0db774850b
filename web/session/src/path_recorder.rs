//! Records a live game's input, so that it plays back through the tournament mouse.

use mineshaft_engine::Millis;
use mineshaft_engine::bitmap::to_text;
use mineshaft_engine::log::path::{self, Spot};
use mineshaft_engine::log::{Line, Log, Note, readable_lines};
use mineshaft_engine::state::GameState;
use mineshaft_rules::{Action, Cell, Grid, Input, Mouse, MouseEvent, Move};

/// Movements are kept at most this often. After each batch the wait is four times as long, so that
/// a game of many hours still fits in storage.
const FIRST_WAIT: u32 = 8;
const BATCH: u32 = 20_000;

#[derive(Default)]
pub struct PathRecorder {
    /// The mouse as playback will find it.
    playback_mouse: Mouse,
    may_be_held: bool,
    pointer: Spot,
    inputs: Vec<Input>,
    movements: u32,
    /// The clicks that playback will count, but for those that its mouse still holds.
    clicks: [u32; 3],
    /// Once play has begun: the board, where the pointer last was on it, and how far it has gone.
    travel: Option<(Grid, Spot, f64)>,
}

impl PathRecorder {
    pub fn resume(log: &Log) -> Self {
        // A movement takes about four characters, and the save may have left a button down.
        let length = |line| if let Line::Note(Note::Path(text)) = line { text.len() } else { 0 };
        let movements = readable_lines(&log.lines).map(length).sum::<usize>().div_ceil(4) as u32;
        let mut recorder = Self { movements, ..Self::default() };
        if movements > 0 {
            recorder.push(Action::Mouse(MouseEvent::Cancel), 0);
        }
        recorder
    }

    pub fn point(&mut self, spot: Spot) {
        self.pointer = spot;
    }

    pub fn pointer(&self) -> Spot {
        self.pointer
    }

    /// Notes that the pointer has moved.
    pub fn note_movement(&mut self, time: Millis) {
        let wait = FIRST_WAIT << (2 * (self.movements / BATCH)).min(16);
        let is_new = |last: &Input| {
            (time as u32).saturating_sub(last.time) >= wait && [last.x, last.y] != self.pointer
        };
        if self.inputs.last().is_none_or(is_new) {
            self.movements += 1;
            self.push(Action::Mouse(MouseEvent::Move), time);
        }
    }

    /// Notes a button, before `game` takes the move that it `made`. Where the tournament mouse would
    /// have made another, as in flag mode, the move is noted in the button's place.
    pub fn note_button(
        &mut self,
        event: MouseEvent,
        at: Option<Cell>,
        made: Option<Move>,
        game: &GameState,
        time: Millis,
    ) {
        let counted = self.clicks();
        if event != MouseEvent::Cancel
            && game.handle_mouse(&mut self.playback_mouse, event, at) == made
        {
            self.aim(at, game);
            self.may_be_held = true;
            return self.push(Action::Mouse(event), time);
        }
        self.playback_mouse = Mouse::default();
        self.clicks = counted;
        if std::mem::take(&mut self.may_be_held) {
            self.push(Action::Mouse(MouseEvent::Cancel), time);
        }
        made.into_iter().for_each(|made| self.note_move(made, game, time));
    }

    /// Notes a move that took no button.
    pub fn note_move(&mut self, made: Move, game: &GameState, time: Millis) {
        let (action, cell) = Action::of(made);
        self.clicks[usize::from(action != Action::Open) + usize::from(action == Action::Chord)] +=
            1;
        self.aim(Some(cell), game);
        self.push(action, time);
    }

    /// The left clicks, right clicks and chords that have been noted.
    pub fn clicks(&self) -> [u32; 3] {
        let [left, right, chords] = self.clicks;
        let held = self.playback_mouse.clicks();
        [left + held.left, right + held.right, chords + held.double]
    }

    /// The path is measured from here on.
    pub fn begin_travel(&mut self, grid: Grid) {
        self.travel.get_or_insert((grid, self.pointer, 0.0));
    }

    pub fn travelled(&self) -> f64 {
        self.travel.map_or(0.0, |travel| travel.2)
    }

    /// All that has been noted since the last call, encoded.
    pub fn take(&mut self) -> String {
        to_text(&path::encode(&std::mem::take(&mut self.inputs)))
    }

    /// Keys and hints have no pointer, so they get the middle of their cell.
    fn aim(&mut self, at: Option<Cell>, game: &GameState) {
        let kind = game.grid().kind();
        if Some(path::cell_under(kind, self.pointer)).filter(|&cell| game.grid().contains(cell))
            != at
        {
            self.pointer = at.map_or([-1, -1], |cell| path::middle(kind, cell));
        }
    }

    fn push(&mut self, action: Action, time: Millis) {
        let [x, y] = self.pointer;
        if let Some((grid, last, length)) = &mut self.travel
            && grid.contains(path::cell_under(grid.kind(), self.pointer))
            && action.has_position()
        {
            *length += f64::from(x - last[0]).hypot(f64::from(y - last[1]));
            *last = self.pointer;
        }
        self.inputs.push(Input { time: time as u32, action, x, y });
    }
}
