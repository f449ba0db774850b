//! Odds, moves and proofs.

use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Result, anyhow};
use mineshaft_rules::{Grid, Position};
use mineshaft_solver::{Analysis, Budget, Language, Player};
use mineshaft_toolkit::report::analysis::HintReport;
use mineshaft_toolkit::{array, names};
use numpy::{IntoPyArray, PyArray1, PyArrayDyn, PyArrayMethods, PyUntypedArrayMethods};
use pyo3::prelude::*;

use crate::{OrValueError, threads};

/// A position that takes no more than this is not worth a thread, and Ctrl-C can wait for it.
const QUICK: Budget = Budget::steps(2_000_000);

/// Of two dimensions, or of three for a batch, and in C's order.
#[derive(FromPyObject)]
pub enum Boards<'py> {
    Bytes(Bound<'py, PyArrayDyn<i8>>),
    Words(Bound<'py, PyArrayDyn<i64>>),
}

/// A copy, which stays as it is while the lock is released.
struct Positions {
    grid: Grid,
    values: Vec<i8>,
    /// One for all, or one for each.
    mines: Vec<i64>,
    is_batch: bool,
}

impl Positions {
    fn of(boards: Boards, mines: Vec<i64>, grid: &str) -> PyResult<Self> {
        let (shape, values) = match &boards {
            Boards::Bytes(boards) => (boards.shape(), boards.to_vec()?),
            // What does not fit stays out of range, and is refused with the rest.
            Boards::Words(boards) => (boards.shape(), narrowed(boards)?),
        };
        let side =
            |from_last: usize| u32::try_from(shape[shape.len() - from_last]).unwrap_or(u32::MAX);
        let grid = Grid::new(side(1), side(2))
            .or_value_error()?
            .with_kind(names::grid(grid).or_value_error()?);
        Ok(Self { grid: grid.or_value_error()?, values, mines, is_batch: shape.len() == 3 })
    }

    fn count(&self) -> usize {
        self.values.len() / self.grid.area() as usize
    }

    fn get(&self, index: usize) -> Result<Position> {
        let area = self.grid.area() as usize;
        array::position(
            self.grid,
            self.mines[index % self.mines.len()],
            &self.values[index * area..][..area],
        )
    }

    fn blame(&self, (index, cause): (usize, anyhow::Error)) -> anyhow::Error {
        if self.is_batch { anyhow!("board {index}: {cause}") } else { cause }
    }
}

fn narrowed(boards: &Bound<PyArrayDyn<i64>>) -> PyResult<Vec<i8>> {
    let narrow = |&value: &i64| value.clamp(i8::MIN.into(), i8::MAX.into()) as i8;
    Ok(boards.try_readonly()?.as_slice()?.iter().map(narrow).collect())
}

/// Gives the odds, row by row, and the number of boards whose odds are only estimates.
#[pyfunction]
pub fn probabilities<'py>(
    py: Python<'py>,
    boards: Boards,
    mines: Vec<i64>,
    grid: &str,
) -> PyResult<(Bound<'py, PyArray1<f64>>, usize)> {
    let positions = Positions::of(boards, mines, grid)?;
    let grid = positions.grid;
    let mut odds = vec![0.0; positions.values.len()];
    let fill = move |odds: &mut [f64], analysis: &Analysis| {
        grid.cells()
            .zip(odds)
            .for_each(|(cell, odds)| *odds = analysis.probability(cell).unwrap_or(f64::NAN));
    };
    if !positions.is_batch {
        let quickly = || -> Result<bool> {
            let position = positions.get(0)?;
            let analysis = array::analysis(&position, QUICK).ok().filter(Analysis::is_exact);
            Ok(analysis.map(|analysis| fill(&mut odds, &analysis)).is_some())
        };
        if py.detach(quickly).or_value_error()? {
            return Ok((odds.into_pyarray(py), 0));
        }
    }
    let counted = threads::apart(py, move |is_stopped| {
        let mut boards = Vec::from_iter(odds.chunks_mut(grid.area() as usize));
        let inexact = AtomicUsize::new(0);
        let work = |_: &mut (), index, odds: &mut &mut [f64]| {
            let position = positions.get(index)?;
            let analysis = array::analysis(&position, Budget::default())?;
            fill(odds, &analysis);
            if !analysis.is_exact() {
                inexact.fetch_add(1, Ordering::Relaxed);
            }
            Ok(())
        };
        threads::each(&mut boards, is_stopped, || (), work)
            .map_err(|fault| positions.blame(fault))?;
        anyhow::Ok((odds, inexact.into_inner()))
    });
    counted?.map(|(odds, inexact)| (odds.into_pyarray(py), inexact)).or_value_error()
}

/// A cell's index for each board, or -1 where only mines are left.
#[pyfunction]
pub fn best_moves<'py>(
    py: Python<'py>,
    boards: Boards,
    mines: Vec<i64>,
    grid: &str,
    first_click: &str,
    strength: &str,
) -> PyResult<Bound<'py, PyArray1<i64>>> {
    let positions = Positions::of(boards, mines, grid)?;
    let first_click = names::first_click(first_click).or_value_error()?;
    let strength = names::strength(strength).or_value_error()?;
    let moves = threads::apart(py, move |is_stopped| {
        let mut moves = vec![-1; positions.count()];
        let work = |player: &mut Player, index, chosen: &mut i64| {
            let cells = player
                .moves(&positions.get(index)?, first_click)
                .map_err(|cause| anyhow!(cause.explain(Language::English)))?;
            *chosen = cells.first().map_or(-1, |&cell| positions.grid.index(cell) as i64);
            Ok(())
        };
        threads::each(&mut moves, is_stopped, || Player::new(strength), work)
            .map_err(|fault| positions.blame(fault))?;
        anyhow::Ok(moves)
    });
    Ok(moves?.or_value_error()?.into_pyarray(py))
}

/// As JSON. With no cell, it is the easiest proof of any.
#[pyfunction]
pub fn proof(
    py: Python<'_>,
    board: Boards,
    mines: Vec<i64>,
    grid: &str,
    cell: Option<[i64; 2]>,
    lang: &str,
) -> PyResult<String> {
    let positions = Positions::of(board, mines, grid)?;
    let language = names::language(lang).or_value_error()?;
    let cell =
        cell.map(|cell| names::cell_on(positions.grid, cell)).transpose().or_value_error()?;
    let json = threads::apart(py, move |_| {
        let position = positions.get(0)?;
        let analysis = array::analysis(&position, Budget::default())?;
        let hint = cell.map_or_else(|| analysis.hint(None), |cell| analysis.prove(cell));
        anyhow::Ok(serde_json::to_string(&hint.map(|hint| HintReport::of(&hint, language)))?)
    });
    json?.or_value_error()
}

#[pyfunction]
pub fn win_chance(
    py: Python<'_>,
    board: Boards,
    mines: Vec<i64>,
    grid: &str,
    cell: [i64; 2],
) -> PyResult<Option<f64>> {
    let positions = Positions::of(board, mines, grid)?;
    let cell = names::cell_on(positions.grid, cell).or_value_error()?;
    let chance = threads::apart(py, move |_| {
        let position = positions.get(0)?;
        anyhow::Ok(array::analysis(&position, Budget::default())?.win_chance(cell))
    });
    chance?.or_value_error()
}
