//! The relics. None changes a floor's mines or its stairs, so every floor stays fair with any of them.

use super::named;

named! {
    /// The first twelve are open to every player, and feats unlock the others.
    Relic {
        Loupe = "loupe",
        Chalk = "chalk",
        Canary = "canary",
        Flask = "flask",
        Shovel = "shovel",
        Shale = "shale",
        Tongs = "tongs",
        Magnet = "magnet",
        Hammer = "hammer",
        Press = "press",
        Helmet = "helmet",
        Charm = "charm",
        Drill = "drill",
        Rod = "rod",
        Map = "map",
        Tinderbox = "tinderbox",
        Tank = "tank",
        Ember = "ember",
        Scales = "scales",
        Strongbox = "strongbox",
        Pennant = "pennant",
        Gloves = "gloves",
        Dice = "dice",
        Rope = "rope",
    }
}

/// A set of relics: those that are held, or those that a run may offer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Relics(u32);

impl Relic {
    /// The most that the strongbox pays for one floor.
    pub const MOST_INTEREST: u32 = 8;

    /// Each of these pairs makes a way of playing.
    const PAIRS: [[Relic; 2]; 12] = [
        [Relic::Loupe, Relic::Tongs],
        [Relic::Chalk, Relic::Canary],
        [Relic::Flask, Relic::Press],
        [Relic::Shovel, Relic::Pennant],
        [Relic::Shale, Relic::Magnet],
        [Relic::Hammer, Relic::Drill],
        [Relic::Helmet, Relic::Ember],
        [Relic::Rod, Relic::Dice],
        [Relic::Map, Relic::Tinderbox],
        [Relic::Tank, Relic::Rope],
        [Relic::Charm, Relic::Strongbox],
        [Relic::Scales, Relic::Gloves],
    ];

    /// The figure in its rule, which its description names too.
    pub const fn figure(self) -> u32 {
        match self {
            Relic::Canary => 4,
            Relic::Flask => 12,
            Relic::Shale => 1,
            Relic::Hammer => 3,
            Relic::Press => 4,
            Relic::Charm => 40,
            Relic::Tinderbox => 3,
            Relic::Tank => 25,
            Relic::Ember => 20,
            Relic::Scales => 3,
            Relic::Strongbox => 4,
            Relic::Pennant => 4,
            Relic::Rope => 150,
            _ => 0,
        }
    }

    pub fn partner(self) -> Relic {
        let [first, second] =
            Self::PAIRS.into_iter().find(|pair| pair.contains(&self)).expect("each has one");
        if first == self { second } else { first }
    }

    /// In ore, for a player who holds no relic.
    pub(super) fn price(self) -> u32 {
        use Relic::*;
        match self {
            Loupe | Chalk | Rod | Strongbox | Tinderbox | Map => 6,
            Canary | Tank | Ember | Gloves | Drill | Press => 8,
            Flask | Shale | Tongs | Magnet | Hammer | Scales | Dice => 12,
            Shovel | Pennant | Charm | Rope => 16,
            Helmet => 20,
        }
    }
}

impl Relics {
    pub const STARTING: Self = Self((1 << Relic::Drill as u32) - 1);
    pub const ALL: Self = Self((1 << Relic::ALL.len()) - 1);

    pub fn has(self, relic: Relic) -> bool {
        self.0 >> relic as u32 & 1 == 1
    }

    pub fn with(self, relic: Relic) -> Self {
        Self(self.0 | 1 << relic as u32)
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// A relic's [figure](Relic::figure) if it is among these, and else 0.
    pub(super) fn figure(self, relic: Relic) -> u32 {
        if self.has(relic) { relic.figure() } else { 0 }
    }

    /// A bit for each relic, as a ruleset stores its pool.
    pub(crate) fn bits(self) -> u32 {
        self.0
    }

    /// `None` unless a player could have unlocked just these.
    pub(crate) fn pool(bits: u32) -> Option<Self> {
        (bits <= Self::ALL.0 && bits & Self::STARTING.0 == Self::STARTING.0).then_some(Self(bits))
    }
}
