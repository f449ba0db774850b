use std::fs;
use std::process::Output;

use tempfile::TempDir;

use crate::{assert_fails, json_lines, mineshaft};

pub const GAME: &str = "Player: =1+1,\x1b[2J王\nWidth: 3\nHeight: 2\nBoard:\n00*\n000\n0 lc (8 8)\n0 lr (8 8)\n0.45 lc (40 24)\n0.5 lr (40 24)\n";

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("inner")).unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

fn run(folder: &TempDir, args: &str) -> Output {
    mineshaft(&args.split(' ').collect::<Vec<_>>()).current_dir(folder).output().unwrap()
}

#[test]
fn a_folder_gives_its_replays_and_its_damaged_ones_in_order() {
    let folder = folder(&[
        ("a.AVF", GAME),
        ("b.evf", "junk"),
        ("inner/c", GAME),
        ("notes.txt", "hello"),
        ("d.mine", "1x1x0\nH"),
    ]);
    let output = run(&folder, "replay --json .");
    assert_fails(&output, 1, "b.evf: EVF, byte 0: unknown version");
    let lines = json_lines(&output);
    assert_eq!(
        lines.iter().map(|line| line["file"].as_str().unwrap()).collect::<Vec<_>>(),
        ["./a.AVF", "./b.evf", "./inner/c"]
    );
    let figures = ["won", "time_ms", "bbbv", "left", "bbbv_per_second", "stnb", "zini"]
        .map(|key| lines[2][key].to_string());
    assert_eq!(figures, ["true", "500", "2", "2", "4.0", "null", "2"]);
    assert_fails(&run(&folder, "replay d.mine"), 1, "no moves to replay");
}

#[test]
fn a_folder_without_replays_is_an_error() {
    assert_fails(&run(&folder(&[]), "replay inner"), 1, "inner: no replays found");
}

#[test]
fn names_stay_text_in_the_table_and_in_csv() {
    let folder = folder(&[("@a", GAME)]);
    let [table, csv] = ["replay @a", "replay --csv @a"]
        .map(|args| String::from_utf8(run(&folder, args).stdout).unwrap());
    assert!(table.contains("@a    =1+1, [2J王  3x2x1  won     0.500"), "{table}");
    assert!(csv.starts_with("\u{feff}file,"), "{csv}");
    assert!(
        csv.lines().nth(1).unwrap().starts_with("'@a,rawvf,\"'=1+1, [2J王\",,,3,2,1,true,won,500,"),
        "{csv}"
    );
}

#[test]
fn convert_goes_by_extension_and_overwrites_only_when_forced() {
    let folder = folder(&[("game", GAME), ("old.MBF", "precious"), ("seen.mine", "2x1x1\n1H")]);
    let kept = || fs::read(folder.path().join("old.MBF")).unwrap();
    assert_fails(&run(&folder, "convert game old.MBF"), 1, "--force");
    assert_fails(&run(&folder, "convert --force seen.mine old.MBF"), 1, "where the mines are");
    assert_eq!(kept(), b"precious");
    assert!(run(&folder, "convert --force game old.MBF").status.success());
    assert_eq!(kept(), [3, 2, 0, 1, 2, 0]);

    assert!(run(&folder, "convert game game.evf").status.success());
    assert_eq!(json_lines(&run(&folder, "replay --json game.evf"))[0]["time_ms"], 500);
    assert_eq!(run(&folder, "convert ?b=32&m=40 - --to mbf").stdout, kept());
    assert_fails(&run(&folder, "convert game game.gif"), 2, "names no format");
}

#[test]
fn a_review_says_why_a_game_was_lost() {
    let lost =
        "Width: 4\nHeight: 1\nBoard:\n00*0\n0 lc (8 8)\n0 lr (8 8)\n2 lc (40 8)\n2 lr (40 8)\n";
    let folder = folder(&[("lost", lost), ("won", GAME)]);
    let lines = json_lines(&run(&folder, "replay --review --json lost won"));
    assert_eq!(
        [&lines[0]["loss_cause"], &lines[1]["loss_cause"]].map(ToString::to_string),
        ["\"known_mine\"", "null"]
    );
    assert_eq!(
        (
            lines[0]["moves"][1]["proof"]["pattern"].as_str(),
            lines[0]["pauses"][0]["length_ms"].as_u64()
        ),
        (Some("single"), Some(2000))
    );
    let text = String::from_utf8(run(&folder, "replay --review lost").stdout).unwrap();
    assert!(
        text.contains("2.000  Lost. The cell at (2,0) was provably a mine (Single number)."),
        "{text}"
    );
}

