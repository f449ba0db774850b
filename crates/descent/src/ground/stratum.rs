//! The kinds of rock.

use mineshaft_rules::GridKind;
use serde::{Deserialize, Serialize};

use super::named;

named! {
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
        /// A guardian's.
        Lair = "lair",
        /// A puzzle vault's.
        Treasury = "treasury",
    }
}

/// A stratum and, deep down, another whose rule it also has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layer {
    pub stratum: Stratum,
    pub second: Option<Stratum>,
}

impl Stratum {
    /// In the order in which they are shuffled.
    pub const WITH_RULES: [Self; 8] = {
        use Stratum::*;
        [Cave, Crystal, Rockfall, Vault, Fossils, Lodestone, Timbers, Echoes]
    };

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
    pub(crate) fn counts_far(self) -> bool {
        matches!(self, Stratum::Timbers | Stratum::Echoes)
    }

    /// A floor has one grid, and a cave's outline would leave a vault no edges to join.
    pub(crate) fn can_add(self, second: Stratum) -> bool {
        let pair = [self, second];
        self != second
            && !second.counts_far()
            && pair.iter().any(|stratum| stratum.grid_kind().is_none())
            && !(pair.contains(&Stratum::Cave) && pair.contains(&Stratum::Vault))
    }
}

impl Layer {
    pub const TOPSOIL: Self = Self { stratum: Stratum::Topsoil, second: None };

    pub fn of(stratum: Stratum) -> Self {
        Self { stratum, second: None }
    }

    pub fn rules(self) -> impl Iterator<Item = Stratum> {
        [self.stratum].into_iter().chain(self.second)
    }

    pub fn has(self, rule: Stratum) -> bool {
        self.stratum == rule || self.second == Some(rule)
    }

    /// The mines that it adds, per thousand cells. At one density, the other grids open up more
    /// than squares do.
    pub(crate) fn density_by_grid(self) -> u32 {
        match self.grid_kind() {
            GridKind::Square => 0,
            GridKind::Torus => 15,
            GridKind::Cross => 45,
            _ => 30,
        }
    }

    pub fn grid_kind(self) -> GridKind {
        self.rules().find_map(Stratum::grid_kind).unwrap_or_default()
    }
}
