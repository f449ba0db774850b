use mineshaft_engine::log::GameId;
use mineshaft_engine::ruleset::Mode;
use mineshaft_engine::verify::GameResult;
use mineshaft_formats::Content;
use mineshaft_records::community::Opened;
use mineshaft_records::export::{self, Batch, Importer, Lines};
use mineshaft_records::index;
use mineshaft_records::record::Record;
use mineshaft_records::summary::Summary;
use mineshaft_text::Lang;

use crate::{GAME, imported, open};

const EXPORT: &str = include_str!("../stored/export-v1.jsonl");

/// Reads as the page does, in batches of this size.
pub fn read(file: &[u8], size: usize) -> Result<Batch, String> {
    assert!(export::is_export(file));
    let mut lines = Lines::new(file);
    let mut importer = Importer::default();
    let mut whole = Batch::default();
    loop {
        let taken = lines.take(size, Lang::En)?;
        if taken.is_empty() {
            whole.faults.extend(importer.finish(Lang::En));
            return Ok(whole);
        }
        let batch = importer.read(taken, Lang::En)?;
        whole.local_data = whole.local_data.or(batch.local_data);
        whole.games.extend(batch.games);
        whole.faults.extend(batch.faults);
    }
}

#[test]
fn a_version_1_export_opens_whole() {
    let Batch { local_data, games, faults } = read(EXPORT.as_bytes(), 300).unwrap();
    let data = local_data.unwrap();
    assert_eq!(
        (data.documents.get("depths").map(String::as_str), faults.len()),
        (Some(r#"{"best":{"9x9x10":7}}"#), 0)
    );
    assert_eq!((data.saves[0].time, data.saves[0].log.id), (4200, GameId(8)));
    let own = &games[0].0;
    let other = &games[1].0;
    assert_eq!(
        (own.id, own.result, own.time, own.clicks, own.paused, own.devices),
        (GameId(0xa1), GameResult::Won, 500, 2, true, [true, false, true])
    );
    // It says that it is a daily without guesses, but it is a 3x2 board that ends in a coin flip.
    assert_eq!((own.ruleset.day(), own.grade), (None, None));
    assert_eq!(
        (other.result, other.ruleset.mode(), other.imported, other.player.as_str()),
        (GameResult::Lost, Mode::Practice, true, "王")
    );
}

#[test]
fn an_imported_replay_keeps_every_input_through_its_line() {
    let Ok((_, Content::Replay(replay))) = mineshaft_formats::read(GAME.as_bytes(), None) else {
        panic!()
    };
    let back = Record::from_line(&mineshaft_records::record::to_line(&imported(GAME).log)).unwrap();
    assert_eq!(back.game.floors[0].recording, replay.recording);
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
            r#"{"version":3,"data":{"id":7"#,
            "line 2: it comes from a newer Mineshaft",
        ),
        (EXPORT.lines().nth(1).unwrap(), "", "the file is cut short; games missing: 1"),
    ];
    for (old, new, fault) in cases {
        let part = read(EXPORT.replace(old, new).as_bytes(), 1000).unwrap();
        assert_eq!((part.games.len(), part.faults), (1, vec![fault.into()]));
    }
    let newer = EXPORT.replacen(r#""version":1"#, r#""version":3"#, 1);
    assert_eq!(
        read(newer.as_bytes(), 1000).unwrap_err(),
        "line 1: it comes from a newer Mineshaft"
    );
}

#[test]
fn an_index_page_reads_back_or_is_known_to_be_damaged() {
    let entries: Vec<Summary> =
        read(EXPORT.as_bytes(), 1000).unwrap().games.into_iter().map(|game| game.0).collect();
    let page = index::write_page(&entries);
    let mut back = Vec::new();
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
        [GAME, &GAME.replace("Timestamp", "Other")].map(|text| imported(text).game.date),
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
