//! How many Expert games one thread verifies in a second. docs/performance.md gives the method.

use std::time::Instant;

use mineshaft_engine::log::Log;
use mineshaft_engine::log::path::middle;
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::verify::{GameResult, verify};
use mineshaft_records::modes::ALL;
use mineshaft_rules::{Cell, MouseEvent, Spec};
use mineshaft_session::Session;
use mineshaft_session::settings::Settings;

const GAMES: u64 = 200;
const ROUNDS: usize = 15;
/// Milliseconds between clicks, and between reports of the mouse's position.
const CLICK: u64 = 240;
const MOVEMENT: u64 = 8;

fn main() {
    for (name, ruleset) in [
        ("no-guess", Ruleset::no_guess(Spec::HARD, None)),
        ("classic", Ruleset::random(Spec::HARD, false)),
    ] {
        let logs: Vec<Log> = (0..GAMES).map(|seed| win(ruleset, seed)).collect();
        let mut rates: Vec<f64> = (0..ROUNDS).map(|_| games_a_second(&logs)).collect();
        rates.sort_by(f64::total_cmp);
        let game = verify(&logs[0], ALL).unwrap();
        println!(
            "Expert, {name}: {:.0} games a second in the median ({:.0} to {:.0}). The first has {} clicks and {} inputs in {} s.",
            rates[ROUNDS / 2],
            rates[0],
            rates[ROUNDS - 1],
            game.floors[0].figures.clicks.total(),
            game.floors[0].recording.inputs.len(),
            game.time / 1000,
        );
    }
}

fn games_a_second(logs: &[Log]) -> f64 {
    let start = Instant::now();
    for log in logs {
        let game = verify(log, ALL).unwrap();
        assert_eq!(
            (game.result, game.grade.is_some()),
            (GameResult::Won, log.ruleset.promises_no_guess())
        );
        assert!(game.floors[0].recording.inputs.len() > 3_000, "the path is kept");
    }
    logs.len() as f64 / start.elapsed().as_secs_f64()
}

/// Digs every safe cell, row by row, with a mouse that never rests.
fn win(ruleset: Ruleset, seed: u64) -> Log {
    // A game with the same seed and first click has the same mines, and losing it shows them.
    let mines = play(ruleset, seed, &|_| true);
    let layout = verify(&mines, ALL).unwrap().floors.remove(0).recording.layout;
    play(ruleset, seed, &|cell| !layout.is_mine(cell))
}

fn play(ruleset: Ruleset, seed: u64, digs: &dyn Fn(Cell) -> bool) -> Log {
    let mut session = Session::new(ruleset.into(), ALL, &Settings::default(), seed, [0; 2]);
    let mut now = 0;
    for cell in ruleset.board().grid().cells().filter(|&cell| digs(cell)) {
        if session.state().tile(cell).can_open() {
            let [x, y] = middle(ruleset.board().grid().kind(), cell);
            for left in (0..CLICK / MOVEMENT).rev() {
                now += MOVEMENT;
                session.hover([x - left as i32, y + left as i32 % 3], now);
            }
            for event in [MouseEvent::LeftPress, MouseEvent::LeftRelease] {
                session.mouse(event, Some(cell), now);
            }
        }
        if let Some(pending) = session.pending() {
            session.deliver(ALL.deal(pending.request), now);
        }
    }
    session.finished_log().expect("every cell was tried").clone()
}
