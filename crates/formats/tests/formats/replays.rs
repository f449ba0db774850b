use mineshaft_formats::{Format, Mode, read};
use mineshaft_rules::{Action, MouseEvent, Status};

use crate::samples::{self, RAWVF};
use crate::{as_people_save, fault, replay};

#[test]
fn every_format_and_version_gives_the_same_game() {
    for (kind, file) in samples::all(b"42").into_iter().chain([("rawvf", RAWVF.into())]) {
        let replay = replay(&file);
        let figures = replay.recording.figures();
        let clicks = [figures.clicks.left, figures.clicks.right, figures.clicks.double];
        assert_eq!(replay.recording.layout.to_string(), "..*\n...", "{kind}");
        assert_eq!((figures.status, figures.time, clicks), (Status::Won, 500, [1, 1, 1]), "{kind}");
        assert_eq!(replay.player, "42", "{kind}");
    }
}

#[test]
fn content_outweighs_the_name() {
    for (kind, file) in samples::all(b"") {
        for name in ["a.AVF", "a.mvf", "a.rawvf", "a.mbf", "a"] {
            assert_eq!(read(&file, Format::of_file_name(name)).unwrap().0.extension(), &kind[..3]);
        }
    }
}

#[test]
fn dates_say_whether_their_zone_is_known() {
    let files = [samples::avf(b""), samples::rmv(1, b""), samples::mvf(b'5', b"")];
    let dates = files.map(|file| replay(&file).date.unwrap().to_string());
    assert_eq!(dates, ["2021-06-04T12:39:02", "2012-12-08T10:57:30Z", "2013-05-01T11:55:13"]);
}

#[test]
fn rawvf_reads_the_same_however_it_is_saved() {
    for file in as_people_save(RAWVF)
        .into_iter()
        .chain([RAWVF.replace("0.", "0,").into(), RAWVF.replace("Events:\n", "").into()])
    {
        assert_eq!(replay(&file), replay(RAWVF.as_bytes()), "{}", file.escape_ascii());
    }
}

#[test]
fn rawvf_options_change_how_it_plays() {
    let game = |header: &str, events: &str| {
        replay(format!("Width: 3\nHeight: 2\n{header}\nBoard:\n00*\n000\n{events}").as_bytes())
    };
    let chord = "0 lc (8 8)\n0 lr (8 8)\n1 rc (40 8)\n1 rr (40 8)\n2 lc (24 24)\n1.99 lr (24 24)";
    let figures = game("SuperClick: On", chord).recording.figures();
    assert_eq!((figures.status, figures.time, figures.clicks.double), (Status::Won, 2000, 1));
    assert_eq!(game("", chord).recording.figures().status, Status::Playing);
    assert_eq!(
        game("SquareSize: 4", "0 lc (8 0)\n0 lr (8 0)").recording.figures().status,
        Status::Lost
    );
    let known = game("QuestionMarks: on\nMode: UPK", chord);
    assert_eq!((known.recording.question_marks, known.mode), (true, Mode::KnownBoard));
}

#[test]
fn rawvf_faults_give_their_line() {
    let cases = [
        ("Marks: Off", "Mode: Cheat", "line 5: the game has other rules (Mode: Cheat)"),
        ("Width: 3", "Width: 1001", "line 3: the width must be from 1 to 1000, not 1001"),
        ("Width: 3", "Width: three", "line 3: “Width” must be a whole number"),
        ("Height: 2\n", "", "line 5: “Height” is missing"),
        ("00*\n", "00*0\n", "line 7: the row is 4 wide, but the board is 3"),
        ("00*\n", "0\x1b*\n", "line 7: a row may hold only 0*, not “\\x1b”"),
        ("000\n", "", "line 8: the board ends after 1 of 2 rows"),
        ("000\n", "000\n*00\n", "line 9: the board has more rows than the 2 stated"),
        ("rc (40 8)", "rc (40", "line 14: expected an event such as 0.45 lc 3 2 (40 24)"),
    ];
    for (old, new, message) in cases {
        assert_eq!(fault(RAWVF.replace(old, new).as_bytes()), format!("RAWVF, {message}"));
    }
}

#[test]
fn a_short_rmv_move_is_relative_to_the_event_before() {
    let mut file = samples::rmv(2, b"");
    let display = file.windows(3).position(|window| window == [9, 0, 0]).unwrap();
    file[display..][..3].copy_from_slice(&[28, 5, 0x7e]);
    let input = replay(&file).recording.inputs[2];
    assert_eq!(
        (input.action, input.time, input.x, input.y),
        (Action::Mouse(MouseEvent::Move), 5, 15, 6)
    );
}

#[test]
fn an_mvf_sample_that_hides_its_order_is_read_the_way_that_wins() {
    // In one sample, left comes up on the last safe cell and right goes down.
    let samples = [[0, 1, 8], [1, 0, 8], [2, 1, 40], [3, 4, 40]];
    let mut file = vec![3, 1, 0, 1, 1, 0, 0];
    file.extend(samples.iter().flat_map(|&[time, buttons, x]| [0, 0, time, buttons, 0, x, 0, 8]));
    file.extend(b"\0\0\x030123456789");
    assert_eq!(replay(&file).recording.figures().status, Status::Won);
}

#[test]
fn recursive_rules_are_refused() {
    let mut file = samples::evf(3, b"");
    file[9] = 11;
    assert!(fault(&file).starts_with("EVF, byte 8: the game has recursive chords"));
}

#[test]
fn a_rawvf_that_stops_short_of_its_time_was_cut() {
    let file = RAWVF.replace("Marks: Off", "Time: 9.5");
    assert_eq!(
        fault(&file.as_bytes()[..file.find("\n0.40").unwrap()]),
        "RAWVF, line 15: the file is cut short"
    );
    assert_eq!(replay(file.trim_end().as_bytes()).recording.figures().time, 500);
}
