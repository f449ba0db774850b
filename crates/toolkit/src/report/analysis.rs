//! A position's odds, its best move and its easiest proof.

use mineshaft_coach::idea::Idea;
use mineshaft_records::json_position::JsonPosition;
use mineshaft_rules::Cell;
use mineshaft_solver::{ASSUMED_DENSITY, Analysis, Hint, Language, Names};
use serde::Serialize;
use serde_json::Value;

use crate::{Place, place};

#[derive(Serialize)]
pub struct AnalysisReport {
    exact: bool,
    probabilities: Vec<Vec<Option<f64>>>,
    safe: Vec<Place>,
    mines: Vec<Place>,
    best: Option<Place>,
    hint: Option<HintReport>,
    grid: &'static str,
    rows: Vec<String>,
    mine_count: Option<u32>,
    cut: Vec<&'static str>,
    /// What the odds assume, if they have no count to go by.
    density: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Value>,
}

#[derive(Serialize)]
pub struct HintReport {
    safe: Vec<Place>,
    mines: Vec<Place>,
    text: String,
    uses_mine_count: bool,
    clues: Vec<Place>,
    pattern: &'static str,
    reduced: bool,
    wrong_flags: Vec<Place>,
}

impl AnalysisReport {
    /// `given` is the position as it was read.
    pub fn of(
        given: JsonPosition,
        id: Option<Value>,
        analysis: &Analysis,
        language: Language,
    ) -> Self {
        let JsonPosition { grid, mines, rows, cut } = given;
        let row =
            |y| (0..rows[0].len() as u32).map(|x| analysis.probability(Cell::new(x, y))).collect();
        Self {
            exact: analysis.is_exact(),
            probabilities: (0..rows.len() as u32).map(row).collect(),
            safe: places(analysis.safe()),
            mines: places(analysis.mines()),
            best: analysis.best().map(place),
            hint: analysis.hint(None).map(|hint| HintReport::of(&hint, language)),
            grid,
            rows,
            mine_count: mines,
            density: (mines.is_none() || !cut.is_empty()).then_some(ASSUMED_DENSITY),
            cut,
            id,
        }
    }
}

impl HintReport {
    pub fn of(hint: &Hint, language: Language) -> Self {
        let explanation = hint.explain(language, Names::Coordinates);
        let steps =
            explanation.steps.iter().map(|step| "  ".repeat(step.depth as usize) + &step.text);
        let lines: Vec<String> =
            [explanation.title, explanation.conclusion].into_iter().chain(steps).collect();
        Self {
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
}

fn places(cells: &[Cell]) -> Vec<Place> {
    cells.iter().copied().map(place).collect()
}
