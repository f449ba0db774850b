//! Counts every layout that fits: exact probabilities, and with them every certain cell.

mod chain;
mod draw;
mod graph;
mod order;
pub mod ordinary;
mod region;
mod sorting;
mod total;
mod weight;

pub use self::chain::{Chain, Link};
use self::graph::{CellWeights, Graph, NodeWeights, Scratch};
pub use self::region::Constraint;
use self::region::{Region, regions};
use self::sorting::sorted_by;
use self::weight::Weight;
pub use self::weight::log2;
use crate::budget::{Budget, Spent};
use crate::field::{At, Field, State};

/// Why no layout fits.
pub enum Misfit {
    /// Some of these clues clash.
    Clues(Vec<mineshaft_rules::Cell>),
    /// The unknown cells hold from `least` to `most` mines, but not the number that is left.
    Total { least: u32, most: u32 },
}

/// A field's unknown cells, in regions.
pub struct Survey {
    solved: Vec<(Region, Graph)>,
    /// Whether every region was solved within the budget. The cells of the others count as free.
    complete: bool,
    /// The cells outside the solved regions.
    free: u32,
    mines_left: i64,
}

/// The chance of a mine in each unknown cell, which is 0 or 1 only where that is certain.
pub struct Chances {
    pub beside_clues: Vec<(At, f64)>,
    pub free: f64,
}

impl Survey {
    pub fn of(field: &Field, budget: &mut Budget) -> Result<Self, Misfit> {
        let survey = Self::without_count(field, budget)?;
        let (least, most) = survey.bounds();
        if (i64::from(least)..=i64::from(most + survey.free)).contains(&survey.mines_left) {
            Ok(survey)
        } else {
            Err(survey.wrong_total())
        }
    }

    pub fn without_count(field: &Field, budget: &mut Budget) -> Result<Self, Misfit> {
        let constraints = field.constraints();
        let _ = budget.spend(field.len() / 8 + 40 * constraints.len());
        // Small regions go first, so that a huge one does not starve them.
        let regions = sorted_by(regions(&constraints), |region| region.groups.len() as u32);
        let mut survey = Self {
            solved: Vec::with_capacity(regions.len()),
            complete: true,
            free: field.unknown,
            mines_left: field.mines_left,
        };
        let mut scratch = Scratch::default();
        for region in regions {
            match budget.lend(budget.part(2), |budget| Graph::build(&region, &mut scratch, budget))
            {
                Ok(Some(graph)) => {
                    survey.free -=
                        region.groups.iter().map(|group| group.cells.len() as u32).sum::<u32>();
                    survey.solved.push((region, graph));
                }
                Ok(None) => {
                    return Err(Misfit::Clues(region.clues.iter().map(|clue| clue.at).collect()));
                }
                Err(Spent) => survey.complete = false,
            }
        }
        Ok(survey)
    }

    pub fn is_complete(&self) -> bool {
        self.complete
    }

    /// The cells that the clues settle without the mine count.
    pub fn certain(&self) -> impl Iterator<Item = (At, State)> {
        self.solved.iter().flat_map(|(region, graph)| {
            graph.certain().flat_map(|(group, mine)| {
                let state = if mine { State::Mine } else { State::Safe };
                region.groups[group].cells.iter().map(move |&at| (at, state))
            })
        })
    }

    /// Whether the free cells can take up any layout of the regions, and be mines or not. If so,
    /// the mine count settles nothing.
    pub fn has_slack(&self) -> bool {
        let (least, most) = self.bounds();
        i64::from(most) < self.mines_left && self.mines_left < i64::from(least + self.free)
    }

    /// Exact if the survey is complete. If not, a 0 or a 1 is still certain, since leaving clues
    /// out only allows more layouts.
    pub fn chances(&self, budget: &mut Budget) -> Result<Result<Chances, Misfit>, Spent> {
        let tables = self.tables(budget)?;
        let totals: Vec<_> = tables.iter().map(|table| table.totals()).collect();
        let Some(shares) = total::share_out(&totals, self.spare(), self.free, budget)? else {
            return Ok(Err(self.wrong_total()));
        };
        let beside_clues = self.beside_clues(&tables, &shares.outside);
        Ok(Ok(Chances { beside_clues, free: chance(shares.free) }))
    }

