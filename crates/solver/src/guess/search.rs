//! Chooses a guess: by rule where one is forced, by search where few layouts are left, and
//! otherwise by the estimated win chance a move or more ahead.

use std::ops::Range;

use arrayvec::ArrayVec;
use fearless_simd::dispatch;

use super::effort::{Deepening, Effort, LongEndgame, Shortlist};
use super::endgame::Endgame;
use super::estimate::Weights;
use super::layouts::{Layouts, MAX_CELLS};
use super::lookahead::{LookAhead, Prospect};
use super::prepared::PreparedPosition;
use super::{candidates, forced};
use crate::budget::{Budget, Spent};
use crate::count::log2;
use crate::field::{At, State};

/// Far more than a search of every play has been seen to need.
const EXACT_BUDGET: Budget = Budget::steps(5_000_000);
/// Where several cells are safe, the values of opening this many are averaged.
const SAFE_CELLS: usize = 2;

/// The best first.
pub type Prospects = ArrayVec<Prospect, 48>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub at: At,
    /// The win chance.
    pub value: f32,
}

pub struct Search<'a> {
    pub look: LookAhead<'a>,
    pub budget: Budget,
    candidates: Vec<(At, f32)>,
    layouts: Layouts,
    endgame: Endgame,
    /// Scenes to reuse.
    spare: Vec<PreparedPosition>,
}

impl<'a> Search<'a> {
    pub fn new(weights: &'a Weights) -> Self {
        let (budget, candidates, layouts, endgame, spare) = Default::default();
        Self { look: LookAhead::new(weights), budget, candidates, layouts, endgame, spare }
    }

    /// For a position prepared with unknown cells, and no safe one that could tell anything.
    pub fn choose(&mut self, prepared: &mut PreparedPosition, effort: &Effort) -> Choice {
        self.choose_for(prepared, effort, Purpose::Move)
    }

    /// The win chance of opening a cell that is unknown or safe, each of its numbers followed up.
    pub fn weigh(&mut self, prepared: &mut PreparedPosition, at: At) -> f32 {
        let prospect = self.look.at(prepared, at);
        let effort = &Effort::WEIGHING;
        let round =
            Deepening { guesses: Shortlist { most: 1, share: 1.0 }, least_chance: 1e-4, effort };
        self.follow_up(prepared, prospect, &round).unwrap_or(prospect).value
    }

    fn choose_for(
        &mut self,
        prepared: &mut PreparedPosition,
        effort: &Effort,
        purpose: Purpose,
    ) -> Choice {
        if let Some(choice) =
            self.solve(prepared, 0..prepared.chain.links.len(), effort.exact_layouts)
        {
            return choice;
        }
        let forced = forced::coin_flip(prepared).or_else(|| {
            Some(self.solve(prepared, forced::pocket(prepared)?, effort.exact_layouts)?.at)
        });
        let mut prospects = match forced {
            Some(at) => [self.look.at(prepared, at)].into_iter().collect(),
            None => self.rank(prepared, effort),
        };
        if let Some(choice) =
            effort.endgame.and_then(|endgame| self.play_long(prepared, &prospects, &endgame))
        {
            return choice;
        }
        for round in effort.rounds {
            let close = shortlist(&prospects, round.guesses);
            if close.len() == 1 && purpose == Purpose::Move {
                break;
            }
            let mut deeper = Prospects::new();
            let follow_up = |&prospect| {
                self.follow_up(prepared, prospect, round).map(|found| insert(&mut deeper, found))
            };
            if close.iter().try_for_each(follow_up).is_err() {
                break;
            }
            prospects = deeper;
        }
        Choice { at: prospects[0].at, value: prospects[0].value }
    }

    /// The candidates one move ahead. There is at least one.
    pub fn rank(&mut self, prepared: &mut PreparedPosition, effort: &Effort) -> Prospects {
        candidates::list(prepared, &mut self.candidates);
        let mut alive = 0;
        let mut least = 0.0;
        for index in 0..self.candidates.len() {
            let (at, promise) = self.candidates[index];
            if promise < least || alive == effort.glances.most {
                break;
            }
            if let Some(worth) = self.look.glance(prepared, at) {
                least = f32::max(least, promise * effort.glances.share);
                self.candidates[alive] = (at, worth);
                alive += 1;
            }
            if self.budget.spend(prepared.chain.steps.len()).is_err() {
                break;
            }
        }
        self.candidates.truncate(alive.max(1));
        candidates::sort(&mut self.candidates);
        let mut prospects = Prospects::new();
        let least = self.candidates[0].1 * effort.looks.share;
        for &(at, _) in
            self.candidates.iter().take(effort.looks.most).filter(|(_, worth)| *worth >= least)
        {
            insert(&mut prospects, self.look.at(prepared, at));
            if self.budget.spend(LookAhead::cost(prepared)).is_err() {
                break;
            }
        }
        prospects
    }

