//! Games that a program plays.

use mineshaft_engine::guess;
use mineshaft_engine::variant::GuessRule;
use mineshaft_rules::{Cell, Game, Layout, Move, Outcome, Rng, Spec, Status};
use mineshaft_solver::{Budget, FirstClick};

/// Digs a cell under a guess rule, which may move the mines first. Gives the cells that opened.
pub fn dig(game: &mut Game, cell: Cell, rule: GuessRule, rng: &mut Rng) -> Vec<Cell> {
    let is_judged = rule != GuessRule::Chance && game.status() == Status::Playing;
    if is_judged
        && game.tile(cell).can_open()
        && let Some(layout) = guess::relay(rule, game, Move::Open(cell), rng, Budget::default())
    {
        game.relay(layout);
    }
    if let Outcome::Opened(cells) = game.apply(Move::Open(cell)) { cells } else { Vec::new() }
}

/// A classic board. The same random numbers put the mines in the same places whatever the start, except
/// that those in its way go elsewhere.
pub fn deal_around(spec: Spec, rule: FirstClick, start: Cell, rng: &mut Rng) -> Layout {
    let grid = spec.grid();
    let clear = kept_clear(spec, rule, start);
    let mut cells = Vec::from_iter(0..grid.area() as usize);
    let shuffled = (0..cells.len()).map(|next| {
        let other = next + rng.below((cells.len() - next) as u32) as usize;
        cells.swap(next, other);
        cells[next]
    });
    let mines = shuffled.filter(|cell| !clear.contains(cell)).take(spec.mines() as usize);
    Layout::new(grid, mines.map(|index| grid.cell(index))).expect("the mines fit around the start")
}

/// Fits a layout that was dealt for one first click to another. It is as uniform as a fresh deal, and
/// differs from the old one in as few cells as that allows.
pub fn for_other_start(
    layout: &Layout,
    rule: FirstClick,
    [old, new]: [Cell; 2],
    rng: &mut Rng,
) -> Layout {
    let spec = layout.spec();
    let grid = layout.grid();
    let [old, new] = [old, new].map(|start| kept_clear(spec, rule, start));
    let mut is_mine = Vec::from_iter(grid.cells().map(|cell| layout.is_mine(cell)));
    let mut freed = Vec::from_iter(old.iter().copied().filter(|cell| !new.contains(cell)));
    let mut barred = Vec::from_iter(new.iter().copied().filter(|cell| !old.contains(cell)));
    let mut allowed = Vec::from_iter(
        (0..is_mine.len()).filter(|cell| !old.contains(cell) && !new.contains(cell)),
    );
    while let Some(cell) = freed.pop() {
        allowed.push(cell);
        let other =
            barred.pop().unwrap_or_else(|| allowed[rng.below(allowed.len() as u32) as usize]);
        is_mine.swap(cell, other);
    }
    for cell in barred {
        if is_mine[cell] {
            let free = rng.choose(allowed.iter().filter(|&&other| !is_mine[other]));
            is_mine.swap(cell, *free.expect("the mines fit around the new start"));
        }
    }
    Layout::new(grid, grid.cells().filter(|&cell| is_mine[grid.index(cell)]))
        .expect("no mine was added")
}

fn kept_clear(spec: Spec, rule: FirstClick, start: Cell) -> Vec<usize> {
    let grid = spec.grid();
    let opens = rule == FirstClick::Opening && spec.has_room_for_opening(start);
    let around = if opens { grid.neighbours(start).collect() } else { Vec::new() };
    around.into_iter().chain([start]).map(|cell| grid.index(cell)).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn two_starts_share_all_mines_but_those_in_their_way() {
        let starts = [Cell::new(0, 0), Cell::new(15, 8)];
        for seed in 0..100 {
            let [one, other] = starts.map(|start| {
                deal_around(Spec::HARD, FirstClick::Opening, start, &mut Rng::new(seed))
            });
            let in_the_way = |layout: &Layout, start| {
                layout.mines().filter(|&mine| layout.grid().distance(mine, start) <= 1).count()
            };
            let moved = one.mines().filter(|&mine| !other.is_mine(mine)).count();
            assert_eq!(in_the_way(&one, starts[0]), 0);
            assert_eq!(moved, in_the_way(&one, starts[1]).max(in_the_way(&other, starts[0])));
        }
    }

    #[test]
    fn a_layout_for_another_start_is_uniform() {
        let spec = Spec::new(4, 3, 2).unwrap();
        let mut rng = Rng::new(1);
        let corner = Cell::new(0, 0);
        let middle = Cell::new(2, 1);
        for (rule, starts, layouts) in [
            (FirstClick::Safe, [corner, middle], 55),
            (FirstClick::Opening, [corner, middle], 3),
            (FirstClick::Opening, [middle, corner], 28),
        ] {
            let mut counts = HashMap::<_, u32>::new();
            for _ in 0..400 * layouts {
                let dealt = Layout::deal(spec, rule.keep_clear(starts[0]), &mut rng);
                let moved = for_other_start(&dealt, rule, starts, &mut rng);
                assert!(rule == FirstClick::Opening || dealt.is_mine(middle) || moved == dealt);
                *counts.entry(moved.to_string()).or_default() += 1;
            }
            assert!(
                counts.len() == layouts && counts.values().all(|count| (320..480).contains(count)),
                "{counts:?}"
            );
        }
    }
}
