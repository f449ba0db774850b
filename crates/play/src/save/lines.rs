//! Acts as lines of text. docs/storage.md describes them.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD as BASE64;
use mineshaft_rules::{Cell, Layout, Move, Spec};

use crate::Millis;
use crate::dealing::{Dealt, pack, unpack};
use crate::progress::Act;
use crate::settings::Grade;

pub fn write(time: Millis, act: &Act) -> String {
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
            format!("deal {start} {grade} {stairs} {}", BASE64.encode(mines))
        }
    };
    format!("{time} {words}\n")
}

pub fn read(line: &str) -> Option<(Millis, Act)> {
    let words: Vec<&str> = line.strip_suffix('\n')?.split(' ').collect();
    let cell = |x: &str, y: &str| Some(Cell::new(x.parse().ok()?, y.parse().ok()?));
    let optional =
        |word: &str| if word == "-" { Some(None) } else { word.parse::<u32>().ok().map(Some) };
    let act = match words[1..] {
        ["o", x, y] => Act::Move(Move::Open(cell(x, y)?)),
        ["c", x, y] => Act::Move(Move::Chord(cell(x, y)?)),
        ["m", x, y] => Act::Move(Move::Mark(cell(x, y)?)),
        ["descend"] => Act::Descend,
        ["assist"] => Act::Assist,
        ["questions", on @ ("0" | "1")] => Act::QuestionMarks(on == "1"),
        ["deal", start, grade, stairs, mines] => Act::Deal(Dealt {
            mines: BASE64.decode(mines).ok()?,
            start: start.parse().ok()?,
            grade: match optional(grade)? {
                Some(index) => Some(*Grade::ALL.get(index as usize)?),
                None => None,
            },
            stairs: optional(stairs)?,
        }),
        _ => return None,
    };
    Some((words[0].parse::<u32>().ok()?.into(), act))
}

/// A practice game's first line.
pub fn write_layout(layout: &Layout) -> String {
    format!("layout {}\n", BASE64.encode(pack(layout)))
}

pub fn read_layout(line: &str, spec: Spec) -> Option<Layout> {
    let bits = BASE64.decode(line.strip_prefix("layout ")?.strip_suffix('\n')?).ok()?;
    unpack(spec.grid(), &bits).filter(|layout| layout.spec() == spec)
}
