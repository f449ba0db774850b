//! Chooses the order in which a region's groups are decided. The work grows exponentially with
//! the clues that are half-decided at once, so a narrow sweep matters more than anything else.

use super::region::Region;
use super::sorting::sorted_by;
use crate::budget::{Budget, Spent};

/// An order estimated at fewer states than this for each group is not worth improving.
const NARROW: f64 = 40.0;
const MAX_STARTS: usize = 48;
/// The order in which the groups were found is kept if it has fewer than this.
const PLAIN: f64 = 12.0;

pub fn choose(region: &Region, budget: &mut Budget) -> Result<Vec<u32>, Spent> {
    let clues = region.clues.len();
    let found = (0..region.groups.len() as u32).collect::<Vec<_>>();
    if found.len() <= 6 || estimate(region, &found) < PLAIN * found.len() as f64 {
        return Ok(found);
    }
    // The walk that numbered the clues ended at a far end of the region.
    let mut best = greedy(region, clues - 1, budget)?;
    let mut least = estimate(region, &best);
    let sweeps = [(1, 1024), (1024, 1), (1024, 1025), (1024, -1025)];
    for attempt in 0..sweeps.len() + clues.min(MAX_STARTS) {
        if least < NARROW * (region.groups.len() * (attempt + 1)) as f64 {
            break;
        }
        budget.spend(8 * region.groups.len())?;
        let order = match sweeps.get(attempt) {
            Some(&direction) => sweep(region, direction),
            None => {
                greedy(region, (attempt - sweeps.len()) * clues / clues.min(MAX_STARTS), budget)?
            }
        };
        let cost = estimate(region, &order);
        if cost < least {
            best = order;
            least = cost;
        }
    }
    Ok(best)
}

/// How many of each clue's cells are decided.
struct OrderSoFar<'a> {
    region: &'a Region,
    decided: Vec<i32>,
}

impl<'a> OrderSoFar<'a> {
    fn new(region: &'a Region) -> Self {
        Self { region, decided: vec![0; region.clues.len()] }
    }

    /// Decides a group (or with `sign` -1 takes that back), and returns the factor by which the
    /// number of possible states grows.
    fn decide(&mut self, group: u32, sign: i32) -> f64 {
        let group = &self.region.groups[group as usize];
        let mut before = 1;
        let mut after = 1;
        for &index in &group.clues {
            let clue = &self.region.clues[index as usize];
            let decided = &mut self.decided[index as usize];
            let sums = |decided: i32| {
                (decided.min(clue.need) - (clue.need - clue.size + decided).max(0)).max(0) + 1
            };
            before *= sums(*decided);
            *decided += sign * group.cells.len() as i32;
            after *= sums(*decided);
        }
        f64::from(after) / f64::from(before)
    }
}

/// An upper bound on the states of all layers together.
fn estimate(region: &Region, order: &[u32]) -> f64 {
    let mut so_far = OrderSoFar::new(region);
    let mut states = 1.0;
    let mut total = 0.0;
    for &group in order {
        states *= so_far.decide(group, 1);
        total += states;
    }
    total
}

/// Keeps finishing the begun clue that leaves the fewest states.
fn greedy(region: &Region, first: usize, budget: &mut Budget) -> Result<Vec<u32>, Spent> {
    let mut so_far = OrderSoFar::new(region);
    let mut taken = vec![false; region.groups.len()];
    let mut seen = vec![false; region.clues.len()];
    let mut order = Vec::with_capacity(taken.len());
    let mut begun = vec![first];
    seen[first] = true;
    while !begun.is_empty() {
        budget.spend(6 * begun.len())?;
        let mut best = (0, f64::INFINITY);
        for (place, &clue) in begun.iter().enumerate() {
            let left = region.clues[clue].groups.iter().filter(|&&group| !taken[group as usize]);
            let growth: f64 = left.clone().map(|&group| so_far.decide(group, 1)).product();
            for &group in left {
                so_far.decide(group, -1);
            }
            if growth < best.1 {
                best = (place, growth);
            }
        }
        for &group in &region.clues[begun.remove(best.0)].groups {
            if !std::mem::replace(&mut taken[group as usize], true) {
                so_far.decide(group, 1);
                order.push(group);
                let clues = region.groups[group as usize].clues.iter().map(|&clue| clue as usize);
                begun.extend(clues.filter(|&clue| !std::mem::replace(&mut seen[clue], true)));
            }
        }
    }
    Ok(order)
}

/// Finishes the clues one by one along a straight direction.
fn sweep(region: &Region, (across, down): (i32, i32)) -> Vec<u32> {
    sorted_by(Vec::from_iter(0..region.groups.len() as u32), |&group| {
        let places =
            region.groups[group as usize].clues.iter().map(|&clue| region.clues[clue as usize].at);
        let along = places.map(|at| at.x as i32 * across + at.y as i32 * down);
        along.min().unwrap_or(0).abs_diff(i32::MIN)
    })
}
