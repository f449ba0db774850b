//! The `mineshaft` command.

mod export;
mod serve;
mod site;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Minesweeper by lantern light. With no command, serves the game.
#[derive(Parser)]
#[command(name = "mineshaft", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the game and open it in a browser
    Serve(serve::Args),
    /// Write the game as a static site, which works under any sub-path
    Export(export::Args),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let done = match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(args) => serve::run(&args),
        Command::Export(args) => export::run(&args),
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// Prints a line that nothing depends on, so a closed pipe is no fault.
fn announce(line: &str) {
    let _ = writeln!(io::stdout(), "{line}");
}
