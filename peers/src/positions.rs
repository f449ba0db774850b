//! The positions that are timed.

use mineshaft_rules::{
    Cell, Game, Grid, KeepClear, Layout, Move, Position, Rng, Spec, Status, Tile,
};
use mineshaft_solver::{FirstClick, Player, Strength};

/// One position from each of 200 Expert games, at a random turn with 50 cells open or more.
pub fn from_play() -> Vec<Position> {
    let mut rng = Rng::new(1);
    let mut player = Player::new(Strength::Fast);
    let one = || {
        let (layout, start) = FirstClick::Safe.deal(Spec::HARD, &mut rng);
        let mut game = Game::new(layout);
        let mut moves = vec![start];
        let mut seen = Vec::new();
        loop {
            moves.into_iter().for_each(|cell| _ = game.apply(Move::Open(cell)));
            if matches!(game.status(), Status::Won | Status::Lost) {
                return rng.choose(seen.iter()).cloned();
            }
            seen.extend((game.opened() >= 50).then(|| game.position()));
            moves = player.moves(&game.position(), FirstClick::Safe).expect("the game is real");
        }
    };
    std::iter::repeat_with(one).flatten().take(200).collect()
}

/// Expert boards with 12% to 22% of the safe cells opened at random.
pub fn scattered() -> Vec<Position> {
    let mut rng = Rng::new(2);
    let one = |percent| {
        let layout = Layout::deal(Spec::HARD, KeepClear::Nothing, &mut rng);
        let mut position = Position::covered(layout.grid(), Spec::HARD.mines());
        for cell in layout.grid().cells() {
            if let Some(number) = layout.number(cell).filter(|_| rng.below(100) < percent) {
                position.set(cell, Tile::Open(number));
            }
        }
        position
    };
    (12..=22).map(one).collect()
}

pub fn from_file(path: &str, in_name: &str) -> Vec<Position> {
    let text =
        std::fs::read_to_string(path).unwrap_or_else(|error| panic!("cannot read {path}: {error}"));
    let cases = text
        .lines()
        .map(|line| serde_json::from_str::<serde_json::Value>(line).expect("a line of JSON"));
    let wanted =
        cases.filter(|case| case["name"].as_str().is_some_and(|name| name.contains(in_name)));
    wanted.map(|case| position(&case).expect("a position")).collect()
}

fn position(case: &serde_json::Value) -> Option<Position> {
    let rows: Vec<&str> = case["rows"].as_array()?.iter().filter_map(|row| row.as_str()).collect();
    let grid = Grid::new(rows.first()?.len() as u32, rows.len() as u32).ok()?;
    let mut position = Position::covered(grid, case["mines"].as_u64()? as u32);
    for (y, row) in (0..).zip(rows) {
        for (x, symbol) in (0..).zip(row.chars()) {
            if let Some(number) = symbol.to_digit(10) {
                position.set(Cell::new(x, y), Tile::Open(number as u8));
            }
        }
    }
    Some(position)
}
