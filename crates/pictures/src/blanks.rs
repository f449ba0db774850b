//! Tells covered cells from empty ones. No look means the same in every skin, but an empty cell is like the
//! tile behind a digit, and blank cells that touch are all of one sort.

use std::collections::{BTreeMap, BTreeSet};

use crate::Symbol;
use crate::network::class;
use crate::picture::distance;
use crate::rules::Board;
use crate::sites::Group;

/// How unlike a covered cell a tile is taken to be, if no cell is known to be covered.
const USUAL_DISTANCE: f32 = 14.0;
/// A look that speaks this much for one sort may overrule its region.
const PLAIN_LOOK: f32 = 2.2;
const MOST_REGIONS_TRIED: usize = 8;

/// For each cell, how much speaks for its being covered. Only those that `board` has as covered are judged.
pub fn leanings(board: Board, groups: &[Group], group_of: &[usize]) -> Vec<f32> {
    let cells = 0..board.symbols.len();
    let groups_where = |is_wanted: &dyn Fn(usize) -> bool| {
        BTreeSet::from_iter(
            cells.clone().filter(|&cell| is_wanted(cell)).map(|cell| group_of[cell]),
        )
    };
    let is_blank = |cell: usize| board.symbols[cell] == Symbol::Covered;
    let regions =
        Vec::from_iter(regions(board).into_iter().map(|region| (by_rules(board, &region), region)));
    let rims = Vec::from_iter(groups.iter().map(|group| group.patch.rim()));
    let nearest = |group: usize, others: &BTreeSet<usize>| {
        let apart = |&other: &usize| {
            distance(groups[group].patch.ground, groups[other].patch.ground)
                + 0.7 * rims[group].distance(&rims[other])
        };
        others.iter().map(apart).reduce(f32::min)
    };
    let network = |group: usize| {
        let chances = groups[group].verdict.chances;
        (chances[class::COVERED] / chances[class::OPEN].max(1e-9)).ln().clamp(-4.0, 4.0)
    };

    let open = groups_where(&|cell| matches!(board.symbols[cell], Symbol::Number(_)));
    let needed =
        regions.iter().filter(|(by_rules, _)| *by_rules > 0.0).flat_map(|(_, region)| region);
    let mut covered = BTreeSet::from_iter(needed.map(|&cell| group_of[cell]));
    // A wrong flag makes the empty cells beside it seem covered.
    covered.retain(|&group| nearest(group, &open) > Some(4.0) || network(group) > 2.0);
    let by_look = BTreeMap::from_iter(groups_where(&is_blank).into_iter().map(|group| {
        let from_open = nearest(group, &open).unwrap_or(255.0);
        let from_covered = nearest(group, &covered).unwrap_or(USUAL_DISTANCE);
        (
            group,
            0.4 * network(group)
                + 3.0 * (from_open - from_covered) / (from_open + from_covered + 4.0),
        )
    }));

    let mut leanings = vec![0.0; cells.len()];
    let mut open_regions = Vec::new();
    for (by_rules, region) in &regions {
        let own = |cell: usize| by_look[&group_of[cell]];
        let shared =
            by_rules + region.iter().map(|&cell| own(cell)).sum::<f32>() / region.len() as f32;
        // A digit that was missed may have joined two regions, and some programs open no neighbours.
        let is_apart = |cell: usize| own(cell) * shared < 0.0 && own(cell).abs() > PLAIN_LOOK;
        let is_mixed = region.iter().filter(|&&cell| is_apart(cell)).count() > 2;
        for &cell in region {
            leanings[cell] = if is_mixed && is_apart(cell) { own(cell) } else { shared };
        }
        open_regions.extend((shared < 0.0).then_some((-shared, region)));
    }
    cover_where_needed(board, &mut leanings, open_regions);
    leanings
}

/// The numbers may do without either of two regions, but not without both. Each has how surely it is empty.
fn cover_where_needed(
    board: Board,
    leanings: &mut [f32],
    mut open_regions: Vec<(f32, &BTreeSet<usize>)>,
) {
    let faults = |leanings: &[f32]| {
        let symbol = |(&symbol, &leaning): (&Symbol, &f32)| {
            if leaning < 0.0 { Symbol::Number(0) } else { symbol }
        };
        let symbols = Vec::from_iter(board.symbols.iter().zip(leanings).map(symbol));
        Board { symbols: &symbols, ..board }.faults([true; 4]).len() as f32
    };
    open_regions.sort_by(|a, b| a.0.total_cmp(&b.0));
    for (sureness, region) in open_regions.into_iter().take(MOST_REGIONS_TRIED) {
        let before = faults(leanings);
        if before == 0.0 {
            return;
        }
        let mut covered = leanings.to_vec();
        region.iter().for_each(|&cell| covered[cell] = 1.0);
        if before - faults(&covered) > sureness {
            leanings.copy_from_slice(&covered);
        }
    }
}

/// How much the cells around a region speak for its being covered.
fn by_rules(board: Board, region: &BTreeSet<usize>) -> f32 {
    let around = BTreeSet::from_iter(region.iter().flat_map(|&cell| board.neighbours(cell)));
    let mut numbers = 0.0_f32;
    let mut needs = 0.0_f32;
    for near in around {
        match board.symbols[near] {
            Symbol::Flag | Symbol::Mine => needs += 1.0,
            Symbol::Number(number) => {
                let would_be_open = |other: &usize| {
                    region.contains(other) || matches!(board.symbols[*other], Symbol::Number(_))
                };
                needs += f32::from(
                    8 - board.neighbours(near).filter(would_be_open).count() < number.into(),
                );
                numbers += 1.0;
            }
            _ => {}
        }
    }
    // Where many numbers do without a region, one that needs it is more likely misread.
    if needs == 1.0 && numbers >= 6.0 && region.len() > 4 {
        0.0
    } else if needs > 0.1 * numbers {
        1.0 + needs.min(3.0) / 2.0
    } else {
        -(0.12 * numbers + 0.08 * region.len() as f32).min(3.5)
    }
}

/// The blank cells, in sets that hang together.
fn regions(board: Board) -> Vec<BTreeSet<usize>> {
    let mut is_free = Vec::from_iter(board.symbols.iter().map(|&symbol| symbol == Symbol::Covered));
    let mut regions = Vec::new();
    for start in 0..is_free.len() {
        let mut region = BTreeSet::new();
        let mut waiting = vec![start];
        while let Some(cell) = waiting.pop() {
            if std::mem::take(&mut is_free[cell]) {
                region.insert(cell);
                waiting.extend(board.neighbours(cell));
            }
        }
        regions.extend((!region.is_empty()).then_some(region));
    }
    regions
}
