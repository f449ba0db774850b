//! The order in which a run meets the strata.

use super::Stream;
use crate::ground::{Layer, Stratum, shuffled};

pub(super) const FLOORS_PER_STRATUM: u32 = 3;
/// From this stratum on, counted from 0 below the topsoil, each has a second rule.
const FIRST_COMBINED: u32 = 2;

/// The two between which a run chooses for its stratum of this number, from 0.
pub(super) fn choice(seed: u64, number: u32) -> [Layer; 2] {
    let below = || Stratum::WITH_RULES.to_vec();
    let mut order = shuffled(below(), &mut Stream::Strata.on_floor(seed, 0));
    // The second floor should look new, which a lodestone does not.
    for early in 0..2 {
        let near = order[early..]
            .iter()
            .position(|&stratum| !stratum.counts_far() && stratum != Stratum::Lodestone);
        order.swap(early, early + near.unwrap_or(0));
    }
    // Each round of the strata pairs them differently.
    let first = 2 * number as usize + 2 * number as usize / order.len();
    let seconds = shuffled(below(), &mut Stream::Strata.on_floor(seed, number + 1));
    [first, first + 1].map(|index| {
        let stratum = order[index % order.len()];
        let mut seconds = seconds.iter().cycle().skip(index % 2 * 4).copied();
        let second = seconds.find(|&second| stratum.can_add(second));
        Layer { stratum, second: if number >= FIRST_COMBINED { second } else { None } }
    })
}
