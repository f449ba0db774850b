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
use mineshaft_pictures::{Picture, Reading};
use mineshaft_records::json_position::{Found, JsonPosition, Stream};
use mineshaft_rules::{Excerpt, GridKind, Position};
use mineshaft_solver::{Budget, Impossible, Language, analyze_excerpt};
use mineshaft_text::{Lang, typed};
use mineshaft_toolkit::files::File;
use mineshaft_toolkit::report::analysis::AnalysisReport;
use serde_json::Value;

use crate::input::{self, Source};
use crate::{board, output};

#[derive(clap::Args)]
#[command(
    after_help = r#"A file of JSON gets a line of JSON for each position, as soon as it is read:
  {"mines": 2, "rows": ["...", "1-1"], "grid": "hex"}
In rows, 0-8 is an open cell, . a covered one, F a flag, ? a hidden cell and - a silent one.
"mines" may be left out, and "cut" lists the sides on which the board goes on."#
)]
pub struct Args {
    /// Screenshots, or positions as .mine, .board or JSON files or the end of a replay; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Take flags to be mines, rather than covered cells
    #[arg(long)]
    trust_flags: bool,
    /// The total number of mines, for pictures and for positions that give none
    #[arg(long, value_name = "N", value_parser = parse_count)]
    mines: Option<u32>,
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

/// What some inputs have beside their position.
#[derive(Default)]
struct Extras {
    id: Option<Value>,
    picture: Option<mineshaft_pictures::Report>,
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
            Ok((source.holds_json_positions()? && input::named_format(path).is_none(), source))
        });
        let positions = match opened {
            Ok((_, source)) if source.holds_picture(path) => {
                return self.answer_picture(whole, source);
            }
            Ok((true, source)) => return self.answer_json(whole, source),
            Ok((false, source)) => {
                source.bytes(mine::MAX_BYTES).and_then(|bytes| read(&bytes, path))
            }
            Err(cause) => Err(cause),
        };
        let positions = positions.unwrap_or_else(|cause| vec![Err(cause)]);
        let is_series = positions.len() > 1;
        for (game, position) in (1..).zip(positions) {
            let position = position.and_then(|position| on_grid(position, self.args.grid));
            self.answer(
                Origin { game: is_series.then_some(game), ..whole },
                Extras::default(),
                position.map(Excerpt::from),
            )?;
        }
        Ok(())
    }

    fn answer_picture(&mut self, origin: Origin, source: Source) -> Result<()> {
        let reading = source.bytes(mineshaft_pictures::MAX_BYTES).and_then(|bytes| {
            let reading =
                Picture::decode(&bytes).and_then(|picture| mineshaft_pictures::read(&picture));
            reading.map_err(|fault| anyhow!(fault.explain(self.args.lang)))
        });
        let picture = reading.as_ref().ok().map(Reading::report);
        let excerpt = reading.map(|reading| reading.excerpt());
        self.answer(origin, Extras { id: None, picture }, excerpt)
    }

    fn answer_json(&mut self, whole: Origin, source: Source) -> Result<()> {
        let usual = self.args.grid.unwrap_or_default();
        for found in Stream::of_file(source.reader(), usual, self.args.lang) {
            let Found { line, place, entry } = found?;
            let position = entry.content.map(|content| content.excerpt).map_err(anyhow::Error::msg);
            self.answer(
                Origin { line: Some(line), game: place, ..whole },
                Extras { id: entry.id, picture: None },
                position,
            )?;
            io::stdout().flush()?;
        }
        Ok(())
    }

    /// Fails only if the answer cannot be printed.
    fn answer(
        &mut self,
        origin: Origin,
        mut extras: Extras,
        excerpt: Result<Excerpt>,
    ) -> Result<()> {
        let Args { lang, trust_flags, mines, .. } = *self.args;
        let language = Language::of_tag(lang.tag());
        let mut excerpt = match excerpt {
            Ok(excerpt) => excerpt,
            Err(cause) => return self.refuse(origin, extras, None, &cause.to_string()),
        };
        excerpt.set_mines(excerpt.mines().or(mines));
        let given = JsonPosition::of_excerpt(&excerpt);
        if trust_flags {
            excerpt.position.trust_flags();
        }
        let analysis = match analyze_excerpt(&excerpt, Budget::default()) {
            Ok(analysis) => analysis,
            Err(cause) => {
                if let (Some(picture), Impossible::Clash(cells)) = (&mut extras.picture, &cause) {
                    picture
                        .doubtful
                        .retain(|&[x, y]| !cells.iter().any(|cell| (cell.x, cell.y) == (x, y)));
                    picture.doubtful.extend(cells.iter().map(|cell| [cell.x, cell.y]));
                }
                let read = extras.picture.is_some().then_some(given);
                return self.refuse(origin, extras, read, &cause.explain(language));
            }
        };
        if self.is_json(origin) {
            json::print(
                origin,
                AnalysisReport::of(given, extras.id, &analysis, language),
                extras.picture,
            )?;
        } else {
            let doubtful = extras.picture.map(|picture| picture.doubtful).unwrap_or_default();
            output::print(&human::report(origin, &excerpt, &doubtful, &analysis, lang))?;
        }
        Ok(())
    }

    /// `read` is what was read from a picture.
    fn refuse(
        &mut self,
        origin: Origin,
        extras: Extras,
        read: Option<JsonPosition>,
        cause: &str,
    ) -> Result<()> {
        self.status = ExitCode::FAILURE;
        self.progress.suspend(|| output::complain(&format!("{origin}: {cause}")));
        if self.is_json(origin) {
            json::print_error(origin, extras, read, cause)?;
        }
        Ok(())
    }

    fn is_json(&self, origin: Origin) -> bool {
        self.args.json || origin.line.is_some() && !self.args.text
    }
}

impl fmt::Display for Origin<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&output::printable(self.path))?;
        self.line.map_or(Ok(()), |line| write!(f, ":{line}"))?;
        self.game.map_or(Ok(()), |game| write!(f, " #{game}"))
    }
}

fn parse_count(text: &str) -> Result<u32, &'static str> {
    typed::whole_number(text).ok_or("give a whole number")
}

fn read(bytes: &[u8], path: &Path) -> Result<Vec<Result<Position>>> {
    let is_mine_file = |error: &anyhow::Error| {
        let format = error.downcast_ref().map(mineshaft_formats::Error::format);
        matches!(format, Some(None | Some(Format::Mine)))
    };
    match File::open(bytes, &input::name(path), 0) {
        Ok(file) => {
            let positions = Vec::from_iter(file.items.map(|item| Ok(item?.content.position())));
            ensure!(!positions.is_empty(), "the file holds no games");
            Ok(positions)
        }
        Err(error) if is_mine_file(&error) => Ok(vec![Ok(mine::read(bytes)?)]),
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
