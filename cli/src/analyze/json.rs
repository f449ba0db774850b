//! An analysis for programs. These keys are promised to stay.

use std::borrow::Cow;
use std::io;

use mineshaft_toolkit::report::analysis::AnalysisReport;
use serde::Serialize;
use serde_json::Value;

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
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Value>,
    error: &'a str,
}

#[derive(Serialize)]
struct OriginReport<'a> {
    file: Cow<'a, str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<usize>,
}

pub fn print(origin: Origin, analysis: AnalysisReport) -> io::Result<()> {
    print_json(&Report { origin: origin_report(origin), analysis })
}

pub fn print_error(origin: Origin, id: Option<Value>, error: &str) -> io::Result<()> {
    print_json(&Failure { origin: origin_report(origin), id, error })
}

fn origin_report(Origin { path, line, game }: Origin<'_>) -> OriginReport<'_> {
    OriginReport { file: path.to_string_lossy(), line, game }
}
