//! A puzzle as a JSON object.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Cause, Fault, MOST_CELLS};
use crate::{Board, Clue, Kind, Place, Puzzle, Rule, Tiling, Value};

/// Gaps count here.
const MOST_PLACES: usize = 10_000;
/// The cells of all clues together.
const MOST_COUNTED: usize = 100_000;

#[derive(Serialize, Deserialize)]
pub struct JsonPuzzle {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    author: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    grid: Option<String>,
    rows: Vec<String>,
    given: Option<Vec<[i32; 2]>>,
    rules: Option<Vec<String>>,
    clues: Vec<JsonClue>,
}

#[derive(Serialize, Deserialize)]
struct JsonClue {
    kind: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<[i32; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Vec<[i32; 2]>>,
    value: JsonValue,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<[i32; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    colour: Option<u8>,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a clue's value must be a whole number, or a list of them")]
enum JsonValue {
    Number(u32),
    List(Vec<u32>),
}

pub fn write(puzzle: &Puzzle) -> String {
    serde_json::to_string(&JsonPuzzle::of(puzzle)).expect("it is plain data")
}

pub fn read(text: &str) -> Result<Puzzle, Fault> {
    let json: JsonPuzzle = serde_json::from_str(text).map_err(|error| syntax(&error))?;
    json.into_puzzle().map_err(|cause| cause.at(1))
}

/// They may follow each other, or stand in a list. After a damaged one, it goes on at the next line that
/// begins an object.
pub(super) fn read_all(text: &str) -> Vec<Result<(usize, Puzzle), Fault>> {
    let starts = Vec::from_iter(text.match_indices('\n').map(|(index, _)| index + 1));
    let line_of = |part: &str| {
        1 + starts.partition_point(|&start| start <= part.as_ptr().addr() - text.as_ptr().addr())
    };
    let within = |part: &str, fault: Fault| fault.cause.at(line_of(part) + fault.line.max(1) - 1);
    let mut found = Vec::new();
    let mut rest = text.trim_start();
    while let Some(next) = serde_json::Deserializer::from_str(rest).into_iter::<&RawValue>().next()
    {
        match next.map(RawValue::get) {
            Ok(value) => {
                let list = serde_json::from_str::<Vec<&RawValue>>(value);
                let objects =
                    list.map_or(vec![value], |list| list.into_iter().map(RawValue::get).collect());
                let puzzle = |object| {
                    read(object)
                        .map(|puzzle| (line_of(object), puzzle))
                        .map_err(|fault| within(object, fault))
                };
                found.extend(objects.into_iter().map(puzzle));
                rest = rest[value.len()..].trim_start();
            }
            Err(_) => {
                let (damaged, later) = rest.split_at(rest.find("\n{").unwrap_or(rest.len()));
                found.extend(
                    serde_json::from_str::<&RawValue>(damaged.trim_end())
                        .err()
                        .map(|error| Err(within(damaged, syntax(&error)))),
                );
                rest = later.trim_start();
            }
        }
    }
    found
}

fn syntax(error: &serde_json::Error) -> Fault {
    let words = error.to_string();
    Cause::Json(words.rsplit_once(" at line ").map_or(&*words, |(cause, _)| cause).into())
        .at(error.line())
}

impl JsonPuzzle {
    pub fn of(puzzle: &Puzzle) -> Self {
        let board = &puzzle.board;
        let symbol = |place| match (board.is_cell(place), puzzle.mines[place]) {
            (false, _) => '#',
            (true, true) => '*',
            (true, false) => '.',
        };
        let symbols = Vec::from_iter((0..board.area()).map(symbol));
        let clue = |clue: &Clue| JsonClue {
            kind: clue.kind.name().into(),
            at: clue.at.map(|place| board.xy(place)),
            cells: clue
                .cells
                .as_ref()
                .map(|cells| cells.iter().map(|&place| board.xy(place)).collect()),
            value: if clue.kind == Kind::Runs {
                JsonValue::List(clue.value.0.clone())
            } else {
                JsonValue::Number(clue.value.number())
            },
            label: clue.label,
            colour: clue.colour,
        };
        let unless_empty = |text: &String| (!text.is_empty()).then(|| text.clone());
        Self {
            title: unless_empty(&puzzle.title),
            author: unless_empty(&puzzle.author),
            text: unless_empty(&puzzle.text),
            grid: Some(board.tiling().name().into()),
            rows: symbols.chunks(board.width()).map(String::from_iter).collect(),
            given: Some(puzzle.given.iter().map(|&place| board.xy(place)).collect()),
            rules: Some(puzzle.rules.iter().map(|rule| rule.name().into()).collect()),
            clues: puzzle.clues.iter().map(clue).collect(),
        }
    }

    fn into_puzzle(self) -> Result<Puzzle, Cause> {
        let mut puzzle = self.layout()?;
        for &cell in self.given.iter().flatten() {
            puzzle.given.insert(place(&puzzle.board, cell)?);
        }
        let rule = |name: String| {
            Rule::named(&name).ok_or_else(|| {
                Cause::Name(name, Rule::ALL.iter().map(|rule| rule.name()).collect())
            })
        };
        let rules: BTreeSet<Rule> =
            self.rules.into_iter().flatten().map(rule).collect::<Result<_, _>>()?;
        puzzle.rules = rules.into_iter().collect();
        if !puzzle.rules.is_empty() && puzzle.board.tiling() != Tiling::SQUARE {
            return Err(Cause::RuleNeedsSquares);
        }
        if let Some((rule, _)) = puzzle.broken_rule() {
            return Err(Cause::BrokenRule(rule));
        }
        let mut counted = 0;
        for (index, json) in self.clues.into_iter().enumerate() {
            let clue = json.into_clue(&puzzle.board, index)?;
            counted += 1 + clue
                .scope(&puzzle.board)
                .ok_or(Cause::Misplaced(index, clue.kind))?
                .slots
                .len();
            if counted > MOST_COUNTED {
                return Err(Cause::TooLarge);
            }
            if !puzzle.values_for(&clue).contains(&clue.value) {
                return Err(Cause::Untrue(index));
            }
            puzzle.clues.push(clue);
        }
        let [title, author, text] =
            [self.title, self.author, self.text].map(Option::unwrap_or_default);
        Ok(Puzzle { title, author, text, ..puzzle })
    }

    fn layout(&self) -> Result<Puzzle, Cause> {
        let symbols = self.rows.concat();
        if let Some(symbol) = symbols.chars().find(|&symbol| !"*.#".contains(symbol)) {
            return Err(Cause::Symbol(symbol));
        }
        let is_cell = Vec::from_iter(symbols.chars().map(|symbol| symbol != '#'));
        let width = self.rows.first().map_or(0, String::len);
        match is_cell.iter().filter(|&&is_cell| is_cell).count() {
            0 => return Err(Cause::NoCells),
            cells if cells > MOST_CELLS => return Err(Cause::TooManyCells(cells)),
            _ if self.rows.iter().any(|row| row.len() != width) => return Err(Cause::UnevenRows),
            _ if is_cell.len() > MOST_PLACES || width.max(self.rows.len()) > 1_000 => {
                return Err(Cause::TooLarge);
            }
            _ => {}
        }
        let name = self.grid.as_deref().unwrap_or(Tiling::SQUARE.name());
        let known = vec!["square", "hex", "torus", "knight", "cross", "columns"];
        let tiling = Tiling::named(name).ok_or_else(|| Cause::Name(name.into(), known))?;
        let board = Board::new(tiling, width, is_cell).ok_or(Cause::SmallGrid)?;
        Ok(Puzzle::new(board, symbols.chars().map(|symbol| symbol == '*').collect()))
    }
}

impl JsonClue {
    fn into_clue(self, board: &Board, index: usize) -> Result<Clue, Cause> {
        let kind = Kind::named(&self.kind).ok_or_else(|| {
            Cause::Name(self.kind, Kind::ALL.iter().map(|kind| kind.name()).collect())
        })?;
        let cells: Option<Vec<Place>> = self
            .cells
            .map(|cells| cells.into_iter().map(|cell| place(board, cell)).collect())
            .transpose()?;
        if cells.as_ref().is_some_and(|cells| BTreeSet::from_iter(cells).len() < cells.len()) {
            return Err(Cause::Repeated(index));
        }
        let mut numbers = match self.value {
            JsonValue::Number(number) => vec![number],
            JsonValue::List(numbers) => numbers,
        };
        numbers.retain(|&number| kind != Kind::Runs || number > 0);
        numbers.sort_unstable();
        let at = self.at.map(|cell| place(board, cell)).transpose()?;
        let label =
            self.label.filter(|label| label.iter().all(|along| (-2..=1_002).contains(along)));
        Ok(Clue { kind, value: Value(numbers), at, cells, label, colour: self.colour })
    }
}

fn place(board: &Board, cell: [i32; 2]) -> Result<Place, Cause> {
    board.cell_at(cell).ok_or(Cause::NoCell(cell))
}
