//! An export reads or is refused, and each game in it can be watched.

#![no_main]

use mineshaft_records::backup::{self, Encoding};
use mineshaft_records::errand::Bookmark;
use mineshaft_records::record::Record;
use mineshaft_records::timeline::Timeline;
use mineshaft_text::Lang;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(encoding) = Encoding::of_export(bytes) else { return };
    let Ok(part) = backup::read_part(bytes, true, encoding, &mut Bookmark::default(), Lang::En)
    else {
        return;
    };
    for floor in part.games.iter().flat_map(|(_, line)| Record::from_line(line).unwrap().floors) {
        let mut timeline = Timeline::new(floor.recording().unwrap(), floor.stairs(), 1);
        timeline.seek(i64::MAX);
        timeline.step_back();
        timeline.playable_position();
    }
});
