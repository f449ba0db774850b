use mineshaft_formats::{Content, Format, Mode, read};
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

#[test]
fn a_series_gives_each_game_and_a_damaged_one_hides_no_others() {
    let mut damaged = samples::evf(3, b"b");
    damaged[6] = 2;
    let mut file = vec![0, 0, 2];
    for game in [samples::evf(3, b"a"), damaged, samples::evf(4, b"c"), samples::evf(3, b"d")] {
        file.extend([b"name\0", &(game.len() as u32).to_be_bytes()[..], &game, b"cs"].concat());
    }
    file.truncate(file.len() - 10);
    let Ok((Format::Evfs, Content::Series(games))) = read(&file, None) else { panic!() };
    assert_eq!(file[games[0].span.clone()], samples::evf(3, b"a"));
    let said = games
        .into_iter()
        .map(|game| game.replay.map_or_else(|error| error.to_string(), |game| game.player));
    assert_eq!(
        said.collect::<Vec<_>>(),
        [
            "a".into(),
            format!(
                "EVFS, byte {}: game 2: the board holds 1 mines, but the header says 2",
                samples::evf(3, b"a").len() + 61
            ),
            "c".into(),
            format!("EVFS, byte {}: game 4: the file is cut short", file.len()),
        ]
    );
}

#[test]
fn version_2_labelled_0_is_told_by_the_bytes_left_over() {
    // Read as version 0, its empty device id is the bitmap, and its bitmap ends the events.
    let mut file = b"\0\xe0\x01\x09\0\x01\x10\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\x80\0".to_vec();
    for code in [1, 1, 1, 2, 3] {
        file.extend([code, 0, 0, 0, 0, 136, 0, 8]);
    }
    file.push(255);
    let recording = replay(&file).recording;
    assert_eq!(
        (recording.layout.to_string(), recording.figures().status),
        ("*........".into(), Status::Won)
    );
}

#[test]
fn only_a_win_without_the_fair_bit_was_assisted() {
    let mut won = samples::evf(3, b"");
    won[1] = 0;
    let mut lost = won.clone();
    let mines = won.iter().rposition(|&byte| byte == b'e').unwrap() + 2;
    lost[mines] = 0x80;
    assert_eq!(replay(&lost).recording.figures().status, Status::Lost);
    assert_eq!([won, lost].map(|file| replay(&file).assisted), [true, false]);
}

#[test]
fn rawvf_modes_say_who_had_help() {
    let modes = ["Cheat (hinted)\nAssisted: Off", "Lucky", "Classic NG", "classic"].map(|mode| {
        let game = replay(RAWVF.replace("Marks: Off", &format!("Mode: {mode}")).as_bytes());
        (game.assisted, game.mode == Mode::NoGuess)
    });
    assert_eq!(modes, [(true, false), (true, false), (false, true), (false, false)]);
}

#[test]
fn a_timestamp_is_read_as_it_was_meant_or_not_at_all() {
    for (text, date) in [
        ("1354964250", "2012-12-08T10:57:30Z"),
        ("1354964250.5", "2012-12-08T10:57:30Z"),
        ("1354964250000", "2012-12-08T10:57:30Z"),
        ("12/25/2021 1:02:03 PM", "2021-12-25T13:02:03"),
        ("25/12/2021 13:02:03", "2021-12-25T13:02:03"),
        ("05/06/2021 13:02:03", ""),
    ] {
        let game = replay(format!("Timestamp: {text}\n{RAWVF}").as_bytes());
        assert_eq!(game.date.map(|date| date.to_string()).unwrap_or_default(), date, "{text}");
    }
}

#[test]
fn a_format_that_cannot_be_read_is_named() {
    for name in ["RQP", "MVR"] {
        let error =
            read(b"\0\0\x09\x09\0\x0a\x10secret", Format::of_file_name(&format!("a.{name}")));
        assert!(
            error.unwrap_err().to_string().starts_with(&format!("{name}: Mineshaft cannot read"))
        );
    }
}
