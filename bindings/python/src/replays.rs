//! Replays from files, zips and folders.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, anyhow, ensure};
use mineshaft_rules::Layout;
use mineshaft_toolkit::files::Item;
use mineshaft_toolkit::folders::{self, Found};
use mineshaft_toolkit::report::details::Details;
use mineshaft_toolkit::report::game::{Extras, Report};
use numpy::{IntoPyArray, PyArray1, PyArray2};
use pyo3::prelude::*;

use crate::{OrValueError, boards, threads};

#[derive(IntoPyObject)]
pub struct Replay<'py> {
    /// As JSON.
    figures: String,
    layout: Bound<'py, PyArray2<bool>>,
    numbers: Bound<'py, PyArray1<i8>>,
    open_after: Bound<'py, PyArray1<u32>>,
    cell_size: u32,
    events: Vec<(i64, &'static str, i32, i32)>,
    moves: Vec<(u32, &'static str, i64, i64)>,
}

struct Game {
    figures: String,
    layout: Layout,
    details: Details,
}

/// With `is_one`, it gives the game of that number, or else the file's only one. What is damaged is
/// given as the words for it.
#[pyfunction]
pub fn read_replays<'py>(
    py: Python<'py>,
    path: PathBuf,
    is_one: bool,
    game: Option<usize>,
    review: bool,
) -> PyResult<(Vec<Replay<'py>>, Vec<String>)> {
    let extras = Extras { review, details: true, random_zini: None };
    let files = threads::apart(py, move |is_stopped| {
        let mut files =
            Vec::from_iter(folders::search(&path).into_iter().map(|found| (found, Vec::new())));
        let work = |_: &mut (), _, (found, games): &mut (Found, Vec<_>)| {
            let read = if is_one {
                read_one(found, game, extras)
            } else {
                read_all(found, extras, is_stopped)
            };
            let named = |game: Result<Game>| game.with_context(|| found.path.display().to_string());
            games.extend(read.unwrap_or_else(|cause| vec![Err(cause)]).into_iter().map(named));
            Ok(())
        };
        threads::each(&mut files, is_stopped, || (), work).map_err(|fault| fault.1)?;
        let is_unread = path.is_dir() && files.iter().all(|(_, games)| games.is_empty());
        ensure!(!is_unread, "{}: no replays found", path.display());
        Ok(files)
    });
    let mut replays = Vec::new();
    let mut faults = Vec::new();
    for game in files?.or_value_error()?.into_iter().flat_map(|(_, games)| games) {
        py.check_signals()?;
        match game {
            Ok(game) => replays.push(game.into_python(py)?),
            Err(cause) => faults.push(format!("{cause:#}")),
        }
    }
    Ok((replays, faults))
}

fn read_one(found: &Found, number: Option<usize>, extras: Extras) -> Result<Vec<Result<Game>>> {
    let item = found.open()?.context("it holds no games")?.choose(number, "game=")?;
    Ok(vec![Game::of(found, number.unwrap_or(1), item, extras)])
}

fn read_all(found: &Found, extras: Extras, is_stopped: &AtomicBool) -> Result<Vec<Result<Game>>> {
    let items = found.open()?.into_iter().flat_map(|file| file.items);
    let items = (1..).zip(items).take_while(|_| !is_stopped.load(Ordering::Relaxed));
    Ok(items.map(|(number, item)| Game::of(found, number, item?, extras)).collect())
}

impl Game {
    fn of(found: &Found, number: usize, item: Item, extras: Extras) -> Result<Self> {
        let layout = item.content.layout().cloned();
        let mut report = Report::of(&found.path.to_string_lossy(), number, item, extras)?;
        let (layout, details) =
            layout.zip(report.details.take()).ok_or(anyhow!("it holds no moves"))?;
        Ok(Self { figures: serde_json::to_string(&report)?, layout, details })
    }

    fn into_python(self, py: Python<'_>) -> PyResult<Replay<'_>> {
        let Details { cell_size, events, moves, open_after, .. } = self.details;
        let moves = moves.into_iter().map(|made| {
            let [x, y] = made.cell.map_or([-1; 2], |cell| cell.map(i64::from));
            (made.time_ms, made.action.unwrap_or_default(), x, y)
        });
        let events =
            events.into_iter().map(|event| (event.time_ms, event.action, event.x, event.y));
        Ok(Replay {
            figures: self.figures,
            layout: boards::mines(py, &self.layout)?,
            numbers: boards::numbers(&self.layout).into_pyarray(py),
            open_after: open_after.into_pyarray(py),
            cell_size,
            events: events.collect(),
            moves: moves.collect(),
        })
    }
}
