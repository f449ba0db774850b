//! Positions from screenshots.

use anyhow::{Context, Result, anyhow};
use mineshaft_pictures::Picture;
use mineshaft_records::json_position::JsonPosition;
use mineshaft_solver::{Budget, Language, analyze_excerpt};
use mineshaft_text::Lang;
use mineshaft_toolkit::report::analysis::AnalysisReport;
use pyo3::prelude::*;

use crate::{OrValueError, threads};

/// Gives the analysis and the reading, as JSON.
#[pyfunction]
pub fn analyze_picture(
    py: Python<'_>,
    bytes: &[u8],
    mines: Option<u32>,
    lang: &str,
) -> PyResult<String> {
    let lang = Lang::from_tag(lang).with_context(|| format!("there is no language {lang:?}"));
    let lang = lang.or_value_error()?;
    let bytes = bytes.to_vec();
    threads::apart(py, move |_| analyze(&bytes, mines, lang))?.or_value_error()
}

fn analyze(bytes: &[u8], mines: Option<u32>, lang: Lang) -> Result<String> {
    let reading = Picture::decode(bytes).and_then(|picture| mineshaft_pictures::read(&picture));
    let reading = reading.map_err(|fault| anyhow!(fault.explain(lang)))?;
    let mut excerpt = reading.excerpt();
    excerpt.set_mines(mines);
    let language = Language::of_tag(lang.tag());
    let analysis = analyze_excerpt(&excerpt, Budget::default());
    let analysis = analysis.map_err(|cause| anyhow!(cause.explain(language)))?;
    let report = AnalysisReport::of(JsonPosition::of_excerpt(&excerpt), None, &analysis, language);
    Ok(serde_json::to_string(&(report, reading.report()))?)
}
