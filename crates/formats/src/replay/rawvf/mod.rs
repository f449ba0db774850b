//! RAWVF: a replay as lines of text.

mod movement;
mod read;
mod write;

use mineshaft_rules::{Action, MouseEvent};

pub use self::read::read;
pub use self::write::write;

const NAMES: [(&str, Action); 10] = [
    ("mv", Action::Mouse(MouseEvent::Move)),
    ("lc", Action::Mouse(MouseEvent::LeftPress)),
    ("lr", Action::Mouse(MouseEvent::LeftRelease)),
    ("rc", Action::Mouse(MouseEvent::RightPress)),
    ("rr", Action::Mouse(MouseEvent::RightRelease)),
    ("mc", Action::Mouse(MouseEvent::MiddlePress)),
    ("mr", Action::Mouse(MouseEvent::MiddleRelease)),
    ("sc", Action::Mouse(MouseEvent::ShiftLeftPress)),
    ("mt", Action::ToggleQuestionMarks),
    ("pf", Action::EarlyFlag),
];
