use serde_json::{Value, json};

use crate::{assert_fails, json_lines, mineshaft};

fn simulate(args: &str) -> Value {
    json_lines(&mineshaft(&["simulate", "--json"]).args(args.split(' ')).output().unwrap())
        .remove(0)
}

#[test]
fn a_seed_wins_the_same_games_on_any_number_of_threads() {
    let wins =
        |more: &str| simulate(&format!("10x10x20 --games 300 {more}"))["wins"].as_u64().unwrap();
    let alone = wins("--seed 1 --threads 1");
    assert_eq!([wins("--seed 1 --threads 2"), wins("--seed 1 --threads 7")], [alone; 2]);
    assert_ne!([wins("--seed 2"), wins("--seed 3")], [alone; 2]);
    assert!(wins("--seed 1 --first-click OPENING --strength fast") > alone);
}

#[test]
fn the_interval_is_wilsons() {
    let report = simulate("5x5x0 --games 10");
    assert_eq!(
        [&report["games"], &report["wins"], &report["interval"][1]],
        [&json!(10), &json!(10), &json!(1.0)]
    );
    assert!((report["interval"][0].as_f64().unwrap() - 0.722_467).abs() < 1e-6);
    assert_eq!(
        [&report["board"], &report["first_click"], &report["strength"]],
        ["5x5x0", "safe", "best"]
    );
    assert!(report["seconds"].as_f64().unwrap() > 0.0);
}

#[test]
fn people_get_the_rate_and_the_seed() {
    let output =
        mineshaft(&["simulate", "5x5x0", "--games", "10", "--seed", "4"]).output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(
        report.contains("seed 4")
            && report.contains("10 of 10, 100.00% (95% interval 72.25% to 100.00%)"),
        "{report}"
    );
}

#[test]
fn bad_usage_names_its_cause() {
    let run = |args: &str| mineshaft(&["simulate"]).args(args.split(' ')).output().unwrap();
    assert_fails(&run("easy"), 2, "--games");
    assert_fails(&run("easy --games 0"), 2, "--games");
    assert_fails(&run("easy --games 1 --threads 0"), 2, "--threads");
    assert_fails(&run("easy --games 1 --strength medium"), 2, "fast, best, max");
}

#[test]
fn boards_that_need_no_guess_are_all_won() {
    let report = simulate("9x9x20 --games 40 --seed 3 --no-guess");
    assert_eq!([&report["wins"], &report["no_guess"]], [&json!(40), &json!(true)]);
}

#[test]
#[cfg(unix)]
fn ctrl_c_prints_the_games_so_far() {
    let folder = tempfile::TempDir::new().unwrap();
    let mut command = mineshaft(&["simulate", "easy", "--games", "100000000", "--json", "--save"]);
    let run = command.arg(folder.path()).stdout(std::process::Stdio::piped()).spawn().unwrap();
    while folder.path().read_dir().unwrap().count() < 3 {
        std::thread::yield_now();
    }
    let id = rustix::process::Pid::from_child(&run);
    rustix::process::kill_process(id, rustix::process::Signal::INT).unwrap();
    let report = json_lines(&run.wait_with_output().unwrap()).remove(0);
    assert_eq!(report["games"], folder.path().read_dir().unwrap().count());
    assert_eq!(report["error"], "the run was interrupted");
}
