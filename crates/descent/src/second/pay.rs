//! Every payment and fine. Each has one source, whose text states it, and none multiplies another.

use super::figures::{CLEARING_ORE, FLAG_ORE, GLINT_ORE, QUIET_OIL, RICH_ORE};
use super::{Family, Kind, Miner, Pack, Place, Relic};
use crate::ground::Light;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Payment {
    pub source: Source,
    pub unit: Unit,
    /// A fine is negative.
    pub amount: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Glints,
    FlaggedMines,
    /// Glinting mines that had no flag when the last safe cell opened.
    MinesLeft,
    WrongFlags,
    Clearing,
    RichFloor,
    QuietFloor,
    Relic(Relic),
    Family(Family),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Ore,
    Oil,
    Life,
    Dynamite,
}

/// A safe cell that has just opened.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Opened {
    /// As it shows. Rubble has none.
    pub number: Option<u8>,
    pub is_glint: bool,
    pub is_gem: bool,
    /// It did not open by itself.
    pub is_dug: bool,
    /// The cell that was dug before it was a glint.
    pub follows_glint: bool,
    pub had_stairs: bool,
}

/// A floor as it was left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub right_flags: u32,
    pub wrong_flags: u32,
    /// Those of them that stand on glints.
    pub right_glints: u32,
    pub wrong_glints: u32,
    pub mines_left: u32,
    pub has_flagged_gem: bool,
    pub whole_veins: u32,
    pub digs_after_stairs: u32,
    pub oil_left: u32,
    pub is_cleared: bool,
}

#[derive(Default)]
struct Payments(Vec<Payment>);

impl Payments {
    fn add(&mut self, source: Source, unit: Unit, amount: u32) {
        if amount > 0 {
            self.0.push(Payment { source, unit, amount: amount as i32 });
        }
    }
}

pub(super) fn for_opening(cell: Opened, kind: Kind, pack: &Pack) -> Vec<Payment> {
    let relics = pack.relics;
    let mut payments = Payments::default();
    if cell.is_glint {
        let own = if pack.miner == Miner::Sapper { 0 } else { GLINT_ORE };
        payments.add(Source::Glints, Unit::Ore, own);
        payments.add(Source::RichFloor, Unit::Ore, u32::from(kind == Kind::Rich) * RICH_ORE);
    }
    let is_dug_glint = cell.is_glint && cell.is_dug;
    let bonus = u32::from(is_dug_glint) * relics.bonus(Family::Ore);
    payments.add(Source::Family(Family::Ore), Unit::Ore, bonus);
    let conditions = [
        (Relic::Magnet, Unit::Ore, cell.is_gem),
        (Relic::Scales, Unit::Ore, is_dug_glint && cell.number >= Some(Relic::HEAVY_GLINT)),
        (Relic::Dice, Unit::Ore, is_dug_glint && !cell.had_stairs),
        (Relic::Cart, Unit::Ore, is_dug_glint && cell.follows_glint),
        (Relic::Ember, Unit::Ore, is_dug_glint && pack.lantern.light() != Light::Bright),
        (Relic::Shale, Unit::Oil, is_dug_glint),
        (Relic::Sieve, Unit::Ore, cell.is_dug && cell.number >= Some(Relic::HIGH_NUMBER)),
        (Relic::Tinderbox, Unit::Oil, cell.is_dug && cell.number == Some(0)),
    ];
    for (relic, unit, is_met) in conditions {
        payments.add(Source::Relic(relic), unit, u32::from(is_met) * relics.figure(relic));
    }
    payments.0
}

