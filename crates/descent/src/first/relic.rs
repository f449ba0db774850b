//! The relics. None changes a floor's mines or its stairs, so every floor stays fair with any of them.

use crate::ground::named;

named! {
    /// A stored pool has a bit for each, so a new one goes at the end.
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
pub struct Relics(u64);

impl Relic {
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

    pub fn partner(self) -> Relic {
        let [first, second] =
            Self::PAIRS.into_iter().find(|pair| pair.contains(&self)).expect("each has one");
        if first == self { second } else { first }
    }
}

impl Relics {
    pub fn has(self, relic: Relic) -> bool {
        self.0 >> relic as u32 & 1 == 1
    }

    pub fn with(self, relic: Relic) -> Self {
        Self(self.0 | 1 << relic as u32)
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub(crate) fn contains(self, others: Relics) -> bool {
        self.0 & others.0 == others.0
    }

    /// A bit for each relic, as a ruleset stores its pool.
    pub(crate) fn bits(self) -> u64 {
        self.0
    }

    pub(crate) fn from_bits(bits: u64) -> Self {
        Self(bits)
    }
}

impl FromIterator<Relic> for Relics {
    fn from_iter<I: IntoIterator<Item = Relic>>(relics: I) -> Self {
        relics.into_iter().fold(Self::default(), Self::with)
    }
}
