//! Splits constraints into independent regions, and merges the cells that no clue tells apart.

use arrayvec::ArrayVec;
use mineshaft_rules::Cell;

use crate::field::At;

/// Most regions have no more clues or groups than this.
const USUAL_SIZE: usize = 12;

/// Exactly `need` of `cells` are mines. The cells may be numbered in any way.
#[derive(Clone)]
pub struct Constraint {
    pub at: Cell,
    pub need: i32,
    pub cells: ArrayVec<At, 8>,
}

/// Cells that touch the same clues, and so are interchangeable.
pub struct Group {
    pub cells: ArrayVec<At, 8>,
    pub clues: ArrayVec<u32, 8>,
}

pub struct Clue {
    pub at: Cell,
    pub need: i32,
    pub size: i32,
    pub groups: ArrayVec<u32, 8>,
}

/// Clues that are linked by shared cells. Clues and groups refer to each other by index.
pub struct Region {
    pub clues: Vec<Clue>,
    pub groups: Vec<Group>,
}

/// Every constraint must have a cell.
pub fn regions(constraints: &[Constraint]) -> Vec<Region> {
    let mut touches = Vec::with_capacity(4 * constraints.len());
    for (clue, constraint) in (0..).zip(constraints) {
        touches.extend(constraint.cells.iter().map(|&at| u64::from(at) << 32 | clue));
    }
    touches.sort_unstable();

    let mut groups: Vec<Group> = Vec::with_capacity(2 * constraints.len());
    let mut groups_of = vec![ArrayVec::<u32, 8>::new(); constraints.len()];
    for touching in touches.chunk_by(|a, b| a >> 32 == b >> 32) {
        let at = (touching[0] >> 32) as At;
        let clues: ArrayVec<u32, 8> = touching.iter().map(|&touch| touch as u32).collect();
        let twin = groups_of[clues[0] as usize]
            .iter()
            .find(|&&group| groups[group as usize].clues == clues);
        if let Some(&twin) = twin {
            groups[twin as usize].cells.push(at);
        } else {
            clues.iter().for_each(|&clue| groups_of[clue as usize].push(groups.len() as u32));
            groups.push(Group { cells: [at].into_iter().collect(), clues });
        }
    }

    // A breadth-first walk gives each clue and group its index within its region.
    let mut clue_index = vec![None; constraints.len()];
    let mut group_index = vec![None; groups.len()];
    let mut regions = Vec::new();
    let mut queue = Vec::with_capacity(constraints.len());
    for first in 0..constraints.len() {
        if clue_index[first].is_some() {
            continue;
        }
        clue_index[first] = Some(0);
        let mut region = Region {
            clues: Vec::with_capacity(USUAL_SIZE),
            groups: Vec::with_capacity(USUAL_SIZE),
        };
        queue.clear();
        queue.push(first);
        while let Some(&clue) = queue.get(region.clues.len()) {
            let mut own = ArrayVec::new();
            for &group in &groups_of[clue] {
                own.push(*group_index[group as usize].get_or_insert_with(|| {
                    let Group { cells, clues } = &groups[group as usize];
                    let clues = clues.iter().map(|&other| {
                        *clue_index[other as usize].get_or_insert_with(|| {
                            queue.push(other as usize);
                            queue.len() as u32 - 1
                        })
                    });
                    region.groups.push(Group { cells: cells.clone(), clues: clues.collect() });
                    region.groups.len() as u32 - 1
                }));
            }
            let Constraint { at, need, ref cells } = constraints[clue];
            region.clues.push(Clue { at, need, size: cells.len() as i32, groups: own });
        }
        regions.push(region);
    }
    regions
}
