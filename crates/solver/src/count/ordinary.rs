//! The odds of an ordinary position, several times as fast as a [`Survey`](super::Survey) finds them.
//! Its clues and groups fit the bits of a word, and its counts fit an `f64`. Any other position, and
//! any impossible one, is left to the survey.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::graph::PASCAL;
use crate::budget::Budget;
use crate::field::{At, Field};
use crate::scan::bits;

/// A smaller budget is left to the survey, which counts its steps.
pub const MOST_WORK: Budget = Budget::steps(100_000);
/// With no more spots than this, no count overflows or underflows.
const MOST_SPOTS: usize = 900;
const MOST_CELLS: usize = 255;
const MOST_NODES: usize = 1024;
const MOST_EDGES: usize = 2 * MOST_NODES;
const WIDEST_LAYER: usize = 40;
/// The different totals that the regions can have together.
const TOTALS: usize = 32;

/// A node's key has a lane of five bits for each half-decided clue, with the mines that it still needs.
/// Above those are the mines that the region has so far.
const LANES: u32 = 11;
const MINES_SHIFT: u32 = 5 * LANES;
/// The top bit of each lane, which a subtraction clears if it goes below zero.
const GUARDS: u64 = ((1 << MINES_SHIFT) - 1) / 31 * 16;

/// Cells that touch the same clues.
#[derive(Clone, Copy)]
struct Group {
    clues: u64,
    size: u8,
}

#[derive(Clone, Copy)]
struct Clue {
    groups: u64,
    need: u8,
    /// Its cells that are not yet decided.
    room: u8,
    shift: u8,
}

#[derive(Clone, Copy)]
struct Edge {
    from: u16,
    to: u16,
    group: u8,
    mines: u8,
}

/// Where a region's nodes and edges lie. Its last layer has a node for each total.
struct Region {
    first_edge: usize,
    ends: Range<usize>,
    fewest: usize,
    /// The layouts of the regions before it, by their mines above the fewest.
    before: [f64; TOTALS],
    spread_before: usize,
}

struct Count {
    clues: ArrayVec<Clue, 64>,
    groups: ArrayVec<Group, 64>,
    /// Each cell beside a clue, and its group.
    cells: ArrayVec<(At, u8), MOST_CELLS>,
    keys: ArrayVec<u64, MOST_NODES>,
    /// For each node, the layouts that reach it.
    reaching: ArrayVec<f64, MOST_NODES>,
    edges: ArrayVec<Edge, MOST_EDGES>,
}

/// A chance for each spot of a settled field, and whether any unknown cell's is 0 or 1.
pub fn chances(field: &Field) -> Option<(Vec<f64>, bool)> {
    if field.len() > MOST_SPOTS {
        return None;
    }
    let mut count = Count {
        clues: ArrayVec::new(),
        groups: ArrayVec::new(),
        cells: ArrayVec::new(),
        keys: ArrayVec::new(),
        reaching: ArrayVec::new(),
        edges: ArrayVec::new(),
    };
    count.read(field)?;
    let mut regions = ArrayVec::<Region, 32>::new();
    let mut totals = [0.0; TOTALS];
    let mut spread = 0;
    let mut spare = field.mines_left;
    totals[0] = 1.0;
    let mut waiting = !u64::MAX.unbounded_shl(count.clues.len() as u32);
    while waiting != 0 {
        let first_edge = count.edges.len();
        let ends = count.sweep_region(&mut waiting)?;
        let fewest = ends.clone().map(|end| count.mines(end)).min()?;
        let before = std::mem::replace(&mut totals, [0.0; TOTALS]);
        let spread_before = spread;
        for end in ends.clone() {
            let extra = count.mines(end) - fewest;
            for (total, earlier) in
                totals.get_mut(extra..=extra + spread_before)?.iter_mut().zip(&before)
            {
                *total += earlier * count.reaching[end];
            }
            spread = spread.max(extra + spread_before);
        }
        spare -= fewest as i64;
        regions.try_push(Region { first_edge, ends, fewest, before, spread_before }).ok()?;
    }

    // For each total so far, the ways to fill the rest of the board, up to a common factor.
    let mut rest = [0.0; TOTALS];
    let free = i64::from(field.unknown) - count.cells.len() as i64;
    let mut ways = 1.0;
    let mut free_weights = [0.0; 2];
    let mut whole = 0.0;
    for extra in (spare - free).max(0)..=spare.min(spread as i64) {
        let mines = spare - extra;
        let layouts = totals[extra as usize] * ways;
        rest[extra as usize] = ways;
        free_weights = [
            free_weights[0] + layouts * mines as f64,
            free_weights[1] + layouts * (free - mines) as f64,
        ];
        whole += layouts;
        ways *= mines as f64 / (free - mines + 1) as f64;
    }
    if whole == 0.0 {
        return None;
    }
    let cell_weights = count.cell_weights(&regions, rest);
    let free_chance = share(free_weights);
    let mut has_certain = free > 0 && (free_chance == 0.0 || free_chance == 1.0);
    let mut chances = vec![free_chance; field.len()];
    for &(at, group) in &count.cells {
        let [mine, safe] = cell_weights[usize::from(group)];
        chances[at as usize] = share([mine, safe]);
        has_certain |= mine == 0.0 || safe == 0.0;
    }
    Some((chances, has_certain))
}

