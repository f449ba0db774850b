//! The rock that a board is cut from. Endless passes through each kind in turn.

#[derive(PartialEq)]
pub struct Rock {
    /// A covered cell's lit edge, face and shaded edge.
    pub lit: &'static str,
    pub face: &'static str,
    pub shade: &'static str,
    /// An open cell, and the lines between cells.
    pub ground: &'static str,
    pub seam: &'static str,
    /// Flecks of ore.
    pub ore: &'static str,
    /// The light on the wall behind the board.
    pub wall: &'static str,
}

const fn rock([lit, face, shade, ground, seam, ore, wall]: [&'static str; 7]) -> Rock {
    Rock { lit, face, shade, ground, seam, ore, wall }
}

static STRATA: [Rock; 7] = [
    // Sandstone, clay, slate, jade, ice, amethyst and basalt.
    rock(["#c9a273", "#9c7851", "#634830", "#271d16", "#150e0a", "#f3cf87", "#4a2f17"]),
    rock(["#c48d6e", "#966048", "#5f382a", "#281a16", "#150c0a", "#f2b48c", "#4d2618"]),
    rock(["#a3a9b0", "#757d88", "#484e58", "#1d1f24", "#0e0f12", "#dfe6ee", "#2d323c"]),
    rock(["#92b391", "#62866a", "#3a5442", "#18211b", "#0b110d", "#c4f0b4", "#213a28"]),
    rock(["#94bdd1", "#5e8aa5", "#37556d", "#161e28", "#0a0f16", "#d4f5ff", "#1c3650"]),
    rock(["#b098c9", "#80689f", "#4f3e69", "#201a29", "#100c16", "#eccbff", "#37244f"]),
    rock(["#978883", "#6d605d", "#423736", "#1f1514", "#100808", "#ff8a3c", "#55190e"]),
];

impl Rock {
    /// Classic games are played on floor 1.
    pub fn on_floor(floor: u32) -> &'static Rock {
        &STRATA[(floor as usize - 1) % STRATA.len()]
    }
}
