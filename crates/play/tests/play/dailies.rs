//! The dailies are the same for everyone, in every release.

use std::fmt::Write;

use mineshaft_play::daily::{Daily, Day};
use mineshaft_play::session::Session;
use mineshaft_play::settings::Settings;
use mineshaft_rules::Move;

const PINNED: &str = include_str!("../stored/dailies.txt");

fn floors(daily: Daily, count: u32) -> String {
    let (mut session, mut line) =
        (Session::daily(daily, &Settings::default(), 1, [0; 2]), String::new());
    for floor in 1..=count {
        if let Some(pending) = session.pending() {
            session.deliver(pending.order.fill(), 0);
        }
        let (progress, layout) = (session.progress(), session.progress().game().layout().clone());
        let hash = layout.to_string().bytes().fold(0x811c_9dc5_u32, |hash, byte| {
            (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
        });
        let (start, grade) = (progress.focus(), progress.grade().unwrap());
        write!(line, " {} {start} {grade:?} {hash:08x}", layout.spec()).unwrap();
        let Some(stairs) = progress.stairs() else { break };
        write!(line, " {stairs}").unwrap();
        if floor < count {
            session.play(Move::Open(stairs), 0);
            session.activate(stairs, 9_000);
        }
    }
    line
}

#[test]
fn the_pinned_boards_and_runs_never_change() {
    let mut now = String::new();
    // From 1 January 2026: the boards of two years, and the runs up to 31 January 2027.
    for day in 20_454..21_184 as Day {
        writeln!(now, "{day} board{}", floors(Daily { day, endless: false }, 1)).unwrap();
    }
    for day in 20_454..=20_849 {
        let count = if day > 20_842 { 20 } else { 3 };
        writeln!(now, "{day} run{}", floors(Daily { day, endless: true }, count)).unwrap();
    }
    assert_eq!(now.lines().count(), PINNED.lines().count());
    now.lines().zip(PINNED.lines()).for_each(|(now, pinned)| assert_eq!(now, pinned));
}
