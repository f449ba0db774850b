//! The lessons. In a picture, `.` is open, `@` open and ringed, `F` a flagged mine, `#` a covered safe cell and `*` a
//! covered mine; `o` is a cell to dig, and `x` a mine to flag.

use mineshaft_text::Lang;

use crate::idea::Idea;
use crate::messages::Messages;

type Message = fn(Lang) -> &'static str;

pub struct Lesson {
    /// Its name in storage.
    pub key: &'static str,
    pub name: fn(Lang) -> String,
    pub steps: &'static [Step],
}

pub struct Step {
    pub text: Message,
    pub picture: &'static str,
    pub task: Task,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Solve,
    /// Solve it, with chords and no digging.
    Chord,
    /// Pick a cell that is not clearly worse than the best.
    Guess,
}

const fn solve(text: Message, picture: &'static str) -> Step {
    Step { text, picture, task: Task::Solve }
}

/// The first three are enough for most of an Easy board.
pub const BASICS: usize = 3;

pub const LESSONS: [Lesson; 10] = [
    Lesson {
        key: "numbers",
        name: |lang| lang.course_numbers().into(),
        steps: &[
            solve(Lang::step_zero, "#*#*# #ooo* *o@o# #ooo* #*#*#"),
            solve(Lang::step_one, "..*o* .@@o#"),
            solve(Lang::step_two, "**oo* @..o#"),
        ],
    },
    Lesson {
        key: "flags",
        name: |lang| lang.course_flags().into(),
        steps: &[
            solve(Lang::step_flag, ".@x#* .@.##"),
            solve(Lang::step_flag_and_dig, "xxox ...."),
            solve(Lang::step_small_board, ".@xoo ...oo xoooo"),
        ],
    },
    Lesson {
        key: "chording",
        name: |lang| lang.course_chording().into(),
        steps: &[
            Step { text: Lang::step_chord, picture: "Foo#* o@o*# ooo#*", task: Task::Chord },
            Step { text: Lang::step_flag_and_chord, picture: "..xo* ..@o#", task: Task::Chord },
        ],
    },
    Lesson {
        key: "1-1",
        name: |lang| Idea::OneOne.name(lang),
        steps: &[
            solve(Lang::step_one_one, "*#o*## @@...*"),
            solve(Lang::step_turned_dig, "*# .* .# .o .* .#"),
        ],
    },
    Lesson {
        key: "1-2",
        name: |lang| Idea::OneTwo.name(lang),
        steps: &[
            solve(Lang::step_one_two, "#o*#x# *.@@.*"),
            solve(Lang::step_turned, "#* x. *. #. o. **"),
        ],
    },
    Lesson {
        key: "1-2-1",
        name: |lang| Idea::OneTwoOne.name(lang),
        steps: &[
            solve(Lang::step_one_two_one, "#oxoxo# *.@@@.*"),
            solve(Lang::step_turned, "** .o .x .o .x .o *#"),
        ],
    },
    Lesson {
        key: "1-2-2-1",
        name: |lang| Idea::OneTwoTwoOne.name(lang),
        steps: &[
            solve(Lang::step_one_two_two_one, "#ooxxoo# *.@@@@.*"),
            solve(Lang::step_turned, "#* o. o. x. x. o. o. **"),
        ],
    },
    Lesson {
        key: "reduction",
        name: |lang| lang.course_reduction().into(),
        steps: &[
            solve(Lang::step_reduce, "*#o*## @@...* F....#"),
            solve(Lang::step_reduce_more, "#oxoxo# *.@@@.* #..F..#"),
        ],
    },
    Lesson {
        key: "counting",
        name: |lang| lang.course_counting().into(),
        steps: &[
            solve(Lang::step_none_left, "oF.. FF.. ...."),
            solve(Lang::step_one_left, "oo#@ oo*@"),
        ],
    },
    Lesson {
        key: "guessing",
        name: |lang| lang.course_guessing().into(),
        steps: &[
            Step {
                text: Lang::step_guess_near,
                picture: "###*# #.##* ##**# *#*#*",
                task: Task::Guess,
            },
            Step {
                text: Lang::step_guess_far,
                picture: "*.*### #*#### ###### ####**",
                task: Task::Guess,
            },
        ],
    },
];
