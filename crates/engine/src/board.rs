//! Boards by size, level and grade. Variant names are stored.

use mineshaft_rules::{GridKind, Spec};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Easy,
    Normal,
    Hard,
    Tournament,
    Custom,
}

impl Level {
    pub const ALL: [Level; 5] =
        [Level::Easy, Level::Normal, Level::Hard, Level::Tournament, Level::Custom];

    pub fn of(spec: Spec) -> Self {
        let is_it = |level: &Level| level.spec(spec.grid().kind()) == Some(spec);
        Self::ALL.into_iter().find(is_it).unwrap_or(Level::Custom)
    }

    pub fn spec(self, kind: GridKind) -> Option<Spec> {
        match self {
            Level::Easy | Level::Normal | Level::Hard => Some(Spec::levels(kind)[self as usize]),
            Level::Tournament => Spec::TOURNAMENT.with_kind(kind).ok(),
            Level::Custom => None,
        }
    }
}

/// The solver's grades, in its order, under names that are ours to keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    Gentle,
    Standard,
    Hard,
    Evil,
}

impl Grade {
    pub const ALL: [Grade; 4] = [Grade::Gentle, Grade::Standard, Grade::Hard, Grade::Evil];

    pub fn name(self) -> &'static str {
        ["gentle", "standard", "hard", "evil"][self as usize]
    }
}

/// A board of squares. It is stored as `[width, height, mines]` and checked when read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[u32; 3]", into = "[u32; 3]")]
pub struct StoredSpec(pub Spec);

impl TryFrom<[u32; 3]> for StoredSpec {
    type Error = mineshaft_rules::BoardError;

    fn try_from([width, height, mines]: [u32; 3]) -> Result<Self, Self::Error> {
        Spec::new(width, height, mines).map(Self)
    }
}

impl From<StoredSpec> for [u32; 3] {
    fn from(StoredSpec(spec): StoredSpec) -> Self {
        [spec.grid().width(), spec.grid().height(), spec.mines()]
    }
}

/// A board on any grid, on its way to or from a worker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackedSpec(StoredSpec, StoredGrid);

impl PackedSpec {
    pub fn of(spec: Spec) -> Self {
        // It is stored as squares, and must equal itself when it is read back.
        let squares = spec.with_kind(GridKind::Square).expect("any size fits squares");
        Self(StoredSpec(squares), StoredGrid(spec.grid().kind()))
    }

    pub fn unpack(self) -> Spec {
        self.try_unpack().expect("it was packed from a board")
    }

    /// For one that came from outside.
    pub fn try_unpack(self) -> Option<Spec> {
        self.0.0.with_kind(self.1.0).ok()
    }
}

/// Stored as its name, such as `hex`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub struct StoredGrid(pub GridKind);

impl TryFrom<String> for StoredGrid {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        GridKind::named(&name).map(Self).ok_or("not a grid")
    }
}

impl From<StoredGrid> for &str {
    fn from(StoredGrid(kind): StoredGrid) -> Self {
        kind.name()
    }
}

/// Reads `30x16x99`, as a [`Spec`] prints.
pub fn parse_spec(text: &str) -> Option<Spec> {
    let mut numbers = text.split('x').map(|number| number.parse().ok());
    let spec = Spec::new(numbers.next()??, numbers.next()??, numbers.next()??).ok();
    if numbers.next().is_none() { spec } else { None }
}
