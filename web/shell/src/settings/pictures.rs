//! Small pictures of a board's size, its grid and its reasoning.

use mineshaft_engine::board::Grade;
use mineshaft_rules::{Cell, Grid, GridKind};
use sycamore::prelude::*;

/// A square in the picture of a size stands for this many cells each way.
const CELLS_IN_A_SQUARE: u32 = 3;

/// All are to one scale. `None` is a size that the player gives.
pub fn size(grid: Option<Grid>) -> View {
    let Some(grid) = grid else {
        return view! { svg(class="sketch", viewBox="0 0 60 36", aria-hidden="true") { path(d="M14 4h32v28H14Z", stroke-dasharray="4 5") path(d="M23 24l14-12M30 12h7v7M30 24h-7v-7") } };
    };
    let [columns, rows] = [grid.width(), grid.height()].map(|side| side / CELLS_IN_A_SQUARE);
    let left = 30 - 3 * columns.min(10);
    let top = 18 - 3 * rows.min(6);
    let square = |index| {
        format!("M{} {}h5v5h-5z", left + 6 * (index % columns), top + 6 * (index / columns))
    };
    let squares = String::from_iter((0..columns * rows).map(square));
    view! { svg(viewBox="0 0 60 36", aria-hidden="true") { path(d=squares) } }
}

/// The numbers that must be read together, and the links between them.
pub fn reasoning(grade: Option<Grade>) -> View {
    let (numbers, links): (&[[u32; 2]], _) = match grade {
        None => (&[[12, 24], [30, 10], [48, 24]], ""),
        Some(Grade::Gentle) => (&[[30, 18]], ""),
        Some(Grade::Standard) => (&[[18, 18], [42, 18]], "M18 18h24"),
        Some(Grade::Hard) => (&[[7, 26], [22, 10], [38, 26], [53, 10]], "M7 26 22 10 38 26 53 10"),
        Some(Grade::Evil) => (
            &[[7, 18], [29, 6], [29, 30], [53, 6], [53, 30]],
            "M53 6H29L7 18 29 30H53L29 6M29 30 53 6",
        ),
    };
    let square = |[x, y]: &[u32; 2]| format!("M{} {}h10v10h-10z", x - 5, y - 5);
    let squares = String::from_iter(numbers.iter().map(square));
    view! { svg(viewBox="0 0 60 36", aria-hidden="true") { path(class="sketch", d=links) path(d=squares) } }
}

/// One cell, and those that its number counts.
pub fn grid(kind: GridKind) -> View {
    let middle = if kind == GridKind::Torus { Cell::new(0, 0) } else { Cell::new(2, 2) };
    let grid =
        Grid::new(5, 5).and_then(|small| small.with_kind(kind)).expect("every kind fits this size");
    let outline = |cells: &mut dyn Iterator<Item = Cell>| -> String {
        let shape = |Cell { x, y }| match kind {
            GridKind::Hex => {
                format!("M{} {}l4 2v5l-4 2-4-2v-5z", 10 * x + 5 * (y % 2) + 4, 9 * y + 2)
            }
            _ => format!("M{} {}h8v8h-8z", 10 * x + 3, 10 * y),
        };
        cells.map(shape).collect()
    };
    let all = outline(&mut grid.cells());
    let around = outline(&mut grid.neighbours(middle));
    let middle = outline(&mut [middle].into_iter());
    view! {
        svg(viewBox="0 0 54 48", aria-hidden="true") {
            path(d=all, opacity=".16") path(d=around) path(d=middle, fill="#e8402a")
        }
    }
}
