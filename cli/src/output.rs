//! The terminal, or a pipe.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressFinish};
use mineshaft_text::Lang;
use serde::Serialize;

/// Reads the value of `--lang`.
pub fn lang_parser() -> impl TypedValueParser<Value = Lang> {
    PossibleValuesParser::new(Lang::ALL.map(Lang::code))
        .map(|code| Lang::from_tag(&code).unwrap_or(Lang::En))
}

/// Prints a line after which the work goes on, so a closed pipe is no fault.
pub fn announce(line: &str) -> io::Result<()> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

pub fn complain(message: &str) {
    let _ = writeln!(io::stderr(), "error: {message}");
}

/// Prints results. Their colours show only on a terminal.
pub fn print(text: &str) -> io::Result<()> {
    anstream::stdout().lock().write_all(text.as_bytes())
}

pub fn print_plain(text: &str) -> io::Result<()> {
    io::stdout().lock().write_all(text.as_bytes())
}

pub fn print_json(value: &impl Serialize) -> io::Result<()> {
    print_plain(&(serde_json::to_string(value)? + "\n"))
}

/// The object that is printed in place of a file's result.
pub fn json_error(path: &Path, error: &str) -> serde_json::Result<String> {
    #[derive(Serialize)]
    struct Failure<'a> {
        file: &'a str,
        error: &'a str,
    }
    serde_json::to_string(&Failure { file: &path.to_string_lossy(), error })
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// A file's name, with no control character that a terminal would obey.
pub fn printable(path: &Path) -> String {
    let escape = |symbol: char| {
        if symbol.is_control() { symbol.escape_default().to_string() } else { symbol.into() }
    };
    path.to_string_lossy().chars().map(escape).collect()
}

/// Hidden while results scroll by on the terminal, since they show the progress themselves.
pub fn progress(items: u64, prints_as_it_goes: bool) -> ProgressBar {
    if items < 2 || prints_as_it_goes && io::stdout().is_terminal() {
        return ProgressBar::hidden();
    }
    ProgressBar::new(items).with_finish(ProgressFinish::AndClear)
}
