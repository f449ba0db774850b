//! The figures that the rules and their texts share. Those of one relic, tool or miner stand with it.

pub const FLOORS_PER_ACT: u32 = 4;
pub const ACTS: u32 = 3;
pub const BOTTOM: u32 = ACTS * FLOORS_PER_ACT;

pub const MOST_LIVES: u32 = 3;
pub const MOST_TOOLS: usize = 3;

pub const GLINT_ORE: u32 = 1;
/// What a flag on a glint pays if it is right, and costs if it is wrong.
pub const FLAG_ORE: u32 = 2;
/// What any glint of a rich floor pays beyond that.
pub const RICH_ORE: u32 = 1;
pub const CLEARING_ORE: u32 = 10;
pub const QUIET_OIL: u32 = 12;

pub const POINTS_PER_ORE: u64 = 100;
/// For each tier.
pub const POINTS_AT_BOTTOM: u64 = 10_000;

/// The light is low with no more spare oil than this.
pub const LOW_OIL: u32 = 12;
/// It gutters with no more oil than this in all.
pub const LAST_OIL: u32 = 6;
/// What a life buys once the stairs are found. Before that, it buys the whole way again.
pub const REFILL: u32 = 10;

pub const RELIC_PRICE: u32 = 60;
pub const TOOL_PRICE: u32 = 25;
pub const LIFE_PRICE: u32 = 200;
pub const RESTOCK_PRICE: u32 = 10;
/// In oil.
pub const REST_PRICE: u32 = 45;
