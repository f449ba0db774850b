//! A layout's openings and islands.

use crate::{Cell, Grid, GridKind, Layout};

const NONE: u32 = u32::MAX;

#[derive(Clone, Debug)]
pub struct Shape {
    grid: Grid,
    /// For each cell, `room` places for the openings that contain it.
    homes: Vec<u32>,
    room: usize,
    /// Each opening's cells, rim included, one opening after another. Its first is a zero.
    members: Vec<Cell>,
    ends: Vec<usize>,
    pub islands: u32,
    pub island_cells: u32,
}

impl Shape {
    pub fn of(layout: &Layout) -> Self {
        let grid = layout.grid();
        // Among squares, a number has room for only three openings around it.
        let room =
            if grid.kind() == GridKind::Square && !layout.has_silent_cells() { 3 } else { 8 };
        let mut shape = Self {
            grid,
            homes: vec![NONE; room * grid.area() as usize],
            room,
            members: Vec::new(),
            ends: Vec::new(),
            islands: 0,
            island_cells: 0,
        };
        for cell in grid.cells() {
            if layout.clue(cell) == Some(0) && !shape.is_in_opening(cell) {
                shape.trace_opening(layout, cell);
            }
        }
        shape.count_islands(layout);
        shape
    }

    pub fn openings(&self) -> u32 {
        self.ends.len() as u32
    }

    pub fn bbbv(&self) -> u32 {
        self.openings() + self.island_cells
    }

    pub fn cells_of(&self, opening: usize) -> &[Cell] {
        let start = opening.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.members[start..self.ends[opening]]
    }

    pub fn openings_around(&self, cell: Cell) -> impl Iterator<Item = usize> {
        let homes = &self.homes[self.room * self.grid.index(cell)..][..self.room];
        homes.iter().take_while(|&&home| home != NONE).map(|&home| home as usize)
    }

    /// A safe cell that is in none is an island cell.
    pub fn is_in_opening(&self, cell: Cell) -> bool {
        self.homes[self.room * self.grid.index(cell)] != NONE
    }

    fn trace_opening(&mut self, layout: &Layout, zero: Cell) {
        let opening = self.openings();
        let mut next = self.members.len();
        self.admit(zero, opening);
        while let Some(&cell) = self.members.get(next) {
            next += 1;
            if layout.clue(cell) == Some(0) {
                self.grid.neighbours(cell).for_each(|neighbour| self.admit(neighbour, opening));
            }
        }
        self.ends.push(self.members.len());
    }

    fn admit(&mut self, cell: Cell, opening: u32) {
        let homes = &mut self.homes[self.room * self.grid.index(cell)..][..self.room];
        if let Some(home) = homes.iter_mut().find(|home| **home >= opening)
            && *home == NONE
        {
            *home = opening;
            self.members.push(cell);
        }
    }

    fn count_islands(&mut self, layout: &Layout) {
        let grid = self.grid;
        let mut unvisited: Vec<bool> =
            grid.cells().map(|cell| !layout.is_mine(cell) && !self.is_in_opening(cell)).collect();
        let mut stack = Vec::new();
        for first in grid.cells() {
            let mut visit = |cell: &Cell| std::mem::take(&mut unvisited[grid.index(*cell)]);
            if visit(&first) {
                self.islands += 1;
                stack.push(first);
            }
            while let Some(cell) = stack.pop() {
                self.island_cells += 1;
                stack.extend(grid.neighbours(cell).filter(&mut visit));
            }
        }
    }
}
