//! The map of an act: its first floor, two rows of three, and its guardian.

use mineshaft_rules::Rng;

use super::figures::{ACTS, FLOORS_PER_ACT};
use super::{PuzzleRule, Stream};
use crate::ground::{Layer, Stratum, shuffled};

const LANES: usize = 3;
const MIDDLE: usize = 1;
const ENTRANCES: [Stratum; 4] =
    [Stratum::Cave, Stratum::Crystal, Stratum::Rockfall, Stratum::Fossils];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    /// A row for each floor. No row has one kind twice.
    pub rows: [Vec<Place>; FLOORS_PER_ACT as usize],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub floor: u32,
    /// From 0 at the left.
    pub lane: usize,
    pub kind: Kind,
    pub layer: Layer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Entrance,
    Quiet,
    Rich,
    Trader,
    Camp,
    /// It has the rule of its act's guardian.
    Vault(PuzzleRule),
    Guardian(PuzzleRule),
}

impl Map {
    /// Acts are counted from 0, and go on below the bottom.
    pub fn of(seed: u64, act: u32) -> Self {
        let rng = &mut Stream::Map.of(seed, act);
        let rule = PuzzleRule::ALL[(2 * (act % ACTS) + rng.below(2)) as usize];
        let first = act * FLOORS_PER_ACT + 1;
        let alone = |floor, kind, stratum| {
            vec![Place { floor, lane: MIDDLE, kind, layer: Layer::of(stratum) }]
        };
        let entrance = if act == 0 { Stratum::Topsoil } else { ENTRANCES[rng.below(4) as usize] };
        let [upper, lower] = kinds(rule, rng);
        let mut strata = Stratum::WITH_RULES.to_vec();
        strata.retain(|stratum| !stratum.counts_far());
        let strata = shuffled(strata, rng);
        let mut row = |floor, kinds: Vec<Kind>, strata: &[Stratum]| {
            let place = |(lane, kind)| Place {
                floor,
                lane,
                kind,
                layer: layer(kind, strata[lane], act, rng),
            };
            Vec::from_iter(kinds.into_iter().enumerate().map(place))
        };
        Self {
            rows: [
                alone(first, Kind::Entrance, entrance),
                row(first + 1, upper, &strata[..LANES]),
                row(first + 2, lower, &strata[LANES..]),
                alone(first + 3, Kind::Guardian(rule), Stratum::Lair),
            ],
        }
    }

    pub fn act(&self) -> u32 {
        self.entrance().act()
    }

    pub fn entrance(&self) -> Place {
        self.rows[0][0]
    }

    pub fn guardian(&self) -> Place {
        self.rows[self.rows.len() - 1][0]
    }

    /// The places of this act to which a tunnel leads from one of its places.
    pub fn below(&self, place: Place) -> impl Iterator<Item = Place> {
        let row = self.rows.get(place.row() + 1).into_iter().flatten().copied();
        row.filter(move |below| below.lane.abs_diff(place.lane) <= 1)
    }

    pub(super) fn place(seed: u64, floor: u32, lane: usize) -> Option<Place> {
        let map = Self::of(seed, floor.checked_sub(1)? / FLOORS_PER_ACT);
        map.rows.concat().into_iter().find(|place| (place.floor, place.lane) == (floor, lane))
    }
}

impl Place {
    pub fn act(self) -> u32 {
        (self.floor - 1) / FLOORS_PER_ACT
    }

    /// Of its act's map.
    pub fn row(self) -> usize {
        ((self.floor - 1) % FLOORS_PER_ACT) as usize
    }
}

impl Kind {
    pub fn rule(self) -> Option<PuzzleRule> {
        match self {
            Kind::Vault(rule) | Kind::Guardian(rule) => Some(rule),
            _ => None,
        }
    }
}

/// Every kind is in each act, and a trader always waits just above the guardian.
fn kinds(rule: PuzzleRule, rng: &mut Rng) -> [Vec<Kind>; 2] {
    let mut lower = shuffled(vec![Kind::Quiet, Kind::Rich, Kind::Camp, Kind::Vault(rule)], rng);
    let mut upper = lower.split_off(2);
    lower.push(Kind::Trader);
    upper.push(if upper.contains(&Kind::Rich) { Kind::Trader } else { Kind::Rich });
    [shuffled(upper, rng), shuffled(lower, rng)]
}

/// Only a rich floor, which nobody has to take, counts far or has two rules.
fn layer(kind: Kind, stratum: Stratum, act: u32, rng: &mut Rng) -> Layer {
    match kind {
        Kind::Vault(_) => Layer::of(Stratum::Treasury),
        Kind::Rich if act > 0 => {
            let other = Stratum::WITH_RULES[rng.below(Stratum::WITH_RULES.len() as u32) as usize];
            if other.counts_far() {
                return Layer::of(other);
            }
            Layer { stratum, second: stratum.can_add(other).then_some(other) }
        }
        _ => Layer::of(stratum),
    }
}
