//! Acts and notes as lines of text. docs/storage.md describes them.

use std::fmt::{self, Write};

use mineshaft_rules::{Cell, Move};
use serde::{Deserialize, Serialize};

use crate::act::{Act, ModeAct};
use crate::bitmap::{from_text, to_text};
use crate::board::Grade;
use crate::daily::Day;
use crate::dealing::Dealt;
use crate::guess::Relaid;
use crate::word::Word;
use crate::{Date, Millis};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line<'a> {
    Act(Act),
    Note(Note<'a>),
}

/// What a log holds beside its acts. No note changes the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note<'a> {
    /// When play began.
    Date(Date),
    /// The player made a move this way.
    By(Device),
    /// The clock stood still with the game under way.
    Pause,
    /// The clock ran on to this time after the last act.
    Clock,
    /// The [path](super::path) since the act before, in base 64.
    Path(&'a str),
    /// A board's whole path, as it was recorded elsewhere: the cell size, the
    /// options and the inputs.
    Recording(&'a str),
    /// It repeats the day of the ruleset.
    Daily(Day),
    /// The game to beat: the code in a challenge's link, or the name of another rival.
    Rival(&'a str),
    /// The player had seen this board in an earlier try.
    Seen,
    /// As far as its device knew, it was the first try at its daily.
    First,
    /// It is practice on the board of the game before it.
    Repeat,
    /// The given board can be solved from the cell of this index.
    SafeStart(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Device {
    Mouse,
    Touch,
    Keys,
}

impl Device {
    pub const ALL: [Device; 3] = [Device::Mouse, Device::Touch, Device::Keys];

    pub fn name(self) -> &'static str {
        ["mouse", "touch", "keys"][self as usize]
    }
}

pub(super) fn write_act(text: &mut String, act: &Act) -> fmt::Result {
    let optional = |number: Option<u32>| number.map_or("-".into(), |number| number.to_string());
    match *act {
        Act::Move(made) => write_move(text, made),
        Act::Relay(Relaid { made, ref mines }) => {
            write!(text, "relay {} ", to_text(mines))?;
            write_move(text, made)
        }
        Act::Descend => text.write_str("descend"),
        Act::OfMode(ModeAct { word, number }) => write!(text, "{word} {number}"),
        Act::Assist => text.write_str("assist"),
        Act::QuestionMarks(on) => write!(text, "questions {}", u32::from(on)),
        Act::Deal(Dealt { ref mines, start, grade, stairs, digs }) => {
            let grade = optional(grade.map(|grade| grade as u32));
            let stairs = optional(stairs);
            write!(text, "deal {start} {grade} {stairs} {}", to_text(mines))?;
            digs.map_or(Ok(()), |digs| write!(text, " {digs}"))
        }
    }
}

fn write_move(text: &mut String, made: Move) -> fmt::Result {
    let (word, cell) = match made {
        Move::Open(cell) => ("o", cell),
        Move::Chord(cell) => ("c", cell),
        Move::Mark(cell) => ("m", cell),
        _ => unreachable!("the engine knows no other move"),
    };
    write!(text, "{word} {} {}", cell.x, cell.y)
}

pub(super) fn write_note(text: &mut String, note: Note) -> fmt::Result {
    match note {
        Note::Date(date) => write!(text, "date {date}"),
        Note::By(device) => write!(text, "by {}", device.name()),
        Note::Pause => text.write_str("pause"),
        Note::Clock => text.write_str("clock"),
        Note::Path(path) => write!(text, "trail {path}"),
        Note::Recording(recording) => write!(text, "recording {recording}"),
        Note::Daily(day) => write!(text, "daily {day}"),
        Note::Rival(code) => write!(text, "rival {code}"),
        Note::Seen => text.write_str("seen"),
        Note::First => text.write_str("first"),
        Note::Repeat => text.write_str("repeat"),
        Note::SafeStart(cell) => write!(text, "start {cell}"),
    }
}

/// The line's time and content. A line that lacks its ending has been cut short.
pub fn read(line: &str) -> Option<(Millis, Line<'_>)> {
    let mut words = line.strip_suffix('\n')?.splitn(3, ' ');
    let time = words.next()?.parse::<u32>().ok()?;
    let note = match (words.next()?, words.next()) {
        ("date", Some(date)) => Note::Date(date.parse().ok()?),
        ("by", Some(name)) => Note::By(Device::ALL.into_iter().find(|by| by.name() == name)?),
        ("pause", None) => Note::Pause,
        ("clock", None) => Note::Clock,
        ("trail", Some(path)) => Note::Path(path),
        ("recording", Some(recording)) => Note::Recording(recording),
        ("daily", Some(day)) => Note::Daily(day.parse().ok()?),
        ("rival", Some(code)) => Note::Rival(code),
        ("seen", None) => Note::Seen,
        ("first", None) => Note::First,
        ("repeat", None) => Note::Repeat,
        ("start", Some(cell)) => Note::SafeStart(cell.parse().ok()?),
        ("relay", Some(rest)) => return Some((time.into(), Line::Act(read_relay(rest)?))),
        (word, rest) => return Some((time.into(), Line::Act(read_act(word, rest)?))),
    };
    Some((time.into(), Line::Note(note)))
}

fn read_relay(text: &str) -> Option<Act> {
    let mut words = text.splitn(3, ' ');
    let mines = from_text(words.next()?)?;
    let Act::Move(made) = read_act(words.next()?, words.next())? else { return None };
    Some(Act::Relay(Relaid { made, mines }))
}

fn read_act(word: &str, rest: Option<&str>) -> Option<Act> {
    let mut words = rest.into_iter().flat_map(|rest| rest.split(' '));
    let mut number = || match words.next()? {
        "-" => Some(None),
        word => word.parse::<u32>().ok().map(Some),
    };
    let act = match word {
        "o" | "c" | "m" => {
            let cell = Cell::new(number()??, number()??);
            Act::Move(match word {
                "o" => Move::Open(cell),
                "c" => Move::Chord(cell),
                _ => Move::Mark(cell),
            })
        }
        "descend" => Act::Descend,
        "assist" => Act::Assist,
        "questions" => Act::QuestionMarks(number()?.filter(|&on| on < 2)? == 1),
        "deal" => Act::Deal(Dealt {
            start: number()??,
            grade: match number()? {
                Some(index) => Some(*Grade::ALL.get(index as usize)?),
                None => None,
            },
            stairs: number()?,
            mines: from_text(words.next()?)?,
            digs: words.next().map(str::parse).transpose().ok()?,
        }),
        _ => Act::OfMode(ModeAct { word: Word::parse(word)?, number: number()?? }),
    };
    words.next().is_none().then_some(act)
}
