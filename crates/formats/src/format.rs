use std::fmt;

use mineshaft_rules::GridKind;
use mineshaft_text::Lang;

use crate::messages::Messages;
use crate::replay::{evf, rawvf};
use crate::{Content, Error, board, link, mbf, mine};

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Minesweeper Arbiter's replays. Read only.
    Avf,
    /// Metasweeper's replays, versions 0 to 4.
    Evf,
    /// Viennasweeper's replays, versions 1 and 2. Read only.
    Rmv,
    /// Minesweeper Clone's replays. Read only.
    Mvf,
    /// Replays as text.
    Rawvf,
    /// A list of mines, in `.mbf` or `.abf` files.
    Mbf,
    /// A [position](crate::mine).
    Mine,
    /// Metasweeper's text boards, with a layout, a position or both.
    Board,
    /// Text that holds a [board link](crate::link).
    Link,
    /// Metasweeper's series of replays. Read only.
    Evfs,
    /// Minesweeper X's replays, whose encoding is secret. It is only recognised, by its name.
    Mvr,
    /// A replay format that is only recognised, by its name.
    Rqp,
}

impl Format {
    /// The format that a file name's extension stands for, in any letter case.
    pub fn of_file_name(name: &str) -> Option<Self> {
        Some(match name.rsplit_once('.')?.1.trim().to_ascii_lowercase().as_str() {
            "avf" => Format::Avf,
            "evf" => Format::Evf,
            "evfs" => Format::Evfs,
            "mvr" => Format::Mvr,
            "rqp" => Format::Rqp,
            "rmv" => Format::Rmv,
            "mvf" => Format::Mvf,
            "rawvf" => Format::Rawvf,
            "mbf" | "abf" => Format::Mbf,
            "mine" => Format::Mine,
            "board" => Format::Board,
            "link" | "url" => Format::Link,
            _ => return None,
        })
    }

    /// Its usual extension, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Format::Avf => "avf",
            Format::Evf => "evf",
            Format::Evfs => "evfs",
            Format::Mvr => "mvr",
            Format::Rqp => "rqp",
            Format::Rmv => "rmv",
            Format::Mvf => "mvf",
            Format::Rawvf => "rawvf",
            Format::Mbf => "mbf",
            Format::Mine => "mine",
            Format::Board => "board",
            Format::Link => "link",
        }
    }
}

/// Writes `AVF`, `.mine` and so on.
impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Format::Mine | Format::Board => write!(f, ".{}", self.extension()),
            Format::Link => f.write_str("?b=&m="),
            _ => f.write_str(&self.extension().to_ascii_uppercase()),
        }
    }
}

/// Writes as much of `content` as the format is for: a replay's board, say. If the format cannot
/// hold that, the error says why.
pub fn write(content: &Content, format: Format) -> Result<Vec<u8>, Error> {
    if let Content::Series(games) = content {
        return match &games[..] {
            [only] => write(&Content::Replay(only.replay.clone()?), format),
            _ => Err(Error::new(|lang| lang.file_several_games(games.len())).within(format)),
        };
    }
    let layout = || content.layout().ok_or_else(|| Error::new(Lang::file_has_no_layout));
    let replay = || match content {
        Content::Replay(replay) => Ok(replay),
        _ => Err(Error::new(Lang::file_has_no_game)),
    };
    let (kind, has_silent_cells) = match content.layout() {
        Some(layout) => (layout.grid().kind(), layout.has_silent_cells()),
        None => {
            let position = content.position();
            (position.grid().kind(), position.silent_cells().next().is_some())
        }
    };
    let written = match format {
        Format::Avf | Format::Rmv | Format::Mvf | Format::Evfs => {
            Err(Error::new(Lang::file_read_only))
        }
        Format::Mvr | Format::Rqp => Err(Error::new(Lang::file_not_read)),
        Format::Link => layout().map(|layout| format!("?{}\n", link::write(layout)).into()),
        _ if kind != GridKind::Square => Err(Error::new(|lang| lang.file_only_squares(kind))),
        _ if has_silent_cells => Err(Error::new(Lang::file_no_silent_cells)),
        Format::Evf => replay().and_then(evf::write),
        Format::Rawvf => replay().and_then(rawvf::write),
        Format::Mbf => layout().and_then(mbf::write),
        Format::Mine => Ok(mine::write(&content.position()).into()),
        Format::Board => Ok(board::write(content).into()),
    };
    written.map_err(|error| error.within(format))
}
