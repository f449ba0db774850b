//! The WebAssembly half of the JavaScript package. Values cross as JSON, and `index.js` gives them
//! their types.

#![cfg(target_arch = "wasm32")]

use std::cell::RefCell;

use anyhow::{Result, anyhow, ensure};
use mineshaft_formats::Format;
use mineshaft_records::position_line::PositionLine;
use mineshaft_rules::{Grid, GridKind, Position, Rng};
use mineshaft_solver::{Budget, Language, Player, Strength};
use mineshaft_text::Lang;
use mineshaft_toolkit::board_line::BoardLine;
use mineshaft_toolkit::dealing::{Method, Request};
use mineshaft_toolkit::files::File;
use mineshaft_toolkit::report::analysis::{AnalysisReport, HintReport};
use mineshaft_toolkit::report::game::{Extras, Report};
use mineshaft_toolkit::{array, names, place};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

thread_local! {
    /// It remembers its guesses in early positions.
    static PLAYER: RefCell<Option<(Strength, Player)>> = const { RefCell::new(None) };
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct Dealing {
    grid: Option<String>,
    #[serde(default)]
    no_guess: bool,
    grade: Option<String>,
    rubble: Option<i64>,
    first_click: Option<String>,
    start: Option<[i64; 2]>,
    seed: u64,
}

/// NaN for open cells, row by row.
#[wasm_bindgen]
pub fn probabilities(
    cells: &[i32],
    width: u32,
    mines: f64,
    grid: &str,
) -> Result<Vec<f64>, JsError> {
    thrown(|| {
        ensure!(mines.fract() == 0.0, "mines must be a whole number");
        let grid =
            Grid::new(width, cells.len() as u32 / width.max(1))?.with_kind(names::grid(grid)?)?;
        let position = array::position(grid, mines as i64, cells)?;
        let analysis = array::analysis(&position, Budget::default())?;
        Ok(grid.cells().map(|cell| analysis.probability(cell).unwrap_or(f64::NAN)).collect())
    })
}

#[wasm_bindgen]
pub fn analyze(position: &str, lang: &str) -> Result<String, JsError> {
    in_json(|| {
        let position = read_position(position)?;
        let analysis = array::analysis(&position, Budget::default())?;
        Ok(AnalysisReport::of(position.grid(), &analysis, names::language(lang)?))
    })
}

#[wasm_bindgen]
pub fn prove(position: &str, cell: &str, lang: &str) -> Result<String, JsError> {
    in_json(|| {
        let (position, language) = (read_position(position)?, names::language(lang)?);
        let cell = serde_json::from_str(cell)
            .map_err(|_| anyhow!("a cell is [x, y], in whole numbers"))?;
        let hint = array::analysis(&position, Budget::default())?
            .prove(names::cell_on(position.grid(), cell)?);
        Ok(hint.map(|hint| HintReport::of(&hint, language)))
    })
}

#[wasm_bindgen]
pub fn moves(position: &str, first_click: &str, strength: &str) -> Result<String, JsError> {
    in_json(|| {
        let (position, first_click, strength) = (
            read_position(position)?,
            names::first_click(first_click)?,
            names::strength(strength)?,
        );
        let cells = PLAYER.with_borrow_mut(|kept| {
            kept.take_if(|(own, _)| *own != strength);
            kept.get_or_insert_with(|| (strength, Player::new(strength)))
                .1
                .moves(&position, first_click)
        });
        let cells = cells.map_err(|cause| anyhow!(cause.explain(Language::English)))?;
        Ok(Vec::from_iter(cells.into_iter().map(place)))
    })
}

/// The board, and the position after its first click.
#[wasm_bindgen]
pub fn deal(board: &str, options: &str) -> Result<String, JsError> {
    in_json(|| {
        let Dealing { grid, no_guess, grade, rubble, first_click, start, seed } =
            serde_json::from_value(serde_json::from_str(options)?)
                .map_err(|cause| anyhow!("options: {cause}"))?;
        let spec = names::spec(board, grid.as_deref().unwrap_or("square"))?;
        let (grade, rubble) = (
            grade.as_deref().map(names::grade),
            rubble.filter(|&percent| percent != 0).map(names::rubble),
        );
        let first_click = names::first_click(first_click.as_deref().unwrap_or("opening"))?;
        let method = Method::of(no_guess, grade.transpose()?, rubble.transpose()?, first_click);
        let start = start.map(|start| names::cell_on(spec.grid(), start)).transpose()?;
        let board = Request::new(spec, start, method).deal(&mut Rng::new(seed));
        let board =
            board.map_err(|cause| anyhow!("cannot deal {}: {cause}", names::of_spec(spec)))?;
        Ok((BoardLine::of(&board), PositionLine::of(&board.position())))
    })
}

/// With `is_one`, the list holds the game of that number, or else the file's only one.
#[wasm_bindgen]
pub fn read_replays(
    bytes: &[u8],
    name: &str,
    is_one: bool,
    game: Option<usize>,
    review: bool,
) -> Result<String, JsError> {
    in_json(|| {
        let file = File::open(bytes, Format::of_file_name(name), bytes.len() as u64)?;
        let (kind, extras) = (file.kind, Extras { review, details: true, random_zini: None });
        if is_one {
            return Ok(vec![Report::of(
                name,
                kind,
                game.unwrap_or(1),
                file.choose(game, "the option game")?,
                extras,
            )?]);
        }
        (1..)
            .zip(file.items)
            .map(|(number, item)| Report::of(name, kind, number, item?, extras))
            .collect()
    })
}

fn read_position(json: &str) -> Result<Position> {
    let line = PositionLine::parse(json, Lang::En);
    line.and_then(|line| line.position(GridKind::Square, Lang::En)).map_err(anyhow::Error::msg)
}

fn thrown<T>(work: impl FnOnce() -> Result<T>) -> Result<T, JsError> {
    work().map_err(|cause| JsError::new(&format!("{cause:#}")))
}

fn in_json<T: Serialize>(work: impl FnOnce() -> Result<T>) -> Result<String, JsError> {
    thrown(|| Ok(serde_json::to_string(&work()?)?))
}
