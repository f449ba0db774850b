//! The few cells that are worth a look ahead.

use super::prepared::{NOOK, PreparedPosition};
use crate::field::{At, Field};

/// What the chance of showing no new mine adds to a cell's promise.
const CLEAR_BONUS: f32 = 0.25;
/// What each of up to four free neighbours takes from it: they blur what its number tells.
const BLUR_PENALTY: f32 = 0.035;

/// Fills `found` with the cells and their promise, the best first. Of the free cells that are
/// alike and far from any clue, one stands for all.
pub fn list(prepared: &PreparedPosition, found: &mut Vec<(At, f32)>) {
    let field = &prepared.field;
    let bordering = &prepared.chain.cells;
    found.clear();
    for &at in bordering {
        found.extend(
            field.unknown_around(at).filter(|&near| prepared.is_free(near)).map(|near| (near, 0.0)),
        );
    }
    found.sort_unstable_by_key(|&(at, _)| at);
    found.dedup_by_key(|&mut (at, _)| at);
    let near = found.len();
    let mut kinds = [0_u64; 9];
    // Openings that lie closer together meet sooner.
    let home = bordering.first().map(|&at| field.cell(at));
    let nooks = prepared.watched[bordering.len()..].iter().filter(|&&at| prepared.is_free(at));
    found.extend(
        nooks.map(|&at| (at, home.map_or(0.0, |home| field.cell(at).distance(home) as f32))),
    );
    found[near..].sort_unstable_by_key(|&(at, distance)| (distance.to_bits(), at));
    let nooks = found.len() - near;
    for index in 0..nooks + prepared.free.len() {
        let at = if index < nooks { found[near + index].0 } else { prepared.free[index - nooks] };
        let neighbours = field.count_unknown_around(at);
        let reach = || field.unknown_around(at).map(|near| field.count_unknown_around(near)).sum();
        let kind: u64 = 1 << if neighbours <= NOOK { reach() } else { 0_u32 };
        let seen = &mut kinds[neighbours as usize];
        if *seen & kind == 0 && found[..near].binary_search_by_key(&at, |&(at, _)| at).is_err() {
            *seen |= kind;
            found.push((at, 0.0));
        }
    }
    found.drain(near..near + nooks);
    found.extend(bordering.iter().map(|&at| (at, 0.0)));
    for (at, worth) in &mut *found {
        *worth = promise(prepared, *at);
    }
    sort(found);
}

/// For a position that is too large or tangled to look ahead in: the least risk, and of equal
/// risks the likeliest to show no new mine.
pub fn safest(field: &Field, risks: &[f64]) -> Option<At> {
    let risk = |at: At| risks[at as usize];
    let least = field.unknown_cells().map(risk).fold(1.0, f64::min);
    let clear = |at| -> f64 {
        let is_alone = field.count_unknown_around(at) == 0;
        if is_alone { 0.0 } else { field.unknown_around(at).map(|near| 1.0 - risk(near)).product() }
    };
    let safest = field.unknown_cells().filter(|&at| risk(at) <= least * (1.0 + 1e-9));
    safest.map(|at| (at, clear(at))).reduce(|a, b| if b.1 > a.1 { b } else { a }).map(|(at, _)| at)
}

pub fn sort(found: &mut [(At, f32)]) {
    found.sort_unstable_by_key(|&(at, worth)| u64::from(!worth.to_bits()) << 32 | u64::from(at));
}

fn promise(prepared: &PreparedPosition, at: At) -> f32 {
    let mut clear = 1.0;
    let mut free = 0_u8;
    for near in prepared.field.unknown_around(at) {
        clear *= 1.0 - prepared.risk(near);
        free += u8::from(prepared.is_free(near));
    }
    (1.0 - prepared.risk(at))
        * (1.0 + CLEAR_BONUS * clear)
        * (1.0 - BLUR_PENALTY * f32::from(free.min(4)))
}
