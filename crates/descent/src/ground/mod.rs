//! What the floors of both editions are made of. Stored runs of both depend on all of it.

pub(crate) mod cave;
mod mines;
mod scenery;
mod search;
mod stratum;
pub(crate) mod vein;

use mineshaft_rules::{Grid, Rng, Spec};

pub(crate) use self::mines::{lay_mines, walled};
pub(crate) use self::scenery::{BARE, GLINT, WALL};
pub use self::scenery::{Decoration, Light, Scenery};
pub(crate) use self::search::REACH;
pub use self::search::Search;
pub use self::stratum::{Layer, Stratum};

pub(crate) fn with_mines(grid: Grid, mines: u32) -> Spec {
    Spec::on(grid, mines.min(grid.max_mines())).expect("the mines are clamped")
}

pub(crate) fn shuffled<T>(mut items: Vec<T>, rng: &mut Rng) -> Vec<T> {
    for last in (1..items.len()).rev() {
        items.swap(last, rng.below(last as u32 + 1) as usize);
    }
    items
}

/// An enum whose variants are stored by these names.
macro_rules! named {
    ($(#[$doc:meta])* $type:ident { $($(#[$note:meta])* $variant:ident = $name:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub enum $type {
            $($(#[$note])* $variant),*
        }

        impl $type {
            pub const ALL: [Self; [$($name),*].len()] = [$(Self::$variant),*];

            pub fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }
        }
    };
}
pub(crate) use named;
