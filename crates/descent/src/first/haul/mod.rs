//! One floor's oil and ore.

#[cfg(test)]
mod tests;

use mineshaft_engine::act::Event;
use mineshaft_engine::score::Earnings;
use mineshaft_rules::{Cell, Game, Status, Tile};

use super::{Plan, Relic, Relics, Reward, figures, veins};
use crate::RunEvent;
use crate::ground::Scenery;
use crate::ground::{BARE, GLINT, Light};

/// What a floor paid, once it has been left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Haul {
    pub dug: u32,
    /// The glints that were flagged rightly, and what they paid.
    pub mines: u32,
    pub from_mines: u32,
    /// What wrong flags on glints took back.
    pub fine: u32,
    pub from_relics: u32,
    pub for_clearing: u32,
    pub whole_veins: u32,
    pub oil_left: u32,
    /// The way's reward, if it is paid at the stairs and the lantern was lit.
    pub reward: Option<Reward>,
    pub is_lit: bool,
    pub has_flags: bool,
    /// Every safe cell was dug with the lantern lit.
    pub is_cleared: bool,
}

/// A floor in play.
#[derive(Clone, Debug)]
pub(super) struct Digging {
    pub scenery: Scenery,
    pub oil: u32,
    pub full_oil: u32,
    /// The ore that has been dug so far.
    pub dug: u32,
    relics: Relics,
    reward: Reward,
    /// Digs in the dark that still pay.
    embers: u32,
    /// The cells that were open before the player dug.
    walls: u32,
    /// Once nothing more pays, the game as it stood then.
    frozen: Option<Game>,
}

impl Haul {
    /// Fines never take more than the floor gave.
    pub fn total(self) -> u32 {
        (self.dug + self.from_mines + self.from_relics + self.for_clearing)
            .saturating_sub(self.fine)
    }
}

impl Digging {
    /// It has no oil until it is dealt.
    pub fn new(plan: &Plan, relics: Relics) -> Self {
        let mut scenery = Scenery::new(plan.way.layer, plan.spec.grid(), &plan.walls);
        veins::lay(plan, relics).into_iter().for_each(|vein| scenery.add_vein(vein));
        scenery.gems.extend(veins::gem(plan));
        let embers = relics.figure(Relic::Ember);
        let walls = plan.walls.len() as u32;
        let reward = plan.way.reward;
        Self { scenery, oil: 0, full_oil: 0, dug: 0, relics, reward, embers, walls, frozen: None }
    }

    /// Pays for the glints among cells that have opened.
    pub fn collect(&mut self, cells: &[Cell], game: &Game, has_stairs: bool) -> Vec<Event> {
        let glints = cells.iter().filter(|&&cell| {
            self.frozen.is_none() && self.scenery.has(cell, GLINT) && !game.layout().is_mine(cell)
        });
        let glints: Vec<Cell> = glints.copied().collect();
        let pay = |cell| {
            let is_heavy = self.relics.has(Relic::Scales)
                && game
                    .layout()
                    .clue(cell)
                    .is_some_and(|number| u32::from(number) >= Relic::Scales.figure());
            let is_staked = self.relics.has(Relic::Dice) && has_stairs;
            let factor = if is_heavy { 3 } else { 1 } * if is_staked { 2 } else { 1 };
            let ore = figures::DUG_ORE * factor + self.bonus(cell);
            self.dug += ore;
            if !self.is_dark() {
                self.oil += self.figure(Relic::Shale);
            }
            RunEvent::Ore { cell, ore }.into()
        };
        glints.into_iter().map(pay).collect()
    }

    /// A dig or a chord at `from` has opened `cells`. It burns oil for those that it dug itself, and
    /// none for what they flooded.
    pub fn burn(&mut self, from: Cell, cells: &[Cell], game: &Game) -> Option<Event> {
        let is_chord = cells.first() != Some(&from);
        let is_dug = |&&cell: &&Cell| game.grid().neighbours(from).any(|near| near == cell);
        let dug = if is_chord { cells.iter().take(8).filter(is_dug).count() } else { 1 };
        let cost = if self.relics.has(Relic::Shovel) { 1 } else { dug as u32 };
        let was_dark = self.is_dark();
        if was_dark {
            self.embers = self.embers.saturating_sub(cost);
        } else {
            let is_blank = cells[..dug].iter().any(|&cell| game.layout().clue(cell) == Some(0));
            self.oil += u32::from(is_blank) * self.figure(Relic::Tinderbox);
            self.oil = self.oil.saturating_sub(cost);
            self.scenery.light = if self.oil == 0 { Light::Out } else { Light::Bright };
        }
        let stops_paying = self.is_dark() && self.embers == 0 && self.frozen.is_none();
        if stops_paying {
            self.frozen = Some(game.clone());
            for &cell in
                self.scenery.veins.concat().iter().filter(|&&cell| game.tile(cell) != Tile::Flag)
            {
                self.scenery.set(cell, GLINT, false);
            }
        }
        (stops_paying || was_dark != self.is_dark()).then(|| RunEvent::RanDry.into())
    }

