//! `mineshaft replay`.

mod review;
mod table;

use std::iter::repeat;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, anyhow, bail};
use mineshaft_formats::Format;
use mineshaft_records::csv::{self, Value};
use mineshaft_text::Lang;
use mineshaft_toolkit::files::{DamagedExport, Kind};
use mineshaft_toolkit::report::game::{self, Extras, Report};
use rayon::prelude::*;
use walkdir::WalkDir;

use crate::{input, output};

/// Results are printed, in order, after each batch of this many files. A file's games are
/// played back in such batches too.
const BATCH: usize = 256;

#[derive(clap::Args)]
pub struct Args {
    /// Replays, the page's exports, or folders to search for them; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one JSON object a game
    #[arg(long)]
    json: bool,
    /// Print a CSV table
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Add each game's layout, events and moves to its JSON
    #[arg(long, requires = "json")]
    details: bool,
    /// Judge every move, and say why a game was lost
    #[arg(long)]
    review: bool,
    /// The language of the review
    #[arg(long, default_value = "en", ignore_case = true, value_parser = output::lang_parser())]
    lang: Lang,
    /// Also work out Random ZiNi, as the best of this many runs
    #[arg(long, value_name = "RUNS")]
    random_zini: Option<u32>,
    /// Use this many threads, rather than one for each core
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Args {
    fn extras(&self) -> Extras {
        Extras { review: self.review, random_zini: self.random_zini, details: self.details }
    }
}

struct Source {
    path: PathBuf,
    /// It was not asked for by name, so it may be something else altogether.
    in_folder: bool,
    fault: Option<String>,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let sources: Vec<Source> = args.files.iter().flat_map(sources).collect();
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(args.threads.map_or(0, usize::from)).build()?;
    let progress = output::progress(sources.len() as u64, args.json || args.csv);
    let (mut status, mut table, mut reported) = (ExitCode::SUCCESS, Vec::new(), 0);
    if args.csv {
        output::print_plain(&csv::line(
            game::keys(args.extras()).map(|key| Value::Text(key.into())),
        ))?;
    }
    for batch in sources.chunks(BATCH) {
        let results: Vec<Vec<_>> =
            pool.install(|| batch.par_iter().map(|source| examine(source, args)).collect());
        let mut text = String::new();
        reported += results.iter().filter(|games| !games.is_empty()).count();
        let games = batch.iter().zip(results);
        for (source, result) in games.flat_map(|(source, games)| repeat(source).zip(games)) {
            match result {
                Ok(report) if args.json => text += &(serde_json::to_string(&report)? + "\n"),
                Ok(report) if args.csv => {
                    text += &csv::line(report.fields().map(|(_, field)| field))
                }
                Ok(report) => table.push(report),
                Err(error) => {
                    status = ExitCode::FAILURE;
                    progress.suspend(|| {
                        output::complain(&format!("{}: {error}", output::printable(&source.path)))
                    });
                    if args.json {
                        text += &(output::json_error(&source.path, &error.to_string())? + "\n");
                    }
                }
            }
        }
        output::print_plain(&text)?;
        progress.inc(batch.len() as u64);
    }
    drop(progress);
    if reported == 0 {
        let folders: Vec<String> = args.files.iter().map(|path| output::printable(path)).collect();
        bail!("{}: no replays found", folders.join(", "));
    }
    output::print(&table::draw(&table, sources.len() - reported))?;
    for (report, review) in
        table.iter().filter_map(|report| Some((report, report.review.as_ref()?)))
    {
        output::print(&review::describe(&table::name(report), review, args.lang))?;
    }
    Ok(status)
}

fn sources(path: &PathBuf) -> Vec<Source> {
    if input::is_standard(path) || !path.is_dir() {
        return vec![Source { path: path.clone(), in_folder: false, fault: None }];
    }
    let is_visible = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let entries = WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_visible);
    let sources = entries.filter_map(|entry| match entry {
        Ok(entry) => entry.path().is_file().then(|| Source {
            path: entry.into_path(),
            in_folder: true,
            fault: None,
        }),
        Err(error) => Some(Source {
            path: error.path().unwrap_or(path).into(),
            in_folder: true,
            fault: error.io_error().map(ToString::to_string),
        }),
    });
    sources.collect()
}

/// Each game of a file. There are none for a file in a folder that neither is, nor is named as, a
/// replay.
fn examine(source: &Source, args: &Args) -> Vec<Result<Report>> {
    if let Some(fault) = &source.fault {
        return vec![Err(anyhow!("{fault}"))];
    }
    let is_replay = |format: Option<Format>| {
        !matches!(format, None | Some(Format::Mbf | Format::Mine | Format::Board | Format::Link))
    };
    let may_skip = source.in_folder && !is_replay(input::named_format(&source.path));
    let file = match input::file(&source.path) {
        Ok(file) => file,
        Err(error) => {
            let format = error.downcast_ref().and_then(mineshaft_formats::Error::format);
            let holds_games = is_replay(format) || error.is::<DamagedExport>();
            let is_other = may_skip && !holds_games && !error.is::<std::io::Error>();
            return if is_other { Vec::new() } else { vec![Err(error)] };
        }
    };
    let holds_games = match file.kind {
        Kind::Community(format) => is_replay(Some(format)),
        kind => kind == Kind::Export,
    };
    if may_skip && !holds_games {
        return Vec::new();
    }
    let most = if holds_games { usize::MAX } else { 1 };
    let (name, mut items, mut reports) =
        (source.path.to_string_lossy(), (1..).zip(file.items).take(most).peekable(), Vec::new());
    while items.peek().is_some() {
        let batch = Vec::from_iter(items.by_ref().take(BATCH)).into_par_iter();
        reports.par_extend(
            batch.map(|(game, item)| Report::of(&name, file.kind, game, item?, args.extras())),
        );
    }
    reports
}