    /// Tries every play of the whole chain or of a pocket, unless it has more than `limit` layouts.
    pub fn solve(
        &mut self,
        prepared: &PreparedPosition,
        links: Range<usize>,
        limit: usize,
    ) -> Option<Choice> {
        self.list(prepared, links, limit)?;
        let risk =
            |at| if prepared.field.state(at) == State::Safe { 0.0 } else { prepared.risk(at) };
        let mut guesses: ArrayVec<u8, MAX_CELLS> = (0..self.layouts.cells.len() as u8).collect();
        guesses.sort_unstable_by_key(|&index| {
            (risk(self.layouts.cells[usize::from(index)]).to_bits(), index)
        });
        self.play_out(&guesses, MAX_CELLS, EXACT_BUDGET)
    }

    fn play_long(
        &mut self,
        prepared: &PreparedPosition,
        prospects: &[Prospect],
        effort: &LongEndgame,
    ) -> Option<Choice> {
        let close = Some(shortlist(prospects, effort.guesses)).filter(|close| close.len() > 1)?;
        self.list(prepared, 0..prepared.chain.links.len(), effort.layouts)?;
        let index =
            |prospect: &Prospect| self.layouts.cells.iter().position(|&cell| cell == prospect.at);
        let guesses: ArrayVec<u8, MAX_CELLS> =
            close.iter().filter_map(index).map(|index| index as u8).collect();
        self.play_out(&guesses, effort.breadth, effort.budget)
    }

    fn list(
        &mut self,
        prepared: &PreparedPosition,
        links: Range<usize>,
        limit: usize,
    ) -> Option<()> {
        let is_whole = links.len() == prepared.chain.links.len();
        if is_whole && prepared.chain.log2_layouts > log2(limit as f64) + 0.02 {
            return None;
        }
        self.layouts.list(prepared, links, limit).ok()
    }

    fn play_out(&mut self, guesses: &[u8], breadth: usize, limit: Budget) -> Option<Choice> {
        let endgame = &mut self.endgame;
        let layouts = &self.layouts;
        let (index, wins) = self.budget.lend(limit, |budget| {
            dispatch!(self.look.level, simd => endgame.best(simd, layouts, guesses, breadth, budget))
        })?;
        Some(Choice {
            at: layouts.cells[usize::from(index)],
            value: wins as f32 / layouts.all.len() as f32,
        })
    }

    /// Replaces the estimates of a move's likely outcomes by what a search of each finds.
    pub fn follow_up(
        &mut self,
        prepared: &PreparedPosition,
        mut prospect: Prospect,
        round: &Deepening,
    ) -> Result<Prospect, Spent> {
        let reusable = self.spare.pop().filter(|spare| spare.field.grid() == prepared.field.grid());
        let mut next = reusable.unwrap_or_else(|| PreparedPosition::new(prepared.field.clone()));
        for ((number, chance), value) in (0..).zip(prospect.chances.0).zip(&mut prospect.values.0) {
            if chance >= round.least_chance {
                next.field.reset_to(&prepared.field);
                next.field.suppose_open(prospect.at, number);
                next.prepare(&mut self.budget)?;
                *value = self.value(&mut next, round.effort)?;
            }
        }
        self.spare.push(next);
        prospect.value = prospect.chances.dot(&prospect.values);
        self.budget.spend(1).map(|()| prospect)
    }

    fn value(&mut self, prepared: &mut PreparedPosition, effort: &Effort) -> Result<f32, Spent> {
        if prepared.field.unknown == 0 {
            return Ok(1.0);
        }
        if let Some(choice) =
            self.solve(prepared, 0..prepared.chain.links.len(), effort.exact_layouts)
        {
            return Ok(choice.value);
        }
        let mut sum = 0.0;
        let mut count = 0;
        for index in 0..prepared.safe.len() {
            let at = prepared.safe[index];
            if prepared.field.count_unknown_around(at) == 0 {
                continue;
            }
            let prospect = self.look.at(prepared, at);
            self.budget.spend(LookAhead::cost(prepared))?;
            if prospect.is_dead() {
                continue;
            }
            if let Some(round) = effort.rounds.first() {
                return Ok(self.follow_up(prepared, prospect, round)?.value);
            }
            sum += prospect.value;
            count += 1;
            if count == SAFE_CELLS {
                break;
            }
        }
        Ok(if count > 0 {
            sum / count as f32
        } else {
            self.choose_for(prepared, effort, Purpose::Value).value
        })
    }
}

/// Where only the move matters, a lone good guess needs no closer look.
#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Move,
    Value,
}

pub fn shortlist(prospects: &[Prospect], list: Shortlist) -> &[Prospect] {
    let close = prospects
        .iter()
        .take(list.most)
        .take_while(|close| close.value >= prospects[0].value * list.share);
    &prospects[..close.count()]
}

/// Of equals, the earlier stays first.
fn insert(prospects: &mut Prospects, prospect: Prospect) {
    let rank = prospects.iter().take_while(|other| other.value >= prospect.value).count();
    prospects.insert(rank, prospect);
}
