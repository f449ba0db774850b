//! Dealing.

use anyhow::{Result, anyhow};
use mineshaft_rules::{Layout, Rng};
use mineshaft_toolkit::dealing::{Board, Method, Request};
use mineshaft_toolkit::{Place, array, names, place};
use numpy::{IntoPyArray, PyArray2, PyArrayMethods};
use pyo3::prelude::*;

use crate::{OrValueError, threads};

/// How boards are dealt, by the names of `mineshaft generate`.
#[derive(Clone, FromPyObject, IntoPyObject)]
#[pyo3(from_item_all)]
pub struct Dealing {
    board: String,
    grid: String,
    first_click: String,
    no_guess: bool,
    grade: Option<String>,
    rubble: f64,
}

#[derive(IntoPyObject)]
pub struct Dealt<'py> {
    mines: Bound<'py, PyArray2<bool>>,
    numbers: Bound<'py, PyArray2<i8>>,
    position: Bound<'py, PyArray2<i8>>,
    start: Place,
    grid: &'static str,
    grade: Option<&'static str>,
    bbbv: u32,
}

impl Dealing {
    pub fn request(&self, start: Option<[i64; 2]>) -> Result<Request> {
        let spec = names::spec(&self.board, &self.grid)?;
        let grade = self.grade.as_deref().map(names::grade).transpose()?;
        let rubble = (self.rubble != 0.0).then(|| names::rubble(self.rubble)).transpose()?;
        let method =
            Method::of(self.no_guess, grade, rubble, names::first_click(&self.first_click)?);
        Ok(Request::new(
            spec,
            start.map(|start| names::cell_on(spec.grid(), start)).transpose()?,
            method,
        ))
    }
}

pub fn deal_one(request: Request, rng: &mut Rng) -> Result<Board> {
    request
        .deal(rng)
        .map_err(|cause| anyhow!("cannot deal {}: {cause}", names::of_spec(request.spec)))
}

/// The first board is that of the seed itself. The others' seeds lie far from those of any other batch.
fn seed_at(seed: u64, index: usize) -> u64 {
    if index == 0 { seed } else { Rng::new(!seed).next_seed().wrapping_add(index as u64) }
}

#[pyfunction]
pub fn deal<'py>(
    py: Python<'py>,
    dealing: Dealing,
    start: Option<[i64; 2]>,
    seed: u64,
    count: usize,
) -> PyResult<Vec<Dealt<'py>>> {
    let request = dealing.request(start).or_value_error()?;
    let boards = threads::apart(py, move |is_stopped| {
        let mut boards = Vec::from_iter((0..count).map(|_| None));
        let work = |_: &mut (), index: usize, place: &mut Option<_>| {
            let board = deal_one(request, &mut Rng::new(seed_at(seed, index)))?;
            *place = Some((
                board.layout.bbbv(),
                Vec::from_iter(array::values(&board.position())),
                board,
            ));
            Ok(())
        };
        threads::each(&mut boards, is_stopped, || (), work)
            .map(|()| boards)
            .map_err(|fault| fault.1)
    });
    let grid = request.spec.grid();
    let shape = [grid.height() as usize, grid.width() as usize];
    let boards = boards?.or_value_error()?.into_iter().flatten().map(
        |(bbbv, position, Board { layout, start, grade })| {
            py.check_signals()?;
            Ok(Dealt {
                mines: mines(py, &layout)?,
                numbers: numbers(&layout).into_pyarray(py).reshape(shape)?,
                position: position.into_pyarray(py).reshape(shape)?,
                start: place(start),
                grid: grid.kind().name(),
                grade: grade.map(names::of_grade),
                bbbv,
            })
        },
    );
    boards.collect()
}

/// The position once it is won, with the mines covered.
pub fn numbers(layout: &Layout) -> Vec<i8> {
    let blank = |cell| if layout.is_mine(cell) { array::COVERED } else { array::SILENT };
    let number = |cell| layout.clue(cell).map_or_else(|| blank(cell), |number| number as i8);
    layout.grid().cells().map(number).collect()
}

pub fn mines<'py>(py: Python<'py>, layout: &Layout) -> PyResult<Bound<'py, PyArray2<bool>>> {
    let grid = layout.grid();
    let mines = Vec::from_iter(grid.cells().map(|cell| layout.is_mine(cell)));
    mines.into_pyarray(py).reshape([grid.height() as usize, grid.width() as usize])
}
