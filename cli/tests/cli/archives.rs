use std::fs;
use std::io::{Cursor, Write};
use std::process::Output;

use tempfile::TempDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::replay::GAME;
use crate::{assert_fails, json_lines, mineshaft};

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn replay(name: &str, bytes: &[u8]) -> Output {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(name), bytes).unwrap();
    mineshaft(&["replay", "--json", name]).current_dir(&folder).output().unwrap()
}

#[test]
fn a_zip_gives_its_replays_and_names_its_damaged_ones() {
    let archive = zip(&[
        ("第二轮/b.rawvf", GAME.as_bytes()),
        ("a.rawvf", GAME.as_bytes()),
        ("__MACOSX/._a.rawvf", b"junk"),
        ("notes.txt", b"hello"),
        ("cut.evf", b"\x03\0"),
    ]);
    let output = replay("round.zip", &archive);
    assert_fails(&output, 1, "cut.evf: EVF");
    let games = json_lines(&output).into_iter().filter(|game| game["won"] == true);
    let entries = Vec::from_iter(games.map(|game| game["entry"].clone()));
    assert_eq!(entries, ["a.rawvf", "第二轮/b.rawvf"]);
}

#[test]
fn a_zip_that_would_unpack_to_too_much_is_refused() {
    let mut archive = zip(&[("a.rawvf", GAME.as_bytes())]);
    let listing = archive.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    let size = listing + 24..listing + 28;
    archive[size.clone()].copy_from_slice(&(513_u32 << 20).to_le_bytes());
    assert_fails(&replay("a.zip", &archive), 1, "more than the limit of 512 MB");
    archive[size].copy_from_slice(&10_u32.to_le_bytes());
    assert_fails(&replay("a.zip", &archive), 1, "damaged");
}

#[test]
fn other_archives_are_named_as_such() {
    assert_fails(&replay("a.rar", b"Rar!\x1a\x07\x01\0"), 1, "this is a RAR archive");
    assert_fails(&replay("a", b"7z\xbc\xaf\x27\x1c\0\x04"), 1, "this is a 7z archive");
    let inner = zip(&[("a.rawvf", GAME.as_bytes())]);
    assert_fails(&replay("a.zip", &zip(&[("b.zip", &inner)])), 1, "inside an archive");
    assert_fails(&replay("a.zip", &inner[..inner.len() - 30]), 1, "damaged or cut short");
    assert_fails(&replay("a.zip", &zip(&[("notes.txt", b"hello")])), 1, "holds no replays");
}
