//! Tells a file's format from its content. Most of the binary ones have no signature, so they are
//! told by reading them.

use mineshaft_text::Lang;

use crate::error::Result;
use crate::messages::Messages;
use crate::replay::{avf, evf, evfs, mvf, rawvf, rmv};
use crate::{Content, Error, Format, MAX_BYTES, board, link, mbf, mine, text};

/// Text shows what it is within this many bytes.
const TEXT_SAMPLE: usize = 4 << 10;

/// The strictest first. The oldest MVF is barely more than a list of mines.
const BINARY: [Format; 6] =
    [Format::Mbf, Format::Rmv, Format::Evfs, Format::Evf, Format::Avf, Format::Mvf];

/// Reads a file of any [`Format`], going by its content. `named` is the format of its
/// [name](Format::of_file_name), and only chooses the error for a file that resembles none.
///
/// It never panics, and uses memory in proportion to the file and the board.
pub fn read(bytes: &[u8], named: Option<Format>) -> std::result::Result<(Format, Content), Error> {
    if bytes.len() > MAX_BYTES {
        return Err(Error::new(|lang| lang.file_too_large(MAX_BYTES >> 20)));
    }
    let binary = |format| read_as(bytes, format).ok();
    let is_text = text::is_text(bytes);
    // A large MBF can begin like text: 255x254 is a byte order mark.
    let may_be = |format: &Format| !is_text || *format == Format::Mbf;
    if let Some(found) = BINARY.into_iter().filter(may_be).find_map(binary) {
        return Ok(found);
    }
    let sample = text::decode(&bytes[..bytes.len().min(TEXT_SAMPLE)]);
    if is_text && bytes.len() <= TEXT_SAMPLE && text::lines(&sample).next().is_none() {
        return Err(Error::new(Lang::file_empty));
    }
    // A damaged series, or a format that we cannot read, may begin like any other.
    let only_named =
        named.filter(|named| matches!(named, Format::Evfs | Format::Mvr | Format::Rqp));
    let by_name = if is_text { None } else { only_named };
    let binary = by_name.or_else(|| resemblance(bytes));
    let likeliest = binary.or_else(|| kind_of_text(&sample)).or(named);
    read_as(bytes, likeliest.ok_or_else(|| Error::new(Lang::file_unknown))?)
}

fn read_as(bytes: &[u8], format: Format) -> Result<(Format, Content)> {
    let content = match format {
        Format::Avf => avf::read(bytes).map(Content::Replay),
        Format::Evf => evf::read(bytes).map(Content::Replay),
        Format::Evfs => evfs::read(bytes).map(Content::Series),
        Format::Mvr | Format::Rqp => Err(Error::new(Lang::file_not_read)),
        Format::Rmv => rmv::read(bytes).map(Content::Replay),
        Format::Mvf => mvf::read(bytes).map(Content::Replay),
        Format::Rawvf => rawvf::read(bytes).map(Content::Replay),
        Format::Mbf => mbf::read(bytes).map(|layout| Content::Board(layout, None)),
        Format::Link => link::find(&text::decode(bytes)).map(|layout| Content::Board(layout, None)),
        Format::Mine => mine::read(bytes).map(Content::Position).map_err(mine::explain),
        Format::Board => board::read(bytes),
    };
    content.map(|content| (format, content)).map_err(|error| error.within(format))
}

fn kind_of_text(sample: &str) -> Option<Format> {
    let (_, first) = text::lines(sample).next()?;
    let has_key = |keys: &[&str]| {
        let found =
            text::lines(sample).filter_map(|(_, line)| Some(line.split_once(':')?.0.trim()));
        found.into_iter().any(|key| keys.iter().any(|wanted| key.eq_ignore_ascii_case(wanted)))
    };
    if mine::read_header(first).is_some() {
        Some(Format::Mine)
    } else if has_key(&["RawVF_Version", "Width", "Height"]) {
        Some(Format::Rawvf)
    } else if first.to_ascii_uppercase().contains("MINESWEEPER-BOARD") || has_key(&["columns"]) {
        Some(Format::Board)
    } else if mine::find_header(&mut text::lines(sample)).is_some() && !link::is_in(sample) {
        Some(Format::Mine)
    } else if link::is_in(sample) {
        Some(Format::Link)
    } else {
        mbf::is_hex(sample).then_some(Format::Mbf)
    }
}

/// The format that a damaged binary file most plainly began as.
fn resemblance(bytes: &[u8]) -> Option<Format> {
    [
        (bytes.starts_with(rmv::SIGNATURE), Format::Rmv),
        (mvf::has_signature(bytes), Format::Mvf),
        (avf::has_header(bytes), Format::Avf),
        (evf::has_header(bytes), Format::Evf),
    ]
    .into_iter()
    .find_map(|(fits, format)| fits.then_some(format))
}
