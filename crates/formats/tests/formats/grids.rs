use mineshaft_formats::{Content, Format, Mode, link, read, write};
use mineshaft_rules::{Cell, GridKind};

use crate::samples::RAWVF;
use crate::{fault, replay};

fn board(link: &str) -> Content {
    read(link.as_bytes(), None).unwrap().1
}

#[test]
fn a_link_carries_the_grid_and_the_rubble() {
    let content = board("https://example.org/?b=33&m=g0&grid=Hex&rubble=02");
    let layout = content.layout().unwrap();
    assert_eq!((layout.grid().kind(), layout.is_silent(Cell::new(2, 2))), (GridKind::Hex, true));
    assert_eq!(link::write(layout), "b=33&m=g0&grid=hex&rubble=02");
}

#[test]
fn a_link_with_a_bad_grid_or_rubble_names_its_cause() {
    assert!(fault(b"?b=33&m=g0&grid=cube").contains("grid must be square, hex"));
    assert!(fault(b"?b=33&m=g0&rubble=g0").contains("only safe cells"));
    assert!(fault(b"?b=32&m=g0&grid=torus").contains("3 or more"));
}

#[test]
fn a_community_format_refuses_what_it_cannot_hold() {
    for format in [Format::Mine, Format::Mbf] {
        let refusal = |link| write(&board(link), format).unwrap_err().to_string();
        assert!(refusal("?b=33&m=g0&grid=knight").contains("grid is knight"));
        assert!(refusal("?b=33&m=g0&rubble=02").contains("rubble"));
    }
}

#[test]
fn a_guess_rule_is_written_as_its_mode() {
    for (mode, format) in
        [Mode::Mercy, Mode::Strict].into_iter().flat_map(|m| [(m, Format::Evf), (m, Format::Rawvf)])
    {
        let mut game = replay(RAWVF.as_bytes());
        game.mode = mode;
        assert_eq!(replay(&write(&Content::Replay(game), format).unwrap()).mode, mode);
    }
}
