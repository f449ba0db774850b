//! JSON Lines, read as they come, so that another program can wait for each answer.

use std::io::{self, BufRead, BufReader, Read, Write};

use anyhow::{Result, anyhow};
use encoding_rs_io::DecodeReaderBytesBuilder;
use mineshaft_records::position_line::PositionLine;
use mineshaft_text::Lang;
use mineshaft_toolkit::board_line::Given;

pub const MAX_LINE_BYTES: usize = 32 << 20;

/// Calls `answer` with the number and the content of each line that is not blank, and flushes what
/// it has printed.
pub fn answer_each(
    source: impl Read,
    lang: Lang,
    mut answer: impl FnMut(usize, Result<PositionLine>) -> Result<()>,
) -> Result<()> {
    let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
    let (mut input, mut line) = (BufReader::new(decoded), Vec::new());
    for number in 1.. {
        line.clear();
        if input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            break;
        }
        let is_cut = line.len() > MAX_LINE_BYTES && !line.ends_with(b"\n");
        if is_cut {
            answer(number, Err(anyhow!("the line is longer than {} MB", MAX_LINE_BYTES >> 20)))?;
        } else if !line.trim_ascii().is_empty() {
            answer(number, parse(&String::from_utf8_lossy(&line), lang))?;
        }
        io::stdout().flush()?;
        if is_cut {
            input.skip_until(b'\n')?;
        }
    }
    Ok(())
}

/// A board that `generate` wrote stands for what its first click shows.
fn parse(line: &str, lang: Lang) -> Result<PositionLine> {
    PositionLine::parse(line, lang).or_else(|fault| {
        let board = serde_json::from_str::<Given>(line).map_err(|_| anyhow!(fault))?.board()?;
        Ok(PositionLine::of(&board.position()))
    })
}
