//! An export reads or is refused. Each game in it can be watched, and each save played on.

#![no_main]

use mineshaft_fuzz::TOUR;
use mineshaft_fuzz::device::Browser;
use mineshaft_fuzz::journey::travel;
use mineshaft_records::record::Record;
use mineshaft_view::timeline::Timeline;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut browser = Browser::default();
    browser.import(bytes);
    for floor in
        browser.records.iter().flat_map(|(_, line)| Record::from_line(line).unwrap().game.floors)
    {
        let mut timeline = Timeline::new(floor.recording, floor.stairs, 1);
        timeline.seek(i64::MAX);
        timeline.step_back();
        timeline.playable_position();
    }
    travel(browser, TOUR);
});
