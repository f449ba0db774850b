//! Races and co-op. The field and variant names of setups and rounds are stored.

use mineshaft_club::race::{PENALTY, RaceMove};
use mineshaft_club::{RoomMove, RoomPosition};
use mineshaft_engine::board::PackedSpec;
use mineshaft_engine::dealing::Dealt;
use mineshaft_engine::log::{GameId, Log};
use mineshaft_engine::{Date, Millis};
use mineshaft_rivals::bot::Bot;
use mineshaft_rules::Spec;
use serde::{Deserialize, Serialize};

pub const MOST_ROUNDS: u32 = 10;
pub const MOST_LIVES: u32 = 20;
pub const MOST_BOTS: usize = 15;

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
    pub host_powers: HostPowers,
    /// Those who have left stay for as long as a round names them.
    pub members: Vec<MemberView>,
    pub phase: Phase,
    /// How long until the countdown ends, or until the round is ended for those still at it.
    pub time_left: Option<Millis>,
    /// The rounds of this match. The last may be under way.
    pub rounds: Vec<Round>,
    /// How many matches came before this one.
    pub earlier_matches: usize,
}

/// Whoever stands in for a room's maker can do nothing that the maker could not undo.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HostPowers {
    /// The maker's.
    #[default]
    All,
    /// A stand-in starts the rounds of the match that is set up.
    Rounds,
    /// Once the maker has left or has been away for a while, a stand-in starts rematches too.
    Rematches,
}

/// Variant names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    Here,
    Away,
    Left,
    Removed,
}

impl Presence {
    pub fn has_seat(self) -> bool {
        matches!(self, Presence::Here | Presence::Away)
    }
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
    pub presence: Presence,
    pub plays: bool,
    /// A bot has no name but the one that the page gives it.
    pub bot: Option<Bot>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// It counts on through all of a room's matches.
    pub number: u32,
    pub setup: Setup,
    /// The safe cells that the first opening left covered.
    pub cells: u32,
    /// `None` in co-op, and in a race of schema 1, where nobody was ever out.
    #[serde(default)]
    pub racer_lives: Option<u32>,
    /// The ids of its racers' games count on from this, by their seats. Schema 1 had none.
    #[serde(default)]
    pub first_game: Option<GameId>,
    pub scores: Vec<Score>,
    /// How long it took, once it is over.
    pub time: Option<Millis>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub seat: Seat,
    pub opened: u32,
    pub mines: u32,
    /// `None` until the first mine.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opened_before_mine: Option<u32>,
    /// When a racer cleared the board, with the penalties.
    pub time: Option<Millis>,
    /// How much of that time is there because the last move arrived late.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub delay: Option<Millis>,
}

impl Score {
    pub fn new(seat: Seat) -> Self {
        Self { seat, opened: 0, mines: 0, opened_before_mine: None, time: None, delay: None }
    }

    /// In a race.
    pub fn penalty(self) -> Millis {
        PENALTY * Millis::from(self.mines)
    }
}

/// The board, sent as the countdown ends and to anyone who comes back.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RoundBoard {
    pub round: u32,
    pub setup: Setup,
    pub dealt: Dealt,
    pub so_far: SoFar,
    /// How many of the player's moves have arrived. `None` for one who only watches.
    pub made: Option<usize>,
    /// Without a racer's penalties.
    pub elapsed: Millis,
}

/// What has been done on a round's board.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SoFar {
    Race { game: GameId, began: Date, moves: Vec<RaceMove> },
    Coop(RoomPosition),
}

/// How a round of a race went for one racer. The club keeps it, with their log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RaceResult {
    pub id: GameId,
    pub date: Date,
    pub place: u32,
    pub racers: u32,
    /// With the penalties. `None` if they did not clear the board.
    pub time: Option<Millis>,
    pub mines: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RaceReplay {
    pub racer: Racer,
    pub log: Log,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Racer {
    Player(String),
    Bot(Bot),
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

pub fn game_of(first_game: GameId, seat: Seat) -> GameId {
    GameId(first_game.0.wrapping_add(seat.into()))
}

impl Round {
    /// The id of a racer's game.
    pub fn game_of(&self, seat: Seat) -> Option<GameId> {
        Some(game_of(self.first_game?, seat))
    }

    /// `None` if the round has no lives for each racer.
    pub fn racer_lives_left(&self, score: Score) -> Option<u32> {
        Some(self.racer_lives?.saturating_sub(score.mines))
    }

    pub fn is_out(&self, score: Score) -> bool {
        self.racer_lives_left(score) == Some(0)
    }

    /// Whether a racer has finished or is out.
    pub fn is_done(&self, score: Score) -> bool {
        score.time.is_some() || self.is_out(score)
    }

    /// What a racer who is out opened after their first mine may have been luck.
    pub fn counted_cells(&self, score: Score) -> u32 {
        if self.is_out(score) { score.opened_before_mine.unwrap_or(0) } else { score.opened }
    }

    pub fn percent(&self, score: Score) -> u32 {
        100 * self.counted_cells(score) / self.cells.max(1)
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
    pub fn is_match_over(&self) -> bool {
        self.rounds.len() as u32 >= self.setup.kind.rounds()
    }

    pub fn name(&self, seat: Seat) -> &str {
        self.member(Some(seat)).map_or("", |member| &member.name)
    }

    pub fn member(&self, seat: Option<Seat>) -> Option<&MemberView> {
        self.members.iter().find(|member| Some(member.seat) == seat)
    }

    pub fn follow(&mut self, progress: &Progress) {
        let scores = self.rounds.last_mut().into_iter().flat_map(|round| &mut round.scores);
        for score in scores {
            *score = *progress.scores.iter().rfind(|new| new.seat == score.seat).unwrap_or(score);
        }
    }
}
