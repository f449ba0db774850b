//! An analysis for programs. These keys are promised to stay.

use std::borrow::Cow;
use std::io;

use mineshaft_rules::Position;
use mineshaft_solver::{Analysis, Language};
use mineshaft_toolkit::report::analysis::AnalysisReport;
use serde::Serialize;

use super::Origin;
use crate::output::print_json;

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    origin: OriginReport<'a>,
    #[serde(flatten)]
    analysis: AnalysisReport,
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

pub fn print(
    origin: Origin,
    position: &Position,
    analysis: &Analysis,
    language: Language,
) -> io::Result<()> {
    let analysis = AnalysisReport::of(position.grid(), analysis, language);
    print_json(&Report { origin: origin_report(origin), analysis })
}

pub fn print_error(origin: Origin, error: &str) -> io::Result<()> {
    print_json(&Failure { origin: origin_report(origin), error })
}

fn origin_report(Origin { path, line }: Origin<'_>) -> OriginReport<'_> {
    OriginReport { file: path.to_string_lossy(), line }
}
