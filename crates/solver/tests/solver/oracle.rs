//! Positions as pictures, and brute force to check the solver against.

use mineshaft_rules::{Cell, Grid, GridKind, KeepClear, Layout, Position, Rng, Spec, Tile};

/// `#` covered, `F` flag, `X` exploded, `-` silent, and digits.
pub fn position(mines: u32, picture: &str) -> Position {
    let rows: Vec<&[u8]> = picture.split_whitespace().map(str::as_bytes).collect();
    let mut position =
        Position::covered(Grid::new(rows[0].len() as u32, rows.len() as u32).unwrap(), mines);
    for cell in position.grid().cells() {
        let tile = match rows[cell.y as usize][cell.x as usize] {
            b'#' => Tile::Covered,
            b'F' => Tile::Flag,
            b'X' => Tile::Exploded,
            b'-' => {
                position.set_silent(cell);
                continue;
            }
            digit => Tile::Open(digit - b'0'),
        };
        position.set(cell, tile);
    }
    position
}

/// A dealt board with about `percent` of its safe cells open.
pub fn scattered(spec: Spec, percent: u32, rng: &mut Rng) -> (Position, Layout) {
    let layout = Layout::deal(spec, KeepClear::Nothing, rng);
    let mut position = Position::covered(spec.grid(), spec.mines());
    for cell in spec.grid().cells() {
        if let Some(number) = layout.number(cell).filter(|_| rng.below(100) < percent) {
            position.set(cell, Tile::Open(number));
        }
    }
    (position, layout)
}

/// Each kind of grid with each of these seeds.
pub fn on_every_grid(seeds: u64) -> impl Iterator<Item = (GridKind, u64)> {
    GridKind::ALL.iter().flat_map(move |&kind| (0..seeds).map(move |seed| (kind, seed)))
}

/// A position with at most 14 covered cells, stray flags, and now and then silent cells.
pub fn small(kind: GridKind, rng: &mut Rng) -> Position {
    loop {
        let (width, height) = (1 + rng.below(6), 1 + rng.below(5));
        let spec =
            Spec::new(width, height, rng.below(width * height).min(2 + rng.below(7))).unwrap();
        let Ok(spec) = spec.with_kind(kind) else { continue };
        let (mut position, _) = scattered(spec, 20 + rng.below(60), rng);
        if rng.below(3) == 0 {
            let silenced = numbers(&position).into_iter().filter(|_| rng.below(3) == 0);
            silenced.for_each(|cell| position.set_silent(cell));
        }
        let covered = covered(&position);
        if covered.len() <= 14 {
            if let Some(&cell) = rng.choose(covered.iter()).filter(|_| rng.below(4) == 0) {
                position.set(cell, Tile::Flag);
            }
            return position;
        }
    }
}

pub fn covered(position: &Position) -> Vec<Cell> {
    position.grid().cells().filter(|&cell| !position.tile(cell).is_opened()).collect()
}

pub fn numbers(position: &Position) -> Vec<Cell> {
    position.grid().cells().filter(|&cell| position.clue(cell).is_some()).collect()
}

/// Whether two cells are neighbours, by geometry and without the rules' own tables.
pub fn touch(grid: Grid, a: Cell, b: Cell) -> bool {
    let (across, down) = (a.x.abs_diff(b.x), a.y.abs_diff(b.y));
    match grid.kind() {
        GridKind::Square => across.max(down) == 1,
        GridKind::Torus => {
            across.min(grid.width() - across).max(down.min(grid.height() - down)) == 1
        }
        GridKind::Hex => {
            let half_cells = (2 * a.x + a.y % 2).abs_diff(2 * b.x + b.y % 2);
            matches!((half_cells, down), (2, 0) | (1, 1))
        }
        GridKind::Knight => across * down == 2,
        GridKind::Cross => across * down == 0 && matches!(across + down, 1 | 2),
        kind => panic!("{kind} has no oracle"),
    }
}

/// Every layout that fits `clues`, with a bit for each covered cell.
pub fn layouts(position: &Position, clues: &[Cell], with_count: bool) -> Vec<u32> {
    let cells = covered(position);
    let around = |clue: Cell| -> u32 {
        let near = (0..).zip(&cells).filter(|(_, cell)| touch(position.grid(), clue, **cell));
        near.map(|(bit, _)| 1 << bit).sum()
    };
    let clues: Vec<(u32, Tile)> =
        clues.iter().map(|&clue| (around(clue), position.tile(clue))).collect();
    (0..1u32 << cells.len())
        .filter(|layout| !with_count || layout.count_ones() == position.mines())
        .filter(|layout| {
            clues.iter().all(|&(mask, tile)| tile == Tile::Open((layout & mask).count_ones() as u8))
        })
        .collect()
}

/// Each covered cell's chance of a mine, from `clues` alone. `None` if no layout fits.
pub fn brute_force(
    position: &Position,
    clues: &[Cell],
    with_count: bool,
) -> Option<Vec<(Cell, f64)>> {
    let cells = covered(position);
    let layouts = layouts(position, clues, with_count);
    let share = |bit: u32| {
        layouts.iter().filter(|&layout| layout >> bit & 1 == 1).count() as f64
            / layouts.len() as f64
    };
    (!layouts.is_empty()).then(|| (0..).zip(cells).map(|(bit, cell)| (cell, share(bit))).collect())
}
