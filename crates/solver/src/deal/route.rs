use mineshaft_rules::{Cell, Layout};

use super::Grade;
use super::dig::Dig;
use crate::budget::Budget;
use crate::field::{At, State};

/// The clicks, after the first at `start`, that it takes to open `target` by logic. The player
/// knows where it lies, and always opens the nearest safe cell, thinking hard only when no
/// number or pair gives one.
///
/// `None` if that takes more than `limit` clicks, or a guess, or if `start` is not a safe cell.
pub fn clicks_to_reach(layout: &Layout, start: Cell, target: Cell, limit: u32) -> Option<u32> {
    let grid = layout.grid();
    if !grid.contains(start) || !grid.contains(target) || layout.is_mine(start) {
        return None;
    }
    let mut dig = Dig::of(layout, start);
    let mut budget = Budget::default();
    dig.restart();
    let mut next = dig.start;
    for clicks in 0..=limit {
        click(&mut dig, next);
        if matches!(dig.field.state(dig.field.at(target)), State::Open | State::Silent) {
            return Some(clicks);
        }
        next = loop {
            dig.field.settle().ok()?;
            let found = dig.field.trail.iter().map(|finding| finding.at);
            let nearest =
                found.filter(|&at| dig.field.state(at) == State::Safe).min_by_key(|&at| {
                    let cell = dig.field.cell(at);
                    cell.x.abs_diff(target.x).pow(2) + cell.y.abs_diff(target.y).pow(2)
                });
            match nearest {
                Some(at) => break at,
                None if dig.think_hard(Grade::Evil, &mut budget).ok()? => {}
                None => return None,
            }
        };
    }
    None
}

/// Opens a safe cell, and floods from it if it is a zero.
fn click(dig: &mut Dig, at: At) {
    let mut waiting = vec![at];
    while let Some(at) = waiting.pop() {
        if dig.field.state(at) == State::Unknown {
            dig.field.learn(at, State::Safe, [0; 2]);
        }
        if dig.field.state(at) == State::Safe {
            dig.open(at);
            if dig.truth[at as usize] == 0 {
                waiting.extend(dig.field.around(at));
            }
        }
    }
}
