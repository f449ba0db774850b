//! `simulate --agent`. The agents are `bot`, and lines for the shell.

#![cfg(unix)]

use std::process::Output;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{assert_fails, json_lines, mineshaft};

const BOT: &str = concat!("'", env!("CARGO_BIN_EXE_mineshaft"), "' bot");

fn simulate(args: &str, agent: &str) -> Output {
    mineshaft(&["simulate", "--json", "--seed", "1", "--agent", agent])
        .args(args.split(' '))
        .output()
        .unwrap()
}

fn report(output: &Output) -> Value {
    json_lines(output).remove(0)
}

#[test]
fn the_solver_as_an_agent_wins_just_the_solvers_boards() {
    for args in
        ["9x9x16 --games 60", "9x9x16 --games 60 --grid hex --first-click opening --threads 2"]
    {
        let both = report(&simulate(args, BOT));
        let alone = report(
            &mineshaft(&["simulate", "--json", "--seed", "1"])
                .args(args.split(' '))
                .output()
                .unwrap(),
        );
        assert_eq!(
            [&both["wins"], &both["solver_wins"], &both["games"]],
            [&alone["wins"], &alone["wins"], &json!(60)]
        );
        assert_eq!(
            [&both["only_agent_won"], &both["difference"], &both["mistakes"]],
            [&json!(0), &json!(0.0), &json!([])]
        );
    }
    assert_eq!(report(&simulate("9x9x25 --games 10 --guesses strict", BOT))["wins"], 10);
}

#[test]
fn a_careless_agent_is_shown_its_mistakes_and_its_games_are_saved() {
    let cells = Vec::from_iter((0..81).rev().map(|index| [index % 9, index / 9]));
    let careless =
        format!("while read -r line; do echo; echo '{}'; done", json!({ "open": cells }));
    let folder = TempDir::new().unwrap();
    let saved = folder.path().join("games").display().to_string();
    let found = report(&simulate(&format!("easy --games 30 --save {saved}"), &careless));
    assert!(found["wins"] == 0 && found["difference_interval"][1].as_f64() < Some(-0.5), "{found}");
    let losses = found["loss_counts"].as_object().unwrap().values();
    assert_eq!(losses.filter_map(Value::as_u64).sum::<u64>(), 30);
    assert!(found["mistake_counts"]["needless_guess"].as_u64() > Some(0), "{found}");
    let mistakes = found["mistakes"].as_array().unwrap();
    assert!(mistakes.len() == 5 && mistakes[0]["cost"].as_f64() >= mistakes[4]["cost"].as_f64());
    let position = folder.path().join("position");
    std::fs::write(&position, mistakes[0].to_string()).unwrap();
    let odds =
        report(&mineshaft(&["analyze"]).arg(position).output().unwrap())["probabilities"].take();
    let [x, y] = [0, 1].map(|axis| mistakes[0]["cell"][axis].as_u64().unwrap() as usize);
    assert_eq!(odds[y][x], mistakes[0]["risk"]);
    let games =
        json_lines(&mineshaft(&["replay", "--json", "--details", &saved]).output().unwrap());
    assert_eq!(games.len(), 30);
    for game in games {
        assert_eq!([&game["result"], &game["moves"][0]["cell"]], [&json!("lost"), &json!([8, 8])]);
        assert!(game["layout"][8].as_str().unwrap().ends_with('.'));
    }
}

#[test]
fn an_agent_that_fails_is_named_with_its_cause_and_the_games_so_far() {
    let faults = [
        ("sleep 600 & wait", "no answer within 2 s"),
        ("exit 3", "ended without an answer (exit status: 3)"),
        ("echo hello", "answered `hello`"),
        (r#"echo '{"open":[]}'"#, "chose no cell"),
        (r#"echo '{"open":[[0,-1]]}'"#, "(0,-1) is off the board"),
        (r#"echo '{"error":"lost"}'"#, "the error `lost`"),
        ("tr -d '\\n' < /dev/zero", "longer than 32 MB"),
    ];
    for (fault, cause) in faults {
        let agent = format!(
            r#"for game in 1 2; do read -r line; echo '{{"open":[[0,0]]}}'; done; {fault}"#
        );
        let patience = if fault.starts_with("sleep") { 2 } else { 600 };
        let output = simulate(&format!("3x3x0 --games 5 --agent-timeout {patience}"), &agent);
        assert_fails(&output, 1, cause);
        let found = report(&output);
        assert!(
            found["games"] == 2 && found["error"].as_str().unwrap().starts_with("game 3: "),
            "{found}"
        );
    }
    assert_fails(
        &simulate("hard --games 5", r#"yes '{"open":[[0,0]]}'"#),
        1,
        "(0,0), which is already open",
    );
    assert_fails(&simulate("hard --games 5", "no-such-agent"), 1, "127");
}
