//! The lessons. In a picture, `.` is open, `@` open and ringed, `F` a flagged mine, `#` a covered safe cell and `*` a
//! covered mine; `o` is a cell to dig, and `x` a mine to flag. `-` is open rubble, and `r` rubble to dig.

use mineshaft_rules::GridKind;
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
    pub grid: GridKind,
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
    solve_on(GridKind::Square, text, picture)
}

const fn solve_on(grid: GridKind, text: Message, picture: &'static str) -> Step {
    Step { text, grid, picture, task: Task::Solve }
}

const fn set(task: Task, text: Message, picture: &'static str) -> Step {
    Step { task, ..solve(text, picture) }
}

/// The first three are enough for most of an Easy board.
pub const BASICS: usize = 3;

/// The lessons up to this one are on the classic game. Each of the others teaches a variant, and has its name as a key.
pub const CLASSIC: usize = 10;

pub const LESSONS: [Lesson; 15] = [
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
            set(Task::Chord, Lang::step_chord, "Foo#* o@o*# ooo#*"),
            set(Task::Chord, Lang::step_flag_and_chord, "..xo* ..@o#"),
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
            set(Task::Guess, Lang::step_guess_near, "###*# #.##* ##**# *#*#*"),
            set(Task::Guess, Lang::step_guess_far, "*.*### #*#### ###### ####**"),
        ],
    },
    Lesson {
        key: "hex",
        name: |lang| lang.course_hex().into(),
        steps: &[
            solve_on(GridKind::Hex, Lang::step_hex, "#*oo* *o@o# #*oo*"),
            solve_on(GridKind::Hex, Lang::step_hex_row, "oxxox ....@"),
            solve_on(GridKind::Hex, Lang::step_whole_board, "ooxxo o...x o...@ x...."),
        ],
    },
    Lesson {
        key: "torus",
        name: |lang| lang.course_torus().into(),
        steps: &[
            solve_on(GridKind::Torus, Lang::step_torus, "@o*#o oo#*o *#*#* #*#*# oo*#o"),
            solve_on(GridKind::Torus, Lang::step_torus_across, "@...o. ...xo. ....x. ....ox"),
        ],
    },
    Lesson {
        key: "knight",
        name: |lang| lang.course_knight().into(),
        steps: &[
            solve_on(GridKind::Knight, Lang::step_knight, "#o*o# o#*#o **@** o#*#o #o*o#"),
            solve_on(GridKind::Knight, Lang::step_knight_board, "o...o .@.x. oo.x. ...x."),
        ],
    },
    Lesson {
        key: "cross",
        name: |lang| lang.course_cross().into(),
        steps: &[
            solve_on(GridKind::Cross, Lang::step_cross, "*#o#* #*o*# oo@oo #*o*# *#o#*"),
            solve_on(GridKind::Cross, Lang::step_cross_board, "ooox. o..x@ x.... ....."),
        ],
    },
    Lesson {
        key: "rubble",
        name: |lang| lang.course_rubble().into(),
        steps: &[
            solve(Lang::step_rubble, "--x#* .@-##"),
            solve(Lang::step_rubble_board, "....- ..@.. xx..- oorrx"),
        ],
    },
];
