//! `mineshaft analyze`.

mod human;
mod json;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, bail};
use mineshaft_formats::{Content, Format, mine};
use mineshaft_rules::Position;
use mineshaft_solver::{Budget, Language, analyze};
use mineshaft_text::Lang;

use crate::{input, output};

#[derive(clap::Args)]
pub struct Args {
    /// Positions, as .mine or .board files or the end of a replay; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Take flags to be mines, rather than covered cells
    #[arg(long)]
    trust_flags: bool,
    /// The language of the proof
    #[arg(long, default_value = "en", ignore_case = true, value_parser = output::lang_parser())]
    lang: Lang,
    /// Print one JSON object a file
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let (lang, language) = (args.lang, Language::of_tag(args.lang.tag()));
    let (mut status, progress) =
        (ExitCode::SUCCESS, output::progress(args.files.len() as u64, true));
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
                    output::print_plain(&(output::json_error(path, &cause)? + "\n"))?;
                }
            }
        }
    }
    Ok(status)
}

fn read(path: &Path, trust_flags: bool) -> Result<Position> {
    let bytes = input::bytes(path, mine::MAX_BYTES)?;
    let mut position = match mineshaft_formats::read(&bytes, input::named_format(path)) {
        Ok((_, Content::Series(games))) if games.len() > 1 => {
            bail!("the file holds {} games; take one out with convert --game", games.len())
        }
        Ok((_, content)) => content.position(),
        Err(error) if error.format().is_some_and(|format| format != Format::Mine) => {
            return Err(error.into());
        }
        Err(_) => mine::read(&bytes)?,
    };
    if trust_flags {
        position.trust_flags();
    }
    Ok(position)
}
