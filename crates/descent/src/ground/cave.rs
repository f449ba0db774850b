//! A cave's outline and its pillars.

use mineshaft_rules::{Cell, Grid, Rng};

/// No wall is this near to the start, so that the opening has room on every grid.
const CLEARING: u32 = 2;
const CELLS_PER_PILLAR: u32 = 70;

/// Row by row. All the other cells are joined to `start`.
pub fn walls(grid: Grid, start: Cell, rng: &mut Rng) -> Vec<Cell> {
    let (width, height) = (grid.width(), grid.height());
    let thickest = (width.min(height) / 5).clamp(1, 7);
    let [top, bottom, left, right] =
        [width, width, height, height].map(|length| thicknesses(length, thickest, rng));
    let is_outside = |Cell { x, y }| {
        let to_right = width - 1 - x;
        let to_bottom = height - 1 - y;
        y < top[x as usize]
            || to_bottom < bottom[x as usize]
            || x < left[y as usize]
            || to_right < right[y as usize]
            || x.min(to_right) + y.min(to_bottom) <= thickest
    };
    let mut is_rock: Vec<bool> = grid.cells().map(is_outside).collect();
    for _ in 0..grid.area() / CELLS_PER_PILLAR {
        let corner = Cell::new(rng.below(width), rng.below(height));
        let parts = [(0, 0), (1, 0), (0, 1), (1, 1)].into_iter().take(2 + rng.below(3) as usize);
        for cell in parts.filter_map(|step| grid.step(corner, step)) {
            is_rock[grid.index(cell)] = true;
        }
    }

    let mut is_reached = vec![false; is_rock.len()];
    let mut waiting = vec![start];
    while let Some(cell) = waiting.pop() {
        let is_free = !is_rock[grid.index(cell)] || cell.distance(start) <= CLEARING;
        if is_free && !std::mem::replace(&mut is_reached[grid.index(cell)], true) {
            let sides = [(1, 0), (-1, 0), (0, 1), (0, -1)];
            waiting.extend(sides.into_iter().filter_map(|step| grid.step(cell, step)));
        }
    }
    grid.cells().filter(|&cell| !is_reached[grid.index(cell)]).collect()
}

/// How far the rock reaches in along one side. It wanders toward a new depth every few cells.
fn thicknesses(length: u32, most: u32, rng: &mut Rng) -> Vec<u32> {
    let mut now = rng.below(most + 1);
    let mut goal = 0;
    let next = |place: u32| {
        if place.is_multiple_of(4) {
            goal = rng.below(most + 1);
        }
        now = now + u32::from(goal > now) - u32::from(goal < now);
        now
    };
    (0..length).map(next).collect()
}
