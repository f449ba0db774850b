//! `mineshaft bot`.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::ValueEnum;
use mineshaft_records::json_position::{Content, Stream};
use mineshaft_records::messages::Messages;
use mineshaft_rules::GridKind;
use mineshaft_solver::{FirstClick, Language, Player};
use mineshaft_text::Lang;
use serde::Serialize;

use crate::output;
use crate::strategy::{FirstClickName, StrengthName};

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
    let mut player = Player::new(args.strength.strength());
    let mut status = ExitCode::SUCCESS;
    for found in Stream::of_lines(io::stdin(), GridKind::Square, Lang::En) {
        let request = found?.entry.content.map_err(anyhow::Error::msg);
        let answer = request.and_then(|request| moves(&mut player, &request));
        if answer.is_err() {
            status = ExitCode::FAILURE;
        }
        output::print_json(
            &answer.map_or_else(|error| Answer::Error(error.to_string()), Answer::Open),
        )?;
        io::stdout().flush()?;
    }
    Ok(status)
}

fn moves(player: &mut Player, request: &Content) -> Result<Vec<[u32; 2]>> {
    let first_click = match &request.first_click {
        None => FirstClick::Safe,
        Some(name) => FirstClickName::from_str(name.trim(), true)
            .map_err(|_| anyhow!(Lang::En.line_first_click()))?
            .rule(),
    };
    let cells = player.moves(request.whole(Lang::En).map_err(anyhow::Error::msg)?, first_click);
    let cells = cells.map_err(|cause| anyhow!(cause.explain(Language::English)))?;
    Ok(cells.into_iter().map(|cell| [cell.x, cell.y]).collect())
}
