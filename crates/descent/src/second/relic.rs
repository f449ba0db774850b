//! The relics and their families. None changes a floor's mines or its stairs.

use crate::ground::named;

named! {
    /// Family by family.
    Relic {
        Chalk = "chalk",
        Plumb = "plumb",
        Loupe = "loupe",
        Fork = "fork",
        Canary = "canary",
        Drill = "drill",
        Hammer = "hammer",
        Scales = "scales",
        Dice = "dice",
        Sieve = "sieve",
        Cart = "cart",
        Magnet = "magnet",
        Shale = "shale",
        Tinderbox = "tinderbox",
        Press = "press",
        Ember = "ember",
        Mirror = "mirror",
        SafetyLamp = "safety_lamp",
        Tongs = "tongs",
        Pennant = "pennant",
        Shovel = "shovel",
        Horn = "horn",
        Pliers = "pliers",
        Apron = "apron",
        Rod = "rod",
        Rope = "rope",
        Helmet = "helmet",
        Charm = "charm",
        Broom = "broom",
        Key = "key",
    }
}

named! {
    Family {
        Survey = "survey",
        Ore = "ore",
        Flame = "flame",
        Flags = "flags",
        Depths = "depths",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Relics(u32);

impl Relic {
    /// The scales pay for a glint that shows at least this.
    pub const HEAVY_GLINT: u8 = 3;
    /// The sieve pays for a cell that shows at least this.
    pub const HIGH_NUMBER: u8 = 4;
    /// The most that the press pays for one floor.
    pub const MOST_PRESSED: u32 = 15;

    pub fn family(self) -> Family {
        Family::ALL[self as usize / Family::SIZE]
    }

    /// The figure in its rule, which its description names too.
    pub fn figure(self) -> u32 {
        match self {
            Relic::Canary => 6,
            Relic::Drill => 3,
            Relic::Hammer => 3,
            Relic::Scales => 3,
            Relic::Dice => 2,
            Relic::Sieve => 2,
            Relic::Cart => 2,
            Relic::Magnet => 15,
            Relic::Shale => 1,
            Relic::Tinderbox => 6,
            Relic::Press => 4,
            Relic::Ember => 5,
            Relic::Mirror => 4,
            Relic::SafetyLamp => 65,
            Relic::Tongs => 2,
            Relic::Pennant => 3,
            Relic::Horn => 12,
            Relic::Pliers => 1,
            Relic::Apron => 150,
            Relic::Rope => 12,
            Relic::Charm => 100,
            Relic::Chalk
            | Relic::Plumb
            | Relic::Loupe
            | Relic::Fork
            | Relic::Shovel
            | Relic::Rod
            | Relic::Helmet
            | Relic::Broom
            | Relic::Key => 0,
        }
    }
}

impl Family {
    pub const SIZE: usize = 6;
    /// With this many of its relics it gives its bonus, and then its greater one and a spare life.
    pub const STEPS: [u32; 2] = [2, 4];

    pub fn relics(self) -> impl Iterator<Item = Relic> {
        Relic::ALL.into_iter().filter(move |relic| relic.family() == self)
    }

    /// The figure in its bonus at each of the steps.
    pub fn figures(self) -> [u32; 2] {
        match self {
            Family::Survey => [1, 2],
            Family::Ore => [1, 2],
            Family::Flame => [8, 16],
            Family::Flags => [1, 3],
            Family::Depths => [12, 30],
        }
    }
}

impl Relics {
    pub const ALL: Self = Self((1 << Relic::ALL.len()) - 1);

    pub fn has(self, relic: Relic) -> bool {
        self.0 >> relic as u32 & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Relic> + Clone {
        Relic::ALL.into_iter().filter(move |&relic| self.has(relic))
    }

    pub fn count_in(self, family: Family) -> u32 {
        family.relics().filter(|&relic| self.has(relic)).count() as u32
    }

    /// The figure in a family's bonus, or 0 if these are too few for it.
    pub fn bonus(self, family: Family) -> u32 {
        let steps = Family::STEPS.into_iter().zip(family.figures());
        steps.filter(|&(least, _)| self.count_in(family) >= least).map(|it| it.1).max().unwrap_or(0)
    }

    pub(super) fn with(self, relic: Relic) -> Self {
        Self(self.0 | 1 << relic as u32)
    }

    /// A relic's figure if it is among these, and else 0.
    pub(super) fn figure(self, relic: Relic) -> u32 {
        if self.has(relic) { relic.figure() } else { 0 }
    }

    pub(super) fn bits(self) -> u32 {
        self.0
    }

    pub(super) fn from_bits(bits: u32) -> Self {
        Self(bits & Self::ALL.0)
    }
}

impl FromIterator<Relic> for Relics {
    fn from_iter<I: IntoIterator<Item = Relic>>(relics: I) -> Self {
        relics.into_iter().fold(Self::default(), Self::with)
    }
}
