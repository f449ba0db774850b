//! Finds the boards on each grid that are as hard and as long as Easy, Normal and Hard on squares.
//!
//! Hardness is how often a player must stop and think, because no single number gives a move. Length
//! is the 3BV. Both are means over random boards with an opening in the middle. For each size near
//! the square one, the mine count with the nearest hardness is found. Of those boards, the one with
//! the nearest length is chosen.

use mineshaft_rules::{
    Cell, Game, Grid, GridKind, KeepClear, Layout, Move, Rng, Spec, Status, Tile,
};

/// For each level, the sizes that are tried. None is larger than on squares, so all fit the same screens.
const SIZES: [&[(u32, u32)]; 3] = [
    &[(7, 7), (8, 8), (9, 9)],
    &[(12, 12), (13, 13), (14, 14), (15, 15), (16, 16)],
    &[(22, 14), (24, 14), (24, 16), (26, 16), (28, 16), (30, 16)],
];
const GAMES: [u64; 3] = [2_000, 500, 200];

#[derive(Clone, Copy)]
struct Trial {
    spec: Spec,
    stops: f64,
    bbbv: f64,
}

fn main() {
    for (level, square) in Spec::levels(GridKind::Square).into_iter().enumerate() {
        let target = Trial::of(square, 4 * GAMES[level]);
        target.print(square);
        for &kind in &GridKind::ALL[1..] {
            let trials = SIZES[level].iter().map(|&(width, height)| {
                as_hard(
                    Grid::new(width, height).and_then(|grid| grid.with_kind(kind)).unwrap(),
                    target,
                    GAMES[level],
                )
            });
            let gap = |trial: &Trial| (trial.bbbv - target.bbbv).abs();
            trials
                .min_by(|a, b| gap(a).total_cmp(&gap(b)))
                .unwrap()
                .print(Spec::levels(kind)[level]);
        }
    }
}

/// More mines make more stops, so halving the range finds the count.
fn as_hard(grid: Grid, target: Trial, games: u64) -> Trial {
    let trial = |mines| Trial::of(Spec::on(grid, mines).unwrap(), games);
    let mut fewer = grid.area() * 6 / 100;
    let mut more = grid.area() * 34 / 100;
    let mut trials = Vec::new();
    while more - fewer > 1 {
        let middle = trial(fewer.midpoint(more));
        *(if middle.stops < target.stops { &mut fewer } else { &mut more }) = middle.spec.mines();
        trials.push(middle);
    }
    let gap = |trial: &Trial| (trial.stops - target.stops).abs();
    trials.into_iter().min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap()
}

impl Trial {
    fn of(spec: Spec, games: u64) -> Self {
        let start = Cell::new(spec.grid().width() / 2, spec.grid().height() / 2);
        let mut stops = 0;
        let mut bbbv = 0;
        for seed in 0..games {
            let layout = Layout::deal(spec, KeepClear::Opening(start), &mut Rng::new(seed));
            bbbv += layout.bbbv();
            stops += count_stops(Game::new(layout), start, &mut Rng::new(!seed));
        }
        let mean = |sum: u32| f64::from(sum) / games as f64;
        Self { spec, stops: mean(stops), bbbv: mean(bbbv) }
    }

    fn print(self, in_use: Spec) {
        let Self { spec, stops, bbbv } = self;
        let kind = spec.grid().kind().name();
        println!(
            "{kind:<8}{:<12}{stops:.2} stops, 3BV {bbbv:.0} (in use: {in_use})",
            spec.to_string()
        );
    }
}

/// At each stop the player is given one safe cell, beside an open one if there is such a cell.
fn count_stops(mut game: Game, start: Cell, rng: &mut Rng) -> u32 {
    let grid = game.grid();
    let mut stops = 0;
    game.apply(Move::Open(start));
    loop {
        while grid.cells().filter(|&cell| follow_number(&mut game, cell)).count() > 0 {}
        if game.status() == Status::Won {
            return stops;
        }
        let safe = grid
            .cells()
            .filter(|&cell| game.tile(cell) == Tile::Covered && !game.layout().is_mine(cell));
        let (near, far): (Vec<Cell>, Vec<Cell>) =
            safe.partition(|&cell| grid.neighbours(cell).any(|near| game.tile(near).is_opened()));
        let choices = if near.is_empty() { far } else { near };
        game.apply(Move::Open(choices[rng.below(choices.len() as u32) as usize]));
        stops += 1;
    }
}

/// Makes the moves that this cell's number gives alone, and says whether there were any.
fn follow_number(game: &mut Game, cell: Cell) -> bool {
    let (Tile::Open(number), Status::Playing) = (game.tile(cell), game.status()) else {
        return false;
    };
    let around = |tile| {
        game.grid().neighbours(cell).filter(|&near| game.tile(near) == tile).collect::<Vec<_>>()
    };
    let covered = around(Tile::Covered);
    let flags = around(Tile::Flag).len();
    let made = match usize::from(number) - flags {
        _ if covered.is_empty() => return false,
        0 => Move::Open,
        needed if needed == covered.len() => Move::Mark,
        _ => return false,
    };
    covered.into_iter().for_each(|near| drop(game.apply(made(near))));
    true
}
