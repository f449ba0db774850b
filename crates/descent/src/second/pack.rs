//! All that the miner carries from floor to floor.

use super::figures::{MOST_LIVES, MOST_TOOLS};
use super::{Burden, Family, Lantern, Miner, Payment, Relic, Relics, Terms, Tool, Unit};
use crate::Lives;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    pub miner: Miner,
    pub lives: Lives,
    pub lantern: Lantern,
    pub ore: u32,
    /// Spent or not.
    pub ore_found: u32,
    pub relics: Relics,
    pub tools: Vec<Tool>,
    /// What the charm and the safety lamp would take for the next mine.
    pub charm_price: u32,
    pub lamp_price: u32,
    /// Toward the apron's next spare life.
    pub flags_counted: u32,
}

/// What can take a mine in place of a life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shield {
    Prop,
    Helmet,
    SafetyLamp,
    Charm,
}

impl Pack {
    pub(super) fn new(Terms { miner, tier, .. }: Terms) -> Self {
        let holds_none = miner == Miner::Lamplighter || tier.has(Burden::NoLives);
        let most = if holds_none { 0 } else { MOST_LIVES };
        Self {
            miner,
            lives: Lives { spare: 0, most },
            lantern: Lantern::with_spare(miner.spare_oil()),
            ore: 0,
            ore_found: 0,
            relics: miner.relics().iter().copied().collect(),
            tools: miner.tools().to_vec(),
            charm_price: Relic::Charm.figure(),
            lamp_price: Relic::SafetyLamp.figure(),
            flags_counted: 0,
        }
    }

    pub fn has_room_for_tool(&self) -> bool {
        self.tools.len() < MOST_TOOLS
    }

    pub(super) fn add_relic(&mut self, relic: Relic) {
        self.relics = self.relics.with(relic);
        if self.relics.count_in(relic.family()) == Family::STEPS[1] {
            self.lives.earn();
        }
    }

    /// Returns the amount that it had room for or, of a fine, could pay.
    pub(super) fn receive(&mut self, Payment { unit, amount, .. }: Payment) -> i32 {
        match unit {
            Unit::Ore => {
                let amount = amount.max(-(self.ore as i32));
                self.ore = self.ore.saturating_add_signed(amount);
                self.ore_found = self.ore_found.saturating_add_signed(amount);
                amount
            }
            Unit::Oil => {
                self.lantern.spare = self.lantern.spare.saturating_add_signed(amount);
                amount
            }
            Unit::Life => (0..amount).filter(|_| self.lives.earn()).count() as i32,
            Unit::Dynamite if self.has_room_for_tool() => {
                self.tools.push(Tool::Dynamite);
                1
            }
            Unit::Dynamite => 0,
        }
    }

    /// Pays for a mine that no spare life is left for, if a relic lets it.
    pub(super) fn pay_for_mine(&mut self) -> Option<Shield> {
        if self.relics.has(Relic::SafetyLamp) && self.lantern.spare >= self.lamp_price {
            self.lantern.spare -= self.lamp_price;
            self.lamp_price *= 2;
            return Some(Shield::SafetyLamp);
        }
        if self.relics.has(Relic::Charm) && self.ore >= self.charm_price {
            self.ore -= self.charm_price;
            self.charm_price *= 2;
            return Some(Shield::Charm);
        }
        None
    }
}
