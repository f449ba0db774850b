mod clues;
mod drills;
mod lessons;
mod reviews;
mod rush;
#[path = "../../benches/drills/simulated.rs"]
mod simulated;

use mineshaft_rules::{Action, Grid, Input, Layout, Position, Recording, Tile};

/// A game from a picture (`.` open, `#` covered, `*` a covered mine) and moves such as `o2,0`, `f1,0`
/// and `c1,1`, which open, flag and chord. Each takes 100 ms, or five seconds after a `~`.
fn game(picture: &str, moves: &str) -> Recording {
    let rows: Vec<&str> = picture.split(' ').collect();
    let grid = Grid::new(rows[0].len() as u32, rows.len() as u32).unwrap();
    let drawn = |symbol| {
        grid.cells()
            .zip(rows.concat().into_bytes())
            .filter(move |pair| pair.1 == symbol)
            .map(|pair| pair.0)
    };
    let mut recording = Recording::new(Layout::new(grid, drawn(b'*')).unwrap());
    let mut position = Position::covered(grid, recording.layout.spec().mines());
    drawn(b'.')
        .for_each(|cell| position.set(cell, Tile::Open(recording.layout.number(cell).unwrap())));
    recording.head_start = Some(position);
    let mut time = 0;
    for word in moves.split(' ') {
        time += if word.starts_with('~') { 5_000 } else { 100 };
        let (kind, place) = word.trim_start_matches('~').split_at(1);
        let action = [("o", Action::Open), ("f", Action::Mark), ("c", Action::Chord)]
            .into_iter()
            .find(|pair| pair.0 == kind)
            .unwrap()
            .1;
        let [x, y] = <[&str; 2]>::from(place.split_once(',').unwrap())
            .map(|along| 16 * along.parse::<i32>().unwrap());
        recording.inputs.push(Input { time, action, x, y });
    }
    recording
}
