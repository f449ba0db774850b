mod analysis;
mod club;
#[path = "../../../session/tests/session/device.rs"]
#[allow(dead_code, reason = "the session's tests use the rest")]
mod device;
mod devices;
mod exports;
#[path = "../../../session/tests/session/memory.rs"]
mod memory;
#[path = "../../../session/tests/session/player.rs"]
#[allow(dead_code, reason = "the session's tests use the rest")]
mod player;
mod puzzles;
mod speed_play;
mod stored;
