//! A small picture of a grid: one cell, and those that its number counts.

use mineshaft_rules::{Cell, Grid, GridKind};
use sycamore::prelude::*;

pub fn view(kind: GridKind) -> View {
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
