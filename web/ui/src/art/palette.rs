//! The board's colours in each theme. In Lantern and Light, Endless passes through the rocks.

use mineshaft_engine::linking::has_endless;
use mineshaft_engine::strata::{Glass, Stratum};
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
    stratum: Option<Stratum>,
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

/// A plain run goes round this many of the rocks.
const PLAIN_ROCKS: usize = 7;

/// Sandstone, clay, slate, jade, ice, amethyst, basalt, chalk and timber, in the order of the
/// palette's fields.
const ROCKS: [[Colour; 7]; 9] = [
    ["#c9a273", "#9c7851", "#634830", "#271d16", "#150e0a", "#f3cf87", "#4a2f17"],
    ["#c48d6e", "#966048", "#5f382a", "#281a16", "#150c0a", "#f2b48c", "#4d2618"],
    ["#a3a9b0", "#757d88", "#484e58", "#1d1f24", "#0e0f12", "#dfe6ee", "#2d323c"],
    ["#92b391", "#62866a", "#3a5442", "#18211b", "#0b110d", "#c4f0b4", "#213a28"],
    ["#94bdd1", "#5e8aa5", "#37556d", "#161e28", "#0a0f16", "#d4f5ff", "#1c3650"],
    ["#b098c9", "#80689f", "#4f3e69", "#201a29", "#100c16", "#eccbff", "#37244f"],
    ["#978883", "#6d605d", "#423736", "#1f1514", "#100808", "#ff8a3c", "#55190e"],
    ["#d6cdb6", "#a59c86", "#6b6352", "#22201b", "#11100d", "#f6f0dd", "#403b2e"],
    ["#b9854f", "#86562f", "#53321a", "#22170f", "#110b07", "#dcae74", "#432410"],
];

/// The same rocks by daylight.
const ROCKS_BY_DAY: [[Colour; 7]; 9] = [
    ["#edcb98", "#c79c63", "#916a3c", "#fbf4e4", "#d9c7a6", "#fff0c2", "#f3e2c0"],
    ["#eab291", "#c58260", "#8e533a", "#fcf2e8", "#ddc2ae", "#ffdcc2", "#f4dac6"],
    ["#c6ccd4", "#959eab", "#646c79", "#f6f6f4", "#cbcdd0", "#ffffff", "#e0e3e6"],
    ["#b0d4ac", "#7ca882", "#507558", "#f3f8ec", "#c1d2b9", "#e8ffdc", "#dcead2"],
    ["#b2daee", "#78a9c7", "#4b7695", "#f1f8fb", "#bdd2de", "#ffffff", "#d6e8f1"],
    ["#d0b9e8", "#a288c4", "#705a92", "#f9f4fb", "#d2c3de", "#f8e9ff", "#e7dbf0"],
    ["#b4a59f", "#877975", "#584b49", "#faf0ea", "#d3c0b8", "#ff9a4d", "#efd5c8"],
    ["#e6dfca", "#b8af97", "#827a65", "#fbf9f1", "#d6d1c0", "#ffffff", "#ebe6d6"],
    ["#dcaa70", "#b07c48", "#7a502a", "#fbf2e4", "#dbc3a4", "#f7d9ab", "#efd9b8"],
];

impl Palette {
    /// Classic games are played on floor 1.
    pub fn of(theme: Theme, floor: u32) -> Self {
        Self::of_rock(theme, if has_endless() { (floor as usize - 1) % PLAIN_ROCKS } else { 0 })
    }

    pub fn in_stratum(theme: Theme, stratum: Stratum) -> Self {
        let rock = match stratum {
            Stratum::Topsoil => 0,
            Stratum::Rockfall => 1,
            Stratum::Vault => 2,
            Stratum::Cave => 3,
            Stratum::Crystal => 4,
            Stratum::Echoes => 5,
            Stratum::Lodestone => 6,
            Stratum::Fossils => 7,
            Stratum::Timbers => 8,
        };
        Self { stratum: Some(stratum), ..Self::of_rock(theme, rock) }
    }

    #[inline(always)]
    pub fn stratum(&self) -> Option<Stratum> {
        if has_endless() { self.stratum } else { None }
    }

    #[inline(always)]
    fn of_rock(theme: Theme, rock: usize) -> Self {
        let ([lit, face, shade, ground, seam, ore, wall], digits) = match theme {
            Theme::Lantern => (ROCKS[rock], &DIGITS_ON_DARK),
            Theme::Light => (ROCKS_BY_DAY[rock], &DIGITS_ON_LIGHT),
            Theme::Classic => (
                ["#ffffff", "#b8b8b8", "#707070", "#dedede", "#808080", "", "#c0c0c0"],
                &DIGITS_CLASSIC,
            ),
            Theme::Contrast => (
                ["#ffffff", "#e6e6e6", "#8c8c8c", "#000000", "#666666", "", "#000000"],
                &DIGITS_BRIGHT,
            ),
        };
        Self { theme, lit, face, shade, ground, seam, ore, wall, digits, stratum: None }
    }

    pub fn has_light_ground(&self) -> bool {
        matches!(self.theme, Theme::Light | Theme::Classic)
    }

    /// Whether cells are square and plain, rather than hewn from rock.
    pub fn is_plain(&self) -> bool {
        matches!(self.theme, Theme::Classic | Theme::Contrast)
    }
}

/// The colour of the lantern's light.
pub fn light(glass: Glass) -> Colour {
    match glass {
        Glass::Amber => "#ffb347",
        Glass::Rose => "#ff8fb3",
        Glass::Moss => "#9be06b",
        Glass::Frost => "#a8e4ff",
        Glass::Violet => "#b98cff",
        Glass::Moon => "#f2f4ff",
        Glass::Ruby => "#ff5a47",
        Glass::Sea => "#3fd9c4",
        Glass::Gold => "#ffe14d",
    }
}
