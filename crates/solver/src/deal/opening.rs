//! Whether the first click alone wins. A large board with few mines is nearly all blank, and following
//! it a run of blanks at a time is far quicker than reasoning about each cell.

use std::ops::Range;

use mineshaft_rules::{Cell, GridKind};

use super::dig::{Dig, MINE};
use crate::field::{At, State};

/// On a smaller or a denser board, it is not worth a look.
const LEAST_AREA: u32 = 10_000;
const LEAST_CELLS_PER_MINE: u32 = 500;

/// It may answer no without looking.
pub fn is_known_to_win(dig: &Dig) -> bool {
    let grid = dig.spec.grid();
    let is_sparse =
        grid.area() >= LEAST_AREA.max(dig.spec.mines().saturating_mul(LEAST_CELLS_PER_MINE));
    is_sparse && grid.kind() == GridKind::Square && wins(dig)
}

fn wins(dig: &Dig) -> bool {
    let grid = dig.spec.grid();
    let field = &dig.field;
    let is_blank = |at: At| dig.truth[at as usize] == 0 && field.state(at) != State::Border;
    let mut rows: Vec<Vec<Range<u32>>> = Vec::new();
    for y in 0..grid.height() {
        let first = field.at(Cell::new(0, y));
        let mut runs = Vec::new();
        let mut from = 0;
        let row = &dig.truth[first as usize..][..grid.width() as usize];
        for (x, &truth) in (0..).zip(row).filter(|(_, truth)| **truth != 0) {
            if truth < MINE && !field.around(first + x).into_iter().any(is_blank) {
                return false;
            }
            runs.push(from..x);
            from = x + 1;
        }
        runs.push(from..grid.width());
        runs.retain(|run| !run.is_empty());
        rows.push(runs);
    }

    let start = field.cell(dig.start);
    let mut reached =
        Vec::from_iter(is_blank(dig.start).then_some((start.y as usize, start.x..start.x + 1)));
    while let Some((y, run)) = reached.pop() {
        for near in y.saturating_sub(1)..rows.len().min(y + 2) {
            let touching =
                rows[near].extract_if(.., |other| other.start <= run.end && run.start <= other.end);
            reached.extend(touching.map(|other| (near, other)));
        }
    }
    is_blank(dig.start) && rows.iter().all(Vec::is_empty)
}

#[cfg(test)]
mod tests {
    use mineshaft_rules::{Game, KeepClear, Layout, Move, Rng, Spec, Status};

    use super::{Cell, Dig, wins};

    #[test]
    fn it_agrees_with_the_rules() {
        let mut rng = Rng::new(1);
        let mut count = 0;
        for _ in 0..3_000 {
            let spec = Spec::new(4 + rng.below(12), 4 + rng.below(12), 1 + rng.below(5)).unwrap();
            let start = Cell::new(rng.below(4), rng.below(4));
            let layout = Layout::deal(spec, KeepClear::Opening(start), &mut rng);
            let mut game = Game::new(layout.clone());
            game.apply(Move::Open(start));
            assert_eq!(wins(&Dig::of(&layout, start)), game.status() == Status::Won, "{layout}");
            count += u32::from(game.status() == Status::Won);
        }
        assert!((300..2_700).contains(&count), "{count}");
    }
}
