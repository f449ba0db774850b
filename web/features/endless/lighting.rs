//! How the lantern lights the rock among the strata. It follows from what the player sees, and never
//! dims a number.

use mineshaft_engine::face::{Face, Faces};
use mineshaft_rules::{Cell, GridKind};

/// A change to a cell alters the light this many cells away.
pub const REACH: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lighting {
    /// Rock is darker the farther it lies from open ground: from 0 beside it, to [`REACH`].
    Rock(u32),
    /// Whether rock above it, and to its left, throws a shadow on it.
    Ground([bool; 2]),
}

/// `turned` says that the board's rows run down the screen.
pub fn at(board: &dyn Faces, cell: Cell, turned: bool) -> Lighting {
    let grid = board.grid();
    let is_ground = |step| {
        let face = grid.step(cell, step).map(|near| board.face(near));
        face.is_some_and(|face| face.is_opened() && !matches!(face, Face::Wall | Face::BareMine))
    };
    if is_ground((0, 0)) {
        let steps = if turned { [(-1, 0), (0, -1)] } else { [(0, -1), (-1, 0)] };
        return Lighting::Ground(
            steps.map(|step| grid.kind() != GridKind::Hex && !is_ground(step)),
        );
    }
    // A ring without its corners is rounder, as light is.
    let is_lit_from = |&distance: &i32| {
        let along = if distance == 1 { -1..=1 } else { 1 - distance..=distance - 1 };
        let sides = |at| [(at, -distance), (at, distance), (-distance, at), (distance, at)];
        along.flat_map(sides).any(is_ground)
    };
    Lighting::Rock(
        (1..=REACH as i32).find(is_lit_from).map_or(REACH, |distance| distance as u32 - 1),
    )
}
