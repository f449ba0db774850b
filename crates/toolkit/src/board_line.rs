//! Dealt boards as `generate` writes them: a line of JSON, or a heading and a picture.

use anyhow::{Context, Result, ensure};
use mineshaft_records::json_position;
use mineshaft_rules::Cell;
use mineshaft_text::Lang;
use serde::Serialize;

use crate::dealing::Board;
use crate::{Place, names, place};

/// These keys are promised to stay.
#[derive(Serialize)]
pub struct BoardLine {
    rows: Vec<String>,
    start: Place,
    no_guess: bool,
    grade: Option<&'static str>,
    bbbv: u32,
    grid: &'static str,
}

impl BoardLine {
    pub fn of(Board { layout, start, grade }: &Board) -> Self {
        Self {
            rows: layout.to_string().lines().map(String::from).collect(),
            start: place(*start),
            no_guess: grade.is_some(),
            grade: grade.map(names::of_grade),
            bbbv: layout.bbbv(),
            grid: layout.grid().kind().name(),
        }
    }
}

pub fn write_text(Board { layout, start, grade }: &Board, seed: u64, number: u64) -> String {
    let dealing =
        grade.map_or("classic".into(), |grade| format!("no-guess, {}", names::of_grade(grade)));
    let name = names::of_spec(layout.spec());
    let bbbv = layout.bbbv();
    format!(
        "{name}, {dealing}, start {start}, 3BV {bbbv} (seed {seed}, board {number})\n{layout}\n"
    )
}

pub fn is_text(text: &str) -> bool {
    text.trim_start().lines().next().and_then(heading).is_some()
}

pub fn read_text(text: &str) -> Vec<Result<Board>> {
    let lines = Vec::from_iter(text.lines().map(str::trim).filter(|line| !line.is_empty()));
    let read = |lines: &[&str]| {
        let (size, grid, start) = heading(lines[0]).context("it has no heading")?;
        let spec = names::spec(size, grid)?;
        let layout = json_position::layout(&lines[1..], spec.grid().kind(), Lang::En)
            .map_err(anyhow::Error::msg)?;
        ensure!(
            layout.spec() == spec,
            "its heading says {spec}, but its rows make {}",
            layout.spec()
        );
        let start = names::cell_on(spec.grid(), place(start).map(i64::from))?;
        Ok(Board { layout, start, grade: None })
    };
    lines.chunk_by(|_, next| heading(next).is_none()).map(read).collect()
}

/// The size, the grid and the start.
fn heading(line: &str) -> Option<(&str, &str, Cell)> {
    let (name, rest) = line.split_once(", ")?;
    let (size, grid) = name.split_once(' ').unwrap_or((name, "square"));
    Some((size, grid, names::cell(rest.split_once(", start ")?.1.split_once(", 3BV ")?.0).ok()?))
}
