//! What a simulated player buys, and which way they take.

use mineshaft_descent::second::figures::{RELIC_PRICE, REST_PRICE};
use mineshaft_descent::second::{Burden, Goods, Kind, Offer, Place, Relic, choose};
use mineshaft_descent::{buy, take_way};

use super::Player;

const LANDING_SECONDS: f64 = 12.0;
/// About what it takes to clear a vault, beyond the way to its stairs.
const VAULT_OIL: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Buying {
    AtRandom,
    /// A relic of the family that the player has most of, whenever one is on offer.
    WithinFamily,
}

impl Player<'_> {
    pub fn leave_landing(&mut self) {
        self.make_choice();
        while self.buy_something() {}
        let ways = self.run().ways_down();
        let way = ways.into_iter().max_by_key(|&way| self.appeal(way)).expect("there is a way");
        self.seconds += LANDING_SECONDS;
        self.act(take_way(way.lane));
    }

    /// The spare oil that a rest on the next floor would take, if the player wants one.
    pub(super) fn oil_for_rest(&self) -> u32 {
        let has_camp = self.run().ways_down().iter().any(|way| way.kind == Kind::Camp);
        let is_near = has_camp || self.run().place().kind == Kind::Camp;
        let is_wanted = is_near && !self.style.is_greedy && self.pack().lives.has_room();
        if is_wanted { self.rest_price() } else { 0 }
    }

    fn rest_price(&self) -> u32 {
        let is_cold = self.run().terms().tier.has(Burden::ColdCamps);
        REST_PRICE + u32::from(is_cold) * Burden::ColdCamps.figure()
    }

    fn make_choice(&mut self) {
        let choices = self.run().landing().expect("it is here").choices.clone();
        let open = self.within_means(choices.into_iter().map(Some));
        let choice = find(&open, |goods| goods == Goods::Life)
            .or_else(|| self.pick_relic(&open))
            .or(find(&open, |_| true));
        choice.map(|choice| self.act(choose(choice)));
    }

    /// A life comes first for a player who has none to spare, and else after the relics.
    fn buy_something(&mut self) -> bool {
        let stock = self.run().landing().expect("it is here").stock.clone();
        let open = self.within_means(stock.into_iter());
        let life = find(&open, |goods| goods == Goods::Life);
        let urgent = if self.pack().lives.spare == 0 { life } else { None };
        let offer = urgent.or_else(|| self.pick_relic(&open)).or(life).or(find(&open, |_| true));
        offer.map(|offer| self.act(buy(offer))).is_some()
    }

    fn within_means(&self, offers: impl Iterator<Item = Option<Offer>>) -> Vec<(usize, Goods)> {
        let offers = offers.enumerate().filter_map(|(index, offer)| Some((index, offer?)));
        let open = offers.filter(|(_, offer)| offer.obstacle(self.pack()).is_none());
        open.map(|(index, offer)| (index, offer.goods)).collect()
    }

    fn pick_relic(&mut self, offers: &[(usize, Goods)]) -> Option<usize> {
        let held = self.pack().relics;
        let buying = self.style.buying;
        let kin = |relic: Relic| {
            if buying == Buying::AtRandom { 0 } else { held.count_in(relic.family()) }
        };
        let relics = offers.iter().filter_map(|&(index, goods)| match goods {
            Goods::Relic(relic) => Some((index, kin(relic))),
            _ => None,
        });
        let most = relics.clone().map(|(_, kin)| kin).max()?;
        self.rng.choose(relics.filter(|&(_, kin)| kin == most)).map(|(index, _)| index)
    }

    fn appeal(&self, way: Place) -> u32 {
        let pack = self.pack();
        let spare = pack.lantern.spare;
        match way.kind {
            Kind::Trader if pack.ore >= 2 * RELIC_PRICE => 7,
            Kind::Rich if self.style.is_greedy => 6,
            Kind::Camp if pack.lives.has_room() && spare >= self.rest_price() => 8,
            Kind::Trader if pack.ore >= RELIC_PRICE => 5,
            Kind::Vault(_) if spare >= VAULT_OIL || pack.relics.has(Relic::Key) => 4,
            Kind::Quiet => 3,
            Kind::Rich => 0,
            _ => 1,
        }
    }
}

fn find(offers: &[(usize, Goods)], is_wanted: impl Fn(Goods) -> bool) -> Option<usize> {
    offers.iter().find(|&&(_, goods)| is_wanted(goods)).map(|&(index, _)| index)
}
