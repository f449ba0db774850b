//! The two ways down from each Landing.

use serde::{Deserialize, Serialize};

use super::Stream;
use super::layers::{self, FLOORS_PER_STRATUM};
use crate::ground::{Layer, shuffled};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Way {
    pub layer: Layer,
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

/// The last two are paid at the stairs, if the lantern is still lit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reward {
    Oil,
    Veins,
    Gem,
    RichOre,
    Life,
    HalfPrice,
}

impl Danger {
    pub fn is_set_piece(self) -> bool {
        matches!(self, Danger::Strongroom | Danger::Gauntlet | Danger::MotherLode)
    }
}

impl Reward {
    pub fn is_paid_at_stairs(self) -> bool {
        matches!(self, Reward::Life | Reward::HalfPrice)
    }
}

impl Way {
    pub const FIRST: Self =
        Self { layer: Layer::TOPSOIL, danger: Danger::None, reward: Reward::Life };

    /// The ways to this floor from the one above it, which lies in `above`. One is calm and pays
    /// little, unless both lead to a set piece.
    pub(super) fn choice(seed: u64, floor: u32, above: Layer) -> [Self; 2] {
        let number = (floor - 2) / FLOORS_PER_STRATUM;
        let step = (floor - 2) % FLOORS_PER_STRATUM;
        let layers = if step == 0 { layers::choice(seed, number) } else { [above; 2] };
        let rng = &mut Stream::Ways.on_floor(seed, floor);
        let terms = if step == FLOORS_PER_STRATUM - 1 {
            let pieces = vec![Danger::Strongroom, Danger::Gauntlet, Danger::MotherLode];
            let pieces = shuffled(pieces, rng);
            // Spare lives are scarce, or a run would never end.
            let best = if number.is_multiple_of(3) { Reward::Life } else { Reward::RichOre };
            vec![(pieces[0], best), (pieces[1], Reward::HalfPrice)]
        } else {
            let dangers =
                [Danger::MoreMines, Danger::HarderReasoning, Danger::FarStairs, Danger::LessOil];
            // They go in turn, so that two Landings in a row do not offer the same.
            let turn = (Stream::Ways.on_floor(seed, 0).below(6) + 2 * number + step) as usize;
            let small = [Reward::Oil, Reward::Gem][(turn + number as usize) % 2];
            let large = [Reward::Veins, Reward::RichOre, Reward::HalfPrice][turn % 3];
            vec![(Danger::None, small), (dangers[rng.below(4) as usize], large)]
        };
        let terms = shuffled(terms, rng);
        [0, 1].map(|side| Self {
            layer: layers[side],
            danger: terms[side].0,
            reward: terms[side].1,
        })
    }
}
