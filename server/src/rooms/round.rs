//! A round that is under way: a board for each racer, or one for all in co-op.

use mineshaft_club::race::{self, RaceMove};
use mineshaft_club::{RacerBoard, RoomBoard, RoomMove, RoomPosition};
use mineshaft_engine::dealing::Dealt;
use mineshaft_engine::log::{GameId, Log, Note};
use mineshaft_engine::{Date, Millis};
use mineshaft_protocol::club::{
    Phase, RaceResult, Round, RoundBoard, Score, Seat, Setup, SoFar, Standing,
};
use serde::{Deserialize, Serialize};

use super::bots::BotMoves;
use super::members::Members;
use super::room::Changes;
use crate::limits::LAG_ALLOWANCE;
use crate::store::{BotResult, KeptRace};

const COUNTDOWN: Millis = 3_000;
/// After the leader's time, the others have three times that long again, or at least this.
const LAST_CALL: Millis = 120_000;
/// A stand-in cannot end a round, so under one a race ends once nobody has moved for this long.
const STALL: Millis = 5 * 60_000;
/// Bots' moves are taken in this often.
const BOT_REPORTS: Millis = 250;
const LONGEST_ROUND: Millis = 6 * 3_600_000;

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "StoredRound", try_from = "StoredRound")]
pub struct LiveRound {
    round: Round,
    dealt: Dealt,
    /// In a race, one for each score.
    boards: Vec<RacerBoard>,
    /// For each score, the number of its moves.
    made: Vec<usize>,
    pub begins: Date,
    has_begun: bool,
    last_move: Date,
    pub downtime: Millis,
    bots: Vec<BotMoves>,
}

/// Field names are stored.
#[derive(Serialize, Deserialize)]
struct StoredRound {
    round: Round,
    dealt: Dealt,
    positions: Vec<RoomPosition>,
    /// For each of the positions. Schema 1 had none.
    #[serde(default)]
    moves: Vec<Option<Vec<RaceMove>>>,
    made: Vec<usize>,
    begins: Date,
    has_begun: bool,
    last_move: Date,
    downtime: Millis,
    #[serde(default)]
    bots: Vec<BotMoves>,
}

