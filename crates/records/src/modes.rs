//! The modes whose games can be recorded.

use mineshaft_engine::mode::Modes;

/// A mode stays here for good, since its stored games must always open.
pub const ALL: Modes = Modes(&[&mineshaft_descent::Endless, &mineshaft_club::race::Race]);