    /// What the way's reward adds to a glint. No relic multiplies it.
    fn bonus(&self, cell: Cell) -> u32 {
        u32::from(self.reward == Reward::RichOre)
            + u32::from(self.scenery.gems.contains(&cell)) * figures::GEM_ORE
    }

    /// It is 0 unless the relic is held.
    fn figure(&self, relic: Relic) -> u32 {
        self.relics.figure(relic)
    }

    pub fn is_dark(&self) -> bool {
        self.scenery.light == Light::Out
    }

    pub fn embers(&self) -> u32 {
        self.embers
    }

    /// The floor's part of the score. Its flags count only at its end.
    pub fn earnings(&self, game: &Game, is_over: bool) -> Earnings {
        Earnings::beyond_walls(self.frozen.as_ref().unwrap_or(game), self.walls, is_over)
    }

    /// For a player who leaves with this much ore from earlier floors.
    pub fn settle(&self, game: &Game, saved: u32) -> Haul {
        let relics = self.relics;
        let paying = self.frozen.as_ref().unwrap_or(game);
        // A cleared floor shows every mine as flagged.
        let is_flagged = |cell| {
            let is_cleared = paying.status() == Status::Won && paying.tile(cell).can_open();
            let is_bare = self.scenery.has(cell, BARE);
            is_cleared
                || is_bare
                || paying.tile(cell) == Tile::Flag && game.tile(cell) == Tile::Flag
        };
        let flags_among = |cells: &mut dyn Iterator<Item = Cell>| -> (Vec<Cell>, Vec<Cell>) {
            cells.filter(|&cell| is_flagged(cell)).partition(|&cell| game.layout().is_mine(cell))
        };
        let (mines, wrong) = flags_among(&mut self.scenery.veins.iter().flatten().copied());
        let is_won = |&cell: &Cell| {
            if game.layout().is_mine(cell) {
                is_flagged(cell)
            } else {
                paying.tile(cell).is_opened()
            }
        };
        let whole_veins =
            self.scenery.veins.iter().filter(|vein| vein.iter().all(is_won)).count() as u32;
        let (right_flags, wrong_flags) =
            flags_among(&mut game.grid().cells().filter(|&cell| !self.scenery.has(cell, BARE)));
        let is_lit = !self.is_dark();
        let has_flags = game.flags() > 0;

        let each = |relic: Relic, count: u32| count.checked_div(self.figure(relic)).unwrap_or(0);
        let from_relics = whole_veins * self.figure(Relic::Hammer)
            + each(Relic::Press, self.oil)
            + each(Relic::Strongbox, saved).min(figures::MOST_INTEREST)
            + each(Relic::Pennant, right_flags.len().saturating_sub(wrong_flags.len()) as u32)
            + self.dug * u32::from(relics.has(Relic::Gloves) && !has_flags);
        let mine_ore = figures::MINE_ORE * if relics.has(Relic::Tongs) { 2 } else { 1 };
        let worth = |cells: &[Cell]| cells.iter().map(|&cell| mine_ore + self.bonus(cell)).sum();
        let is_cleared = is_lit && game.status() == Status::Won;
        Haul {
            dug: self.dug,
            mines: mines.len() as u32,
            from_mines: worth(&mines),
            // As large as the pay, or flagging every glint unseen would be worth it.
            fine: worth(&wrong),
            from_relics,
            for_clearing: u32::from(is_cleared) * figures::CLEARING_ORE,
            whole_veins,
            oil_left: self.oil,
            reward: (self.reward.is_paid_at_stairs() && is_lit).then_some(self.reward),
            is_lit,
            has_flags,
            is_cleared,
        }
    }
}
