//! The colours of each floor's rock, and of the lantern's light.

use mineshaft_descent::ground::Stratum;
use mineshaft_descent::second::Glass;
use mineshaft_session::settings::Theme;
use mineshaft_shell::art::palette::{Colour, Palette, Rock, TOP_ROCK};

use super::details::DETAILS;
use super::stones;

const CLAY: Rock = Rock {
    by_lantern: ["#c48d6e", "#966048", "#5f382a", "#281a16", "#150c0a", "#f2b48c", "#4d2618"],
    by_day: ["#c5967a", "#a56d51", "#774631", "#fcf2e8", "#ddc2ae", "#ffdcc2", "#f4dac6"],
};
const SLATE: Rock = Rock {
    by_lantern: ["#a3a9b0", "#757d88", "#484e58", "#1d1f24", "#0e0f12", "#dfe6ee", "#2d323c"],
    by_day: ["#a6abb2", "#7d8590", "#545b66", "#f6f6f4", "#cbcdd0", "#ffffff", "#e0e3e6"],
};
const JADE: Rock = Rock {
    by_lantern: ["#92b391", "#62866a", "#3a5442", "#18211b", "#0b110d", "#c4f0b4", "#213a28"],
    by_day: ["#94b290", "#688d6d", "#43624a", "#f3f8ec", "#c1d2b9", "#e8ffdc", "#dcead2"],
};
const ICE: Rock = Rock {
    by_lantern: ["#94bdd1", "#5e8aa5", "#37556d", "#161e28", "#0a0f16", "#d4f5ff", "#1c3650"],
    by_day: ["#96b7c8", "#658ea7", "#3f637d", "#f1f8fb", "#bdd2de", "#ffffff", "#d6e8f1"],
};
const AMETHYST: Rock = Rock {
    by_lantern: ["#b098c9", "#80689f", "#4f3e69", "#201a29", "#100c16", "#eccbff", "#37244f"],
    by_day: ["#af9bc3", "#8872a5", "#5e4c7b", "#f9f4fb", "#d2c3de", "#f8e9ff", "#e7dbf0"],
};
const BASALT: Rock = Rock {
    by_lantern: ["#978883", "#6d605d", "#423736", "#1f1514", "#100808", "#ff8a3c", "#55190e"],
    by_day: ["#978b86", "#716662", "#4a3f3d", "#faf0ea", "#d3c0b8", "#ff9a4d", "#efd5c8"],
};
const CHALK: Rock = Rock {
    by_lantern: ["#d6cdb6", "#a59c86", "#6b6352", "#22201b", "#11100d", "#f6f0dd", "#403b2e"],
    by_day: ["#c1bbaa", "#9b937f", "#6d6655", "#fbf9f1", "#d6d1c0", "#ffffff", "#ebe6d6"],
};
const TIMBER: Rock = Rock {
    by_lantern: ["#b9854f", "#86562f", "#53321a", "#22170f", "#110b07", "#dcae74", "#432410"],
    by_day: ["#b98f5e", "#94683c", "#664323", "#fbf2e4", "#dbc3a4", "#f7d9ab", "#efd9b8"],
};
const GARNET: Rock = Rock {
    by_lantern: ["#c97f86", "#96505c", "#5c2b37", "#24141a", "#13090d", "#ffb3a8", "#561622"],
    by_day: ["#c69296", "#a66871", "#77404a", "#fdf1f0", "#e0c0c0", "#ffe0dc", "#f5d6d6"],
};
const BRASS: Rock = Rock {
    by_lantern: ["#d1b66a", "#9c8240", "#625022", "#221d10", "#110e07", "#fff0b0", "#473710"],
    by_day: ["#c6b276", "#a58d48", "#766128", "#fcf8e6", "#dcd0a4", "#fff8d4", "#f1e6ba"],
};

/// A plain run goes round these.
const PLAIN: [Rock; 7] = [TOP_ROCK, CLAY, SLATE, JADE, ICE, AMETHYST, BASALT];

pub fn of_plain_floor(theme: Theme, floor: u32) -> Palette {
    Palette::of_rock(theme, PLAIN[(floor as usize - 1) % PLAIN.len()])
}

pub fn of_stratum(theme: Theme, stratum: Stratum) -> Palette {
    let rock = match stratum {
        Stratum::Topsoil => TOP_ROCK,
        Stratum::Rockfall => CLAY,
        Stratum::Vault => SLATE,
        Stratum::Cave => JADE,
        Stratum::Crystal => ICE,
        Stratum::Echoes => AMETHYST,
        Stratum::Lodestone => BASALT,
        Stratum::Fossils => CHALK,
        Stratum::Timbers => TIMBER,
        Stratum::Lair => GARNET,
        Stratum::Treasury => BRASS,
    };
    Palette { stones: stones::of(stratum), details: Some(DETAILS), ..Palette::of_rock(theme, rock) }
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
