//! Picks the message for a value.

use std::borrow::Cow;

use mineshaft_coach::advice::Mark;
use mineshaft_engine::Millis;
use mineshaft_engine::board::{Grade, Level};
use mineshaft_engine::face::Face;
use mineshaft_engine::ruleset::{Mode, Ruleset};
use mineshaft_engine::variant::{GuessRule, Rubble, Variant};
use mineshaft_formats::link::LinkError;
use mineshaft_rules::{BoardError, Grid, GridKind, Spec};
use mineshaft_session::store::Fault;
use mineshaft_text::Lang;
use mineshaft_view::aids::{Aids, CellDisplay};

use crate::app::{App, Notice};
use crate::messages::*;

/// A message that needs no arguments, to be put into the language of the moment.
pub type Message = fn(Lang) -> &'static str;

/// Puts a cell's decoration into words.
pub type Decorations = fn(Lang, u32) -> Vec<String>;

/// What a game is called.
pub fn game(app: App, ruleset: Ruleset) -> Message {
    let own_name = app.entries.iter().find_map(|entry| entry.name_of(ruleset));
    own_name.or(mode(app, ruleset.mode())).unwrap_or(level(Level::of(ruleset.board())))
}

/// The classic game goes by its levels.
pub fn mode(app: App, mode: Mode) -> Option<Message> {
    let of_features = app.entries.iter().filter_map(|entry| entry.mode());
    let mut names = of_features.chain([(Mode::Practice, Lang::level_practice as Message)]);
    names.find(|&(named, _)| named == mode).map(|(_, name)| name)
}

/// What the features have to say of a game's rules.
pub fn notes_on(app: App, ruleset: Ruleset) -> Vec<String> {
    app.entries.iter().filter_map(|entry| entry.note_on(ruleset, app.lang())).collect()
}

pub fn level(level: Level) -> Message {
    match level {
        Level::Easy => Lang::level_easy,
        Level::Normal => Lang::level_normal,
        Level::Hard => Lang::level_hard,
        Level::Tournament => Lang::level_tournament,
        Level::Custom => Lang::level_custom,
    }
}

pub fn board(lang: Lang, spec: Spec) -> String {
    lang.board_size(spec.grid().width(), spec.grid().height(), spec.mines())
}

/// Its level, or else its size.
pub fn board_name(lang: Lang, spec: Spec) -> String {
    match Level::of(spec) {
        Level::Custom => {
            format!("{}×{}/{}", spec.grid().width(), spec.grid().height(), spec.mines())
        }
        level => self::level(level)(lang).into(),
    }
}

pub fn grade(grade: Option<Grade>) -> (Message, Message) {
    match grade {
        None => (Lang::grade_any, Lang::grade_any_note),
        Some(Grade::Gentle) => (Lang::grade_gentle, Lang::grade_gentle_note),
        Some(Grade::Standard) => (Lang::grade_standard, Lang::grade_standard_note),
        Some(Grade::Hard) => (Lang::grade_hard, Lang::grade_hard_note),
        Some(Grade::Evil) => (Lang::grade_evil, Lang::grade_evil_note),
    }
}

pub fn grid(kind: GridKind) -> (Message, Message) {
    match kind {
        GridKind::Hex => (Lang::grid_hex, Lang::grid_hex_note),
        GridKind::Torus => (Lang::grid_torus, Lang::grid_torus_note),
        GridKind::Knight => (Lang::grid_knight, Lang::grid_knight_note),
        GridKind::Cross => (Lang::grid_cross, Lang::grid_cross_note),
        _ => (Lang::grid_square, Lang::grid_square_note),
    }
}

pub fn guess_rule(rule: GuessRule) -> (Message, Message) {
    match rule {
        GuessRule::Chance => (Lang::guesses_chance, Lang::guesses_chance_note),
        GuessRule::Mercy => (Lang::guesses_mercy, Lang::guesses_mercy_note),
        GuessRule::Strict => (Lang::guesses_strict, Lang::guesses_strict_note),
    }
}

/// Each way in which a game differs from the classic one.
pub fn differences(lang: Lang, Variant { grid, rubble, guesses }: Variant) -> Vec<String> {
    let mut parts = Vec::new();
    parts.extend((grid != GridKind::Square).then(|| self::grid(grid).0(lang).into()));
    parts.extend((rubble != Rubble::NONE).then(|| lang.with_rubble(rubble.percent())));
    parts.extend((guesses != GuessRule::Chance).then(|| guess_rule(guesses).0(lang).into()));
    parts
}

pub fn variant(lang: Lang, variant: Variant) -> String {
    let parts = differences(lang, variant);
    if parts.is_empty() { lang.grid_square().into() } else { parts.join(" · ") }
}

/// Each step is -1, 0 or 1, and not both are 0.
pub fn direction(across: i32, down: i32) -> Message {
    match (across, down) {
        (0, -1) => Lang::north,
        (1, -1) => Lang::north_east,
        (1, 0) => Lang::east,
        (1, 1) => Lang::south_east,
        (0, 1) => Lang::south,
        (-1, 1) => Lang::south_west,
        (-1, 0) => Lang::west,
        _ => Lang::north_west,
    }
}

