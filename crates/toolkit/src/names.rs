//! Boards and choices by their names, as people type them.

use anyhow::{Result, anyhow, bail};
use mineshaft_engine::board::Level;
use mineshaft_engine::variant::{GuessRule, Rubble};
use mineshaft_rules::{Cell, Grid, GridKind, Spec};
use mineshaft_solver::{FirstClick, Grade, Language, Strength};
use mineshaft_text::{Lang, typed};

#[derive(Clone, Copy)]
pub enum Board {
    Named(Level),
    Sized(Spec),
}

impl Board {
    pub fn parse(text: &str) -> Result<Self> {
        Ok(match text.trim().to_ascii_lowercase().as_str() {
            "easy" | "beginner" => Board::Named(Level::Easy),
            "normal" | "intermediate" => Board::Named(Level::Normal),
            "hard" | "expert" => Board::Named(Level::Hard),
            "tournament" => Board::Named(Level::Tournament),
            size => match numbers(size, &['x', '×', '*', '/', 'ｘ', 'Ｘ', '＊']).as_deref() {
                Some(&[width, height, mines]) => Board::Sized(Spec::new(width, height, mines)?),
                _ => bail!(
                    "expected easy, normal, hard, or WIDTHxHEIGHTxMINES with sides from 1 to 1000"
                ),
            },
        })
    }

    pub fn on(self, grid: GridKind) -> Result<Spec> {
        Ok(match self {
            Board::Named(level) => level.spec(grid).expect("no name is for a custom board"),
            Board::Sized(spec) => spec.with_kind(grid)?,
        })
    }
}

pub fn spec(board: &str, grid_name: &str) -> Result<Spec> {
    Board::parse(board).map_err(|cause| anyhow!("board {board:?}: {cause}"))?.on(grid(grid_name)?)
}

/// Writes `30x16x99`, and then the grid unless it is of squares.
pub fn of_spec(spec: Spec) -> String {
    match spec.grid().kind() {
        GridKind::Square => spec.to_string(),
        kind => format!("{spec} {kind}"),
    }
}

pub fn cell(text: &str) -> Result<Cell> {
    match numbers(text.trim_matches(['(', ')', '[', ']', '（', '）']), &[',', '，']).as_deref() {
        Some(&[x, y]) => Ok(Cell::new(x, y)),
        _ => bail!("expected a column and a row from 0, such as 3,4"),
    }
}

pub fn cell_on(grid: Grid, [x, y]: [i64; 2]) -> Result<Cell> {
    let cell = x.try_into().ok().zip(y.try_into().ok()).map(|(x, y)| Cell::new(x, y));
    let last = grid.cell(grid.area() as usize - 1);
    cell.filter(|&cell| grid.contains(cell))
        .ok_or_else(|| anyhow!("({x},{y}) is off the board, whose cells run from (0,0) to {last}"))
}

pub fn grid(name: &str) -> Result<GridKind> {
    choose("grid", name, GridKind::ALL.iter().map(|&kind| (kind.name(), kind)))
}

pub fn grade(name: &str) -> Result<Grade> {
    choose("grade", name, Grade::ALL.map(|grade| (of_grade(grade), grade)))
}

pub fn of_grade(grade: Grade) -> &'static str {
    mineshaft_engine::board::Grade::ALL[grade as usize].name()
}

pub fn first_click(name: &str) -> Result<FirstClick> {
    choose("the first click", name, [("safe", FirstClick::Safe), ("opening", FirstClick::Opening)])
}

pub fn strength(name: &str) -> Result<Strength> {
    choose(
        "strength",
        name,
        [("fast", Strength::Fast), ("best", Strength::Best), ("max", Strength::Max)],
    )
}

pub fn guess_rule(name: &str) -> Result<GuessRule> {
    choose("guesses", name, GuessRule::ALL.map(|rule| (rule.name(), rule)))
}

pub fn language(code: &str) -> Result<Language> {
    choose("lang", code, Lang::ALL.map(|lang| (lang.code(), Language::of_tag(lang.tag()))))
}

pub fn rubble(percent: f64) -> Result<Rubble> {
    let most = Rubble::MAX_PERCENT;
    if 0.0 < percent && percent < 1.0 {
        let meant = (100.0 * percent).round();
        bail!(
            "rubble is a whole percentage from 0 to {most}, not a share: for {percent}, give {meant}"
        );
    }
    let is_whole = f64::from(percent as u8) == percent;
    let rubble = if is_whole { Rubble::new(percent as u8) } else { None };
    rubble.ok_or_else(|| anyhow!("rubble is a whole percentage from 0 to {most}"))
}

fn choose<T>(
    what: &str,
    name: &str,
    choices: impl IntoIterator<Item = (&'static str, T), IntoIter: Clone>,
) -> Result<T> {
    let choices = choices.into_iter();
    let found = choices.clone().find(|(known, _)| known.eq_ignore_ascii_case(name.trim()));
    found.map(|(_, value)| value).ok_or_else(|| {
        let known = Vec::from_iter(choices.map(|(known, _)| known)).join(", ");
        anyhow!("{what} must be one of {known}, not {name:?}")
    })
}

fn numbers(text: &str, separators: &[char]) -> Option<Vec<u32>> {
    text.split(separators).map(typed::whole_number).collect()
}