impl Count {
    fn read(&mut self, field: &Field) -> Option<()> {
        let mut places = [0_u8; MOST_SPOTS];
        let mut touched = ArrayVec::<u64, MOST_CELLS>::new();
        let mut fits = true;
        field.each_clue(|at| {
            fits &= !self.clues.is_full() && touched.remaining_capacity() >= 8;
            if !fits {
                return;
            }
            let bit = 1 << self.clues.len();
            let mut room = 0;
            for cell in field.unknown_around(at) {
                let place = &mut places[cell as usize];
                if *place == 0 {
                    self.cells.push((cell, 0));
                    touched.push(0);
                    *place = touched.len() as u8;
                }
                touched[usize::from(*place) - 1] |= bit;
                room += 1;
            }
            self.clues.push(Clue { groups: 0, need: field.need(at) as u8, room, shift: 0 });
        });
        fits.then_some(())?;
        for ((_, own), &clues) in self.cells.iter_mut().zip(&touched) {
            let mut known = bits(self.clues[clues.trailing_zeros() as usize].groups);
            let group =
                known.find(|&group| self.groups[group].clues == clues).unwrap_or(self.groups.len());
            if group == self.groups.len() {
                self.groups.try_push(Group { clues, size: 0 }).ok()?;
                bits(clues).for_each(|clue| self.clues[clue].groups |= 1 << group);
            }
            self.groups[group].size += 1;
            *own = group as u8;
        }
        Some(())
    }

    /// Decides the groups of the first clue that is `waiting`, and of all that are linked to it.
    /// Gives the nodes of the last layer.
    fn sweep_region(&mut self, waiting: &mut u64) -> Option<Range<usize>> {
        let mut layer = self.keys.len()..self.keys.len() + 1;
        self.keys.try_push(0).ok()?;
        self.reaching.push(1.0);
        let mut begun = 0_u64;
        let mut decided = 0_u64;
        let mut rooms = 0_u64;
        let mut free_lanes = (1_u32 << LANES) - 1;
        let mut next = waiting.trailing_zeros() as usize;
        loop {
            for group in bits(self.clues[next].groups & !decided) {
                let Group { clues, size } = self.groups[group];
                let mut one_each = 0;
                let mut new_needs = 0;
                let mut freed = 0;
                for index in bits(clues) {
                    let clue = &mut self.clues[index];
                    if *waiting >> index & 1 == 1 {
                        clue.shift = 5 * std::num::NonZero::new(free_lanes)?.trailing_zeros() as u8;
                        free_lanes &= free_lanes - 1;
                        new_needs += u64::from(clue.need) << clue.shift;
                        rooms += u64::from(clue.room) << clue.shift;
                    }
                    one_each += 1 << clue.shift;
                    clue.room -= size;
                    freed |= u32::from(clue.room == 0) << (clue.shift / 5);
                    begun = begun & !(1 << index) | u64::from(clue.room > 0) << index;
                }
                *waiting &= !clues;
                decided |= 1 << group;
                free_lanes |= freed;
                rooms -= one_each * u64::from(size);
                layer = self.decide(layer, group, [new_needs, one_each, rooms])?;
            }
            // Finishing the clue that is nearest to its end keeps the layers narrow.
            let Some(nearest) = bits(begun).min_by_key(|&clue| self.clues[clue].room) else {
                return Some(layer);
            };
            next = nearest;
        }
    }

