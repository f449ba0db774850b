//! The `mineshaft` command.

mod analyze;
mod board;
mod bot;
mod club;
mod convert;
mod export;
mod generate;
mod input;
mod messages;
mod output;
mod puzzle;
mod replay;
mod serve;
mod simulate;
mod strategy;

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
    /// Look after the club's players, games and backups, even while it runs
    Club(club::Args),
    /// Write the game as a static site, which works under any sub-path
    Export(export::Args),
    /// Find the odds, the certain cells and a proof in screenshots and positions
    Analyze(analyze::Args),
    /// Solve, make and list puzzles with other clues and rules
    #[command(subcommand)]
    Puzzle(puzzle::Command),
    /// Deal boards
    Generate(generate::Args),
    /// Play back AVF, EVF, EVFS, RMV, MVF and RAWVF replays, and report their figures
    Replay(replay::Args),
    /// Write a replay, board or position in another format
    Convert(convert::Args),
    /// Let the solver, or your own agent beside it, play many games, and report the wins
    Simulate(simulate::Args),
    /// Play for another program: a line of JSON in, a line out
    Bot(bot::Args),
}

fn main() -> ExitCode {
    // The last line may still lie in a buffer, whose failure nobody else would hear of.
    match run().and_then(|status| Ok(io::stdout().flush().map(|()| status)?)) {
        Ok(status) => status,
        Err(error) if output::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::complain(&format!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn run() -> anyhow::Result<ExitCode> {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(usage) if usage.use_stderr() => usage.exit(),
        Err(help) => return Ok(help.print().map(|()| ExitCode::SUCCESS)?),
    };
    match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(args) => serve::run(&args).map(|()| ExitCode::SUCCESS),
        Command::Club(args) => club::run(&args).map(|()| ExitCode::SUCCESS),
        Command::Export(args) => export::run(&args).map(|()| ExitCode::SUCCESS),
        Command::Analyze(args) => analyze::run(&args),
        Command::Simulate(args) => simulate::run(&args).map(|()| ExitCode::SUCCESS),
        Command::Puzzle(command) => puzzle::run(command),
        Command::Bot(args) => bot::run(&args),
        Command::Replay(args) => replay::run(&args),
        Command::Convert(args) => convert::run(&args).map(|()| ExitCode::SUCCESS),
        Command::Generate(args) => generate::run(&args).map(|()| ExitCode::SUCCESS),
    }
}
