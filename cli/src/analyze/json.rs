//! An analysis for programs. These keys are promised to stay.

use std::borrow::Cow;
use std::io;

use mineshaft_coach::idea::Idea;
use mineshaft_rules::{Cell, Position};
use mineshaft_solver::{Analysis, Hint, Language, Names};
use serde::Serialize;

use super::Origin;
use crate::output::print_json;

type Place = [u32; 2];

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    origin: OriginReport<'a>,
    exact: bool,
    probabilities: Vec<Vec<Option<f64>>>,
    safe: Vec<Place>,
    mines: Vec<Place>,
    best: Option<Place>,
    hint: Option<HintReport>,
    grid: &'static str,
}

#[derive(Serialize)]
struct Failure<'a> {
    #[serde(flatten)]
    origin: OriginReport<'a>,
    error: &'a str,
}

#[derive(Serialize)]
struct OriginReport<'a> {
    file: Cow<'a, str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
}

#[derive(Serialize)]
struct HintReport {
    safe: Vec<Place>,
    mines: Vec<Place>,
    text: String,
    uses_mine_count: bool,
    clues: Vec<Place>,
    pattern: &'static str,
    reduced: bool,
    wrong_flags: Vec<Place>,
}

pub fn print(
    origin: Origin,
    position: &Position,
    analysis: &Analysis,
    language: Language,
) -> io::Result<()> {
    let grid = position.grid();
    let row = |y| (0..grid.width()).map(|x| analysis.probability(Cell::new(x, y))).collect();
    print_json(&Report {
        origin: origin_report(origin),
        exact: analysis.is_exact(),
        probabilities: (0..grid.height()).map(row).collect(),
        safe: places(analysis.safe()),
        mines: places(analysis.mines()),
        best: analysis.best().map(|cell| [cell.x, cell.y]),
        hint: analysis.hint(None).map(|hint| hint_report(&hint, language)),
        grid: grid.kind().name(),
    })
}

pub fn print_error(origin: Origin, error: &str) -> io::Result<()> {
    print_json(&Failure { origin: origin_report(origin), error })
}

fn origin_report(Origin { path, line }: Origin<'_>) -> OriginReport<'_> {
    OriginReport { file: path.to_string_lossy(), line }
}

fn hint_report(hint: &Hint, language: Language) -> HintReport {
    let explanation = hint.explain(language, Names::Coordinates);
    let steps = explanation.steps.iter().map(|step| "  ".repeat(step.depth as usize) + &step.text);
    let lines: Vec<String> =
        [explanation.title, explanation.conclusion].into_iter().chain(steps).collect();
    HintReport {
        safe: places(hint.safe()),
        mines: places(hint.mines()),
        text: lines.join("\n"),
        uses_mine_count: hint.uses_mine_count(),
        clues: places(hint.clues()),
        pattern: Idea::of(hint.pattern()).key(),
        reduced: hint.is_reduced(),
        wrong_flags: places(hint.wrong_flags()),
    }
}

fn places(cells: &[Cell]) -> Vec<Place> {
    cells.iter().map(|cell| [cell.x, cell.y]).collect()
}