    /// Gives the next layer.
    #[inline(always)]
    fn decide(
        &mut self,
        layer: Range<usize>,
        group: usize,
        [new_needs, one_each, rooms]: [u64; 3],
    ) -> Option<Range<usize>> {
        let size = self.groups[group].size;
        let first = layer.end;
        for from in layer {
            let mut guarded = (self.keys[from] + new_needs) | GUARDS;
            for mines in 0..size + 1 {
                let key = guarded & !GUARDS;
                if guarded & GUARDS != GUARDS {
                    break;
                }
                if (rooms | GUARDS).wrapping_sub(key) & GUARDS == GUARDS {
                    let layouts = self.reaching[from] * ways(size, mines);
                    let to = match self.keys[first..].iter().position(|&known| known == key) {
                        Some(known) => {
                            self.reaching[first + known] += layouts;
                            first + known
                        }
                        None => {
                            self.keys.try_push(key).ok()?;
                            self.reaching.push(layouts);
                            self.keys.len() - 1
                        }
                    };
                    self.edges
                        .try_push(Edge {
                            from: from as u16,
                            to: to as u16,
                            group: group as u8,
                            mines,
                        })
                        .ok()?;
                }
                guarded = guarded - one_each + (1 << MINES_SHIFT);
            }
        }
        Some(first..self.keys.len()).filter(|layer| layer.len() <= WIDEST_LAYER)
    }

    /// The backward pass: for each group, the weight with which a cell of it is a mine, and is safe.
    fn cell_weights(&self, regions: &[Region], mut rest: [f64; TOTALS]) -> [[f64; 2]; 64] {
        let mut leaving = vec![0.0; self.keys.len()];
        let mut cell_weights = [[0.0; 2]; 64];
        let mut edges = &self.edges[..];
        for region in regions.iter().rev() {
            let later = std::mem::replace(&mut rest, [0.0; TOTALS]);
            for end in region.ends.clone() {
                let later = &later[self.mines(end) - region.fewest..][..=region.spread_before];
                for ((rest, later), earlier) in rest.iter_mut().zip(later).zip(&region.before) {
                    *rest += later * self.reaching[end];
                    leaving[end] += later * earlier;
                }
            }
            let own;
            (edges, own) = edges.split_at(region.first_edge);
            for &Edge { from, to, group, mines } in own.iter().rev() {
                let size = self.groups[usize::from(group)].size;
                let from = usize::from(from);
                let onward = leaving[usize::from(to)] * ways(size, mines);
                leaving[from] += onward;
                let layouts = onward * self.reaching[from];
                let weights = &mut cell_weights[usize::from(group)];
                *weights = [
                    weights[0] + layouts * f64::from(mines),
                    weights[1] + layouts * f64::from(size - mines),
                ];
            }
        }
        cell_weights
    }

    fn mines(&self, node: usize) -> usize {
        (self.keys[node] >> MINES_SHIFT) as usize
    }
}

fn ways(cells: u8, mines: u8) -> f64 {
    PASCAL[usize::from(cells)][usize::from(mines)].into()
}

/// It is 0 or 1 only where that is certain.
fn share([mine, safe]: [f64; 2]) -> f64 {
    if safe == 0.0 { 1.0 } else { (mine / (mine + safe)).min(1.0 - f64::EPSILON) }
}

#[cfg(test)]
mod tests {
    use mineshaft_rules::{GridKind, KeepClear, Layout, Position, Rng, Spec, Tile};

    use super::*;
    use crate::count::Survey;

    #[test]
    fn it_agrees_with_the_survey_or_leaves_the_position_to_it() {
        let mut rng = Rng::new(1);
        let mut outcomes = [0; 3];
        for &kind in GridKind::ALL.iter().cycle().take(4_000) {
            let (width, height) = (3 + rng.below(28), 3 + rng.below(14));
            let spec =
                Spec::new(width, height, width * height * (5 + rng.below(30)) / 100).unwrap();
            let layout = Layout::deal(spec.with_kind(kind).unwrap(), KeepClear::Nothing, &mut rng);
            let mut position = Position::covered(layout.grid(), spec.mines() + rng.below(4) / 3);
            let shown = rng.below(70);
            for cell in layout.grid().cells().filter(|_| rng.below(100) < shown) {
                layout.number(cell).inspect(|&number| position.set(cell, Tile::Open(number)));
            }
            let mut field = Field::of(&position);
            let budget = &mut Budget::default();
            assert!(field.settle().is_ok());
            let found = chances(&field);
            let surveyed = Survey::of(&field, budget)
                .ok()
                .and_then(|survey| survey.chances(budget).ok()?.ok());
            outcomes[usize::from(found.is_some()) + usize::from(surveyed.is_some())] += 1;
            let Some((found, has_certain)) = found else { continue };
            let surveyed = surveyed.expect("the position is possible").spread(&field);
            assert_eq!(field.settled_by(&found), field.settled_by(&surveyed));
            assert_eq!(has_certain, !field.settled_by(&found).is_empty());
            assert!(
                field
                    .unknown_cells()
                    .all(|at| (found[at as usize] - surveyed[at as usize]).abs() < 1e-12)
            );
        }
        assert!(outcomes.iter().all(|&count| count > 20) && outcomes[2] > 2_000, "{outcomes:?}");
    }
}
