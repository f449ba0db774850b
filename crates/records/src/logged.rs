//! Turns one of our own saves into a record.

use mineshaft_play::progress::{Act, Event, Mode, Progress};
use mineshaft_play::save::{Line, Logbook, Note};
use mineshaft_play::{Millis, trail};
use mineshaft_rules::{Action, Cell, Input, Layout, Move, Position, Recording};

use crate::fingerprint;
use crate::record::{Floor, Id, Record};

/// One board's inputs, as they were recorded and as its acts alone would give them.
#[derive(Default)]
struct Draft {
    recorded: Vec<Input>,
    bare: Vec<Input>,
    /// At the start, and by now.
    question_marks: [bool; 2],
    layout: Option<Layout>,
    stairs: Option<Cell>,
}

impl Record {
    /// `None` if the logbook is damaged, or no cell was ever opened.
    pub fn of_logbook(book: &Logbook) -> Option<Self> {
        let id = Id(fingerprint(book.chunks.concat().as_bytes()) ^ u64::from(book.id));
        let mut record = Self {
            id,
            date: 0,
            mode: book.mode,
            daily: None,
            no_guess: false,
            grade: None,
            input: Vec::new(),
            assisted: false,
            paused: false,
            time: 0,
            score: None,
            imported: None,
            floors: Vec::new(),
        };
        let mut draft = Draft::default();
        let (progress, time) = book.replay(&mut |time, line, events, progress| match line {
            Line::Note(Note::Date(date)) => record.date = date,
            Line::Note(Note::By(device)) => record.input.push(device),
            Line::Note(Note::Daily(day)) => record.daily = Some(day),
            Line::Note(Note::Pause) => record.paused = true,
            Line::Note(Note::Trail(bytes)) => {
                draft.recorded.extend(trail::decode(&bytes).unwrap_or_default())
            }
            Line::Act(Act::Descend) => {
                let next =
                    Draft { question_marks: [progress.question_marks(); 2], ..Draft::default() };
                record.floors.extend(std::mem::replace(&mut draft, next).finish(None));
            }
            Line::Act(act) => {
                if matches!(act, Act::Deal(_)) && record.floors.is_empty() {
                    (record.no_guess, record.grade) =
                        (progress.grade().is_some(), progress.grade());
                }
                draft.follow(&act, time, events, progress);
            }
        })?;
        if let Mode::Practice(practice) = progress.mode() {
            draft.layout = Some(practice.layout().clone());
            record.floors.extend(draft.finish(practice.head_start()));
        } else {
            record.floors.extend(draft.finish(None));
        }
        record.assisted = progress.is_assisted();
        record.time = time as u32;
        record.score =
            Some(progress.report().map_or(progress.score(), |report| report.total_score));
        Some(record).filter(|record| !record.floors.is_empty())
    }
}

impl Draft {
    fn follow(&mut self, act: &Act, time: Millis, events: &[Event], progress: &Progress) {
        let input = |action, cell| {
            let [x, y] = trail::middle(cell);
            Input { time: time as u32, action, x, y }
        };
        let bare = |made| {
            let (action, cell) = Action::of(made);
            input(action, cell)
        };
        let mut both = None;
        match *act {
            Act::Deal(_) => {
                (self.layout, self.stairs) =
                    (Some(progress.game().layout().clone()), progress.stairs());
                let start = bare(Move::Mark(progress.focus()));
                // Dealing takes a flag off the start.
                self.bare.retain(|early| {
                    (early.action, early.x, early.y) != (start.action, start.x, start.y)
                });
                self.bare.push(bare(Move::Open(progress.focus())));
            }
            Act::Move(made) => {
                self.bare.push(bare(made));
                both = events.contains(&Event::LifeSpent).then_some(Action::Revive);
            }
            Act::QuestionMarks(on) if self.bare.is_empty() => self.question_marks = [on; 2],
            Act::QuestionMarks(on) if on != self.question_marks[1] => {
                self.question_marks[1] = on;
                both = Some(Action::ToggleQuestionMarks);
            }
            _ => {}
        }
        for inputs in [&mut self.recorded, &mut self.bare] {
            inputs.extend(both.map(|action| input(action, progress.focus())));
        }
    }

    /// If the recorded input does not lead to the same board, the moves alone are kept.
    fn finish(self, head_start: Option<Position>) -> Option<Floor> {
        let mut blank = Recording::new(self.layout?);
        (blank.question_marks, blank.head_start) = (self.question_marks[0], head_start);
        let [(recorded, reached), (bare, expected)] =
            [self.recorded, self.bare].map(|mut inputs| {
                let mut time = 0;
                for input in &mut inputs {
                    time = input.time.max(time);
                    input.time = time;
                }
                let mut recording = blank.clone();
                recording.inputs = inputs;
                let mut playback = recording.play();
                playback.finish();
                let end = playback.started().map(|_| playback.game().position());
                (recording, end)
            });
        let recording = if reached.as_ref() == Some(&expected?) { recorded } else { bare };
        Some(Floor::of(&recording, self.stairs))
    }
}
