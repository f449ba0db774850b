//! A replay's mines, its raw inputs, and the moves that those made.

use mineshaft_rules::{Action, Clicks, MouseEvent, Move, Outcome, Recording};
use serde::Serialize;

use crate::{Place, place};

#[derive(Serialize)]
pub struct Details {
    pub layout: Vec<String>,
    pub cell_size: u32,
    pub events: Vec<Event>,
    pub moves: Vec<Click>,
    /// For each cell, row by row, how many of the moves were made once it was open. It is `u32::MAX`
    /// for one that never was.
    #[serde(skip)]
    pub open_after: Vec<u32>,
}

#[derive(Serialize)]
pub struct Event {
    /// Since a cell was first opened, so the earliest are negative.
    pub time_ms: i64,
    pub action: &'static str,
    pub x: i32,
    pub y: i32,
}

/// A review has one judgement for each.
#[derive(Serialize)]
pub struct Click {
    pub time_ms: u32,
    /// Both are `None` for a click that made no move.
    pub action: Option<&'static str>,
    pub cell: Option<Place>,
}

impl Details {
    pub fn of(recording: &Recording) -> Self {
        let mut playback = recording.play();
        let mut clicks = Clicks::default();
        let mut moves = Vec::new();
        let grid = recording.layout.grid();
        let at_start = grid.cells().map(|cell| playback.game().tile(cell).is_opened());
        let mut open_after =
            Vec::from_iter(at_start.map(|is_open| if is_open { 0 } else { u32::MAX }));
        while let Some(turn) = playback.next() {
            if std::mem::replace(&mut clicks, playback.figures().clicks) != clicks {
                let time_ms =
                    playback.started().map_or(0, |started| turn.input.time.saturating_sub(started));
                let made = turn.made.map(|made: Move| Action::of(made));
                moves.push(Click {
                    time_ms,
                    action: made.map(|made| name(made.0)),
                    cell: made.map(|made| place(made.1)),
                });
            }
            if let Outcome::Opened(cells) = &turn.outcome {
                cells.iter().for_each(|&cell| open_after[grid.index(cell)] = moves.len() as u32);
            }
        }
        let started = i64::from(playback.started().unwrap_or(0));
        let events = recording.inputs.iter().map(|input| Event {
            time_ms: i64::from(input.time) - started,
            action: name(input.action),
            x: input.x,
            y: input.y,
        });
        Self {
            layout: recording.layout.to_string().lines().map(String::from).collect(),
            cell_size: recording.cell_size.max(1),
            events: events.collect(),
            moves,
            open_after,
        }
    }
}

fn name(action: Action) -> &'static str {
    match action {
        Action::Mouse(MouseEvent::Move) => "move",
        Action::Mouse(MouseEvent::LeftPress) => "left_press",
        Action::Mouse(MouseEvent::ShiftLeftPress) => "shift_left_press",
        Action::Mouse(MouseEvent::LeftRelease) => "left_release",
        Action::Mouse(MouseEvent::RightPress) => "right_press",
        Action::Mouse(MouseEvent::RightRelease) => "right_release",
        Action::Mouse(MouseEvent::MiddlePress) => "middle_press",
        Action::Mouse(MouseEvent::MiddleRelease) => "middle_release",
        Action::Open => "open",
        Action::Chord => "chord",
        Action::Mark => "mark",
        Action::EarlyFlag => "early_flag",
        Action::ToggleQuestionMarks => "question_marks",
        Action::Revive => "revive",
        _ => "cancel",
    }
}
