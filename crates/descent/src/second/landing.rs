//! Between two floors: what the last one paid, and what is on offer.

use mineshaft_rules::Rng;

use super::figures::{LIFE_PRICE, RELIC_PRICE, REST_PRICE, RESTOCK_PRICE, TOOL_PRICE};
use super::{Burden, Kind, Pack, Payment, Plan, Relic, Stream, Terms, Tool};
use crate::ground::shuffled;

const PRIZES: usize = 3;
const RELICS_IN_STOCK: usize = 3;
const TOOLS_ON_OFFER: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Landing {
    pub payments: Vec<Payment>,
    /// A prize, or what a camp has. One may be taken, and it is empty after that.
    pub choices: Vec<Offer>,
    /// A trader's. What is bought leaves a gap, so that nothing moves under a finger.
    pub stock: Vec<Option<Offer>>,
    seed: u64,
    restocks: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub goods: Goods,
    pub price: Price,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goods {
    Relic(Relic),
    Tool(Tool),
    Life,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Price {
    Free,
    Ore(u32),
    Oil(u32),
}

/// Why an offer cannot be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    NoRoom,
    TooDear,
}

impl Landing {
    pub(super) fn below(
        plan: &Plan,
        is_cleared: bool,
        payments: Vec<Payment>,
        terms: Terms,
        pack: &Pack,
    ) -> Self {
        let rng = &mut Stream::Offers.of(plan.seed, 0);
        let free = |goods| Offer { goods, price: Price::Free };
        let has_prize = match plan.place.kind {
            Kind::Vault(_) => is_cleared || pack.relics.has(Relic::Key),
            Kind::Guardian(_) => true,
            _ => plan.place.floor == 1,
        };
        let mut choices = Vec::new();
        if has_prize {
            choices.extend(relics(terms, pack, rng).take(PRIZES).map(free));
        }
        if plan.place.kind == Kind::Camp {
            let price = Price::Oil(REST_PRICE + terms.tier.figure(Burden::ColdCamps));
            choices.extend(tools(rng).map(free));
            choices.extend((pack.lives.most > 0).then_some(Offer { goods: Goods::Life, price }));
        }
        let has_trader = plan.place.kind == Kind::Trader;
        let mut stock = if has_trader { stock(terms, pack, rng) } else { Vec::new() };
        if has_trader && pack.lives.most > 0 {
            stock.push(Some(priced(Goods::Life, terms)));
        }
        Self { payments, choices, stock, seed: plan.seed, restocks: 0 }
    }

    pub(super) fn choose(&mut self, index: usize, pack: &mut Pack) -> Option<Goods> {
        let goods = self.choices.get(index)?.take(pack)?;
        self.choices.clear();
        Some(goods)
    }

    pub(super) fn buy(&mut self, index: usize, pack: &mut Pack) -> Option<Goods> {
        let goods = (*self.stock.get(index)?)?.take(pack)?;
        self.stock[index] = None;
        Some(goods)
    }

    /// The trader has only one life to sell, however often the rest is dealt again.
    pub(super) fn restock(&mut self, terms: Terms, pack: &mut Pack) -> Option<()> {
        if self.stock.is_empty() || pack.ore < RESTOCK_PRICE {
            return None;
        }
        pack.ore -= RESTOCK_PRICE;
        self.restocks += 1;
        let fresh = stock(terms, pack, &mut Stream::Offers.of(self.seed, self.restocks));
        self.stock.splice(..fresh.len(), fresh);
        Some(())
    }
}

impl Offer {
    pub fn obstacle(self, pack: &Pack) -> Option<Obstacle> {
        match (self.goods, self.price) {
            (Goods::Tool(_), _) if !pack.has_room_for_tool() => Some(Obstacle::NoRoom),
            (Goods::Life, _) if !pack.lives.has_room() => Some(Obstacle::NoRoom),
            (_, Price::Ore(ore)) if ore > pack.ore => Some(Obstacle::TooDear),
            (_, Price::Oil(oil)) if oil > pack.lantern.spare => Some(Obstacle::TooDear),
            _ => None,
        }
    }

    fn take(self, pack: &mut Pack) -> Option<Goods> {
        if self.obstacle(pack).is_some() {
            return None;
        }
        match self.price {
            Price::Free => {}
            Price::Ore(ore) => pack.ore -= ore,
            Price::Oil(oil) => pack.lantern.spare -= oil,
        }
        match self.goods {
            Goods::Relic(relic) => pack.add_relic(relic),
            Goods::Tool(tool) => pack.tools.push(tool),
            Goods::Life => _ = pack.lives.earn(),
        }
        Some(self.goods)
    }
}

fn stock(terms: Terms, pack: &Pack, rng: &mut Rng) -> Vec<Option<Offer>> {
    let mut goods = Vec::from_iter(relics(terms, pack, rng).take(RELICS_IN_STOCK).map(Some));
    goods.resize(RELICS_IN_STOCK, None);
    goods.extend(tools(rng).map(Some));
    goods.into_iter().map(|goods| Some(priced(goods?, terms))).collect()
}

fn priced(goods: Goods, terms: Terms) -> Offer {
    let ore = match goods {
        Goods::Relic(_) => RELIC_PRICE,
        Goods::Tool(_) => TOOL_PRICE,
        Goods::Life => LIFE_PRICE,
    };
    Offer { goods, price: Price::Ore(ore + terms.tier.figure(Burden::HighPrices)) }
}

/// Those that may be offered. The first is of the family that the player has most of, so that
/// families do come about.
fn relics(terms: Terms, pack: &Pack, rng: &mut Rng) -> impl Iterator<Item = Goods> + use<> {
    let gives_life = |relic| matches!(relic, Relic::Apron | Relic::Broom);
    let is_of_use =
        |&relic: &Relic| !pack.relics.has(relic) && (pack.lives.most > 0 || !gives_life(relic));
    let mut relics = shuffled(terms.pool.iter().filter(is_of_use).collect(), rng);
    if let Some(kin) = (0..relics.len()).max_by_key(|&at| pack.relics.count_in(relics[at].family()))
    {
        relics.swap(0, kin);
    }
    relics.into_iter().map(Goods::Relic)
}

fn tools(rng: &mut Rng) -> impl Iterator<Item = Goods> + use<> {
    shuffled(Tool::ALL.to_vec(), rng).into_iter().take(TOOLS_ON_OFFER).map(Goods::Tool)
}
