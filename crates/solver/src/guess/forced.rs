//! Guesses that nothing can spare or improve. They are made at once, since what they show may
//! help elsewhere.

use std::ops::Range;

use arrayvec::ArrayVec;
use mineshaft_rules::GridKind;

use super::prepared::PreparedPosition;
use crate::field::{At, Field, State};

const MAX_SWAP: usize = 16;
/// The most cells that are tried for one swap.
const PATIENCE: u32 = 64;

/// A cell such that each layout with a mine there has a twin without one, which no number outside
/// the cells where they differ could ever tell from it.
pub fn coin_flip(prepared: &mut PreparedPosition) -> Option<At> {
    (0..prepared.chain.cells.len()).find_map(|index| {
        let at = prepared.chain.cells[index];
        let risk = prepared.risk(at);
        let field = &mut prepared.field;
        let is_paired = walled_partner(field, at).is_some_and(|partner| {
            if_mine(field, at, |field, _| field.state(partner) == State::Safe)
        });
        (is_paired || is_coin_flip(field, at, risk)).then_some(at)
    })
}

/// Whether an unknown cell is such a one, and as likely a mine as not.
pub fn is_coin_flip(field: &mut Field, at: At, risk: f32) -> bool {
    (risk - 0.5).abs() < 1e-5
        && if_mine(field, at, |field, supposed| Swap::new(field, supposed).complete())
}

/// Asks about what single numbers make of a mine at `at`, given where that lies in the trail.
fn if_mine(field: &mut Field, at: At, ask: impl FnOnce(&Field, usize) -> bool) -> bool {
    let known = field.trail.len();
    field.learn(at, State::Mine, [0; 2]);
    let _ = field.apply_singles();
    let answer = ask(field, known);
    field.retract(known);
    answer
}

/// Among squares, an unknown neighbour in line with `at`, such that only walls touch one and not the other.
fn walled_partner(field: &Field, at: At) -> Option<At> {
    let row = (field.grid().kind() == GridKind::Square).then_some(field.stride() as i32)?;
    let state = |step| field.state(at.wrapping_add_signed(step));
    let is_wall = |step| state(step).is_wall();
    [(1, row), (row, 1)].into_iter().find_map(|(ahead, aside)| {
        let is_walled = |end| is_wall(end) && is_wall(end - aside) && is_wall(end + aside);
        (state(ahead) == State::Unknown && is_walled(-ahead) && is_walled(2 * ahead))
            .then(|| at.wrapping_add_signed(ahead))
    })
}

/// Among the cells that follow from a supposed mine, some whose mines and safe cells could change
/// places unseen.
struct Swap<'a> {
    field: &'a Field,
    /// Where the supposition lies in the trail.
    supposed: usize,
    cells: ArrayVec<At, MAX_SWAP>,
    patience: u32,
}

impl<'a> Swap<'a> {
    fn new(field: &'a Field, supposed: usize) -> Self {
        let cells = [field.trail[supposed].at].into_iter().collect();
        Self { field, supposed, cells, patience: PATIENCE }
    }

    fn complete(&mut self) -> bool {
        let field = self.field;
        let could_see = |at: &At| !field.state(*at).is_wall() && !self.cells.contains(at);
        let witnesses = self.cells.iter().flat_map(|&at| field.around(at)).filter(could_see);
        let mut seen = witnesses.map(|witness| (witness, self.surplus(field.around(witness))));
        let Some((witness, surplus)) = seen.find(|&(_, surplus)| surplus != 0) else {
            return self.surplus(self.cells.iter().copied()) == 0;
        };
        let wanted = if surplus > 0 { State::Safe } else { State::Mine };
        field.trail[self.supposed..].iter().map(|finding| finding.at).any(|at| {
            let helps =
                at == witness || field.state(at) == wanted && field.around(witness).contains(&at);
            if !helps
                || self.patience == 0
                || self.cells.contains(&at)
                || self.cells.try_push(at).is_err()
            {
                return false;
            }
            self.patience -= 1;
            let is_complete = self.complete();
            self.cells.pop();
            is_complete
        })
    }

    /// The swap's mines less its safe cells, among these.
    fn surplus(&self, cells: impl IntoIterator<Item = At>) -> i32 {
        let sign = |at| if self.field.state(at) == State::Mine { 1 } else { -1 };
        cells.into_iter().filter(|at| self.cells.contains(at)).map(sign).sum()
    }
}

/// The links of a region whose total is fixed and whose cells touch no other unknown cell. It is a
/// game by itself.
pub fn pocket(prepared: &PreparedPosition) -> Option<Range<usize>> {
    let mut first = 0;
    prepared.chain.links.chunk_by(|a, b| a.region == b.region).find_map(|region| {
        let links = first..first + region.len();
        first = links.end;
        let cells = region.iter().flat_map(|link| &prepared.chain.cells[link.cells.clone()]);
        let mut touched = cells.flat_map(|&at| prepared.field.unknown_around(at));
        (region[0].has_fixed_total && touched.all(|near| links.contains(&prepared.link_of(near))))
            .then_some(links)
    })
}
