//! Between two floors: what the last one paid, three relics, and two ways down.

use super::figures::{FIRST_RARE_FLOOR, OFFERS, RELICS, RelicRules};
use super::{Haul, Relic, Relics, Reward, Stream, Way};
use crate::ground::shuffled;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Landing {
    pub haul: Haul,
    /// The spare lives that the floor earned at its stairs.
    pub lives: u32,
    /// Fewer than three once the pool runs out.
    pub offers: Vec<Offer>,
    /// Only one can be.
    pub bought: Option<Relic>,
    pub ways: [Way; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub relic: Relic,
    pub price: u32,
}

/// For the Landing below `floor`.
pub(super) fn offers(seed: u64, floor: u32, [pool, held]: [Relics; 2], haul: Haul) -> Vec<Offer> {
    let mut relics = shuffled(RELICS.to_vec(), &mut Stream::Offers.on_floor(seed, floor));
    relics.retain(|rules| {
        let is_due = rules.is_common || floor >= FIRST_RARE_FLOOR;
        pool.has(rules.relic) && !held.has(rules.relic) && is_due
    });
    // Every other Landing offers a partner to something that is held, so that pairs do come about.
    if floor.is_multiple_of(2)
        && let Some(partner) = relics.iter().position(|rules| held.has(rules.relic.partner()))
    {
        relics[..=partner].rotate_right(1);
    }
    let divisor = if haul.reward == Some(Reward::HalfPrice) { 2 } else { 1 };
    let offer = |RelicRules { relic, price, .. }| Offer {
        relic,
        price: (price * (2 + held.count()) / 2 + held.count().pow(2)) / divisor,
    };
    relics.into_iter().take(OFFERS).map(offer).collect()
}