impl LiveRound {
    pub fn new(
        number: u32,
        setup: Setup,
        racer_lives: Option<u32>,
        first_game: Option<GameId>,
        dealt: Dealt,
        seats: &[Seat],
        now: Date,
    ) -> Option<Self> {
        let board = RoomBoard::new(setup.checked()?, &dealt)?;
        let scores = seats.iter().copied().map(Score::new).collect();
        let cells = board.cells_left();
        Some(Self {
            round: Round { number, setup, cells, racer_lives, first_game, scores, time: None },
            dealt,
            boards: vec![
                RacerBoard::new(board);
                if setup.kind.is_race() { seats.len() } else { 1 }
            ],
            made: vec![0; seats.len()],
            begins: now + COUNTDOWN,
            has_begun: false,
            last_move: now,
            downtime: 0,
            bots: Vec::new(),
        })
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn phase(&self) -> Phase {
        if self.has_begun { Phase::Playing } else { Phase::Countdown }
    }

    pub fn next_deadline(&self, members: &Members) -> Date {
        if !self.has_begun {
            return self.begins;
        }
        let stall = match members.stand_in_since() {
            Some(since) if self.is_race() => {
                Some(since.max(self.last_move) + STALL + self.downtime)
            }
            _ => None,
        };
        self.last_call().or(stall).unwrap_or(Date::MAX).min(self.begins + LONGEST_ROUND)
    }

    pub fn time_left(&self, now: Date) -> Option<Millis> {
        let end = if self.has_begun { self.last_call()? } else { self.begins };
        Some(end.saturating_sub(now))
    }

    /// Nobody sees the board before the countdown ends, and in a race only its racers do.
    pub fn board(&self, seat: Option<Seat>, now: Date) -> Option<RoundBoard> {
        let index = seat.and_then(|seat| self.index_of(seat));
        let mut elapsed = now.saturating_sub(self.begins);
        let so_far = if self.is_race() {
            let score = self.round.scores[index?];
            elapsed = score.time.map_or(elapsed, |time| time - score.penalty());
            let game = self.round.game_of(score.seat).unwrap_or(GameId(self.begins));
            SoFar::Race {
                game,
                began: self.begins,
                moves: self.boards[index?].log_moves(&self.dealt),
            }
        } else {
            SoFar::Coop(self.boards.first()?.board.position())
        };
        self.has_begun.then(|| RoundBoard {
            round: self.round.number,
            setup: self.round.setup,
            dealt: self.dealt.clone(),
            so_far,
            made: index.map(|index| self.made[index]),
            elapsed,
        })
    }

    /// A latecomer plays on the round's clock.
    pub fn join(&mut self, seat: Seat) {
        // A race of schema 1 took nobody once it had begun, and its journal must give the same result.
        let is_closed = self.is_race() && self.has_begun && self.round.racer_lives.is_none();
        if is_closed || self.index_of(seat).is_some() {
            return;
        }
        if self.is_race() {
            let Some(board) = RoomBoard::new(self.round.setup.board.unpack(), &self.dealt) else {
                return;
            };
            self.boards.push(RacerBoard::new(board));
        }
        self.round.scores.push(Score::new(seat));
        self.made.push(0);
    }

    pub fn add_bots(&mut self, bots: Vec<BotMoves>) {
        bots.iter().for_each(|bot| self.join(bot.seat));
        self.bots = bots;
    }

    pub fn next_bot_report(&self) -> Option<Date> {
        let next = self.bots.iter().filter_map(|bot| self.next_move_of(bot));
        Some(self.begins + next.map(RaceMove::time).min()?.next_multiple_of(BOT_REPORTS))
    }

    /// `None` unless that is this round, and the seat may still move in it.
    pub fn moves_made(&self, seat: Seat, round: u32) -> Option<usize> {
        let index = self.index_of(seat)?;
        let is_done = self.round.is_done(self.round.scores[index]);
        (self.has_begun && round == self.round.number && !is_done).then_some(self.made[index])
    }

    /// `finished` is the racer's own clock, in case these moves clear the board.
    pub fn take_moves(
        &mut self,
        seat: Seat,
        moves: &[RoomMove],
        finished: Option<Millis>,
        arrived: Date,
        changes: &mut Changes,
    ) {
        let Some(index) = self.index_of(seat) else { return };
        let before = self.round.scores[index];
        let last_call = self.last_call();
        for made in moves {
            if self.round.lives_left() == Some(0) || self.round.is_done(self.round.scores[index]) {
                break;
            }
            self.make(index, made, arrived);
            if !self.is_race() {
                changes.progress.moves.push((seat, made.clone()));
            } else if self.boards[index].board.is_cleared() {
                self.finish(index, finished, arrived);
            }
        }
        self.last_move = self.last_move.max(arrived);
        changes.view |= self.last_call() != last_call;
        if self.round.scores[index] != before {
            changes.progress.scores.push(self.round.scores[index]);
        }
    }

    /// Only co-op shows where the others are.
    pub fn shows_pointer_of(&self, seat: Seat) -> bool {
        !self.is_race() && self.index_of(seat).is_some()
    }

    /// Nobody has to wait for a bot, whose game is known to its end.
    pub fn pass_time(&mut self, now: Date, members: &Members, changes: &mut Changes) {
        if !self.has_begun && now >= self.begins {
            self.has_begun = true;
            changes.view = true;
            changes.board = true;
        }
        let until = if self.has_player_at_it(members) { now } else { Date::MAX };
        for bot in 0..self.bots.len() {
            let seat = self.bots[bot].seat;
            while let Some(made) = self.next_move_of(&self.bots[bot])
                && self.begins + made.time() <= until
            {
                let time = made.time();
                self.take_moves(
                    seat,
                    &[RoomMove::Race(made)],
                    Some(time),
                    self.begins + time,
                    changes,
                );
            }
        }
    }

    pub fn is_over(&self, now: Date, members: &Members) -> bool {
        let is_lost_or_won = !self.is_race()
            && (self.round.lives_left() == Some(0) || self.boards[0].board.is_cleared());
        is_lost_or_won
            || self.has_begun && now >= self.next_deadline(members)
            || !self.has_player_at_it(members)
    }

    /// What the club is to keep of each racer who made a move, if the round ends now.
    pub fn results(&self, members: &Members, now: Date) -> Vec<KeptRace> {
        let standings = self.round.standings();
        let bot_result = |&Standing { place, score, .. }: &Standing| {
            Some(BotResult {
                bot: self.bot_at(score.seat)?.bot,
                id: self.round.game_of(score.seat)?,
                place,
            })
        };
        let bots = Vec::from_iter(standings.iter().filter_map(bot_result));
        let result = |Standing { place, score, .. }| {
            let id = self.round.game_of(score.seat)?;
            let player = members.iter().find(|member| member.seat == score.seat)?.player;
            let racers = self.round.scores.len() as u32;
            let Score { time, mines, .. } = score;
            let result = RaceResult { id, date: self.begins, place, racers, time, mines };
            let log = self.log_of(id, score, now)?;
            Some(KeptRace { player, result, log, round: self.round.first_game, bots: bots.clone() })
        };
        standings.into_iter().filter_map(result).collect()
    }

    fn log_of(&self, id: GameId, score: Score, now: Date) -> Option<Log> {
        let moves = self.boards[self.index_of(score.seat)?].log_moves(&self.dealt);
        let last_move = moves.last()?.time();
        let mut log = race::log(id, self.round.setup.checked()?, &self.dealt, self.begins, &moves);
        let mut time = last_move;
        if !self.round.is_done(score) {
            time = time.max(now.saturating_sub(self.begins));
            log.push_note(time, Note::Clock);
        }
        Some(Log { ended: Some(self.begins + time), ..log })
    }

    pub fn end(self, now: Date) -> Round {
        Round { time: Some(now.saturating_sub(self.begins)), ..self.round }
    }

    fn make(&mut self, index: usize, made: &RoomMove, arrived: Date) {
        let [opened, mines] = if self.is_race() {
            self.boards[index].make(made, arrived.saturating_sub(self.begins))
        } else {
            self.boards[0].board.make(made)
        };
        let score = &mut self.round.scores[index];
        if mines > 0 {
            score.opened_before_mine.get_or_insert(score.opened);
        }
        score.opened += opened;
        score.mines += mines;
        self.made[index] += 1;
    }

    /// The racer's own clock counts, within what the server saw.
    fn finish(&mut self, index: usize, own_clock: Option<Millis>, arrived: Date) {
        let seen = arrived.saturating_sub(self.begins);
        let own_clock = own_clock.unwrap_or(seen).min(seen);
        let time = own_clock.max(seen.saturating_sub(self.downtime + LAG_ALLOWANCE));
        let score = &mut self.round.scores[index];
        score.time = Some(time + score.penalty());
        score.delay = (time > own_clock).then_some(time - own_clock);
    }

    fn has_player_at_it(&self, members: &Members) -> bool {
        let is_at_it = |&score: &Score| !self.round.is_done(score) && members.has_seat(score.seat);
        self.round.scores.iter().any(is_at_it)
    }

    fn bot_at(&self, seat: Seat) -> Option<&BotMoves> {
        self.bots.iter().find(|bot| bot.seat == seat)
    }

    fn next_move_of(&self, bot: &BotMoves) -> Option<RaceMove> {
        bot.moves.get(self.moves_made(bot.seat, self.round.number)?).copied()
    }

    /// A fast bot cuts nobody short.
    fn last_call(&self) -> Option<Date> {
        let players = self.round.scores.iter().filter(|score| self.bot_at(score.seat).is_none());
        let leader = players.filter_map(|score| score.time).min()?;
        Some(self.begins + self.downtime + leader + LAST_CALL.max(3 * leader))
    }

    fn is_race(&self) -> bool {
        self.round.setup.kind.is_race()
    }

    fn index_of(&self, seat: Seat) -> Option<usize> {
        self.round.scores.iter().position(|score| score.seat == seat)
    }
}

impl From<LiveRound> for StoredRound {
    fn from(live: LiveRound) -> Self {
        let LiveRound { round, dealt, boards, made, begins, has_begun, last_move, downtime, bots } =
            live;
        let positions = boards.iter().map(|racer| racer.board.position()).collect();
        let moves = boards.into_iter().map(|racer| racer.moves).collect();
        Self { round, dealt, positions, moves, made, begins, has_begun, last_move, downtime, bots }
    }
}

impl TryFrom<StoredRound> for LiveRound {
    type Error = &'static str;

    fn try_from(stored: StoredRound) -> Result<Self, Self::Error> {
        let StoredRound {
            round,
            dealt,
            positions,
            moves,
            made,
            begins,
            has_begun,
            last_move,
            downtime,
            bots,
        } = stored;
        let mut moves = moves.into_iter();
        let board = |position| {
            let board = RoomBoard::at(round.setup.checked()?, &dealt, position)?;
            Some(RacerBoard { board, moves: moves.next().flatten() })
        };
        let boards =
            positions.iter().map(board).collect::<Option<_>>().ok_or("a board is damaged")?;
        Ok(Self { round, dealt, boards, made, begins, has_begun, last_move, downtime, bots })
    }
}
