//! The WebAssembly half of the JavaScript package. Values cross as JSON, and `index.js` gives them
//! their types.

#![cfg(target_arch = "wasm32")]

use mineshaft_rules::Position;
use mineshaft_solver::analyze_excerpt;
use std::cell::RefCell;

use anyhow::{Result, anyhow, ensure};
use mineshaft_records::json_position::{Content, Entry, JsonPosition};
use mineshaft_rules::{Cell, Grid, GridKind, Rng};
use mineshaft_solver::{Budget, Language, Player, Strength};
use mineshaft_text::Lang;
use mineshaft_toolkit::board_line::BoardLine;
use mineshaft_toolkit::dealing::{Method, Request};
use mineshaft_toolkit::files::File;
use mineshaft_toolkit::report::analysis::{AnalysisReport, HintReport};
use mineshaft_toolkit::report::game::{Extras, Report};
use mineshaft_toolkit::{array, names, place};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use wasm_bindgen::prelude::*;

thread_local! {
    /// It remembers its guesses in early positions.
    static PLAYER: RefCell<Option<(Strength, Player)>> = const { RefCell::new(None) };
}

/// `index.js` has checked the names and the types.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Dealing {
    grid: Option<String>,
    no_guess: Option<bool>,
    grade: Option<String>,
    rubble: Option<f64>,
    first_click: Option<String>,
    start: Option<Value>,
    seed: u64,
}

/// NaN for open cells, row by row.
#[wasm_bindgen]
pub fn probabilities(
    cells: &[i32],
    width: u32,
    mines: f64,
    grid: &str,
    allows_estimates: bool,
) -> Result<Vec<f64>, JsError> {
    thrown(|| {
        ensure!(mines.fract() == 0.0, "mines must be a whole number");
        let grid =
            Grid::new(width, cells.len() as u32 / width.max(1))?.with_kind(names::grid(grid)?)?;
        let position = array::position(grid, mines as i64, cells)?;
        let analysis = array::analysis(&position, Budget::default())?;
        ensure!(
            analysis.is_exact() || allows_estimates,
            "the position is too tangled to count exactly; give {{ estimates: true }} to get estimates"
        );
        Ok(grid.cells().map(|cell| analysis.probability(cell).unwrap_or(f64::NAN)).collect())
    })
}

#[wasm_bindgen]
pub fn analyze(position: &str, grid: Option<String>, lang: &str) -> Result<String, JsError> {
    in_json(|| {
        let (Content { excerpt, .. }, id) = read_position(position, grid)?;
        let analysis = analyze_excerpt(&excerpt, Budget::default())?;
        Ok(AnalysisReport::of(
            JsonPosition::of_excerpt(&excerpt),
            id,
            &analysis,
            names::language(lang)?,
        ))
    })
}

#[wasm_bindgen]
pub fn prove(
    position: &str,
    grid: Option<String>,
    cell: &str,
    lang: &str,
) -> Result<String, JsError> {
    in_json(|| {
        let position = whole(&read_position(position, grid)?.0)?;
        let language = names::language(lang)?;
        let cell = read_cell(serde_json::from_str(cell)?, position.grid())?;
        let hint = array::analysis(&position, Budget::default())?.prove(cell);
        Ok(hint.map(|hint| HintReport::of(&hint, language)))
    })
}

#[wasm_bindgen]
pub fn win_chance(
    position: &str,
    grid: Option<String>,
    cell: &str,
) -> Result<Option<f64>, JsError> {
    thrown(|| {
        let position = whole(&read_position(position, grid)?.0)?;
        let cell = read_cell(serde_json::from_str(cell)?, position.grid())?;
        Ok(array::analysis(&position, Budget::default())?.win_chance(cell))
    })
}

#[wasm_bindgen]
pub fn moves(
    position: &str,
    grid: Option<String>,
    first_click: Option<String>,
    strength: &str,
) -> Result<String, JsError> {
    in_json(|| {
        let (content, _) = read_position(position, grid)?;
        let position = whole(&content)?;
        let first_click =
            names::first_click(first_click.or(content.first_click).as_deref().unwrap_or("safe"))?;
        let strength = names::strength(strength)?;
        let cells = PLAYER.with_borrow_mut(|kept| {
            kept.take_if(|(own, _)| *own != strength);
            let (_, player) = kept.get_or_insert_with(|| (strength, Player::new(strength)));
            player.moves(&position, first_click)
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
            serde_json::from_str(options)?;
        let spec = names::spec(board, grid.as_deref().unwrap_or("square"))?;
        let grade = grade.as_deref().map(names::grade).transpose()?;
        let rubble = rubble.filter(|&percent| percent != 0.0).map(names::rubble).transpose()?;
        let first_click = names::first_click(first_click.as_deref().unwrap_or("opening"))?;
        let method = Method::of(no_guess == Some(true), grade, rubble, first_click);
        let start = start.map(|start| read_cell(start, spec.grid())).transpose()?;
        let board = Request::new(spec, start, method).deal(&mut Rng::new(seed));
        let board =
            board.map_err(|cause| anyhow!("cannot deal {}: {cause}", names::of_spec(spec)))?;
        Ok((BoardLine::of(&board), JsonPosition::of(&board.position())))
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
        let file = File::open(bytes, name, bytes.len() as u64)?;
        let extras = Extras { review, details: true, random_zini: None };
        if is_one {
            let item = file.choose(game, "the option game")?;
            return Ok(vec![Report::of(name, game.unwrap_or(1), item, extras)?]);
        }
        (1..)
            .zip(file.items)
            .map(|(number, item)| Report::of(name, number, item?, extras))
            .collect()
    })
}

/// And its id. `grid` is the option of that name.
fn read_position(json: &str, grid: Option<String>) -> Result<(Content, Option<Value>)> {
    let asked = grid.as_deref().map(names::grid).transpose()?;
    let Entry { id, content } = Entry::read(json, asked.unwrap_or(GridKind::Square), Lang::En);
    let content = content.map_err(anyhow::Error::msg)?;
    let own = content.excerpt.position.grid().kind();
    let asked = asked.unwrap_or(own);
    ensure!(asked == own, "the option grid is {asked}, but the position's grid is {own}");
    Ok((content, id))
}

fn read_cell(cell: Value, grid: Grid) -> Result<Cell> {
    let cell =
        serde_json::from_value(cell).map_err(|_| anyhow!("a cell is [x, y], in whole numbers"))?;
    names::cell_on(grid, cell)
}

fn thrown<T>(work: impl FnOnce() -> Result<T>) -> Result<T, JsError> {
    work().map_err(|cause| JsError::new(&format!("{cause:#}")))
}

fn in_json<T: Serialize>(work: impl FnOnce() -> Result<T>) -> Result<String, JsError> {
    thrown(|| Ok(serde_json::to_string(&work()?)?))
}

fn whole(content: &Content) -> Result<Position> {
    content.whole(Lang::En).cloned().map_err(anyhow::Error::msg)
}
