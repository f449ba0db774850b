//! Any play on two browsers counts each game once, and as it was played.

#![no_main]

use mineshaft_fuzz::device::Browser;
use mineshaft_fuzz::journey::travel;

libfuzzer_sys::fuzz_target!(|steps: &[u8]| {
    travel(Browser::default(), &steps[..steps.len().min(600)]);
});
