//! Derives a tournament recording for each board of a log.

use std::sync::Arc;

use mineshaft_rules::{
    Action, Cell, Figures, GridKind, Input, Move, Outcome, Position, Recording, Tile,
};

use super::{Line, Note, path};
use crate::Millis;
use crate::act::Act;
use crate::bitmap::{from_text, to_text};
use crate::clues::Clues;
use crate::face::Scenery;
use crate::guess::Relaid;
use crate::state::GameState;

/// One board of a game.
#[derive(Clone, Debug)]
pub struct Floor {
    pub recording: Recording,
    pub figures: Figures,
    pub stairs: Option<Cell>,
    /// The first cell that was dug.
    pub start: Option<Cell>,
    pub scenery: Option<Arc<dyn Scenery>>,
}

impl Floor {
    pub fn clues(&self) -> &Clues {
        self.scenery.as_deref().map_or(Clues::NONE, Scenery::clues)
    }
}

/// The scenery follows from the rest of the game.
impl PartialEq for Floor {
    fn eq(&self, other: &Self) -> bool {
        self.recording == other.recording && self.stairs == other.stairs
    }
}

/// Follows a log's lines through one board.
#[derive(Default)]
pub(crate) struct FloorBuilder {
    kind: GridKind,
    /// The inputs of the pointer's path, and those that the acts alone would give.
    path: Vec<Input>,
    bare: Vec<Input>,
    /// The text of a [`Note::Recording`], which replaces the path.
    recording: Option<String>,
    /// The moves that any recording must make, and their times.
    moves: Vec<(Move, u32)>,
    /// At the start.
    question_marks: bool,
    mines_survived: u32,
}

impl FloorBuilder {
    /// For the floor below the one that `state` is about to leave.
    pub fn below(state: &GameState) -> Self {
        Self { question_marks: state.question_marks(), ..Self::default() }
    }

    /// `state` is the game before the line.
    pub fn follow(&mut self, time: Millis, line: &Line, state: &GameState) {
        self.kind = state.grid().kind();
        self.note_spent_life(state);
        let time = time as u32;
        match *line {
            Line::Note(Note::Path(text)) => {
                // A damaged path makes other moves than the acts, and is dropped for that.
                from_text(text).and_then(|bytes| path::decode(&bytes, &mut self.path));
            }
            Line::Note(Note::Recording(text)) => self.recording = Some(text.into()),
            Line::Act(Act::Deal(_)) if state.arrives_dug() => {}
            Line::Act(Act::Deal(ref dealt)) => {
                let start = dealt.start(state.grid());
                if state.grid().contains(start) && state.tile(start) == Tile::Flag {
                    self.add_move(Move::Mark(start), time);
                }
                self.add_move(Move::Open(start), time);
            }
            Line::Act(Act::Move(made) | Act::Relay(Relaid { made, .. })) => {
                self.add_move(made, time)
            }
            Line::Act(Act::OfMode(act)) => {
                for made in state.mode.moves_of(&state.board, act) {
                    self.add_harmless_move(made, state, time);
                }
            }
            Line::Act(Act::QuestionMarks(on)) if self.bare.is_empty() => self.question_marks = on,
            Line::Act(Act::QuestionMarks(on)) if on != state.question_marks() => {
                self.add_to_both(Action::ToggleQuestionMarks, state.focus(), time);
            }
            _ => {}
        }
    }

    /// `None` if the board was never dealt. If the path does not make exactly the log's moves at the
    /// log's times, the moves alone are kept.
    pub fn finish(mut self, state: &GameState, head_start: Option<Position>) -> Option<Floor> {
        self.note_spent_life(state);
        let head_start = head_start.or_else(|| state.mode.head_start(&state.board));
        let mut recording =
            Recording::new(state.is_dealt().then(|| state.board.game.layout().clone())?);
        recording.question_marks = self.question_marks;
        recording.head_start = head_start;
        let mut with_path = recording.clone();
        with_path.inputs = self.path;
        if let Some(text) = &self.recording {
            with_path.inputs.clear();
            read_recording(text, &mut with_path);
        }
        let mut time = 0;
        for input in &mut with_path.inputs {
            time = input.time.max(time);
            input.time = time;
        }

        let opening = self.moves.iter().find(|(made, _)| !matches!(made, Move::Mark(_)));
        let started = opening.map_or(u32::MAX, |&(_, time)| time);
        let (recording, figures) = match figures_if_it_makes(&with_path, &self.moves, started) {
            Some(figures) => (with_path, figures),
            None => {
                recording.inputs = self.bare;
                let figures = recording.figures();
                (recording, figures)
            }
        };
        let start = opening.map(|&(made, _)| Action::of(made).1);
        let scenery = state.mode.scenery_for_replay();
        Some(Floor { recording, figures, stairs: state.stairs(), start, scenery })
    }

    fn add_move(&mut self, made: Move, time: u32) {
        let (action, cell) = Action::of(made);
        self.moves.push((made, time));
        self.bare.push(input_at(self.kind, action, cell, time));
    }

    /// The pointer's path knows nothing of it.
    fn add_harmless_move(&mut self, made: Move, state: &GameState, time: u32) {
        let (action, cell) = Action::of(made);
        self.moves.push((made, time));
        self.add_to_both(action, cell, time);
        if action == Action::Open && state.board.game.layout().is_mine(cell) {
            self.add_to_both(Action::Revive, cell, time);
        }
    }

    fn note_spent_life(&mut self, state: &GameState) {
        let survived = state.mines_survived;
        if survived > self.mines_survived
            && let Some(&(_, time)) = self.moves.last()
        {
            self.add_to_both(Action::Revive, state.focus(), time);
        }
        self.mines_survived = survived;
    }

    fn add_to_both(&mut self, action: Action, cell: Cell, time: u32) {
        self.path.push(input_at(self.kind, action, cell, time));
        self.bare.push(input_at(self.kind, action, cell, time));
    }
}

/// The text of a [`Note::Recording`].
pub(super) fn write_recording(recording: &Recording) -> String {
    let [marks, chords] = [recording.question_marks, recording.click_chords].map(u8::from);
    format!(
        "{} {marks} {chords} {}",
        recording.cell_size,
        to_text(&path::encode(&recording.inputs))
    )
}

fn read_recording(text: &str, recording: &mut Recording) -> Option<()> {
    let mut words = text.split(' ');
    recording.cell_size = words.next()?.parse().ok().filter(|size| (1..=1_000).contains(size))?;
    recording.question_marks = words.next()? == "1";
    recording.click_chords = words.next()? == "1";
    path::decode(&from_text(words.next()?)?, &mut recording.inputs)
}

/// Times are compared from the first opening, which the log has at `started`.
fn figures_if_it_makes(
    recording: &Recording,
    moves: &[(Move, u32)],
    started: u32,
) -> Option<Figures> {
    let mut playback = recording.play();
    let mut moves = moves.iter();
    while let Some(turn) = playback.next() {
        if let (Some(made), Outcome::Opened(_) | Outcome::Marked(_)) = (turn.made, turn.outcome) {
            let time = playback.started().map_or(0, |started| turn.input.time - started);
            moves
                .next()
                .filter(|&&(logged, at)| (logged, at.saturating_sub(started)) == (made, time))?;
        }
    }
    moves.next().is_none().then(|| playback.figures())
}

/// An input at the middle of a cell.
pub fn input_at(kind: GridKind, action: Action, cell: Cell, time: u32) -> Input {
    let [x, y] = path::middle(kind, cell);
    Input { time, action, x, y }
}