    /// The same if each cell is a mine with this chance, whatever the others are.
    pub fn chances_at(&self, density: f64, budget: &mut Budget) -> Result<Chances, Spent> {
        let tables = self.tables(budget)?;
        let odds = Weight::new(density / (1.0 - density));
        let powers = |table: &NodeWeights| {
            let powers = std::iter::successors(Some(Weight::ONE), |&power| Some(power * odds));
            powers.take(table.totals().len()).collect()
        };
        let outside = Vec::from_iter(tables.iter().map(powers));
        Ok(Chances { beside_clues: self.beside_clues(&tables, &outside), free: density })
    }

    /// `outside` weighs each region's layouts by their number of mines.
    fn beside_clues(&self, tables: &[NodeWeights], outside: &[Vec<Weight>]) -> Vec<(At, f64)> {
        let mut beside_clues = Vec::with_capacity(64);
        for (((region, graph), table), outside) in self.solved.iter().zip(tables).zip(outside) {
            for (group, weights) in region.groups.iter().zip(graph.cell_weights(table, outside)) {
                let chance = chance(weights);
                beside_clues.extend(group.cells.iter().map(|&at| (at, chance)));
            }
        }
        beside_clues
    }

    fn tables(&self, budget: &mut Budget) -> Result<Vec<NodeWeights>, Spent> {
        self.solved.iter().map(|(_, graph)| graph.count(budget)).collect()
    }

    /// The mines that are left once each region has its fewest.
    fn spare(&self) -> u32 {
        self.mines_left as u32 - self.bounds().0
    }

    /// The fewest and the most mines in the solved regions.
    fn bounds(&self) -> (u32, u32) {
        let ranges = self.solved.iter().map(|(_, graph)| graph.mines());
        ranges.fold((0, 0), |(least, most), mines| (least + mines.start, most + mines.end - 1))
    }

    fn wrong_total(&self) -> Misfit {
        let (least, most) = self.bounds();
        Misfit::Total { least, most: most + self.free }
    }
}

impl Chances {
    pub fn has_certain(&self) -> bool {
        let chances = self.beside_clues.iter().map(|&(_, chance)| chance);
        chances.chain([self.free]).any(|chance| chance == 0.0 || chance == 1.0)
    }

    /// A chance for each spot of the field. Those of known cells mean nothing.
    pub fn spread(&self, field: &Field) -> Vec<f64> {
        let mut chances = vec![self.free; field.len()];
        for &(at, chance) in &self.beside_clues {
            chances[at as usize] = chance;
        }
        chances
    }
}

fn chance(weights: CellWeights) -> f64 {
    weights.mine.share(weights.safe)
}

/// Whether some layout meets all the constraints, whatever its number of mines.
pub fn can_meet(mut constraints: Vec<Constraint>, budget: &mut Budget) -> Result<bool, Spent> {
    budget.spend(40 * constraints.len() + 1)?;
    if constraints
        .iter()
        .any(|constraint| !(0..=constraint.cells.len() as i32).contains(&constraint.need))
    {
        return Ok(false);
    }
    constraints.retain(|constraint| !constraint.cells.is_empty());
    let mut scratch = Scratch::default();
    for region in regions(&constraints) {
        if Graph::build(&region, &mut scratch, budget)?.is_none() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Shrinks constraints that clash to a set from which none can be dropped, favouring the earlier
/// ones. Returns their indices, or `None` if they do not clash.
pub fn clashing_core(
    constraints: &[Constraint],
    budget: &mut Budget,
) -> Result<Option<Vec<usize>>, Spent> {
    let mut holds = |kept: &[usize]| {
        can_meet(kept.iter().map(|&index| constraints[index].clone()).collect(), budget)
    };
    let mut kept: Vec<usize> = Vec::new();
    while holds(&kept)? {
        if kept.len() == constraints.len() {
            return Ok(None);
        }
        kept = (0..(kept.len() * 2 + 2).min(constraints.len())).collect();
    }
    // Drops long runs first, so that a small core among many clues is found quickly.
    let mut run = kept.len().div_ceil(2);
    while run > 0 {
        let mut end = kept.len();
        while end > 0 {
            let start = end.saturating_sub(run);
            let fewer = [&kept[..start], &kept[end..]].concat();
            if !holds(&fewer)? {
                kept = fewer;
            }
            end = start;
        }
        run /= 2;
    }
    Ok(Some(kept))
}
