//! Levels in the text format of the SixCells editor.

use super::{Cause, Fault};
use crate::{Board, Clue, Kind, Place, Puzzle, Tiling};

pub const HEADING: &str = "Hexcells level v";
const SIDE: usize = 33;
const FIRST_SYMBOLS: &str = ".oOxX\\|/";
const SECOND_SYMBOLS: &str = ".+cn";

/// A line's number from 1, and its text without the indentation that forums add.
type Line<'a> = (usize, &'a str);

/// One file may hold several levels.
pub fn read_all(text: &str) -> Vec<Result<(usize, Puzzle), Fault>> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    let lines =
        Vec::from_iter((1..).zip(lines.map(|line| line.trim().trim_start_matches('\u{feff}'))));
    let levels = lines.chunk_by(|_, next| !next.1.starts_with(HEADING));
    levels
        .filter(|lines| lines[0].1.starts_with(HEADING))
        .map(|lines| Ok((lines[0].0, read(lines)?)))
        .collect()
}

fn read(lines: &[Line]) -> Result<Puzzle, Fault> {
    let (number, heading) = lines[0];
    if heading[HEADING.len()..] != *"1" {
        return Err(Cause::Version.at(number));
    }
    // Pasting can lose empty lines or add them, so the rows are told by their looks.
    let is_row = |line: &Line| {
        line.1.len() > SIDE
            && line
                .1
                .chars()
                .filter(|&symbol| {
                    !FIRST_SYMBOLS.contains(symbol) && !SECOND_SYMBOLS.contains(symbol)
                })
                .count()
                <= 2
    };
    let (words, rest) = lines.split_at(lines.iter().position(is_row).unwrap_or(lines.len()));
    let rows = Vec::from_iter(rest.iter().copied().filter(|line| !line.1.is_empty()).take(SIDE));
    let mut places = Vec::new();
    for &(number, row) in &rows {
        places.extend(read_row(row).map_err(|cause| cause.at(number))?);
    }
    if rows.len() < SIDE {
        return Err(
            Cause::MissingRows(rows.len()).at(rows.last().unwrap_or(&lines[lines.len() - 1]).0)
        );
    }
    let puzzle = build(&places).map_err(|(place, cause)| cause.at(rows[place / SIDE].0))?;
    let mut words = Vec::from_iter(words[1..].iter().map(|line| line.1));
    if words.len() > 4 {
        words.retain(|line| !line.is_empty());
    }
    let word = |index: usize| words.get(index).copied().unwrap_or_default().into();
    let text = words.get(2..).unwrap_or_default().join("\n").trim().into();
    Ok(Puzzle { title: word(0), author: word(1), text, ..puzzle })
}

fn read_row(row: &str) -> Result<Vec<[char; 2]>, Cause> {
    let symbols = Vec::from_iter(row.chars());
    if symbols.len() != 2 * SIDE {
        return Err(Cause::RowLength(symbols.len()));
    }
    let mut allowed = symbols.iter().zip([FIRST_SYMBOLS, SECOND_SYMBOLS].into_iter().cycle());
    match allowed.find(|(symbol, allowed)| !allowed.contains(**symbol)) {
        Some((&symbol, _)) => Err(Cause::Symbol(symbol)),
        None => Ok(symbols.as_chunks().0.to_vec()),
    }
}

fn build(places: &[[char; 2]]) -> Result<Puzzle, (Place, Cause)> {
    let any_of =
        |symbols: &str| Vec::from_iter(places.iter().map(|place| symbols.contains(place[0])));
    let board = Board::new(Tiling::Columns, SIDE, any_of("oOxX"))
        .filter(|board| board.cells().next().is_some());
    let mut puzzle = Puzzle::new(board.ok_or((0, Cause::NoCells))?, any_of("xX"));
    puzzle.given = puzzle.board.cells().filter(|&place| places[place][0].is_uppercase()).collect();
    puzzle
        .clues
        .push(Clue { value: (puzzle.mine_count() as u32).into(), ..Clue::new(Kind::Count) });
    for (place, &[first, second]) in places.iter().enumerate() {
        let Some(clue) = clue(&puzzle.board, place, first, second) else { continue };
        let value =
            puzzle.values_for(&clue).pop().ok_or((place, Cause::Untrue(puzzle.clues.len())))?;
        puzzle.clues.push(Clue { value, ..clue });
    }
    Ok(puzzle)
}

fn clue(board: &Board, place: Place, first: char, second: char) -> Option<Clue> {
    let kind = match second {
        '+' => Kind::Count,
        'c' => Kind::Together,
        'n' => Kind::Apart,
        _ => return None,
    };
    let line = |across: i32| {
        let cells =
            (1..SIDE as i32).filter_map(|steps| board.beside(place, (across * steps, steps)));
        Clue { label: Some(board.xy(place)), ..Clue::about(kind, cells.collect()) }
    };
    Some(match first {
        'o' | 'O' => Clue::at(kind, place),
        'x' | 'X' => {
            Clue { at: Some(place), ..Clue::about(Kind::Count, within_two_steps(board, place)) }
        }
        '\\' => line(1),
        '|' => line(0),
        '/' => line(-1),
        _ => return None,
    })
}

fn within_two_steps(board: &Board, place: Place) -> Vec<Place> {
    let offsets = (-4..=4).flat_map(|down| (-2..=2).map(move |across| (across, down)));
    let is_near = |&(across, down): &(i32, i32)| matches!(across.abs() + down.abs(), 2 | 4);
    offsets.filter(is_near).filter_map(|offset| board.beside(place, offset)).collect()
}
