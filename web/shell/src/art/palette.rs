//! The board's colours in each theme.

use mineshaft_session::settings::Theme;

use super::tiles::{STONES, Stones, TilePainter};

pub type Colour = &'static str;

#[derive(Clone, Copy, PartialEq)]
pub struct Palette {
    pub theme: Theme,
    /// A covered cell's lit edge, face and shaded edge.
    pub lit: Colour,
    pub face: Colour,
    pub shade: Colour,
    /// An open cell, and the lines between cells.
    pub ground: Colour,
    pub seam: Colour,
    /// Flecks of ore.
    pub ore: Colour,
    /// The light on the wall behind the board.
    pub wall: Colour,
    pub digits: &'static [Colour; 8],
    pub stones: &'static Stones,
    pub details: Option<Details>,
}

/// Colours in the order of the palette's fields.
#[derive(Clone, Copy)]
pub struct Rock {
    pub by_lantern: [Colour; 7],
    pub by_day: [Colour; 7],
}

/// Sprites that a skin lays over the tiles.
#[derive(Clone, Copy)]
pub struct Details {
    pub name: &'static str,
    pub count: u8,
    /// Draws the one of this index.
    pub draw: fn(&TilePainter, u8),
}

impl PartialEq for Details {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// The customary colours, lightened for dark ground.
pub const DIGITS_ON_DARK: [Colour; 8] =
    ["#62b0ff", "#6fd66a", "#ff6559", "#a690ff", "#e8934f", "#45d9d0", "#f7f1e6", "#a9a6a2"];
const DIGITS_ON_LIGHT: [Colour; 8] =
    ["#1250dc", "#17741d", "#d0160f", "#1c1478", "#7a2c04", "#00706f", "#111111", "#636363"];
const DIGITS_CLASSIC: [Colour; 8] =
    ["#0000ff", "#006c00", "#d80000", "#000080", "#800000", "#006c6c", "#000000", "#5a5a5a"];
const DIGITS_BRIGHT: [Colour; 8] =
    ["#66b8ff", "#4dff4d", "#ff7066", "#e08cff", "#ffd21f", "#2effff", "#ffffff", "#b4b4b4"];

/// Sandstone in the mine, and granite in the quarry.
pub const TOP_ROCK: Rock = Rock {
    by_lantern: ["#c9a273", "#9c7851", "#634830", "#271d16", "#150e0a", "#f3cf87", "#4a2f17"],
    by_day: ["#a9bccb", "#6c8296", "#435565", "#fffdf7", "#cfd3d2", "#e9f4fc", "#d8ebf5"],
};

impl Palette {
    pub fn of(theme: Theme) -> Self {
        Self::of_rock(theme, TOP_ROCK)
    }

    /// Only Lantern and Light show the rock.
    pub fn of_rock(theme: Theme, rock: Rock) -> Self {
        let ([lit, face, shade, ground, seam, ore, wall], digits) = match theme {
            Theme::Lantern => (rock.by_lantern, &DIGITS_ON_DARK),
            Theme::Light => (rock.by_day, &DIGITS_ON_LIGHT),
            Theme::Classic => (
                ["#ffffff", "#b8b8b8", "#707070", "#dedede", "#808080", "", "#c0c0c0"],
                &DIGITS_CLASSIC,
            ),
            Theme::Contrast => (
                ["#ffffff", "#e6e6e6", "#8c8c8c", "#000000", "#666666", "", "#000000"],
                &DIGITS_BRIGHT,
            ),
        };
        Self {
            theme,
            lit,
            face,
            shade,
            ground,
            seam,
            ore,
            wall,
            digits,
            stones: &STONES,
            details: None,
        }
    }

    pub fn has_light_ground(&self) -> bool {
        matches!(self.theme, Theme::Light | Theme::Classic)
    }

    /// Whether cells are square and plain, rather than hewn from rock.
    pub fn is_plain(&self) -> bool {
        matches!(self.theme, Theme::Classic | Theme::Contrast)
    }
}
