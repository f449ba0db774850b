//! `mineshaft replay`.

mod review;
mod table;

use std::iter::repeat;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail};
use mineshaft_records::csv;
use mineshaft_text::Lang;
use mineshaft_toolkit::folders::{self, Found};
use mineshaft_toolkit::report::game::{self, Extras, Report};
use rayon::prelude::*;

use crate::{input, output};

/// Results are printed, in order, after each batch of this many files. A file's games are
/// played back in such batches too.
const BATCH: usize = 256;

#[derive(clap::Args)]
pub struct Args {
    /// Replays, exports, or zips and folders to search for them; - is standard input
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

pub fn run(args: &Args) -> Result<ExitCode> {
    let sources: Vec<Found> = args.files.iter().flat_map(|path| folders::search(path)).collect();
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(args.threads.map_or(0, usize::from)).build()?;
    let progress = output::progress(sources.len() as u64, args.json || args.csv);
    let mut status = ExitCode::SUCCESS;
    let mut table = Vec::new();
    let mut reported = 0;
    if args.csv {
        output::print_plain(&csv::heading(game::keys(args.extras())))?;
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

/// Each game of a file. There are none for a file in a folder that neither is, nor is named as, a
/// replay.
fn examine(source: &Found, args: &Args) -> Vec<Result<Report>> {
    let file = if input::is_standard(&source.path) {
        input::file(&source.path).map(Some)
    } else {
        source.open()
    };
    let file = match file {
        Ok(Some(file)) => file,
        Ok(None) => return Vec::new(),
        Err(error) => return vec![Err(error)],
    };
    // One error is enough for a file of boards.
    let most = if file.kind.holds_games() { usize::MAX } else { 1 };
    let name = source.path.to_string_lossy();
    let mut items = (1..).zip(file.items).take(most).peekable();
    let mut reports = Vec::new();
    while items.peek().is_some() {
        let batch = Vec::from_iter(items.by_ref().take(BATCH)).into_par_iter();
        reports.par_extend(batch.map(|(game, item)| Report::of(&name, game, item?, args.extras())));
    }
    reports
}
