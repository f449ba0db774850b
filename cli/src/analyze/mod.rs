//! `mineshaft analyze`.

mod human;
mod json;

use std::fmt;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, anyhow, ensure};
use indicatif::ProgressBar;
use mineshaft_formats::{Format, mine};
use mineshaft_records::json_position::{Found, JsonPosition, Stream};
use mineshaft_rules::{GridKind, Position};
use mineshaft_solver::{Budget, Language, analyze};
use mineshaft_text::Lang;
use mineshaft_toolkit::files::File;
use mineshaft_toolkit::report::analysis::AnalysisReport;
use serde_json::Value;

use crate::input::{self, Source};
use crate::{board, output};

#[derive(clap::Args)]
#[command(
    after_help = r#"A file of JSON gets a line of JSON for each position, as soon as it is read:
  {"mines": 2, "rows": ["...", "1-1"], "grid": "hex"}
In rows, 0-8 is an open cell, . a covered one, F a flag and - a silent cell."#
)]
pub struct Args {
    /// Positions, as .mine, .board or JSON files or the end of a replay; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Take flags to be mines, rather than covered cells
    #[arg(long)]
    trust_flags: bool,
    /// The grid of positions that name none
    #[arg(long, value_name = "G", ignore_case = true, value_parser = board::grid_parser())]
    grid: Option<GridKind>,
    /// The language of the proof
    #[arg(long, default_value = "en", ignore_case = true, value_parser = output::lang_parser())]
    lang: Lang,
    /// Print one JSON object a position
    #[arg(long)]
    json: bool,
    /// Answer JSON with drawings and words, like other files
    #[arg(long, conflicts_with = "json")]
    text: bool,
}

/// Where a position comes from.
#[derive(Clone, Copy)]
struct Origin<'a> {
    path: &'a Path,
    /// Only JSON has one.
    line: Option<usize>,
    /// Its place among several, from 1.
    game: Option<usize>,
}

struct Analyzer<'a> {
    args: &'a Args,
    progress: ProgressBar,
    status: ExitCode,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let progress = output::progress(args.files.len() as u64, true);
    let mut analyzer = Analyzer { args, progress: progress.clone(), status: ExitCode::SUCCESS };
    for path in progress.wrap_iter(args.files.iter()) {
        analyzer.answer_file(path)?;
    }
    Ok(analyzer.status)
}

impl Analyzer<'_> {
    fn answer_file(&mut self, path: &Path) -> Result<()> {
        let whole = Origin { path, line: None, game: None };
        let opened = Source::open(path).and_then(|mut source| {
            Ok((input::named_format(path).is_none() && source.holds_json_positions()?, source))
        });
        let positions = match opened {
            Ok((true, source)) => return self.answer_json(whole, source),
            Ok((false, source)) => read(source, path),
            Err(cause) => Err(cause),
        };
        let positions = positions.unwrap_or_else(|cause| vec![Err(cause)]);
        let is_series = positions.len() > 1;
        for (game, position) in (1..).zip(positions) {
            let position = position.and_then(|position| on_grid(position, self.args.grid));
            self.answer(Origin { game: is_series.then_some(game), ..whole }, None, position)?;
        }
        Ok(())
    }

    fn answer_json(&mut self, whole: Origin, source: Source) -> Result<()> {
        let usual = self.args.grid.unwrap_or_default();
        for found in Stream::of_file(source.reader(), usual, self.args.lang) {
            let Found { line, place, entry } = found?;
            let position =
                entry.content.map(|content| content.position).map_err(anyhow::Error::msg);
            self.answer(Origin { line: Some(line), game: place, ..whole }, entry.id, position)?;
            io::stdout().flush()?;
        }
        Ok(())
    }

    /// Fails only if the answer cannot be printed.
    fn answer(
        &mut self,
        origin: Origin,
        id: Option<Value>,
        position: Result<Position>,
    ) -> Result<()> {
        let Args { lang, trust_flags, .. } = *self.args;
        let language = Language::of_tag(lang.tag());
        let as_json = self.args.json || origin.line.is_some() && !self.args.text;
        let printed = position.and_then(|mut position| {
            let given = JsonPosition::of(&position);
            if trust_flags {
                position.trust_flags();
            }
            let analysis = analyze(&position, Budget::default())
                .map_err(|cause| anyhow!(cause.explain(language)))?;
            Ok(if as_json {
                json::print(origin, AnalysisReport::of(given, id.clone(), &analysis, language))
            } else {
                output::print(&human::report(origin, &position, &analysis, lang, language))
            })
        });
        Ok(printed.unwrap_or_else(|cause| {
            self.status = ExitCode::FAILURE;
            self.progress.suspend(|| output::complain(&format!("{origin}: {cause}")));
            if as_json { json::print_error(origin, id, &cause.to_string()) } else { Ok(()) }
        })?)
    }
}

impl fmt::Display for Origin<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&output::printable(self.path))?;
        self.line.map_or(Ok(()), |line| write!(f, ":{line}"))?;
        self.game.map_or(Ok(()), |game| write!(f, " #{game}"))
    }
}

fn read(source: Source, path: &Path) -> Result<Vec<Result<Position>>> {
    let bytes = source.bytes(mine::MAX_BYTES)?;
    let is_mine_file = |error: &anyhow::Error| {
        let format = error.downcast_ref().map(mineshaft_formats::Error::format);
        matches!(format, Some(None | Some(Format::Mine)))
    };
    match File::open(&bytes[..], &input::name(path), 0) {
        Ok(file) => {
            let positions = Vec::from_iter(file.items.map(|item| Ok(item?.content.position())));
            ensure!(!positions.is_empty(), "the file holds no games");
            Ok(positions)
        }
        Err(error) if is_mine_file(&error) => Ok(vec![Ok(mine::read(&bytes)?)]),
        Err(error) => Err(error),
    }
}

/// The community's formats name no grid, so their positions are read as squares at first.
fn on_grid(position: Position, kind: Option<GridKind>) -> Result<Position> {
    let wanted = if position.grid().kind() == GridKind::Square { kind } else { None };
    match wanted {
        Some(kind) => Ok(position.with_kind(kind)?),
        None => Ok(position),
    }
}
