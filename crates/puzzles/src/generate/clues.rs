//! Every clue that a puzzle could have, of which most are then taken away.

use mineshaft_rules::Rng;

use super::{Extra, Recipe, shuffled};
use crate::{Board, Clue, Kind, Place, Puzzle, Tiling};

const MOST_REGIONS: usize = 4;

pub fn all_possible(puzzle: &Puzzle, recipe: &Recipe, rng: &mut Rng) -> Vec<Clue> {
    let board = &puzzle.board;
    let has = |extra| recipe.extras.contains(&extra);
    let of_runs = Vec::from_iter(
        recipe.kinds.iter().copied().filter(|kind| matches!(kind, Kind::Together | Kind::Apart)),
    );
    let mut blanks: Vec<(Clue, &[Kind])> = Vec::new();
    if has(Extra::Total) {
        blanks.push((Clue::new(Kind::Count), &[]));
    }
    for place in board.cells().filter(|&place| !puzzle.mines[place]) {
        blanks.push((Clue::at(Kind::Count, place), &recipe.kinds));
    }
    if has(Extra::OnMines) {
        blanks.extend(
            board
                .cells()
                .filter(|&place| puzzle.mines[place])
                .map(|place| (Clue::at(Kind::Count, place), &[][..])),
        );
    }
    if has(Extra::Lines) {
        blanks.extend(lines(board).map(|cells| (Clue::about(Kind::Count, cells), &of_runs[..])));
    }
    if has(Extra::Regions) {
        let region = |(colour, cells)| {
            (Clue { colour: Some(colour), ..Clue::about(Kind::Count, cells) }, &[][..])
        };
        blanks.extend((0..).zip(regions(board, rng)).map(region));
    }
    blanks.into_iter().filter_map(|(blank, kinds)| filled(puzzle, blank, kinds, rng)).collect()
}

/// Of one of these kinds, or else as a plain count.
fn filled(puzzle: &Puzzle, blank: Clue, kinds: &[Kind], rng: &mut Rng) -> Option<Clue> {
    shuffled(kinds.iter().copied(), rng).into_iter().chain([Kind::Count]).find_map(|kind| {
        let clue = Clue { kind, ..blank.clone() };
        let value = rng.choose(puzzle.values_for(&clue).into_iter())?;
        // That one mine forms one run says nothing.
        (kind != Kind::Together || value.number() >= 2).then_some(Clue { value, ..clue })
    })
}

/// The rows, and on squares the columns too.
fn lines(board: &Board) -> impl Iterator<Item = Vec<Place>> {
    let rows = (0..board.area() / board.width()).map(|y| board.line(1, y));
    let columns = if board.tiling() == Tiling::HEX { 0 } else { board.width() };
    rows.chain((0..columns).map(|x| board.line(0, x))).filter(|cells| cells.len() >= 3)
}

/// Patches that grow in turn, through the sides of cells.
fn regions(board: &Board, rng: &mut Rng) -> Vec<Vec<Place>> {
    let cells = shuffled(board.cells(), rng);
    let count = (cells.len() / 6).clamp(1, MOST_REGIONS);
    let mut regions = Vec::from_iter(cells[..count].iter().map(|&place| vec![place]));
    for _ in 1..(cells.len() / (count + 1)).clamp(3, 9) {
        for index in 0..count {
            let sides = |&place: &Place| {
                [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|offset| board.beside(place, offset))
            };
            let free = regions[index]
                .iter()
                .flat_map(sides)
                .flatten()
                .filter(|place| !regions.iter().any(|region| region.contains(place)));
            let next = rng.choose(free);
            regions[index].extend(next);
        }
    }
    regions.retain(|region| region.len() >= 3);
    regions.iter_mut().for_each(|region| region.sort_unstable());
    regions
}
