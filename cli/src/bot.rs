//! `mineshaft bot`.

use std::io;
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::ValueEnum;
use mineshaft_records::position_line::PositionLine;
use mineshaft_rules::GridKind;
use mineshaft_solver::{FirstClick, Language, Player};
use mineshaft_text::Lang;
use serde::Serialize;

use crate::strategy::{FirstClickName, StrengthName};
use crate::{json_lines, output};

#[derive(clap::Args)]
#[command(
    after_help = r#"Each line in is a position, with 0-8 for open cells, . for covered and - for silent:
  {"mines": 2, "rows": ["...", "121"], "grid": "square", "first_click": "safe"}
Each line out is every certainly safe cell as [x,y], or else one guess, or an error:
  {"open":[[1,0]]}"#
)]
pub struct Args {
    /// How hard the solver thinks
    #[arg(long, default_value = "best", ignore_case = true)]
    strength: StrengthName,
    /// Changes nothing: the answers are always JSON
    #[arg(long, hide = true)]
    json: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Answer {
    Open(Vec<[u32; 2]>),
    Error(String),
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let (mut player, mut status) = (Player::new(args.strength.strength()), ExitCode::SUCCESS);
    json_lines::answer_each(io::stdin(), Lang::En, |_, line| {
        let answer = line.and_then(|line| moves(&mut player, &line));
        if answer.is_err() {
            status = ExitCode::FAILURE;
        }
        Ok(output::print_json(
            &answer.map_or_else(|error| Answer::Error(error.to_string()), Answer::Open),
        )?)
    })?;
    Ok(status)
}

fn moves(player: &mut Player, request: &PositionLine) -> Result<Vec<[u32; 2]>> {
    let first_click = match &request.first_click {
        None => FirstClick::Safe,
        Some(name) => FirstClickName::from_str(name.trim(), true)
            .map_err(|_| anyhow!(r#"first_click must be "safe" or "opening""#))?
            .rule(),
    };
    let position = request.position(GridKind::Square, Lang::En).map_err(anyhow::Error::msg)?;
    let cells = player.moves(&position, first_click);
    let cells = cells.map_err(|cause| anyhow!(cause.explain(Language::English)))?;
    Ok(cells.into_iter().map(|cell| [cell.x, cell.y]).collect())
}