/// A cell's face, then whatever the aids show on it.
pub fn cell(
    lang: Lang,
    display: CellDisplay,
    aids: &Aids,
    decorations: Decorations,
) -> Cow<'static, str> {
    let letter = display.letter.and_then(|letter| aids.advice().letters.get(usize::from(letter)));
    let mark = display.mark.and_then(|mark| match mark {
        Mark::Clue => Some(lang.mark_clue()),
        Mark::Safe => Some(lang.mark_safe()),
        Mark::Mine => Some(lang.mark_mine()),
        Mark::Guess => Some(lang.mark_guess()),
        Mark::Tried => Some(lang.mark_tried()),
        Mark::Undecided => None,
    });
    let notes = [
        display.is_safe_start.then(|| lang.cell_safe_start().into()),
        letter.map(|letter| letter.1.clone()),
        mark.map(String::from),
        display.percent.map(|risk| lang.cell_odds(risk)),
    ];
    decorations(lang, display.decoration)
        .into_iter()
        .chain(notes.into_iter().flatten())
        .fold(face(lang, display.face), |label, note| lang.cell_with_note(label, note).into())
}

pub fn face(lang: Lang, face: Face) -> Cow<'static, str> {
    Cow::Borrowed(match face {
        Face::Covered => lang.cell_covered(),
        Face::Flag => lang.cell_flag(),
        Face::WrongFlag => lang.cell_wrong_flag(),
        Face::FatalFlag => lang.cell_fatal_flag(),
        Face::Question => lang.cell_question(),
        Face::Open(0) => lang.cell_empty(),
        Face::Open(number) => &"012345678"[usize::from(number)..][..1],
        Face::Rubble => lang.cell_rubble(),
        Face::Wall => lang.cell_wall(),
        Face::BareMine => lang.cell_bare_mine(),
        Face::Mine => lang.cell_mine(),
        Face::Exploded => lang.cell_exploded(),
        Face::Stairs(number) => {
            return lang.cell_stairs(self::face(lang, Face::Open(number))).into();
        }
    })
}

pub fn board_error(lang: Lang, error: BoardError) -> String {
    match error {
        BoardError::Width(_) => lang.bad_width(Grid::MAX_SIDE),
        BoardError::Height(_) => lang.bad_height(Grid::MAX_SIDE),
        BoardError::TooManyMines { grid, .. } if grid.area() == 1 => lang.bad_mines_single().into(),
        BoardError::TooManyMines { grid, .. } => {
            lang.bad_mines(grid.width(), grid.height(), grid.max_mines())
        }
        BoardError::SmallTorus(_) => lang.bad_torus().into(),
        _ => lang.bad_link_mine().into(),
    }
}

pub fn notice(lang: Lang, notice: Notice) -> String {
    match notice {
        Notice::Storage(Fault::Unreadable) => lang.storage_unreadable().into(),
        Notice::Storage(Fault::CannotWrite) => lang.storage_full().into(),
        Notice::Storage(Fault::OtherTab) => lang.storage_other_tab().into(),
        Notice::Text(text) => text,
        Notice::StartsEmpty => lang.storage_installed().into(),
        Notice::MayBeDeleted => lang.storage_safari().into(),
        Notice::SolverStopped => lang.solver_stopped().into(),
    }
}

pub fn bad_link(lang: Lang, error: LinkError) -> String {
    lang.bad_link(match error {
        LinkError::Board(error) => board_error(lang, error),
        LinkError::Character(character) => lang.bad_link_character(character),
        LinkError::Length { grid, expected, found } => {
            lang.bad_link_length(grid.width(), grid.height(), expected, found)
        }
        LinkError::Grid => lang.bad_link_grid().into(),
        LinkError::Rubble => lang.bad_link_rubble().into(),
        _ => lang.bad_link_size(Grid::MAX_SIDE),
    })
}

/// A few words that tell a saved game from the others. They leave out the name of a feature's mode, so
/// that no two buttons of the menu share one.
pub fn saved_game(app: App, ruleset: Ruleset, floor: u32, time: Millis) -> String {
    let lang = app.lang();
    let mut parts =
        differences(lang, Variant { grid: ruleset.variant().grid, ..Variant::default() });
    let has_floors = matches!(ruleset.mode(), Mode::Other(_));
    if has_floors && ruleset.day().is_none() {
        parts.extend(notes_on(app, ruleset));
    } else {
        parts.push(game(app, ruleset)(lang).into());
    }
    if has_floors {
        parts.push(lang.floor_number(floor));
    }
    parts.push(format!("{}:{:02}", time / 60_000, time / 1000 % 60));
    parts.join(" · ")
}

pub fn exact_time(lang: Lang, time: Millis) -> String {
    lang.seconds(format!("{}.{:03}", time / 1000, time % 1000))
}

/// Such as `12,345`.
pub fn grouped(lang: Lang, number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        lang.digit_groups(grouped(lang, number / 1000), format_args!("{:03}", number % 1000))
    }
}
