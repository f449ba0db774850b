//! Between two floors: what the last one paid, three relics, and two ways down.

use super::{Haul, Relic, Relics, Reward, Stream, Way, shuffled};
use crate::edition::{Edition, RelicRules};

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
pub(super) fn offers(
    edition: &Edition,
    seed: u64,
    floor: u32,
    [pool, held]: [Relics; 2],
    haul: Haul,
) -> Vec<Offer> {
    let trade = edition.trade;
    let mut relics = shuffled(edition.relics.to_vec(), &mut Stream::Offers.on_floor(seed, floor));
    relics.retain(|rules| {
        let is_due = rules.is_common || floor >= trade.first_rare_floor;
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
        price: (trade.price)(price, held.count()) / divisor,
    };
    relics.into_iter().take(trade.offers).map(offer).collect()
}
