//! Some clues, and perhaps the mine count, as they stand at one point of a proof.

use super::clue::Clue;
use super::line::{Balance, Line, Rule};
use crate::budget::{Budget, Spent};

/// Clues as bits. Counting looks at no more clues than this holds.
type Set = u128;

#[derive(Clone, Copy)]
pub struct MineCount {
    pub total: u32,
    pub left: i32,
    pub unknown_cells: i32,
}

#[derive(Clone)]
pub struct ClueSet {
    /// In reading order.
    pub clues: Vec<Clue>,
    pub count: Option<MineCount>,
}

impl ClueSet {
    /// The line's cells must all be unknown so far.
    pub fn learn(&mut self, line: &Line) {
        line.teach(&mut self.clues);
        self.clues.retain(|clue| clue.size() > 0 || clue.need() != 0);
        if let Some(count) = &mut self.count {
            count.left -= line.mines.len() as i32;
            count.unknown_cells -= (line.mines.len() + line.safe.len()) as i32;
        }
    }

    /// Two sets of clues that share no cells: the one that needs the most mines, and the one that
    /// leaves room for the fewest. Empty if the set has no mine count.
    pub fn balances(&self, budget: &mut Budget) -> Result<Vec<(Balance, Vec<Clue>)>, Spent> {
        let Some(MineCount { total, left, unknown_cells }) = self.count else {
            return Ok(Vec::new());
        };
        let clues = &self.clues[..self.clues.len().min(Set::BITS as usize)];
        budget.spend(clues.len() * clues.len())?;
        let bits = |wanted: &dyn Fn(Clue) -> bool| -> Set {
            clues
                .iter()
                .enumerate()
                .filter(|(_, clue)| wanted(**clue))
                .map(|(index, _)| 1 << index)
                .sum()
        };
        let overlaps: Vec<Set> =
            clues.iter().map(|&clue| bits(&|other| clue.overlaps(other))).collect();
        let mut balances = Vec::new();
        for worth in [Clue::need, |clue: Clue| clue.size() - clue.need()] {
            // The 1 makes the fewest clues win a tie.
            let worths: Vec<i32> = clues.iter().map(|&clue| 256 * worth(clue) - 1).collect();
            let candidates = bits(&|clue| clue.size() > 0 && worth(clue) > 0);
            let (_, chosen) = pack(candidates, &overlaps, &worths, budget)?;
            let chosen: Vec<Clue> = members(chosen).map(|index| clues[index]).collect();
            let needed = chosen.iter().map(|clue| clue.need()).sum();
            let elsewhere = unknown_cells - chosen.iter().map(|clue| clue.size()).sum::<i32>();
            balances.push((Balance { total, left, needed, elsewhere }, chosen));
        }
        Ok(balances)
    }

    /// A line that shows a clue to be broken.
    pub fn broken_clue(&self) -> Option<Line> {
        self.clues
            .iter()
            .find(|clue| clue.is_broken())
            .map(|&clue| Line::new(Rule::Broken, vec![clue]))
    }
}

impl Balance {
    /// By how many mines the count could be off before it fails. Negative if it fails already.
    pub fn slack(self) -> i32 {
        (self.left - self.needed).min(self.needed + self.elsewhere - self.left)
    }
}

/// The most valuable clues among `set` of which no two overlap, and their worth.
fn pack(
    set: Set,
    overlaps: &[Set],
    worths: &[i32],
    budget: &mut Budget,
) -> Result<(i32, Set), Spent> {
    budget.spend(4 + 2 * set.count_ones() as usize)?;
    let Some(busiest) = members(set).max_by_key(|&clue| (overlaps[clue] & set).count_ones()) else {
        return Ok((0, 0));
    };
    let mut linked: Set = 1 << busiest;
    let mut before: Set = 0;
    while linked != before {
        (linked, before) = (
            members(linked & !before).fold(linked, |all, clue| all | overlaps[clue] & set),
            linked,
        );
    }
    let (worth, chosen) = pack(linked & !overlaps[busiest], overlaps, worths, budget)?;
    let with = (worth + worths[busiest], chosen | 1 << busiest);
    let best = with.max(pack(linked & !(1 << busiest), overlaps, worths, budget)?);
    let rest = pack(set & !linked, overlaps, worths, budget)?;
    Ok((best.0 + rest.0, best.1 | rest.1))
}

fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(index)
    })
}
