//! Any file reads or is refused, and what reads is written back as the same game and makes a record.

#![no_main]

use mineshaft_formats::{Content, Format, read, write};
use mineshaft_records::community::{self, File, Opened};
use mineshaft_records::record::Record;
use mineshaft_rules::Figures;

fn figures(content: &Content) -> Option<Figures> {
    let Content::Replay(replay) = content else { return None };
    let mut figures = replay.recording.figures();
    // Positions are rounded to another cell size.
    figures.path = 0.0;
    Some(figures)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok((_, content)) = read(bytes, None) else { return };
    let file = File { name: "", bytes, modified: 0, to_utc: &|date| date };
    if let (Ok(Opened::Game(log)), Content::Replay(replay)) = (community::open(&file), &content) {
        let game = Record::of(log).unwrap().game;
        let figures = replay.recording.figures();
        assert_eq!((game.floors[0].figures, game.time), (figures, figures.time.into()));
    }
    // A series is written as its only game, which the runs of the other readers cover.
    if matches!(content, Content::Series(_)) {
        return;
    }
    for format in [Format::Evf, Format::Rawvf, Format::Mbf] {
        let Ok(written) = write(&content, format) else { continue };
        let (_, back) = read(&written, None).unwrap();
        assert_eq!(back.layout(), content.layout());
        assert!(
            format == Format::Mbf || figures(&back) == figures(&content),
            "{format}: {content:?}"
        );
    }
});
