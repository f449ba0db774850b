//! `mineshaft convert`.

use std::io::{self, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use clap::error::ErrorKind;
use mineshaft_formats::{Content, Date, Format};
use mineshaft_toolkit::files::File;
use time::{OffsetDateTime, UtcOffset};

use crate::{input, output};

const WRITTEN: &str = "evf, rawvf, mbf, abf, mine, board or link";

#[derive(clap::Args)]
pub struct Args {
    /// A replay, board or position, the page's export, or what generate wrote; - is standard input. A ?b=…&m=… link may stand here itself
    #[arg(value_name = "IN")]
    source: PathBuf,
    /// Its extension gives the format; - is standard output
    #[arg(value_name = "OUT")]
    target: PathBuf,
    /// The format, whatever the extension: evf, rawvf, mbf, abf, mine, board or link
    #[arg(long, value_name = "FORMAT", value_parser = format)]
    to: Option<Format>,
    /// Which game or board, if the file has several, counted from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZero<usize>>,
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
}

fn format(name: &str) -> Result<Format, String> {
    Format::of_file_name(&format!(".{name}")).ok_or(format!("expected {WRITTEN}"))
}

pub fn run(args: &Args) -> Result<()> {
    let target = output::printable(&args.target);
    let Some(format) = args.to.or(input::named_format(&args.target)) else {
        let advice =
            format!("{target} names no format: give --to or an extension, one of {WRITTEN}\n");
        clap::Error::raw(ErrorKind::InvalidValue, advice).exit();
    };
    let item =
        read(&args.source).and_then(|file| file.choose(args.game.map(NonZero::get), "--game"));
    let mut content = item.with_context(|| output::printable(&args.source))?.content;
    if let (Content::Replay(replay), Format::Evf) = (&mut content, format) {
        replay.date = replay.date.and_then(in_utc);
    }
    let bytes = mineshaft_formats::write(&content, format).with_context(|| target.clone())?;
    if input::is_standard(&args.target) {
        return Ok(io::stdout().write_all(&bytes)?);
    }
    write(&args.target, &bytes, args.force).context(target)
}

fn read(source: &Path) -> Result<File<'_>> {
    match source.to_str().filter(|text| text.contains("b=") && !source.exists()) {
        Some(link) => File::open(link.as_bytes(), "board.link", 0),
        None => input::file(source),
    }
}

/// EVF holds only UTC, so a time on the player's clock is taken to be in this machine's zone.
fn in_utc(date: Date) -> Option<Date> {
    let moment = OffsetDateTime::from_unix_timestamp(date.unix_ms() / 1000).ok()?;
    let offset = if date.is_local() { UtcOffset::local_offset_at(moment).ok() } else { None };
    Date::from_unix_ms(
        date.unix_ms() - offset.map_or(0, |offset| 1000 * i64::from(offset.whole_seconds())),
    )
}

/// Goes through a temporary file, so that a failure leaves what was there.
fn write(path: &Path, bytes: &[u8], force: bool) -> Result<()> {
    // A link is written through, as a shell would.
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    match path.metadata() {
        Ok(_) if !force => bail!("the file exists; give --force to replace it"),
        Ok(found) if !found.is_file() => return Ok(std::fs::write(path, bytes)?),
        _ => {}
    }
    let folder = path.parent().filter(|folder| folder != &"").unwrap_or(Path::new("."));
    let create = |name: &Path| std::fs::File::create_new(name);
    let mut file = tempfile::Builder::new()
        .make_in(folder, create)
        .map_err(|error| anyhow!("{}", error.kind()))?;
    file.write_all(bytes)?;
    // A network drive may report that it is full only now.
    file.as_file().sync_all()?;
    if force { file.persist(path) } else { file.persist_noclobber(path) }
        .map_err(|failed| failed.error)?;
    Ok(())
}
