//! The journey that the session's tests take with seeded bytes.

#[path = "../../web/session/tests/session/device.rs"]
pub mod device;
#[path = "../../web/session/tests/session/journey.rs"]
pub mod journey;
#[path = "../../web/session/tests/session/memory.rs"]
pub mod memory;
#[path = "../../web/session/tests/session/player.rs"]
pub mod player;

/// Resumes each save and plays on, then carries it all to another browser and back.
pub const TOUR: &[u8] = &[
    2, 0, 20, 0, 8, 1, 13, 2, 2, 1, 14, 0, 14, 0, 13, 3, 2, 2, 20, 0, 13, 1, 2, 3, 14, 0, 0, 0, 1,
    0, 2, 0, 13, 5, 0, 0, 1, 0,
];
