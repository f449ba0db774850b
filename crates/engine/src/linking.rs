//! Keeps Endless out of the page's first module, which has a size limit.
//!
//! That module never calls [`include_endless`]. So the optimiser knows that [`has_endless`] is false
//! there, and drops all the code that it guards.

use std::sync::atomic::{AtomicBool, Ordering};

static HAS_ENDLESS: AtomicBool = AtomicBool::new(false);

/// A WebAssembly module calls this before it touches a run. Native programs need not.
pub fn include_endless() {
    HAS_ENDLESS.store(true, Ordering::Relaxed);
}

#[inline(always)]
pub fn has_endless() -> bool {
    cfg!(not(target_arch = "wasm32")) || HAS_ENDLESS.load(Ordering::Relaxed)
}
