//! A round that is under way: a board for each racer, or one for all in co-op.

use mineshaft_engine::club::{RoomBoard, RoomMove};
use mineshaft_engine::dealing::Dealt;
use mineshaft_engine::{Date, Millis};
use mineshaft_protocol::club::{PENALTY, Phase, Round, RoundBoard, Score, Seat, Setup};

use super::room::Changes;

const COUNTDOWN: Millis = 3_000;
/// After the first racer has finished, the others have three times that long again, or at least this.
const LAST_CALL: Millis = 120_000;
const LONGEST_ROUND: Millis = 6 * 3_600_000;
/// A process that joins in must read all of a round's moves. Cursors stop at half of this.
const MOST_MOVES: usize = 500_000;

#[derive(Clone)]
pub struct LiveRound {
    round: Round,
    dealt: Dealt,
    /// In a race, one for each score.
    boards: Vec<RoomBoard>,
    /// For each score, the number of its moves.
    made: Vec<usize>,
    traffic: usize,
    begins: Date,
    has_begun: bool,
    last_call: Option<Date>,
}

impl LiveRound {
    pub fn new(
        number: u32,
        setup: Setup,
        dealt: Dealt,
        seats: impl Iterator<Item = Seat>,
        now: Date,
    ) -> Option<Self> {
        let board = RoomBoard::new(setup.checked()?, &dealt)?;
        let scores =
            Vec::from_iter(seats.map(|seat| Score { seat, opened: 0, mines: 0, time: None }));
        let (cells, count) = (board.cells_left(), scores.len());
        Some(Self {
            round: Round { number, setup, cells, scores, time: None },
            dealt,
            boards: vec![board; if setup.kind.is_race() { count } else { 1 }],
            made: vec![0; count],
            traffic: 0,
            begins: now + COUNTDOWN,
            has_begun: false,
            last_call: None,
        })
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn phase(&self) -> Phase {
        if self.has_begun { Phase::Playing } else { Phase::Countdown }
    }

    pub fn next_deadline(&self) -> Date {
        if self.has_begun {
            self.last_call.unwrap_or(self.begins + LONGEST_ROUND)
        } else {
            self.begins
        }
    }

    pub fn time_left(&self, now: Date) -> Option<Millis> {
        (!self.has_begun || self.last_call.is_some())
            .then(|| self.next_deadline().saturating_sub(now))
    }

    /// Nobody sees the board before the countdown ends, and in a race only its racers do.
    pub fn board(&self, seat: Option<Seat>, now: Date) -> Option<RoundBoard> {
        let index = seat.and_then(|seat| self.index_of(seat));
        let (board, penalty) = match self.is_race() {
            true => (&self.boards[index?], PENALTY * Millis::from(self.round.scores[index?].mines)),
            false => (&self.boards[0], 0),
        };
        let finished = index.and_then(|index| self.round.scores[index].time);
        self.has_begun.then(|| RoundBoard {
            round: self.round.number,
            setup: self.round.setup,
            dealt: self.dealt.clone(),
            position: board.position(),
            made: index.map(|index| self.made[index]),
            elapsed: finished.unwrap_or(now.saturating_sub(self.begins) + penalty),
        })
    }

    /// A race takes newcomers only during its countdown.
    pub fn join_late(&mut self, seat: Seat) {
        if self.index_of(seat).is_none() && !(self.is_race() && self.has_begun) {
            self.round.scores.push(Score { seat, opened: 0, mines: 0, time: None });
            self.made.push(0);
            self.boards.extend(self.boards.first().filter(|_| self.is_race()).cloned());
        }
    }

    /// Moves that have come before are skipped, so a page may send them again after a break.
    pub fn take_moves(
        &mut self,
        seat: Seat,
        (round, from): (u32, usize),
        moves: Vec<RoomMove>,
        now: Date,
        changes: &mut Changes,
    ) {
        let Some(index) =
            self.index_of(seat).filter(|_| self.has_begun && round == self.round.number)
        else {
            return;
        };
        let Some(known) = self.made[index].checked_sub(from) else { return };
        let (is_race, before) = (self.is_race(), self.round.scores[index]);
        for made in moves.into_iter().skip(known) {
            if self.round.lives_left() == Some(0) {
                break;
            }
            let (board, score) =
                (&mut self.boards[if is_race { index } else { 0 }], &mut self.round.scores[index]);
            let [opened, mines] = board.make(&made);
            (score.opened, score.mines) = (score.opened + opened, score.mines + mines);
            (self.made[index], self.traffic) = (self.made[index] + 1, self.traffic + 1);
            if !is_race {
                changes.progress.moves.push((seat, made));
            } else if board.is_cleared() && score.time.is_none() {
                let elapsed = now - self.begins;
                score.time = Some(elapsed + PENALTY * Millis::from(score.mines));
                changes.view |= self.last_call.is_none();
                self.last_call.get_or_insert(now + LAST_CALL.max(3 * elapsed));
            }
        }
        changes
            .progress
            .scores
            .extend(Some(self.round.scores[index]).filter(|&score| score != before));
    }

    /// Only co-op shows where the others are.
    pub fn point(&mut self, seat: Seat, cell: u32, changes: &mut Changes) {
        if !self.is_race() && self.index_of(seat).is_some() && self.traffic < MOST_MOVES / 2 {
            self.traffic += 1;
            changes.progress.pointers.push((seat, cell));
        }
    }

    /// Gives whether the round is over.
    pub fn pass_time(
        &mut self,
        now: Date,
        has_seat: &dyn Fn(Seat) -> bool,
        changes: &mut Changes,
    ) -> bool {
        if !self.has_begun && now >= self.begins {
            (self.has_begun, changes.view, changes.board) = (true, true, true);
        }
        let is_lost_or_won =
            !self.is_race() && (self.round.lives_left() == Some(0) || self.boards[0].is_cleared());
        is_lost_or_won
            || self.traffic >= MOST_MOVES
            || self.has_begun && now >= self.next_deadline()
            || self.round.scores.iter().all(|score| score.time.is_some() || !has_seat(score.seat))
    }

    pub fn end(self, now: Date) -> Round {
        Round { time: Some(now.saturating_sub(self.begins)), ..self.round }
    }

    fn is_race(&self) -> bool {
        self.round.setup.kind.is_race()
    }

    fn index_of(&self, seat: Seat) -> Option<usize> {
        self.round.scores.iter().position(|score| score.seat == seat)
    }
}