/// The fine comes last, so that the floor's own ore can pay it.
pub(super) fn at_stairs(tally: Tally, place: Place, pack: &Pack) -> Vec<Payment> {
    let relics = pack.relics;
    let mut payments = Payments::default();
    // A vault has its prize, and the first floor may be of any size.
    let is_cleared = tally.is_cleared && place.floor > 1 && !matches!(place.kind, Kind::Vault(_));
    let rich = u32::from(place.kind == Kind::Rich) * RICH_ORE;
    let flags = tally.counted_flags();
    let glint_flags = tally.right_glints.saturating_sub(tally.wrong_flags);
    payments.add(Source::FlaggedMines, Unit::Ore, tally.right_glints * FLAG_ORE);
    payments.add(Source::MinesLeft, Unit::Ore, tally.mines_left * FLAG_ORE);
    payments.add(Source::RichFloor, Unit::Ore, (tally.right_glints + tally.mines_left) * rich);
    payments.add(Source::Clearing, Unit::Ore, u32::from(is_cleared) * CLEARING_ORE);
    payments.add(Source::QuietFloor, Unit::Oil, u32::from(place.kind == Kind::Quiet) * QUIET_OIL);

    let each = |relic: Relic, count: u32| count / relic.figure();
    let times = |relic: Relic, count: u32| count * relic.figure();
    let by_relics = [
        (Relic::Hammer, Unit::Ore, times(Relic::Hammer, tally.whole_veins)),
        (Relic::Magnet, Unit::Ore, times(Relic::Magnet, tally.has_flagged_gem.into())),
        (Relic::Press, Unit::Ore, each(Relic::Press, tally.oil_left).min(Relic::MOST_PRESSED)),
        (Relic::Tongs, Unit::Ore, times(Relic::Tongs, glint_flags)),
        (Relic::Pennant, Unit::Ore, each(Relic::Pennant, flags)),
        (Relic::Pliers, Unit::Oil, times(Relic::Pliers, glint_flags)),
        (Relic::Horn, Unit::Dynamite, each(Relic::Horn, flags).min(1)),
        (Relic::Apron, Unit::Life, each(Relic::Apron, pack.flags_counted + flags)),
        (Relic::Rope, Unit::Ore, times(Relic::Rope, (tally.digs_after_stairs == 0).into())),
        (Relic::Broom, Unit::Life, is_cleared.into()),
    ];
    for (relic, unit, amount) in by_relics.into_iter().filter(|&(relic, ..)| relics.has(relic)) {
        payments.add(Source::Relic(relic), unit, amount);
    }
    let by_families = [
        (Family::Flame, Unit::Oil, 1),
        (Family::Flags, Unit::Ore, glint_flags),
        (Family::Depths, Unit::Ore, 1),
    ];
    for (family, unit, count) in by_families {
        payments.add(Source::Family(family), unit, count * relics.bonus(family));
    }
    let amount = -((tally.wrong_glints * FLAG_ORE) as i32);
    payments.0.extend((amount < 0).then_some(Payment {
        source: Source::WrongFlags,
        unit: Unit::Ore,
        amount,
    }));
    payments.0
}

impl Tally {
    /// For relics, each wrong flag cancels a right one. Else flagging unseen would pay.
    pub(super) fn counted_flags(self) -> u32 {
        self.right_flags.saturating_sub(self.wrong_flags)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::second::{Map, Relics, Terms};

    fn pack(relics: &[Relic]) -> Pack {
        Pack { relics: relics.iter().copied().collect::<Relics>(), ..Pack::new(Terms::of_daily(0)) }
    }

    fn listed(payments: Vec<Payment>) -> Vec<(Source, i32)> {
        payments.into_iter().map(|payment| (payment.source, payment.amount)).collect()
    }

    fn on(kind: Kind, tally: Tally, relics: &[Relic]) -> Vec<(Source, i32)> {
        let place = Place { kind, ..Map::of(0, 0).rows[1][0] };
        listed(at_stairs(tally, place, &pack(relics)))
    }

    #[test]
    fn a_wrong_flag_costs_the_same_on_any_floor_with_any_relics() {
        let tally = Tally { wrong_flags: 1, wrong_glints: 1, ..Tally::default() };
        let relics = [Relic::Tongs, Relic::Pliers, Relic::Pennant];
        assert_eq!(on(Kind::Rich, tally, &relics), [(Source::WrongFlags, -2)]);
    }

    #[test]
    fn only_flagged_mines_are_paid_as_such() {
        let tally = Tally {
            right_flags: 1,
            right_glints: 1,
            mines_left: 3,
            is_cleared: true,
            ..Tally::default()
        };
        assert_eq!(
            on(Kind::Camp, tally, &[Relic::Tongs]),
            [
                (Source::FlaggedMines, 2),
                (Source::MinesLeft, 6),
                (Source::Clearing, 10),
                (Source::Relic(Relic::Tongs), 2)
            ]
        );
    }

    #[test]
    fn relics_add_to_a_glint_that_is_dug_and_not_to_one_that_opens_by_itself() {
        let pack = pack(&[Relic::Scales, Relic::Cart]);
        let dug = Opened {
            number: Some(3),
            is_glint: true,
            is_dug: true,
            follows_glint: true,
            ..Opened::default()
        };
        assert_eq!(
            listed(for_opening(dug, Kind::Camp, &pack)),
            [
                (Source::Glints, 1),
                (Source::Family(Family::Ore), 1),
                (Source::Relic(Relic::Scales), 3),
                (Source::Relic(Relic::Cart), 2)
            ]
        );
        let flooded = Opened { is_dug: false, ..dug };
        assert_eq!(listed(for_opening(flooded, Kind::Camp, &pack)), [(Source::Glints, 1)]);
    }
}
