//! The dailies are the same for everyone, in every release.

use std::fmt::Write;

use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::verify::verify;

use crate::player::MODES;
use crate::{Dealt, Run};

const PINNED: &str = include_str!("../stored/dailies.txt");

fn floors(daily: Ruleset, count: u32) -> String {
    let mut run = Run::new(daily);
    let mut line = String::new();
    for _ in 0..count {
        let Dealt { layout, start, stairs } = run.deal(7);
        let hash = layout
            .to_string()
            .bytes()
            .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        write!(line, " {} {start} {:?} {hash:08x}", layout.spec(), run.state.grade().unwrap())
            .unwrap();
        let Some(stairs) = stairs else { break };
        write!(line, " {stairs}").unwrap();
        run.descend(stairs);
    }
    assert_eq!(verify(&run.log, MODES).unwrap().grade, daily.grade());
    line
}

#[test]
fn the_pinned_boards_and_runs_never_change() {
    let mut now = String::new();
    // From 1 January 2026: the boards of two years, and the runs up to 31 January 2027.
    for day in 20_454..21_184 {
        writeln!(now, "{day} board{}", floors(Ruleset::first_daily_board(day), 1)).unwrap();
    }
    for day in 20_454..=20_849 {
        let count = if day > 20_842 { 20 } else { 3 };
        writeln!(now, "{day} run{}", floors(mineshaft_descent::ruleset::daily(day), count))
            .unwrap();
    }
    assert_eq!(now.lines().count(), PINNED.lines().count());
    now.lines().zip(PINNED.lines()).for_each(|(now, pinned)| assert_eq!(now, pinned));
}

#[test]
fn the_boards_of_the_deep_edition_never_change() {
    let now = String::from_iter(
        (20_850..21_030)
            .map(|day| format!("{day} board{}\n", floors(Ruleset::daily_board(day), 1))),
    );
    assert_eq!(now, include_str!("../stored/deep-dailies.txt"));
}
