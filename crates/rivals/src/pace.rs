//! How a game went over time. It names no cell, so it can be shown beside a game on the same board.

use mineshaft_rules::{Outcome, Recording, Status};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pace {
    /// The milliseconds since the first opening, and the share of the safe cells that was open then.
    steps: Vec<(u32, f64)>,
    is_won: bool,
}

impl Pace {
    pub fn of(recording: &Recording) -> Self {
        let safe_cells = f64::from(recording.layout.spec().safe_cells());
        let mut playback = recording.play();
        let mut steps = Vec::new();
        while let Some(turn) = playback.next() {
            if let (Outcome::Opened(_), Some(started)) = (turn.outcome, playback.started()) {
                let share = f64::from(playback.game().opened()) / safe_cells;
                steps.push((turn.input.time.saturating_sub(started), share));
            }
        }
        Self { steps, is_won: playback.game().status() == Status::Won }
    }

    pub fn at(&self, time: u32) -> f64 {
        let past = &self.steps[..self.steps.partition_point(|step| step.0 <= time)];
        past.last().map_or(0.0, |step| step.1)
    }

    /// When it first got this far.
    pub fn time_to(&self, share: f64) -> Option<u32> {
        self.steps.iter().find(|step| step.1 >= share).map(|step| step.0)
    }

    /// That of its last opening.
    pub fn time(&self) -> u32 {
        self.steps.last().map_or(0, |step| step.0)
    }

    pub fn is_won(&self) -> bool {
        self.is_won
    }

    pub fn steps(&self) -> &[(u32, f64)] {
        &self.steps
    }
}
