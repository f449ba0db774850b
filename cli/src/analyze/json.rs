//! An analysis for programs. These keys are promised to stay.

use std::borrow::Cow;
use std::io;

use mineshaft_pictures::Report as PictureReport;
use mineshaft_records::json_position::JsonPosition;
use mineshaft_toolkit::report::analysis::AnalysisReport;
use serde::Serialize;
use serde_json::Value;

use super::{Extras, Origin};
use crate::output::print_json;

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    origin: OriginReport<'a>,
    #[serde(flatten)]
    analysis: AnalysisReport,
    #[serde(flatten)]
    picture: Option<PictureReport>,
}

#[derive(Serialize)]
struct Failure<'a> {
    #[serde(flatten)]
    origin: OriginReport<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Value>,
    error: &'a str,
    #[serde(flatten)]
    read: Option<JsonPosition>,
    #[serde(flatten)]
    picture: Option<PictureReport>,
}

#[derive(Serialize)]
struct OriginReport<'a> {
    file: Cow<'a, str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<usize>,
}

pub fn print(
    origin: Origin,
    analysis: AnalysisReport,
    picture: Option<PictureReport>,
) -> io::Result<()> {
    print_json(&Report { origin: origin_report(origin), analysis, picture })
}

pub fn print_error(
    origin: Origin,
    Extras { id, picture }: Extras,
    read: Option<JsonPosition>,
    error: &str,
) -> io::Result<()> {
    print_json(&Failure { origin: origin_report(origin), id, error, read, picture })
}

fn origin_report(Origin { path, line, game }: Origin<'_>) -> OriginReport<'_> {
    OriginReport { file: path.to_string_lossy(), line, game }
}
