//! Places and points, in a round and in a match. Those who are level share a place.

use std::cmp::Reverse;

use mineshaft_engine::Millis;

use super::{Round, Score, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub place: u32,
    pub points: u32,
    pub score: Score,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchStanding {
    pub place: u32,
    pub seat: Seat,
    pub points: u32,
    pub rounds_finished: u32,
    /// The sum over the rounds that were finished.
    pub time: Millis,
}

impl Round {
    /// Finishers by time, and then the others by their counted cells. Whoever has any gets a point,
    /// and another for each player behind.
    pub fn standings(&self) -> Vec<Standing> {
        let standing = |&score: &Score| {
            let own = self.order(score);
            let ahead = self.scores.iter().filter(|&&other| self.order(other) < own).count();
            let behind = self.scores.iter().filter(|&&other| self.order(other) > own).count();
            let points = if self.counted_cells(score) > 0 { 1 + behind as u32 } else { 0 };
            Standing { place: 1 + ahead as u32, points, score }
        };
        let mut standings = Vec::from_iter(self.scores.iter().map(standing));
        standings.sort_by_key(|standing| standing.place);
        standings
    }

    /// Lower is better.
    fn order(&self, score: Score) -> (Millis, Reverse<u32>, u32) {
        // A racer who tried and hit mines must not fall behind one who did nothing.
        let mines = if self.racer_lives.is_some() { 0 } else { score.mines };
        (score.time.unwrap_or(Millis::MAX), Reverse(self.counted_cells(score)), mines)
    }
}

impl MatchStanding {
    /// Lower is better. Times are compared only between those who finished as many rounds.
    fn order(self) -> (Reverse<u32>, Reverse<u32>, Millis) {
        (Reverse(self.points), Reverse(self.rounds_finished), self.time)
    }
}

/// By points, then by the rounds finished, and then by the sum of their times.
pub fn match_standings(rounds: &[Round]) -> Vec<MatchStanding> {
    let mut totals: Vec<MatchStanding> = Vec::new();
    for Standing { points, score, .. } in rounds.iter().flat_map(Round::standings) {
        let seat = score.seat;
        let index = totals.iter().position(|total| total.seat == seat).unwrap_or_else(|| {
            totals.push(MatchStanding { place: 0, seat, points: 0, rounds_finished: 0, time: 0 });
            totals.len() - 1
        });
        totals[index].points += points;
        totals[index].rounds_finished += u32::from(score.time.is_some());
        totals[index].time += score.time.unwrap_or(0);
    }
    totals.sort_by_key(|total| total.order());
    for index in 0..totals.len() {
        let own = totals[index].order();
        totals[index].place = 1 + totals.partition_point(|other| other.order() < own) as u32;
    }
    totals
}

#[cfg(test)]
mod tests {
    use mineshaft_club::race::LIVES;
    use mineshaft_engine::board::PackedSpec;
    use mineshaft_rules::Spec;

    use super::*;
    use crate::club::{RoomKind, Setup};

    fn round(scores: &[Score]) -> Round {
        let setup = Setup { kind: RoomKind::Race { rounds: 3 }, board: PackedSpec::of(Spec::EASY) };
        let racer_lives = Some(LIVES);
        Round {
            first_game: None,
            number: 1,
            setup,
            cells: 50,
            racer_lives,
            scores: scores.into(),
            time: Some(0),
        }
    }

    fn finished(seat: Seat, time: Millis) -> Score {
        Score { opened: 50, time: Some(time), ..Score::new(seat) }
    }

    fn out(seat: Seat, before_mine: u32) -> Score {
        Score { opened: 49, mines: 3, opened_before_mine: Some(before_mine), ..Score::new(seat) }
    }

    #[test]
    fn a_racer_who_is_out_ranks_by_the_cells_before_their_first_mine() {
        let slow = Score { opened: 5, ..Score::new(2) };
        let scores = [out(0, 2), out(1, 9), slow, finished(3, 900_000), out(4, 0), Score::new(5)];
        let standings = round(&scores).standings().into_iter();
        assert_eq!(
            Vec::from_iter(standings.map(|own| (own.score.seat, own.place, own.points))),
            [(3, 1, 6), (1, 2, 5), (2, 3, 4), (0, 4, 3), (4, 5, 0), (5, 5, 0)]
        );
    }

    #[test]
    fn a_missed_round_never_wins_a_tie() {
        let rounds =
            [round(&[finished(0, 30_000)]), round(&[finished(1, 20_000), finished(0, 30_000)])];
        let totals = match_standings(&rounds).into_iter();
        assert_eq!(
            Vec::from_iter(totals.map(|own| (own.seat, own.place, own.points, own.time))),
            [(0, 1, 2, 60_000), (1, 2, 2, 20_000)]
        );
    }
}
