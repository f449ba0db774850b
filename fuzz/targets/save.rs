//! Local storage as `KEY\tVALUE\0` pairs. Whatever loads from it can be played, recorded and exported.

#![no_main]

use mineshaft_fuzz::TOUR;
use mineshaft_fuzz::device::Browser;
use mineshaft_fuzz::journey::travel;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let browser = Browser::default();
    let pairs = text.split('\0').filter_map(|pair| pair.split_once('\t'));
    browser.memory.items.replace(pairs.map(|(key, value)| (key.into(), value.into())).collect());
    travel(browser, TOUR);
});
