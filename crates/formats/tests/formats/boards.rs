use mineshaft_formats::{Content, Format, link, read, write};
use mineshaft_rules::{Cell, KeepClear, Layout, Rng, Spec, Tile};

use crate::samples::RAWVF;
use crate::{as_people_save, fault};

const BOARD: &str =
    "# MINESWEEPER-BOARD v0.1\n# Render: ascii\nrows: 2\ncolumns: 3\nmines: 1\ngame_mode: classic
\n[real]\n01*\n011\n\n[view]\n01F\n011\n";

fn converted(file: &str, format: Format) -> Vec<u8> {
    write(&read(file.as_bytes(), None).unwrap().1, format).unwrap()
}

#[test]
fn a_replay_gives_its_board_in_all_four_forms() {
    assert_eq!(converted(RAWVF, Format::Mbf), [3, 2, 0, 1, 2, 0]);
    assert_eq!(converted(RAWVF, Format::Link), b"?b=32&m=40\n");
    assert_eq!(converted(RAWVF, Format::Mine), b"3x2x1\n01F\n011\n");
    assert_eq!(converted(RAWVF, Format::Board), BOARD.as_bytes());
}

#[test]
fn layouts_read_back_the_same() {
    let sizes = [
        (1, 1, 0),
        (9, 9, 10),
        (16, 16, 40),
        (30, 16, 99),
        (8, 8, 10),
        (17, 77, 9),
        (42, 114, 20),
        (100, 7, 699),
        (255, 255, 9000),
    ];
    for (width, height, mines) in sizes {
        let layout = Layout::deal(
            Spec::new(width, height, mines).unwrap(),
            KeepClear::Nothing,
            &mut Rng::new(1),
        );
        let content = Content::Board(layout, None);
        for format in [Format::Mbf, Format::Link, Format::Board] {
            assert_eq!(
                read(&write(&content, format).unwrap(), None),
                Ok((format, content.clone()))
            );
        }
    }
}

#[test]
fn the_largest_board_fits_the_text_formats_alone() {
    let layout =
        Layout::deal(Spec::new(1000, 1000, 1000).unwrap(), KeepClear::Nothing, &mut Rng::new(1));
    assert!(link::write(&layout).starts_with("b=10001000&m="));
    let content = Content::Board(layout, None);
    for format in [Format::Link, Format::Board] {
        assert!(read(&write(&content, format).unwrap(), None).unwrap().1 == content);
    }
    let refusal = write(&content, Format::Mbf).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "MBF: a 1000x1000 board is too large for this format, which holds at most 255 cells a side"
    );
}

#[test]
fn text_boards_read_the_same_however_they_are_saved() {
    for text in [
        BOARD,
        "https://example.org/a?lang=zh&b=32&m=40#top\n",
        "03 02 00 01\n02 00\n",
        "3x2x1\n01F\n011\n",
    ] {
        let clean = read(text.as_bytes(), None).unwrap();
        for file in as_people_save(text) {
            assert_eq!(read(&file, None).as_ref(), Ok(&clean), "{}", file.escape_ascii());
        }
    }
}

#[test]
fn a_view_row_may_look_like_a_comment() {
    let text = "rows: 2\ncolumns: 3\nmines: 2\n[view]\n# a comment\n#2X\n?U@\n";
    let position = read(text.as_bytes(), None).unwrap().1.position();
    let tiles = [(0, 0), (2, 0), (0, 1), (2, 1)].map(|(x, y)| position.tile(Cell::new(x, y)));
    assert_eq!(tiles, [Tile::Flag, Tile::Exploded, Tile::Question, Tile::Covered]);
}

#[test]
fn faults_in_a_board_give_their_line() {
    let cases = [
        ("mines: 1", "mines: 2", "line 8: the board holds 1 mines, but the header says 2"),
        ("rows: 2\n", "", "line 7: “rows” is missing"),
        ("01F", "02F", "line 12: the view does not fit the mines"),
        ("01*\n", "", "line 11: the board ends after 1 of 2 rows"),
        ("01*", "01*0", "line 9: the row is 4 wide, but the board is 3"),
    ];
    for (old, new, message) in cases {
        assert_eq!(fault(BOARD.replace(old, new).as_bytes()), format!(".board, {message}"));
    }
}

#[test]
fn a_format_refuses_what_it_cannot_hold() {
    let position = read(b"2x1x1\n1H", None).unwrap().1;
    let refusals = [Format::Mbf, Format::Evf, Format::Avf]
        .map(|format| write(&position, format).unwrap_err().to_string());
    assert!(refusals[0].ends_with("does not say where the mines are"));
    assert!(refusals[1].ends_with("no moves to replay"));
    assert!(refusals[2].contains("does not write it"));
}

#[test]
fn an_mbf_whose_size_is_a_byte_order_mark_is_no_text() {
    let (_, content) = read(&[255, 254, 0, 1, 54, 54], None).unwrap();
    assert_eq!(content.layout().unwrap().spec().to_string(), "255x254x1");
}
