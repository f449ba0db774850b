//! The strata, and the order in which a run meets them.

use mineshaft_rules::GridKind;
use serde::{Deserialize, Serialize};

use super::{Stream, named, shuffled};

pub(super) const FLOORS_PER_STRATUM: u32 = 3;
/// From this stratum on, counted from 0 below the topsoil, each has a second rule.
const FIRST_COMBINED: u32 = 2;

named! {
    /// Each has one rule, but for the topsoil, which is the first floor alone.
    Stratum {
        Topsoil = "topsoil",
        Cave = "cave",
        Crystal = "crystal",
        Rockfall = "rockfall",
        Vault = "vault",
        Fossils = "fossils",
        Lodestone = "lodestone",
        Timbers = "timbers",
        Echoes = "echoes",
    }
}

/// A stratum and, deep down, another whose rule it also has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layer {
    pub stratum: Stratum,
    pub second: Option<Stratum>,
}

impl Stratum {
    fn grid_kind(self) -> Option<GridKind> {
        match self {
            Stratum::Crystal => Some(GridKind::Hex),
            Stratum::Vault => Some(GridKind::Torus),
            Stratum::Timbers => Some(GridKind::Cross),
            Stratum::Echoes => Some(GridKind::Knight),
            _ => None,
        }
    }

    /// Whether its numbers count cells that do not touch them, which is too much for a second floor.
    fn counts_far(self) -> bool {
        matches!(self, Stratum::Timbers | Stratum::Echoes)
    }

    /// A floor has one grid, and a cave's outline would leave a vault no edges to join.
    fn can_add(self, second: Stratum) -> bool {
        let pair = [self, second];
        self != second
            && !second.counts_far()
            && pair.iter().any(|stratum| stratum.grid_kind().is_none())
            && !(pair.contains(&Stratum::Cave) && pair.contains(&Stratum::Vault))
    }
}

impl Layer {
    pub const TOPSOIL: Self = Self { stratum: Stratum::Topsoil, second: None };

    pub fn rules(self) -> impl Iterator<Item = Stratum> {
        [self.stratum].into_iter().chain(self.second)
    }

    pub fn has(self, rule: Stratum) -> bool {
        self.stratum == rule || self.second == Some(rule)
    }

    pub fn grid_kind(self) -> GridKind {
        self.rules().find_map(Stratum::grid_kind).unwrap_or_default()
    }

    /// The two between which a run chooses for its stratum of this number, from 0.
    pub(super) fn choice(strata: &[Stratum], seed: u64, number: u32) -> [Self; 2] {
        let below = || strata.to_vec();
        let mut order = shuffled(below(), &mut Stream::Strata.on_floor(seed, 0));
        // The second floor should look new, which a lodestone does not.
        for early in 0..2 {
            let near = order[early..]
                .iter()
                .position(|&stratum| !stratum.counts_far() && stratum != Stratum::Lodestone);
            order.swap(early, early + near.unwrap_or(0));
        }
        // Each round of the strata pairs them differently.
        let first = 2 * number as usize + 2 * number as usize / order.len();
        let seconds = shuffled(below(), &mut Stream::Strata.on_floor(seed, number + 1));
        [first, first + 1].map(|index| {
            let stratum = order[index % order.len()];
            let mut seconds = seconds.iter().cycle().skip(index % 2 * 4).copied();
            let second = seconds.find(|&second| stratum.can_add(second));
            Self { stratum, second: if number >= FIRST_COMBINED { second } else { None } }
        })
    }
}
