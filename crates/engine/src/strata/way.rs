//! The two ways down from each Landing.

use serde::{Deserialize, Serialize};

use super::stratum::FLOORS_PER_STRATUM;
use super::{Place, Stream, shuffled};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Way {
    pub place: Place,
    pub danger: Danger,
    pub reward: Reward,
}

/// The last three are the set pieces that end a stratum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Danger {
    None,
    MoreMines,
    HarderReasoning,
    FarStairs,
    LessOil,
    Strongroom,
    Gauntlet,
    MotherLode,
}

/// The last three are paid at the stairs, if the lantern is still lit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reward {
    Oil,
    Veins,
    Ore,
    Life,
    HalfPrice,
}

impl Danger {
    pub fn is_set_piece(self) -> bool {
        matches!(self, Danger::Strongroom | Danger::Gauntlet | Danger::MotherLode)
    }
}

impl Reward {
    pub const OIL: u32 = 15;
    pub const VEINS: usize = 2;
    pub const ORE: u32 = 4;
}

impl Way {
    pub const FIRST: Self =
        Self { place: Place::TOPSOIL, danger: Danger::None, reward: Reward::Life };

    /// The ways to this floor from the one above it, which lies in `above`. One is calm and pays
    /// little, unless both lead to a set piece.
    pub(super) fn choice(seed: u64, floor: u32, above: Place) -> [Self; 2] {
        let (number, step) = ((floor - 2) / FLOORS_PER_STRATUM, (floor - 2) % FLOORS_PER_STRATUM);
        let places = if step == 0 { Place::choice(seed, number) } else { [above; 2] };
        let rng = &mut Stream::Ways.on_floor(seed, floor);
        let terms = if step == FLOORS_PER_STRATUM - 1 {
            let pieces = vec![Danger::Strongroom, Danger::Gauntlet, Danger::MotherLode];
            let pieces = shuffled(pieces, rng);
            // Spare lives grow scarce with depth, or a run would never end.
            let best = if (number + 1).is_power_of_two() { Reward::Life } else { Reward::Veins };
            vec![(pieces[0], best), (pieces[1], Reward::HalfPrice)]
        } else {
            let dangers =
                [Danger::MoreMines, Danger::HarderReasoning, Danger::FarStairs, Danger::LessOil];
            let small = [Reward::Oil, Reward::Ore][rng.below(2) as usize];
            let large = [Reward::Veins, Reward::Veins, Reward::HalfPrice][rng.below(3) as usize];
            vec![(Danger::None, small), (dangers[rng.below(4) as usize], large)]
        };
        let terms = shuffled(terms, rng);
        [0, 1].map(|side| Self {
            place: places[side],
            danger: terms[side].0,
            reward: terms[side].1,
        })
    }
}
