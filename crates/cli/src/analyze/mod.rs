//! `mineshaft analyze`.

mod human;
mod json;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::ValueEnum;
use mineshaft_formats::mine;
use mineshaft_rules::Position;
use mineshaft_solver::{Budget, Language, analyze};
use mineshaft_text::Lang;

use crate::output;

#[derive(clap::Args)]
pub struct Args {
    /// Positions in the .mine format; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Take flags to be mines, rather than covered cells
    #[arg(long)]
    trust_flags: bool,
    /// The language of the proof
    #[arg(long, default_value = "en", ignore_case = true)]
    lang: LangName,
    /// Print one JSON object a file
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum LangName {
    En,
    Zh,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let (lang, language) = match args.lang {
        LangName::En => (Lang::En, Language::English),
        LangName::Zh => (Lang::Zh, Language::Chinese),
    };
    let (mut status, progress) = (ExitCode::SUCCESS, output::progress(args.files.len() as u64));
    for path in progress.wrap_iter(args.files.iter()) {
        let position = read(path, args.trust_flags).map_err(|error| error.to_string());
        let analysed = position.as_ref().map_err(String::clone).and_then(|position| {
            let analysis =
                analyze(position, Budget::default()).map_err(|cause| cause.explain(language))?;
            Ok((position, analysis))
        });
        match analysed {
            Ok((position, analysis)) if args.json => {
                json::print(path, position, &analysis, language)?
            }
            Ok((position, analysis)) => {
                output::print(&human::report(path, position, &analysis, lang, language))?
            }
            Err(cause) => {
                status = ExitCode::FAILURE;
                progress
                    .suspend(|| output::complain(&format!("{}: {cause}", output::printable(path))));
                if args.json {
                    json::print_error(path, &cause)?;
                }
            }
        }
    }
    Ok(status)
}

fn read(path: &Path, trust_flags: bool) -> Result<Position> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(mine::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let mut position = mine::read(&bytes)?;
    if trust_flags {
        position.trust_flags();
    }
    Ok(position)
}
