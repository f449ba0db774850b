use mineshaft_formats::mine::{self, MAX_BYTES};
use mineshaft_rules::Tile::{Covered, Flag, Open};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const CLEAN: &str = "4x2x3\nFOH?\n228I\n";

#[test]
fn every_symbol_is_read() {
    let position = mine::read(CLEAN.as_bytes()).unwrap();
    let tiles: Vec<_> = position.grid().cells().map(|cell| position.tile(cell)).collect();
    assert_eq!(tiles, [Flag, Flag, Covered, Covered, Open(2), Open(2), Open(8), Covered]);
    assert_eq!((position.grid().width(), position.mines()), (4, 3));
}

#[test]
fn files_as_people_save_them_read_like_a_clean_one() {
    let texts = [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.to_lowercase(),
        CLEAN.to_uppercase(),
        format!("\n \n{}", CLEAN.replace('\n', " \t\n\n  ")),
        CLEAN.trim_end().to_owned(),
        CLEAN.replace('x', " × ").replace("228", "２２８"),
        format!("{CLEAN}MSG:你好\n"),
        format!("My game\nfrom 2026\n{CLEAN}----\n"),
        "4x2x3\nF O H ?\n2\t2\t8\tI\n".into(),
        "4x2x3,,,\n,,,\nF,O,H,?\n2,2,8,I\n".into(),
    ];
    for text in texts.iter().flat_map(|text| [text.clone(), format!("\u{feff}{text}")]) {
        let utf16 =
            |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
        for bytes in [text.as_bytes().to_vec(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            assert_eq!(mine::read(&bytes), mine::read(CLEAN.as_bytes()), "{text:?}");
        }
    }
    assert_eq!(mine::read(b"4x2x3\nFOH?\xa0\n228I\nMSG:\xc4\xe3"), mine::read(CLEAN.as_bytes()));
}

#[test]
fn a_bad_file_gets_its_line_and_cause() {
    let error = |text: &str| mine::read(text.as_bytes()).unwrap_err().to_string();
    assert_eq!(error(" \n"), "the file is empty");
    assert_eq!(
        error("3x2x1\r\nHHH\r\n\r\nHH\r\n"),
        "line 4: the row is 2 wide, but the board is 3"
    );
    assert_eq!(error("3x2x1\nHHH\n"), "line 2: the file ends after 1 of 2 rows");
    assert_eq!(error("\n5x1001x1"), "line 2: the height must be from 1 to 1000, not 1001");
    assert_eq!(error("3x2x2\nHHH\n191"), "line 3: a cell can show 0 to 8, not “9”");
    assert_eq!(error("3x2x2\nH H\n121"), "line 2: the row is 2 wide, but the board is 3");
    for row in ["121", "H H H", "1H"] {
        assert_eq!(
            error(&format!("3x2x2\nHHH\nHHH\n{row}")),
            "line 4: this looks like one more row, but the header says 2"
        );
    }
    for header in ["HHH", "3x2", "3x2x1x0", "3x2x-1", "99999999999x1x1"] {
        assert!(error(header).starts_with("line 1: expected WIDTHxHEIGHTxMINES"), "{header}");
    }
    assert_eq!(error(&"H".repeat(MAX_BYTES + 1)), "the file is larger than the limit of 16 MB");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_file_is_refused_or_keeps_a_size_that_it_could_hold(index in 0..CLEAN.len(), byte: u8, length in 0..=CLEAN.len()) {
        let mut bytes = CLEAN.as_bytes().to_vec();
        bytes[index] = byte;
        if let Ok(position) = mine::read(&bytes[..length]) {
            prop_assert!((position.grid().area() as usize) < length);
        }
    }
}
