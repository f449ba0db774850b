//! Between two floors: what the last one paid, three relics, and two ways down.

use super::{Haul, Relic, Relics, Reward, Stream, Way, shuffled};

const OFFERS: usize = 3;
/// Relics that feats unlock are offered from this floor's Landing on. Above it, a shared run offers
/// just what it did to the player who shared it.
const FIRST_RARE: u32 = 3;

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
    let is_common = |relic| floor >= FIRST_RARE || Relics::STARTING.has(relic);
    let mut relics = shuffled(Relic::ALL.to_vec(), &mut Stream::Offers.on_floor(seed, floor));
    relics.retain(|&relic| pool.has(relic) && !held.has(relic) && is_common(relic));
    // Every other Landing offers a partner to something that is held, so that pairs do come about.
    let partner = relics.iter().position(|relic| held.has(relic.partner()));
    if let Some(partner) = partner.filter(|_| floor.is_multiple_of(2)) {
        relics[..=partner].rotate_right(1);
    }
    // Relics multiply the ore, so prices must rise faster than their number.
    let divisor = if haul.reward == Some(Reward::HalfPrice) { 2 } else { 1 };
    let price =
        |relic: Relic| (relic.price() * (2 + held.count()) / 2 + held.count().pow(2)) / divisor;
    relics.into_iter().take(OFFERS).map(|relic| Offer { relic, price: price(relic) }).collect()
}
