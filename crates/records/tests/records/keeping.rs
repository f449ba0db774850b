use mineshaft_play::save::{self, Kind, Slot};
use mineshaft_play::settings::Level;
use mineshaft_records::backup::{self, Encoding, Heading, Part};
use mineshaft_records::errand::Bookmark;
use mineshaft_records::exchange::Opened;
use mineshaft_records::index::{self, Ending, Entry};
use mineshaft_records::record::Record;
use mineshaft_rules::Spec;
use mineshaft_text::Lang;

use crate::memory::Memory;
use crate::{GAME, imported, open};

const EXPORT: &str = include_str!("../stored/export-v1.jsonl");

/// Reads as the worker does, in parts of this size.
fn read(file: &[u8], size: usize) -> Result<Part, String> {
    let (encoding, mut mark, mut whole) =
        (Encoding::of_export(file).unwrap(), Bookmark::default(), Part::default());
    while (mark.byte as usize) < file.len() {
        let rest = &file[mark.byte as usize..];
        let part = backup::read_part(
            &rest[..size.min(rest.len())],
            size >= rest.len(),
            encoding,
            &mut mark,
            Lang::En,
        )?;
        whole.heading = whole.heading.or(part.heading);
        whole.games.extend(part.games);
        whole.faults.extend(part.faults);
    }
    Ok(whole)
}

#[test]
fn a_version_1_export_opens_whole() {
    let Part { heading, games, faults } = read(EXPORT.as_bytes(), 500).unwrap();
    let heading = Heading::from_line(&heading.unwrap()).unwrap();
    assert_eq!(
        (heading.settings.level, heading.depths.best(Spec::EASY), faults.len()),
        (Level::Hard, 7, 0)
    );
    assert!(
        heading.training.has_finished("numbers") && heading.training.standing("1-2-1").streak == 2
    );
    let (own, other) = (&games[0].0, &games[1].0);
    assert_eq!(
        (own.ending, own.time, own.clicks, own.no_guess, own.paused, own.input),
        (Ending::Won, 500, 2, true, true, [true, false, true])
    );
    assert_eq!(
        (other.ending, other.mode, other.imported, other.player.as_str()),
        (Ending::Lost, Kind::Practice, true, "王")
    );
    assert_eq!(Record::from_line(&games[0].1).unwrap().to_line(), games[0].1);

    let memory = Memory::default();
    for game in [&heading.saves[0]; 2] {
        save::restore(&memory, game.book.clone(), game.time).unwrap();
    }
    assert_eq!(
        Heading::new(
            heading.settings.clone(),
            heading.depths.clone(),
            heading.training.clone(),
            &memory
        )
        .saves,
        heading.saves
    );
    assert_eq!(save::load(&memory, Slot::CLASSIC).unwrap().unwrap().time, 4200);
}

#[test]
fn an_export_reads_the_same_however_it_is_saved() {
    let saved = format!("\u{feff}{}", EXPORT.trim_end().replace('\n', " \r\n\r\n"));
    let utf16 = |unit: fn(u16) -> [u8; 2]| saved.encode_utf16().flat_map(unit).collect::<Vec<u8>>();
    for file in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), saved.clone().into()] {
        assert_eq!(read(&file, 1000).unwrap().games, read(EXPORT.as_bytes(), 1000).unwrap().games);
    }
}

#[test]
fn one_bad_record_hides_no_others() {
    let cases = [
        ("AQAQEAIAAACKKQnqAz4q", "AQ", "line 2: the record is damaged"),
        (
            r#"{"version":1,"data":{"id":"00000000000000a1""#,
            r#"{"version":2,"data":{"id":7"#,
            "line 2: it comes from a newer Mineshaft",
        ),
        (EXPORT.lines().nth(1).unwrap(), "", "the file is cut short; games missing: 1"),
    ];
    for (old, new, fault) in cases {
        let part = read(EXPORT.replace(old, new).as_bytes(), 1000).unwrap();
        assert_eq!((part.games.len(), part.faults), (1, vec![fault.into()]));
    }
    let newer = EXPORT.replacen(r#""version":1"#, r#""version":2"#, 1);
    assert_eq!(
        read(newer.as_bytes(), 1000).unwrap_err(),
        "line 1: it comes from a newer Mineshaft"
    );
}

#[test]
fn an_index_page_reads_back_or_is_known_to_be_damaged() {
    let entries: Vec<Entry> =
        read(EXPORT.as_bytes(), 1000).unwrap().games.into_iter().map(|game| game.0).collect();
    let (page, mut back) = (index::write_page(&entries), Vec::new());
    assert_eq!((index::read_page(&page, &mut back), &back), (Some(()), &entries));
    for at in 0..page.len() {
        let mut damaged = page.clone();
        damaged[at] ^= 0x80;
        assert_eq!(
            [&damaged[..], &page[..at]].map(|page| index::read_page(page, &mut back)),
            [None; 2]
        );
    }
}

#[test]
fn an_imported_game_is_dated_in_utc_or_by_its_file() {
    assert_eq!(
        [GAME, &GAME.replace("Timestamp", "Other")].map(|text| imported(text).date),
        [1_622_806_742_000, 7]
    );
}

#[test]
fn a_board_is_played_from_its_view_unless_that_is_over() {
    let head_start = |view: &str| match open(&format!(
        "rows: 1\ncolumns: 3\nmines: 1\n[real]\n1*1\n[view]\n{view}"
    )) {
        Opened::Board(practice) => practice.head_start().is_some(),
        _ => panic!("not a board"),
    };
    assert_eq!(["1UU", "1XU", "1F1", "UUU"].map(head_start), [true, false, false, false]);
    assert!(matches!(open("2x1x1\n1H"), Opened::Position(_)));
}
