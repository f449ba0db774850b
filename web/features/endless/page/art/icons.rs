//! The outlines of the strata, the places, the relics and the tools, in a box of 24.

use mineshaft_descent::first;
use mineshaft_descent::ground::Stratum;
use mineshaft_descent::second::{Kind, Miner, PuzzleRule, Relic, Tool};

pub const LANTERN: &str =
    "M9 5a3 3 0 0 1 6 0M8 6h8l2 6-2 7H8l-2-7ZM7 21.5h10M12 10.5q2.5 3.5 0 5-2.5-1.5 0-5Z";
pub const ORE: &str = "M3.5 14 7 6.5l8-2 5.5 6-2 8-10 1Z";
pub const PACK: &str = "M5 11q0-4 4-4h6q4 0 4 4v10H5ZM9 7V5q3-3 6 0v2M5 13h14M12 12v3.5";
pub const STAR: &str = "M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.4L12 17l-5.6 3.3 1.4-6.4L3 9.6 9.3 9Z";
pub const HEART: &str = "M12 20 4.5 12.3a4.4 4.4 0 0 1 7.5-5 4.4 4.4 0 0 1 7.5 5Z";
const CHEST: &str = "M3 11q0-6 5-6h8q5 0 5 6v9H3ZM3 11.5h7M14 11.5h7M10 10h4v5h-4Z";
const FLASK: &str = "M9.5 3h5M10.5 3v5.5a6.5 6.5 0 1 0 3 0V3M6 15q3-2 6 0t6 0";
pub const LOCK: &str = "M6 11h12v9H6ZM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11";

pub fn stratum(stratum: Stratum) -> &'static str {
    match stratum {
        Stratum::Topsoil => "M2 20h20M7 20l5-13 5 13M12 2.5a2.5 2.5 0 1 0 .01 0ZM9 15h6",
        Stratum::Cave => "M2 20 4 10l5-6h6l5 6 2 10ZM8 5.5l2 6 2-7M13.5 20l2-6 2 6",
        Stratum::Crystal => {
            "M12 2.5l8.2 4.8v9.4L12 21.5l-8.2-4.8V7.3ZM12 12v9.5M3.8 7.3 12 12l8.2-4.7"
        }
        Stratum::Rockfall => {
            "M3 21l1.5-5 4.5-1 2.5 3v3ZM14 21l.5-5 4-2 3 4-1 3ZM9 10l1-4.5L14.5 4l2 4-3 3.5ZM5 4v4"
        }
        Stratum::Vault => {
            "M4 21V11a8 8 0 0 1 16 0v10ZM9 21v-9a3 3 0 0 1 6 0v9M4 15h5M15 15h5M12 3v6"
        }
        Stratum::Fossils => {
            "M12 12.5a1.5 1.5 0 0 1 3 0 4 4 0 0 1-8 0 6.5 6.5 0 0 1 13 0A9 9 0 0 1 3 17"
        }
        Stratum::Lodestone => "M12 3a9 9 0 1 0 .01 0ZM16 8l-2.5 5.5L8 16l2.5-5.5Z",
        Stratum::Timbers => "M2 5h20M6 5v16M18 5v16M6 11l6-6 6 6",
        Stratum::Echoes => "M5 12h.01M9 8q3 4 0 8M13 5.5q5 6.5 0 13M17 3q7 9 0 18",
        Stratum::Lair => "M5 21V10L3 3l6 3h6l6-3-2 7v11ZM8 11l2.5 1.5M16 11l-2.5 1.5M9 17h6",
        Stratum::Treasury => CHEST,
    }
}

pub fn kind(kind: Kind) -> &'static str {
    match kind {
        Kind::Entrance => "M8 2.5v19M16 2.5v19M8 6.5h8M8 12h8M8 17.5h8",
        Kind::Quiet => "M12 3q-6 7.5-6 12a6 6 0 0 0 12 0q0-4.5-6-12ZM9.5 15.5q.3 2 2.5 2.5",
        Kind::Rich => "M7 4h10l4.5 6L12 21 2.5 10ZM2.5 10h19M9 10l3 11 3-11",
        Kind::Trader => {
            "M3 10l2-6h14l2 6q-3 3-6 0-3 3-6 0-3 3-6 0ZM5 12v8.5h14V12M10 20.5V16h4v4.5"
        }
        Kind::Camp => {
            "M12 2.5q6 6 3.5 10.5a4 4 0 0 1-7 0Q7 10 9.5 8 12 6 12 2.5ZM4 17.5l16 4M20 17.5l-16 4"
        }
        Kind::Vault(_) => CHEST,
        Kind::Guardian(rule) => guardian(rule),
    }
}

