//! `mineshaft bot`.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::ExitCode;

use anyhow::{Result, anyhow, bail, ensure};
use clap::ValueEnum;
use encoding_rs_io::DecodeReaderBytesBuilder;
use mineshaft_rules::{Grid, Position, Tile};
use mineshaft_solver::{FirstClick, Language, Player};
use serde::{Deserialize, Deserializer, Serialize, de};

use crate::output;
use crate::strategy::{FirstClickName, StrengthName};

const MAX_LINE_BYTES: usize = 32 << 20;

#[derive(clap::Args)]
#[command(
    after_help = r#"Each line in is a position, with 0-8 for open cells and . for covered ones:
  {"mines": 2, "rows": ["...", "121"], "first_click": "safe"}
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

#[derive(Deserialize)]
#[serde(expecting = "an object with mines and rows")]
struct Request {
    #[serde(deserialize_with = "read_mines")]
    mines: u32,
    #[serde(deserialize_with = "read_rows")]
    rows: Vec<String>,
    first_click: Option<String>,
}

fn read_mines<'a, D: Deserializer<'a>>(json: D) -> Result<u32, D::Error> {
    u32::deserialize(json)
        .map_err(|_| de::Error::custom("mines must be a whole number from 0 to a million"))
}

fn read_rows<'a, D: Deserializer<'a>>(json: D) -> Result<Vec<String>, D::Error> {
    Vec::deserialize(json)
        .map_err(|_| de::Error::custom("rows must be a list of strings, one for each row"))
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Answer {
    Open(Vec<[u32; 2]>),
    Error(String),
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let decoded =
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(io::stdin());
    let (mut input, mut line) = (BufReader::new(decoded), Vec::new());
    let (mut player, mut status) = (Player::new(args.strength.strength()), ExitCode::SUCCESS);
    loop {
        line.clear();
        if input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            return Ok(status);
        }
        let is_cut = line.len() > MAX_LINE_BYTES && !line.ends_with(b"\n");
        if !is_cut && line.trim_ascii().is_empty() {
            continue;
        }
        let answer = if is_cut {
            Err(anyhow!("the line is longer than {} MB", MAX_LINE_BYTES >> 20))
        } else {
            moves(&mut player, &String::from_utf8_lossy(&line))
        };
        if answer.is_err() {
            status = ExitCode::FAILURE;
        }
        output::print_json(
            &answer.map_or_else(|error| Answer::Error(error.to_string()), Answer::Open),
        )?;
        io::stdout().flush()?;
        if is_cut {
            input.skip_until(b'\n')?;
        }
    }
}

fn moves(player: &mut Player, line: &str) -> Result<Vec<[u32; 2]>> {
    let request: Request = serde_json::from_str(line.trim()).map_err(|error| {
        let cause = error.to_string().replace(" at line 1 column ", " at column ");
        anyhow!("not a request: {cause}")
    })?;
    let first_click = match &request.first_click {
        None => FirstClick::Safe,
        Some(name) => FirstClickName::from_str(name.trim(), true)
            .map_err(|_| anyhow!(r#"first_click must be "safe" or "opening""#))?
            .rule(),
    };
    let cells = player.moves(&position(&request)?, first_click);
    let cells = cells.map_err(|cause| anyhow!(cause.explain(Language::English)))?;
    Ok(cells.into_iter().map(|cell| [cell.x, cell.y]).collect())
}

fn position(request: &Request) -> Result<Position> {
    let rows = request.rows.iter().map(|row| row.trim());
    let Some(width) = rows.clone().next().map(|row| row.chars().count()) else {
        bail!("rows is empty")
    };
    let grid = Grid::new(width as u32, rows.len() as u32)?;
    for (y, length) in rows.clone().map(|row| row.chars().count()).enumerate() {
        ensure!(length == width, "row {y} is {length} wide, but row 0 is {width} wide");
    }
    let mut position = Position::covered(grid, request.mines);
    for (cell, symbol) in grid.cells().zip(rows.flat_map(str::chars)) {
        match symbol {
            '.' => {}
            '0'..='8' => position.set(cell, Tile::Open(symbol as u8 - b'0')),
            _ => bail!("cell {cell} is {symbol:?}, but must be 0 to 8, or . if covered"),
        }
    }
    Ok(position)
}