#[test]
#[cfg(unix)]
fn a_time_on_the_players_clock_goes_into_evf_as_utc() {
    let folder = folder(&[("game", &format!("Timestamp: 31.12.2017.20:39:46:1107\n{GAME}"))]);
    assert!(
        mineshaft(&["convert", "game", "a.evf"])
            .current_dir(&folder)
            .env("TZ", "CST-8")
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(json_lines(&run(&folder, "replay --json a.evf"))[0]["date"], "2017-12-31T12:39:46Z");
}

#[test]
fn a_series_gives_a_line_for_each_game_and_converts_one_at_a_time() {
    let folder = folder(&[("game", &format!("Mode: Cheat (hinted)\n{GAME}"))]);
    let evf = run(&folder, "convert game - --to evf").stdout;
    let entry = [b"\0", &(evf.len() as u32).to_be_bytes()[..], &evf].concat();
    fs::write(folder.path().join("inner/two"), [&[0; 3][..], &entry, &entry].concat()).unwrap();
    let lines = json_lines(&run(&folder, "replay --json inner"));
    let said = lines
        .iter()
        .map(|line| format!("{} {} {}", line["format"], line["game"], line["assisted"]));
    assert_eq!(said.collect::<Vec<_>>(), ["\"evfs\" 1 true", "\"evfs\" 2 true"]);
    assert_fails(&run(&folder, "convert inner/two - --to evf"), 1, "choose one with --game");
    assert_eq!(run(&folder, "convert inner/two - --to evf --game 2").stdout, evf);
}

#[test]
fn games_that_cannot_be_read_are_never_skipped_in_silence() {
    let folder =
        folder(&[("a", GAME), ("b.rqp", "secret"), ("c", "{\"format\":\"mineshaft-export\"}")]);
    let output = run(&folder, "replay .");
    assert_fails(&output, 1, "b.rqp: RQP: Mineshaft cannot read");
    assert_fails(&output, 1, "c: export, line 1");
}

#[test]
fn sizes_and_links_are_read_as_typed_and_threads_have_a_limit() {
    let folder = folder(&[]);
    assert!(run(&folder, "convert ?b=2 - --to mine").stdout.starts_with(b"16x16x0\n"));
    let boards = ["30x16x99 --start 3,4", "３０×16×99 --start (3，4)"]
        .map(|board| run(&folder, &format!("generate {board} --seed 1")).stdout);
    assert!(boards[0] == boards[1] && boards[0].starts_with(b"30x16x99"));
    assert_fails(&run(&folder, "replay --threads 100000 a"), 2, "1024");
}

#[test]
#[cfg(target_os = "linux")]
fn every_failed_write_is_an_error() {
    let folder = folder(&[("game", GAME)]);
    for args in [
        "convert game - --to mbf",
        "replay game",
        "analyze game",
        "generate easy",
        "export site",
        "--help",
    ] {
        let mut command = mineshaft(&args.split(' ').collect::<Vec<_>>());
        command.current_dir(&folder).stdout(fs::File::create("/dev/full").unwrap());
        assert_fails(&command.output().unwrap(), 1, "No space left");
    }
}

#[test]
fn a_replays_mode_is_reported() {
    let with_mode = |mode: &str| {
        let folder = folder(&[("game", &format!("Mode: {mode}\n{GAME}"))]);
        let game = json_lines(&run(&folder, "replay --json game")).remove(0);
        ["no_guess", "known_board"].map(|key| game[key] == true)
    };
    assert_eq!(with_mode("Classic"), [false, false]);
    assert_eq!(with_mode("No Guess"), [true, false]);
    assert_eq!(with_mode("UPK"), [false, true]);
}