pub fn guardian(rule: PuzzleRule) -> &'static str {
    match rule {
        PuzzleRule::Pairs => {
            "M2.5 20V9a4.5 4.5 0 0 1 9 0v11ZM12.5 20V9a4.5 4.5 0 0 1 9 0v11ZM7 10v2M17 10v2"
        }
        PuzzleRule::NoThree => {
            "M12 2.5l8 3V12q0 6-8 9.5Q4 18 4 12V5.5ZM8.5 11h.01M12 11h.01M14.5 9.5l3 3m0-3-3 3"
        }
        PuzzleRule::Runs => {
            "M12 2.5v19M3.8 7.3l16.4 9.4M3.8 16.7l16.4-9.4M12 6.5l4.8 2.7v5.6L12 17.5l-4.8-2.7V9.2Z"
        }
        PuzzleRule::Double => "M12 2.5a2.5 2.5 0 1 0 .01 0ZM7 8h10l3.5 13h-17ZM9 14h6M9 17.5h6",
        PuzzleRule::Liars => "M12 2 22 12 12 22 2 12ZM9 10.5h.01M15 10.5h.01M9 14.5q3 2.5 6-.5",
        PuzzleRule::LyingPairs => {
            "M4 11 3 3.5l5 3.5 4-4.5L16 7l5-3.5L20 11ZM5.5 11v5L12 22l6.5-6v-5M9.5 15h.01M14.5 15h.01"
        }
    }
}

pub fn miner(miner: Miner) -> &'static str {
    match miner {
        Miner::Hewer => "M4 21 15 8M6 5.5Q16 2 20.5 14 16 7 6 5.5Z",
        Miner::Surveyor => "M4 5h16v4H4ZM12 9v12.5M12 10 5.5 21.5M12 10l6.5 11.5M12 2.5V5",
        Miner::Sapper => "M7 21V3l11 4.5L7 12M3.5 21h9",
        Miner::Lamplighter => LANTERN,
    }
}

pub fn tool(tool: Tool) -> &'static str {
    match tool {
        Tool::Dynamite => {
            "M3 17.5 12.5 8 16 11.5 6.5 21ZM14.2 9.8Q18 9 18 5.5M18 2v.5M21.5 5.5H21M15 3l.4.4M21 2.5l-.4.4"
        }
        Tool::Sounder => "M12 2.5V8M12 16v5.5M2.5 12H8M16 12h5.5M9.5 9.5h5v5h-5Z",
        Tool::Probe => "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M12 9.5a2.5 2.5 0 1 0 .01 0Z",
        Tool::Stake => "M5 3.5h14V11H5ZM10.5 11v7.5L12 22l1.5-3.5V11M9 7.3h6",
        Tool::Flare => "M10 13h4v8.5h-4ZM12 9V2.5M8.5 10 5 6M15.5 10 19 6M6.5 13H3M17.5 13H21",
        Tool::Flask => FLASK,
        Tool::Prop => "M3 4h18M3 21h18M10 4v17M14 4v17M10 10 5.5 4M14 10l4.5-6",
    }
}

