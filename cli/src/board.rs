//! Boards, cells and seeds as arguments.

use std::hash::{BuildHasher, RandomState};

use anyhow::{Result, bail};
use mineshaft_rules::{Cell, Spec};
use mineshaft_text::typed;

pub fn parse_spec(text: &str) -> Result<Spec> {
    Ok(match text.trim().to_ascii_lowercase().as_str() {
        "easy" | "beginner" => Spec::EASY,
        "normal" | "intermediate" => Spec::NORMAL,
        "hard" | "expert" => Spec::HARD,
        "tournament" => Spec::TOURNAMENT,
        size => match numbers(size, &['x', '×', '*', '/', 'ｘ', 'Ｘ', '＊']).as_deref() {
            Some(&[width, height, mines]) => Spec::new(width, height, mines)?,
            _ => bail!(
                "expected easy, normal, hard, or WIDTHxHEIGHTxMINES with sides from 1 to 1000"
            ),
        },
    })
}

pub fn parse_cell(text: &str) -> Result<Cell> {
    match numbers(text.trim_matches(['(', ')', '[', ']', '（', '）']), &[',', '，']).as_deref() {
        Some(&[x, y]) => Ok(Cell::new(x, y)),
        _ => bail!("expected a column and a row from 0, such as 3,4"),
    }
}

/// Short enough to type again.
pub fn random_seed() -> u64 {
    RandomState::new().hash_one(()) >> 32
}

fn numbers(text: &str, separators: &[char]) -> Option<Vec<u32>> {
    text.split(separators).map(typed::whole_number).collect()
}
