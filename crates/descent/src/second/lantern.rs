//! The oil, which lasts the run.

use super::figures::{LAST_OIL, LOW_OIL, REFILL};
use crate::ground::Light;

/// The way to the stairs may well lead through so many glints, and one more for every few digs.
const GLINTS_ON_WAY: u32 = 3;
const DIGS_PER_GLINT: u32 = 6;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Dig {
    OnWay,
    Astray,
    Glint,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lantern {
    /// What is left of the oil that this floor brought for the way to its stairs.
    pub for_way: u32,
    pub spare: u32,
    /// What this floor brought. It is 0 once the stairs are found.
    whole_way: u32,
    /// On this floor, with no oil to spare.
    digs: u32,
    glints: u32,
    /// The player has dug for ore with the oil that was meant for the way.
    has_gambled: bool,
}

impl Lantern {
    pub(super) fn with_spare(spare: u32) -> Self {
        Self { spare, ..Self::default() }
    }

    pub fn oil(self) -> u32 {
        self.for_way + self.spare
    }

    pub fn light(self) -> Light {
        match self.oil() {
            0 => Light::Out,
            1..=LAST_OIL => Light::Guttering,
            _ if self.spare <= LOW_OIL => Light::Low,
            _ => Light::Bright,
        }
    }

    /// Whether the oil falls no further for now. No measure of a way fits everyone who follows the
    /// compass, so a player who spends only spare oil on ore is never left with less than this.
    pub fn is_held(self) -> bool {
        self.whole_way > 0 && !self.has_gambled && (1..=LAST_OIL + 1).contains(&self.oil())
    }

    pub(super) fn arrive(&mut self, for_way: u32) {
        *self = Self { for_way, whole_way: for_way, ..Self::with_spare(self.spare) };
    }

    /// Either kind of oil makes up for the other.
    pub(super) fn burn(&mut self, dig: Dig) {
        if self.spare == 0 || self.is_held() {
            self.digs += 1;
            self.glints += u32::from(dig == Dig::Glint);
            self.has_gambled |= self.glints > GLINTS_ON_WAY + self.digs / DIGS_PER_GLINT;
        }
        if self.is_held() {
            return;
        }
        if self.for_way > 0 && (dig == Dig::OnWay || self.spare == 0) {
            self.for_way -= 1;
        } else {
            self.spare = self.spare.saturating_sub(1);
        }
    }

    pub(super) fn find_stairs(&mut self) {
        *self = Self::with_spare(self.oil());
    }

    /// For a life.
    pub(super) fn refill(&mut self) {
        self.for_way = self.whole_way;
        self.spare = if self.whole_way == 0 { REFILL } else { 0 };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(steps: u32, glints: u32) -> Lantern {
        let mut lantern = Lantern::with_spare(10);
        lantern.arrive(20);
        (0..steps).for_each(|_| lantern.burn(Dig::OnWay));
        (0..glints).for_each(|_| lantern.burn(Dig::Glint));
        lantern
    }

    #[test]
    fn the_way_and_the_spare_oil_burn_apart_and_join_at_the_stairs() {
        let mut lantern = after(5, 3);
        assert_eq!((lantern.for_way, lantern.spare), (15, 7));
        lantern.find_stairs();
        assert_eq!((lantern.for_way, lantern.spare), (0, 22));
    }

    #[test]
    fn only_a_player_who_digs_ore_runs_dry_before_the_stairs() {
        assert_eq!((after(500, 20).oil(), after(500, 20).light()), (LAST_OIL + 1, Light::Low));
        assert_eq!(after(5, 25).light(), Light::Out);
    }
}
