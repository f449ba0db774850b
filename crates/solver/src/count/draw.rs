//! Draws one layout, with equal chance for each that fits. The counts are retraced from the end:
//! first each region's share of the mines, then a path back through its graph.

use mineshaft_rules::Rng;

use super::graph::{Graph, NodeWeights, ways};
use super::region::Region;
use super::weight::Weight;
use super::{Survey, total};
use crate::budget::Budget;
use crate::field::{At, Field};

impl Survey {
    /// The mines among the field's unknown cells. `None` if the survey is not complete, or the
    /// budget runs out.
    pub fn draw(&self, field: &Field, rng: &mut Rng, budget: &mut Budget) -> Option<Vec<At>> {
        let tables = self.tables(budget).ok()?;
        if !self.complete {
            return None;
        }
        let totals: Vec<_> = tables.iter().map(NodeWeights::totals).collect();
        let extras = total::draw(&totals, self.spare(), self.free, rng, budget)?;

        let mut mines = Vec::new();
        let mut is_free = vec![true; field.len()];
        for (((region, graph), table), extra) in self.solved.iter().zip(&tables).zip(extras) {
            draw_in_region(region, graph, table, extra, rng, &mut mines)?;
            let cells = region.groups.iter().flat_map(|group| &group.cells);
            cells.for_each(|&at| is_free[at as usize] = false);
        }
        let free = field.unknown_cells().filter(|&at| is_free[at as usize]).collect();
        draw_cells(free, self.mines_left as usize - mines.len(), rng, &mut mines);
        Some(mines)
    }
}

/// Lays `extra` more mines than the region's fewest.
fn draw_in_region(
    region: &Region,
    graph: &Graph,
    table: &NodeWeights,
    extra: usize,
    rng: &mut Rng,
    mines: &mut Vec<At>,
) -> Option<()> {
    let mut node = graph.mines.len() as u32 - 1;
    let mut left = graph.mines().start + extra as u32;
    for layer in graph.layers.iter().rev() {
        let edges = &graph.edges[layer.edges.clone()];
        let weights = edges.iter().map(|edge| match left.checked_sub(edge.mines.into()) {
            Some(before) if edge.to == node => {
                graph.reaching(table, edge.from, before) * ways(layer.size, edge.mines)
            }
            _ => Weight::ZERO,
        });
        let edge = edges[by_weight(&weights.collect::<Vec<_>>(), rng)?];
        draw_cells(region.groups[layer.group].cells.to_vec(), edge.mines.into(), rng, mines);
        node = edge.from;
        left -= u32::from(edge.mines);
    }
    Some(())
}

fn draw_cells(mut cells: Vec<At>, count: usize, rng: &mut Rng, drawn: &mut Vec<At>) {
    drawn.extend((0..count).map(|_| cells.swap_remove(rng.below(cells.len() as u32) as usize)));
}

/// An index, with a chance in proportion to its weight. `None` if all are zero.
pub fn by_weight(weights: &[Weight], rng: &mut Rng) -> Option<usize> {
    let last = weights.iter().rposition(|weight| !weight.is_zero())?;
    let mut whole = Weight::ZERO;
    weights.iter().for_each(|&weight| whole += weight);
    let mut left = (rng.next_seed() >> 11) as f64 / (1_u64 << 53) as f64;
    let drawn = weights.iter().position(|weight| {
        left -= weight.over(whole);
        left < 0.0
    });
    Some(drawn.unwrap_or(last))
}
