//! A solved puzzle for programs. These keys are promised to stay.

use mineshaft_text::Lang;
use serde::Serialize;

use crate::proof::Names;
use crate::{Assessment, Board, Budget, Finding, Puzzle, Solving};

#[derive(Serialize)]
pub struct Report {
    pub title: String,
    pub cells: usize,
    pub mine_count: usize,
    #[serde(flatten)]
    pub certain: Cells,
    pub hint: Option<HintReport>,
    /// `None` if the budget ran out.
    pub left: Option<usize>,
    pub stops: u32,
    pub exact: bool,
}

#[derive(Serialize)]
pub struct Cells {
    pub safe: Vec<[i32; 2]>,
    pub mines: Vec<[i32; 2]>,
}

#[derive(Serialize)]
pub struct HintReport {
    #[serde(flatten)]
    pub cells: Cells,
    pub text: String,
    pub clues: Vec<usize>,
}

impl Report {
    pub fn of(puzzle: &Puzzle, lang: Lang) -> Self {
        let solving = Solving::of(puzzle);
        let position = solving.position();
        let certain = position.certain(&mut { Budget::WHOLE_PUZZLE });
        let hint = position.hint(&mut { Budget::WHOLE_PUZZLE }).map(|hint| {
            let words =
                hint.explain(position, &puzzle.board, &puzzle.clues, lang, Names::Coordinates);
            let steps = words.pages.into_iter().map(|page| "  ".repeat(page.depth) + &page.text);
            let lines =
                Vec::from_iter([words.title.into(), words.conclusion].into_iter().chain(steps));
            HintReport {
                cells: Cells::of(&puzzle.board, &hint.findings),
                text: lines.join("\n"),
                clues: hint.clues,
            }
        });
        let assessment = Assessment::of(puzzle);
        Self {
            title: puzzle.title.clone(),
            cells: puzzle.board.cells().count(),
            mine_count: puzzle.mine_count(),
            certain: Cells::of(&puzzle.board, &certain.findings),
            hint,
            left: assessment.is_complete.then_some(assessment.left.len()),
            stops: assessment.stops,
            exact: certain.is_complete && assessment.is_complete,
        }
    }
}

impl Cells {
    fn of(board: &Board, findings: &[Finding]) -> Self {
        let cells = |is_mine| {
            findings
                .iter()
                .filter(|found| found.is_mine == is_mine)
                .map(|found| board.xy(found.place))
                .collect()
        };
        Self { safe: cells(false), mines: cells(true) }
    }
}