pub fn relic(relic: Relic) -> &'static str {
    match relic {
        Relic::Chalk => "M5 14 15.5 3.5l4 4L9 18l-5 1ZM12.5 21.5H21",
        Relic::Plumb => "M8 2.5h8M12 2.5V12M8.5 12h7v3L12 21.5 8.5 15Z",
        Relic::Loupe => "M10 3.5a6.5 6.5 0 1 0 .01 0ZM15 15l6 6M10 7l2.5 3-2.5 3-2.5-3Z",
        Relic::Fork => {
            "M8 2.5V10a4 4 0 0 0 8 0V2.5M12 14v7.5M4.5 4.5q-1.5 2 0 4M19.5 4.5q1.5 2 0 4"
        }
        Relic::Canary => {
            "M16 4a3.5 3.5 0 0 0-3.5 4L3 16l7 1c6 0 9.5-3 9.5-8.5L22 7l-2.8-.8A3.5 3.5 0 0 0 16 4ZM12 17v4M9.5 21h5M16.3 7.3h.01"
        }
        Relic::Drill => "M5 3h14M12 3v4M9 7h6v10l-3 5-3-5ZM9 12l6-2.5M9 16.5l6-2.5",
        Relic::Hammer => "M4 21l9.5-9.5M8.5 6.5l3-3.5Q19 7 21.5 15l-4-3-2 1.5Z",
        Relic::Scales => {
            "M12 3v18M8 21h8M4.5 6.5h15M5.5 6.5 2.5 14q3 3 6 0ZM18.5 6.5 15.5 14q3 3 6 0Z"
        }
        Relic::Dice => {
            "M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3ZM8.5 8.5h.01M12 12h.01M15.5 15.5h.01M15.5 8.5h.01M8.5 15.5h.01"
        }
        Relic::Sieve => {
            "M3 9h18q-1 8-9 8T3 9ZM9 9v7.5M15 9v7.5M4.5 13h15M8 20.5h.01M12 21.5h.01M16 20.5h.01M9 5.5l3-2.5 3 2.5"
        }
        Relic::Cart => {
            "M3 9h18l-2.5 8h-13ZM6 9l2.5-4 3 1.5L14 4l4 5M8 18.5a1.5 1.5 0 1 0 .01 0ZM16 18.5a1.5 1.5 0 1 0 .01 0Z"
        }
        Relic::Magnet => "M4 4h5v9a3 3 0 0 0 6 0V4h5v9a8 8 0 0 1-16 0ZM4 8.5h5M15 8.5h5",
        Relic::Shale => {
            "M3 14l9 3 9-3M3 18.5l9 3 9-3M12 2.5q-4 5-3.2 7.5a3.4 3.4 0 0 0 6.4 0Q16 7.5 12 2.5Z"
        }
        Relic::Tinderbox => {
            "M4 14h16v7H4ZM10 17.5h4M12 2.5q4 4 2.5 6.5a3 3 0 0 1-5 0Q8.5 7 10.5 6 12 5 12 2.5Z"
        }
        Relic::Press => "M7 3h10M12 3v8M7.5 11h9v3h-9ZM4 7v14h16V7ZM12 17.5h.01",
        Relic::Ember => {
            "M5 16l3-4.5h8l3 4.5-3 5H8ZM8 8q-1.5-2 0-4M12 8q-2-3 0-5.5M16 8q-1.5-2 0-4M10.5 16.5h3"
        }
        Relic::Mirror => {
            "M12 2.5c-7.5 0-7.5 13 0 13s7.5-13 0-13ZM12 15.5v6M9.5 21.5h5M10 9l3-3M11.5 11.5l2.5-2.5"
        }
        Relic::SafetyLamp => {
            "M9.5 4a2.5 2.5 0 0 1 5 0M8 5h8v12H8ZM6.5 17h11v4h-11ZM8 9h8M12 11.5q1.8 2.3 0 3.3-1.8-1 0-3.3Z"
        }
        Relic::Tongs => "M7 22 15 10q3-4-1-7M17 22 9 10q-3-4 1-7M12 6.5h.01",
        Relic::Pennant => "M5 22V2.5M5 4l16 3-6 3 6 3-16 3",
        Relic::Shovel => "M17 3l4 4M19 5l-8.5 8.5M7 10l7 7-3.5 3.5Q6 22 3 21 2 18 3.5 13.5Z",
        Relic::Horn => "M3 19Q14 19 15 5l6 2.5Q19 23 3 20.5ZM14.5 9l5.5 2.3M5 15Q5 6 13 5",
        Relic::Pliers => "M7 22q-1-6 5-11l3-4-1.5-4.5M17 22q1-6-5-11L9 7l1.5-4.5M12 11h.01",
        Relic::Apron => "M9 7V5a3 3 0 0 1 6 0v2M8 7h8q0 5 3 5v9H5v-9q3 0 3-5ZM9.5 15h5v3h-5Z",
        Relic::Rod => "M4 3q1 7 8 10 7-3 8-10M12 13v8.5M6.5 19.5h.01M17.5 19.5h.01",
        Relic::Rope => "M11 3a7 7 0 1 0 .01 0ZM11 7a3 3 0 1 0 .01 0ZM11 17q6 0 5 2.5T21 21",
        Relic::Helmet => "M4 17a8 10 0 0 1 16 0M2 17.5h20v2H2ZM12 9a2.3 2.3 0 1 0 .01 0Z",
        Relic::Charm => "M5 2.5q1 6 7 7.5 6-1.5 7-7.5M12 10l5 5.5-5 6-5-6ZM12 15.5h.01",
        Relic::Broom => "M20.5 3 13 11.5M10 9.5l5.5 4.5q-1.5 5-5 7.5L3 15.5q4-1.5 7-6ZM7 18.5l3-3",
        Relic::Key => {
            "M8 3.5a4.5 4.5 0 1 0 .01 0ZM11.2 11.2 20.5 20.5M15.5 15.5l2.5-2.5M18 18l2.5-2.5"
        }
    }
}

/// Most have a namesake in the second edition.
pub fn first_edition_relic(earlier: first::Relic) -> &'static str {
    match earlier {
        first::Relic::Flask => FLASK,
        first::Relic::Strongbox => CHEST,
        first::Relic::Map => "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2ZM9 4v14M15 6v14",
        first::Relic::Tank => "M5 8l3-3h11v16H5ZM11 5V2.5h5V5M9 11l6 6.5M15 11l-6 6.5",
        first::Relic::Gloves => {
            "M8 21v-4L4 11.5q1.5-2 4 1V5.5q1.5-2 3 0V11 4q1.5-2 3 0v7-5.5q1.5-2 3 0V11 8q1.5-1.5 2.5 0v6L17 17v4Z"
        }
        _ => Relic::ALL.into_iter().find(|it| it.name() == earlier.name()).map_or(STAR, relic),
    }
}
