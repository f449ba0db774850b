//! A puzzle in the editor. Its clues have no values of their own, so they follow the mines.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Board, Clue, Kind, Place, Puzzle, Rule, Tiling};

pub const LONGEST_SIDE: usize = 20;

/// This is a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub title: String,
    pub author: String,
    pub is_hex: bool,
    pub has_total: bool,
    pub rules: Vec<Rule>,
    /// Row by row.
    cells: Vec<Vec<Square>>,
    rows: BTreeMap<usize, Kind>,
    columns: BTreeMap<usize, Kind>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Square {
    is_gap: bool,
    is_mine: bool,
    is_given: bool,
    clue: Option<Kind>,
    region: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Gap,
    Mine,
    Given,
    Clue(Kind),
    Row(Kind),
    Column(Kind),
    Region(u8),
}

/// What a clue of the puzzle comes from.
enum Origin {
    Total,
    Cell(Place),
    Row(usize),
    Column(usize),
    Region(u8),
}

impl Default for Draft {
    fn default() -> Self {
        Self {
            title: String::new(),
            author: String::new(),
            is_hex: false,
            has_total: true,
            rules: Vec::new(),
            cells: vec![vec![Square::NEW; 5]; 5],
            rows: BTreeMap::new(),
            columns: BTreeMap::new(),
        }
    }
}

impl Square {
    const NEW: Self = Self {
        is_gap: false,
        is_mine: false,
        is_given: false,
        clue: Some(Kind::Count),
        region: None,
    };
}

impl Draft {
    pub fn size(&self) -> [usize; 2] {
        [self.cells.first().map_or(0, Vec::len), self.cells.len()]
    }

    pub fn resize(&mut self, size: [usize; 2]) {
        let [width, height] = size.map(|side| side.clamp(1, LONGEST_SIDE));
        self.cells.resize(height, Vec::new());
        self.cells.iter_mut().for_each(|row| row.resize(width, Square::NEW));
    }

    pub fn has(&self, place: Place, brush: Brush) -> bool {
        let [x, y] = self.xy(place);
        let square = self.cells[y][x];
        match brush {
            Brush::Gap => square.is_gap,
            Brush::Mine => square.is_mine,
            Brush::Given => square.is_given,
            Brush::Clue(kind) => square.clue == Some(kind),
            Brush::Row(kind) => self.rows.get(&y) == Some(&kind),
            Brush::Column(kind) => self.columns.get(&x) == Some(&kind),
            Brush::Region(colour) => square.region == Some(colour),
        }
    }

    pub fn paint(&mut self, place: Place, brush: Brush, is_on: bool) {
        if self.has(place, brush) == is_on {
            return;
        }
        let [x, y] = self.xy(place);
        let square = &mut self.cells[y][x];
        match brush {
            Brush::Gap => square.is_gap = is_on,
            // A mine seldom has a clue, and a safe cell mostly does.
            Brush::Mine => {
                *square =
                    Square { is_mine: is_on, clue: (!is_on).then_some(Kind::Count), ..*square }
            }
            Brush::Given => square.is_given = is_on,
            Brush::Clue(kind) => square.clue = is_on.then_some(kind),
            Brush::Row(kind) if is_on => _ = self.rows.insert(y, kind),
            Brush::Row(_) => _ = self.rows.remove(&y),
            Brush::Column(kind) if is_on => _ = self.columns.insert(x, kind),
            Brush::Column(_) => _ = self.columns.remove(&x),
            Brush::Region(colour) => square.region = is_on.then_some(colour),
        }
    }

    pub fn puzzle(&self) -> Puzzle {
        self.build().0
    }

    /// By their indices in its puzzle.
    pub fn remove_clues(&mut self, indices: &[usize]) {
        let (_, origins) = self.build();
        for origin in indices.iter().filter_map(|&index| origins.get(index)) {
            match *origin {
                Origin::Total => self.has_total = false,
                Origin::Cell(place) => {
                    let [x, y] = self.xy(place);
                    self.cells[y][x].clue = None;
                }
                Origin::Row(y) => _ = self.rows.remove(&y),
                Origin::Column(x) => _ = self.columns.remove(&x),
                Origin::Region(colour) => self
                    .cells
                    .iter_mut()
                    .flatten()
                    .for_each(|square| _ = square.region.take_if(|own| *own == colour)),
            }
        }
    }

    fn xy(&self, place: Place) -> [usize; 2] {
        [place % self.size()[0], place / self.size()[0]]
    }

    fn build(&self) -> (Puzzle, Vec<Origin>) {
        let squares = self.cells.concat();
        let tiling = if self.is_hex { Tiling::HEX } else { Tiling::SQUARE };
        let board = Board::new(
            tiling,
            self.size()[0],
            squares.iter().map(|square| !square.is_gap).collect(),
        )
        .expect("its size is in range");
        let mut puzzle = Puzzle::new(
            board.clone(),
            squares.iter().map(|square| square.is_mine && !square.is_gap).collect(),
        );
        puzzle.title = self.title.clone();
        puzzle.author = self.author.clone();
        puzzle.given = board.cells().filter(|&place| squares[place].is_given).collect();
        let mut blanks =
            Vec::from_iter(self.has_total.then(|| (Clue::new(Kind::Count), Origin::Total)));
        blanks.extend(board.cells().filter_map(|place| {
            Some((Clue::at(squares[place].clue?, place), Origin::Cell(place)))
        }));
        blanks.extend(
            self.rows
                .iter()
                .map(|(&y, &kind)| (Clue::about(kind, board.line(1, y)), Origin::Row(y))),
        );
        if !self.is_hex {
            puzzle.rules = self.rules.clone();
            blanks.extend(
                self.columns
                    .iter()
                    .map(|(&x, &kind)| (Clue::about(kind, board.line(0, x)), Origin::Column(x))),
            );
        }
        for colour in 0..=squares.iter().filter_map(|square| square.region).max().unwrap_or(0) {
            let cells = board.cells().filter(|&place| squares[place].region == Some(colour));
            blanks.push((
                Clue { colour: Some(colour), ..Clue::about(Kind::Count, cells.collect()) },
                Origin::Region(colour),
            ));
        }
        blanks.retain(|(clue, _)| clue.cells.as_ref().is_none_or(|cells| !cells.is_empty()));
        let origins;
        (puzzle.clues, origins) =
            blanks.into_iter().map(|(blank, origin)| (filled(&puzzle, blank), origin)).unzip();
        (puzzle, origins)
    }
}

/// Of the kind that was asked for if that can be true, and otherwise of the nearest one.
fn filled(puzzle: &Puzzle, blank: Clue) -> Clue {
    let kinds = match blank.kind {
        Kind::Together | Kind::Apart => [Kind::Together, Kind::Apart],
        kind => [kind, Kind::Count],
    };
    let with_value = |kind| {
        let clue = Clue { kind, ..blank.clone() };
        let values = puzzle.values_for(&clue);
        // Which way a liar lies must not be told by its place alone.
        let pick = (blank.at.unwrap_or(0) * 7 + puzzle.mine_count()) / 3 % values.len().max(1);
        Some(Clue { value: values.get(pick)?.clone(), ..clue })
    };
    kinds.into_iter().find_map(with_value).expect("one of each two is always true")
}
