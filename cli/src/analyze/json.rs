//! An analysis for programs. These keys are promised to stay.

use std::borrow::Cow;
use std::io;
use std::path::Path;

use mineshaft_coach::idea::Idea;
use mineshaft_rules::{Cell, Position};
use mineshaft_solver::{Analysis, Hint, Language, Names};
use serde::Serialize;

use crate::output::print_json;

type Place = [u32; 2];

#[derive(Serialize)]
struct Report<'a> {
    file: Cow<'a, str>,
    exact: bool,
    probabilities: Vec<Vec<Option<f64>>>,
    safe: Vec<Place>,
    mines: Vec<Place>,
    best: Option<Place>,
    hint: Option<HintReport>,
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
    path: &Path,
    position: &Position,
    analysis: &Analysis,
    language: Language,
) -> io::Result<()> {
    let grid = position.grid();
    let row = |y| (0..grid.width()).map(|x| analysis.probability(Cell::new(x, y))).collect();
    print_json(&Report {
        file: path.to_string_lossy(),
        exact: analysis.is_exact(),
        probabilities: (0..grid.height()).map(row).collect(),
        safe: places(analysis.safe()),
        mines: places(analysis.mines()),
        best: analysis.best().map(|cell| [cell.x, cell.y]),
        hint: analysis.hint(None).map(|hint| hint_report(&hint, language)),
    })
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
