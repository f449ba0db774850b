//! Keeps Endless, speed play and the club out of the page's first module, which has a size limit.
//!
//! That module never calls [`include_all`]. So the optimiser knows that the tests below are false
//! there, and drops all the code that they guard.

use std::sync::atomic::{AtomicBool, Ordering};

static HAS_ALL: AtomicBool = AtomicBool::new(false);

/// A WebAssembly module calls this before it touches a game. Native programs need not.
pub fn include_all() {
    HAS_ALL.store(true, Ordering::Relaxed);
}

#[inline(always)]
pub fn has_endless() -> bool {
    cfg!(not(target_arch = "wasm32")) || HAS_ALL.load(Ordering::Relaxed)
}

/// The counters, other keys, the classic look and challenges.
#[inline(always)]
pub fn has_speed_play() -> bool {
    has_endless()
}

/// Ranked games and rooms.
#[inline(always)]
pub fn has_club() -> bool {
    has_endless()
}
