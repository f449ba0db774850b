//! Makes logs of tournament recordings.

use mineshaft_rules::{Action, Cell, Move, Outcome, Recording};

use super::recording::write_recording;
use super::{Log, Note};
use crate::Millis;
use crate::act::Act;
use crate::dealing::Dealt;
use crate::given::GivenBoard;
use crate::hidden::Deal;
use crate::ruleset::Dealing;

impl Log {
    /// Fills an empty log with `notes`, and then with the acts of each floor's recording, which comes
    /// with its stairs. Returns the time of the last input, counted from the first opening. Whether
    /// the acts fit the rules is left to verification.
    pub fn push_recordings(
        &mut self,
        floors: &[(Recording, Option<Cell>)],
        notes: &[Note],
        assisted: bool,
    ) -> Millis {
        let is_given = matches!(self.ruleset.dealing(), Dealing::Given { .. });
        if is_given && let Some((first, _)) = floors.first() {
            let layout = || first.layout.clone();
            let begun = first
                .head_start
                .as_ref()
                .and_then(|view| GivenBoard::from_position(layout(), view));
            self.push_layout(&begun.unwrap_or_else(|| GivenBoard::new(layout())));
        }
        notes.iter().for_each(|&note| self.push_note(0, note));
        if assisted {
            self.push_act(0, &Act::Assist);
        }

        let mut origin = None;
        let mut time = 0;
        for (index, (recording, stairs)) in floors.iter().enumerate() {
            if index > 0 {
                self.push_act(time, &Act::Descend);
            }
            let mut question_marks = recording.question_marks;
            let mut is_dealt = is_given;
            self.push_act(time, &Act::QuestionMarks(question_marks));
            self.push_note(time, Note::Recording(&write_recording(recording)));
            let mut playback = recording.play();
            while let Some(turn) = playback.next() {
                origin = origin.or(playback.started());
                time = origin.map_or(0, |origin| turn.input.time.saturating_sub(origin).into());
                let act = match (turn.made, turn.outcome) {
                    _ if turn.input.action == Action::ToggleQuestionMarks => {
                        question_marks = !question_marks;
                        Act::QuestionMarks(question_marks)
                    }
                    (Some(Move::Open(start)), Outcome::Opened(_)) if !is_dealt => {
                        is_dealt = true;
                        Act::Deal(dealt(recording, start, *stairs))
                    }
                    (Some(made), Outcome::Opened(_) | Outcome::Marked(_)) => Act::Move(made),
                    _ => continue,
                };
                self.push_act(time, &act);
            }
        }
        time
    }
}

fn dealt(recording: &Recording, start: Cell, stairs: Option<Cell>) -> Dealt {
    Deal { layout: recording.layout.clone(), start, grade: None, stairs, digs: None }.seal()
}
