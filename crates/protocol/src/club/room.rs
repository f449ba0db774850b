//! Races and co-op. The field and variant names of setups and rounds are stored.

use mineshaft_engine::Millis;
use mineshaft_engine::board::PackedSpec;
use mineshaft_engine::club::{RoomMove, RoomPosition};
use mineshaft_engine::dealing::Dealt;
use mineshaft_rules::Spec;
use serde::{Deserialize, Serialize};

/// What a mine adds to a racer's time.
pub const PENALTY: Millis = 10_000;
pub const MOST_ROUNDS: u32 = 10;
pub const MOST_LIVES: u32 = 20;

/// A member's number in a room.
pub type Seat = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomKind {
    Race { rounds: u32 },
    Coop { lives: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub kind: RoomKind,
    pub board: PackedSpec,
}

impl RoomKind {
    pub fn is_race(self) -> bool {
        matches!(self, RoomKind::Race { .. })
    }

    pub fn most_players(self) -> usize {
        if self.is_race() { 64 } else { 16 }
    }

    pub fn longest_side(self) -> u32 {
        if self.is_race() { 50 } else { 200 }
    }

    pub fn rounds(self) -> u32 {
        if let RoomKind::Race { rounds } = self { rounds } else { 1 }
    }
}

impl Setup {
    /// The board, if all is within the limits.
    pub fn checked(self) -> Option<Spec> {
        let spec = self.board.try_unpack()?;
        let is_in_range = match self.kind {
            RoomKind::Race { rounds } => (1..=MOST_ROUNDS).contains(&rounds),
            RoomKind::Coop { lives } => (1..=MOST_LIVES).contains(&lives),
        };
        let side = spec.grid().width().max(spec.grid().height());
        (is_in_range && side <= self.kind.longest_side() && spec.mines() > 0).then_some(spec)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomView {
    pub code: String,
    pub setup: Setup,
    /// `None` for a spectator.
    pub you: Option<Seat>,
    pub host: Option<Seat>,
    /// Those who have left stay for as long as a round names them.
    pub members: Vec<MemberView>,
    pub phase: Phase,
    /// How long until the countdown ends, or until the round is ended for those still at it.
    pub time_left: Option<Millis>,
    /// The rounds of this match. The last may be under way.
    pub rounds: Vec<Round>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Lobby,
    Countdown,
    Playing,
    Results,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemberView {
    pub seat: Seat,
    /// Empty once the player has been deleted.
    pub name: String,
    pub is_here: bool,
    pub has_left: bool,
    pub plays: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// It counts on through all of a room's matches.
    pub number: u32,
    pub setup: Setup,
    /// The safe cells that the first opening left covered.
    pub cells: u32,
    pub scores: Vec<Score>,
    /// How long it took, once it is over.
    pub time: Option<Millis>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub seat: Seat,
    pub opened: u32,
    pub mines: u32,
    /// When a racer cleared the board, with the penalties.
    pub time: Option<Millis>,
}

/// The board, sent as the countdown ends and to anyone who comes back.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RoundBoard {
    pub round: u32,
    pub setup: Setup,
    pub dealt: Dealt,
    pub position: RoomPosition,
    /// How many of the player's moves that holds. `None` for one who only watches.
    pub made: Option<usize>,
    /// With the player's penalties.
    pub elapsed: Millis,
}

/// What has changed in a round. A race's has only scores.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub scores: Vec<Score>,
    /// In the order that holds for everyone.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<(Seat, RoomMove)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pointers: Vec<(Seat, u32)>,
}

/// A player's place in a round or a match. Those who are level share it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub place: u32,
    pub points: u32,
    /// In a match, the sums over its rounds. There is a time only if each was finished.
    pub score: Score,
}

impl Round {
    /// Finishers by time, and then the others by how much they opened. A racer who opened anything
    /// gets a point, and another for each one behind.
    pub fn standings(&self) -> Vec<Standing> {
        let order = |score: &Score| (score.time.unwrap_or(Millis::MAX), !score.opened, score.mines);
        let standings = self.scores.iter().map(|score| {
            let behind = self.scores.iter().filter(|other| order(other) > order(score)).count();
            let points = if score.opened > 0 { 1 + behind as u32 } else { 0 };
            Standing { place: 0, points, score: *score }
        });
        placed(standings.collect(), |standing| order(&standing.score))
    }

    pub fn percent(&self, score: Score) -> u32 {
        100 * score.opened / self.cells.max(1)
    }

    /// `None` for one who takes no part in this round.
    pub fn score_of(&self, seat: Option<Seat>) -> Option<Score> {
        self.scores.iter().copied().find(|score| Some(score.seat) == seat)
    }

    pub fn opened_together(&self) -> u32 {
        self.scores.iter().map(|score| score.opened).sum()
    }

    pub fn percent_together(&self) -> u32 {
        100 * self.opened_together() / self.cells.max(1)
    }

    pub fn is_cleared_together(&self) -> bool {
        self.opened_together() == self.cells
    }

    /// In co-op.
    pub fn lives_left(&self) -> Option<u32> {
        let RoomKind::Coop { lives } = self.setup.kind else { return None };
        Some(lives.saturating_sub(self.scores.iter().map(|score| score.mines).sum()))
    }
}

impl RoomView {
    /// By points, and then by the sum of the times.
    pub fn match_standings(&self) -> Vec<Standing> {
        let mut totals: Vec<Standing> = Vec::new();
        for standing in self.rounds.iter().flat_map(Round::standings) {
            let Standing { points, score, .. } = standing;
            let Some(total) = totals.iter_mut().find(|total| total.score.seat == score.seat) else {
                totals.push(standing);
                continue;
            };
            total.points += points;
            total.score.opened += score.opened;
            total.score.mines += score.mines;
            total.score.time = total.score.time.zip(score.time).map(|(sum, time)| sum + time);
        }
        placed(totals, |total| (!total.points, total.score.time.unwrap_or(Millis::MAX)))
    }

    pub fn is_match_over(&self) -> bool {
        self.rounds.len() as u32 >= self.setup.kind.rounds()
    }

    pub fn name(&self, seat: Seat) -> &str {
        self.members.iter().find(|member| member.seat == seat).map_or("", |member| &member.name)
    }

    pub fn follow(&mut self, progress: &Progress) {
        let scores = self.rounds.last_mut().into_iter().flat_map(|round| &mut round.scores);
        for score in scores {
            *score = *progress.scores.iter().rfind(|new| new.seat == score.seat).unwrap_or(score);
        }
    }
}

fn placed<K: Ord>(mut standings: Vec<Standing>, order: impl Fn(&Standing) -> K) -> Vec<Standing> {
    standings.sort_by_key(&order);
    for index in 0..standings.len() {
        let own = order(&standings[index]);
        standings[index].place = 1 + standings.partition_point(|other| order(other) < own) as u32;
    }
    standings
}
