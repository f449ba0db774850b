//! The board's colours in each theme. In Lantern and Light, Endless passes through the rocks.

use mineshaft_session::settings::Theme;

type Colour = &'static str;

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

/// Sandstone, clay, slate, jade, ice, amethyst and basalt, in the order of the palette's fields.
const STRATA: [[Colour; 7]; 7] = [
    ["#c9a273", "#9c7851", "#634830", "#271d16", "#150e0a", "#f3cf87", "#4a2f17"],
    ["#c48d6e", "#966048", "#5f382a", "#281a16", "#150c0a", "#f2b48c", "#4d2618"],
    ["#a3a9b0", "#757d88", "#484e58", "#1d1f24", "#0e0f12", "#dfe6ee", "#2d323c"],
    ["#92b391", "#62866a", "#3a5442", "#18211b", "#0b110d", "#c4f0b4", "#213a28"],
    ["#94bdd1", "#5e8aa5", "#37556d", "#161e28", "#0a0f16", "#d4f5ff", "#1c3650"],
    ["#b098c9", "#80689f", "#4f3e69", "#201a29", "#100c16", "#eccbff", "#37244f"],
    ["#978883", "#6d605d", "#423736", "#1f1514", "#100808", "#ff8a3c", "#55190e"],
];

/// The same rocks by daylight.
const STRATA_BY_DAY: [[Colour; 7]; 7] = [
    ["#edcb98", "#c79c63", "#916a3c", "#fbf4e4", "#d9c7a6", "#fff0c2", "#f3e2c0"],
    ["#eab291", "#c58260", "#8e533a", "#fcf2e8", "#ddc2ae", "#ffdcc2", "#f4dac6"],
    ["#c6ccd4", "#959eab", "#646c79", "#f6f6f4", "#cbcdd0", "#ffffff", "#e0e3e6"],
    ["#b0d4ac", "#7ca882", "#507558", "#f3f8ec", "#c1d2b9", "#e8ffdc", "#dcead2"],
    ["#b2daee", "#78a9c7", "#4b7695", "#f1f8fb", "#bdd2de", "#ffffff", "#d6e8f1"],
    ["#d0b9e8", "#a288c4", "#705a92", "#f9f4fb", "#d2c3de", "#f8e9ff", "#e7dbf0"],
    ["#b4a59f", "#877975", "#584b49", "#faf0ea", "#d3c0b8", "#ff9a4d", "#efd5c8"],
];

impl Palette {
    /// Classic games are played on floor 1.
    pub fn of(theme: Theme, floor: u32) -> Self {
        let stratum = (floor as usize - 1) % STRATA.len();
        let ([lit, face, shade, ground, seam, ore, wall], digits) = match theme {
            Theme::Lantern => (STRATA[stratum], &DIGITS_ON_DARK),
            Theme::Light => (STRATA_BY_DAY[stratum], &DIGITS_ON_LIGHT),
            Theme::Classic => (
                ["#ffffff", "#b8b8b8", "#707070", "#dedede", "#808080", "", "#c0c0c0"],
                &DIGITS_CLASSIC,
            ),
            Theme::Contrast => (
                ["#ffffff", "#e6e6e6", "#8c8c8c", "#000000", "#666666", "", "#000000"],
                &DIGITS_BRIGHT,
            ),
        };
        Self { theme, lit, face, shade, ground, seam, ore, wall, digits }
    }

    pub fn has_light_ground(&self) -> bool {
        matches!(self.theme, Theme::Light | Theme::Classic)
    }

    /// Whether cells are square and plain, rather than hewn from rock.
    pub fn is_plain(&self) -> bool {
        matches!(self.theme, Theme::Classic | Theme::Contrast)
    }
}
