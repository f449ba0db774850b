//! Puzzles with other clues and rules. They travel as JSON.

use anyhow::{Context, Result, anyhow};
use mineshaft_puzzles::formats::{self, json};
use mineshaft_puzzles::generate::Order;
use mineshaft_puzzles::report::Report;
use mineshaft_rules::Rng;
use mineshaft_text::Lang;
use pyo3::prelude::*;

use crate::{OrValueError, threads};

#[pyfunction]
pub fn solve_puzzle(py: Python<'_>, text: String, lang: String) -> PyResult<String> {
    threads::apart(py, move |_| solve(&text, &lang))?.or_value_error()
}

#[pyfunction]
pub fn generate_puzzle(py: Python<'_>, order: String, seed: u64) -> PyResult<String> {
    threads::apart(py, move |_| generate(&order, seed))?.or_value_error()
}

fn solve(text: &str, tag: &str) -> Result<String> {
    let lang = Lang::from_tag(tag).with_context(|| format!("there is no language {tag:?}"))?;
    let [found] = <[_; 1]>::try_from(formats::read(text))
        .map_err(|all| anyhow!("give one puzzle, not {}", all.len()))?;
    let (_, puzzle) = found.map_err(|fault| anyhow!(fault.explain(lang)))?;
    Ok(serde_json::to_string(&Report::of(&puzzle, lang))?)
}

/// It is the command's first puzzle for the same seed.
fn generate(order: &str, seed: u64) -> Result<String> {
    let order: Order = serde_json::from_value(serde_json::from_str(order)?)?;
    let puzzle = order.recipe().and_then(|recipe| recipe.generate(Rng::new(seed).next_seed()));
    Ok(json::write(&puzzle.map_err(|refusal| anyhow!(refusal.explain(Lang::En)))?))
}
