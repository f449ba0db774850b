//! Acts and notes as lines of text. docs/storage.md describes them.

use mineshaft_rules::{Cell, Move, Spec};
use serde::{Deserialize, Serialize};

use crate::Millis;
use crate::bitmap::{from_text, to_text};
use crate::daily::Day;
use crate::dealing::Dealt;
use crate::practice::Practice;
use crate::progress::Act;
use crate::settings::Grade;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    Act(Act),
    Note(Note),
}

/// What a game's record needs beyond its acts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// When play began, in milliseconds since 1970.
    Date(u64),
    /// The boards are those of this day.
    Daily(Day),
    /// The player made a move this way.
    By(Device),
    /// The clock stood still with the game under way.
    Pause,
    /// The input since the act before, [encoded](crate::trail::encode).
    Trail(Vec<u8>),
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

pub fn write_act(time: Millis, act: &Act) -> String {
    let place = |word, cell: Cell| format!("{word} {} {}", cell.x, cell.y);
    let optional = |number: Option<u32>| number.map_or("-".into(), |number| number.to_string());
    let words = match *act {
        Act::Move(Move::Open(cell)) => place("o", cell),
        Act::Move(Move::Chord(cell)) => place("c", cell),
        Act::Move(Move::Mark(cell)) => place("m", cell),
        Act::Move(_) => unreachable!("a session makes no other move"),
        Act::Descend => "descend".into(),
        Act::Assist => "assist".into(),
        Act::QuestionMarks(on) => format!("questions {}", u32::from(on)),
        Act::Deal(Dealt { ref mines, start, grade, stairs }) => {
            let (grade, stairs) = (optional(grade.map(|grade| grade as u32)), optional(stairs));
            format!("deal {start} {grade} {stairs} {}", to_text(mines))
        }
    };
    format!("{time} {words}\n")
}

pub fn write_note(time: Millis, note: &Note) -> String {
    match note {
        Note::Date(date) => format!("{time} date {date}\n"),
        Note::By(device) => format!("{time} by {}\n", device.name()),
        Note::Daily(day) => format!("{time} daily {day}\n"),
        Note::Pause => format!("{time} pause\n"),
        Note::Trail(bytes) => format!("{time} trail {}\n", to_text(bytes)),
    }
}

pub fn read(line: &str) -> Option<(Millis, Line)> {
    let words: Vec<&str> = line.strip_suffix('\n')?.split(' ').collect();
    let line = match words[1..] {
        ["date", date] => Line::Note(Note::Date(date.parse().ok()?)),
        ["by", name] => Line::Note(Note::By(Device::ALL.into_iter().find(|by| by.name() == name)?)),
        ["daily", day] => Line::Note(Note::Daily(day.parse().ok()?)),
        ["pause"] => Line::Note(Note::Pause),
        ["trail", bytes] => Line::Note(Note::Trail(from_text(bytes)?)),
        _ => Line::Act(read_act(&words[1..])?),
    };
    Some((words[0].parse::<u32>().ok()?.into(), line))
}

fn read_act(words: &[&str]) -> Option<Act> {
    let cell = |x: &str, y: &str| Some(Cell::new(x.parse().ok()?, y.parse().ok()?));
    let optional =
        |word: &str| if word == "-" { Some(None) } else { word.parse::<u32>().ok().map(Some) };
    Some(match *words {
        ["o", x, y] => Act::Move(Move::Open(cell(x, y)?)),
        ["c", x, y] => Act::Move(Move::Chord(cell(x, y)?)),
        ["m", x, y] => Act::Move(Move::Mark(cell(x, y)?)),
        ["descend"] => Act::Descend,
        ["assist"] => Act::Assist,
        ["questions", on @ ("0" | "1")] => Act::QuestionMarks(on == "1"),
        ["deal", start, grade, stairs, mines] => Act::Deal(Dealt {
            mines: from_text(mines)?,
            start: start.parse().ok()?,
            grade: match optional(grade)? {
                Some(index) => Some(*Grade::ALL.get(index as usize)?),
                None => None,
            },
            stairs: optional(stairs)?,
        }),
        _ => return None,
    })
}

/// A practice game's first line.
pub fn write_layout(practice: &Practice) -> String {
    format!("layout {}\n", practice.to_text())
}

pub fn read_layout(line: &str, spec: Spec) -> Option<Practice> {
    Practice::from_text(line.strip_prefix("layout ")?.strip_suffix('\n')?, spec)
}
