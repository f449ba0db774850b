//! Replays from files.

use std::sync::atomic::Ordering;

use anyhow::Result;
use mineshaft_formats::Format;
use mineshaft_rules::Layout;
use mineshaft_toolkit::files::{File, Item};
use mineshaft_toolkit::report::details::Details;
use mineshaft_toolkit::report::game::{Extras, Report};
use numpy::PyArray2;
use pyo3::prelude::*;

use crate::{OrValueError, boards, threads};

#[derive(IntoPyObject)]
pub struct Replay<'py> {
    /// As JSON.
    figures: String,
    layout: Bound<'py, PyArray2<bool>>,
    cell_size: u32,
    events: Vec<(i64, &'static str, i32, i32)>,
    moves: Vec<(u32, &'static str, i64, i64)>,
}

/// With `is_one`, it gives the game of that number, or else the file's only one.
#[pyfunction]
pub fn read_replays<'py>(
    py: Python<'py>,
    path: std::path::PathBuf,
    is_one: bool,
    game: Option<usize>,
    review: bool,
) -> PyResult<Vec<Replay<'py>>> {
    let (source, name) = (std::fs::File::open(&path)?, path.to_string_lossy().into_owned());
    let (size, extras) =
        (source.metadata()?.len(), Extras { review, details: true, random_zini: None });
    let games = threads::apart(py, move |is_stopped| {
        let read = || {
            let file = File::open(source, Format::of_file_name(&name), size)?;
            let kind = file.kind;
            let read = |number, item: Item| -> Result<(String, Option<Layout>, Option<Details>)> {
                let layout = item.content.layout().cloned();
                let mut report = Report::of(&name, kind, number, item, extras)?;
                let details = report.details.take();
                Ok((serde_json::to_string(&report)?, layout, details))
            };
            if is_one {
                return Ok(vec![read(game.unwrap_or(1), file.choose(game, "game=")?)?]);
            }
            let items = (1..).zip(file.items).take_while(|_| !is_stopped.load(Ordering::Relaxed));
            items.map(|(number, item)| read(number, item?)).collect::<Result<Vec<_>>>()
        };
        read().map_err(|cause: anyhow::Error| cause.context(name.clone()))
    });
    let games = games?
        .or_value_error()?
        .into_iter()
        .filter_map(|(figures, layout, details)| Some((figures, layout?, details?)));
    let replays = games.map(|(figures, layout, Details { cell_size, events, moves, .. })| {
        py.check_signals()?;
        let moves = moves.into_iter().map(|made| {
            let [x, y] = made.cell.map_or([-1; 2], |cell| cell.map(i64::from));
            (made.time_ms, made.action.unwrap_or_default(), x, y)
        });
        Ok(Replay {
            figures,
            layout: boards::mines(py, &layout)?,
            cell_size,
            events: events
                .into_iter()
                .map(|event| (event.time_ms, event.action, event.x, event.y))
                .collect(),
            moves: moves.collect(),
        })
    });
    replays.collect()
}
