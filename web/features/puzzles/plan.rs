//! Where a puzzle's cells and clues are drawn, in units of which a cell is 100 across.

use mineshaft_puzzles::{Board, Clue, Place, Puzzle, Tiling};

pub type Point = [f32; 2];

/// How far apart the rows of hexagons lie.
const HEX_PITCH: f32 = 86.6;
/// A smaller board is not blown up to fill the screen.
const LEAST_SIDE: f32 = 520.0;
const LABEL_DISTANCE: f32 = 82.0;
/// With the letter that a proof gives it.
const LABEL_REACH: f32 = 52.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub board: Board,
    /// For each clue.
    pub homes: Vec<Home>,
    /// Left, top, width and height.
    pub frame: [f32; 4],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Home {
    Cell(Place),
    /// Beside its line, and pointing along it by this angle in degrees.
    Label(Point, f32),
    /// Above the board, with the colour and the sign of this number.
    Region(usize),
    Total,
}

impl Plan {
    /// Gaps get room too if they can be edited.
    pub fn of(puzzle: &Puzzle, with_gaps: bool) -> Self {
        let board = &puzzle.board;
        let mut homes = Vec::new();
        for clue in &puzzle.clues {
            let regions = homes.iter().filter(|home| matches!(home, Home::Region(_))).count();
            homes.push(match (clue.at, &clue.cells, clue.colour) {
                (Some(place), ..) => Home::Cell(place),
                (None, None, _) => Home::Total,
                (None, _, Some(colour)) => Home::Region(colour.into()),
                (None, Some(cells), None) => {
                    label(board, clue, cells, &homes).unwrap_or(Home::Region(regions))
                }
            });
        }
        let places = (0..board.area()).filter(|&place| with_gaps || board.is_cell(place));
        let labels = homes.iter().filter_map(|home| {
            if let Home::Label(at, _) = home { Some((*at, LABEL_REACH)) } else { None }
        });
        let spots = Vec::from_iter(
            places.map(|place| (centre(board, board.xy(place)), 60.0)).chain(labels),
        );
        let span = |axis: usize| {
            let least = spots.iter().map(|(at, reach)| at[axis] - reach).fold(f32::MAX, f32::min);
            let most = spots.iter().map(|(at, reach)| at[axis] + reach).fold(f32::MIN, f32::max);
            let length = (most - least).max(LEAST_SIDE);
            [(least + most - length) / 2.0, length]
        };
        let [[left, width], [top, height]] = [0, 1].map(span);
        Self { board: board.clone(), homes, frame: [left, top, width, height] }
    }

    pub fn centre(&self, place: Place) -> Point {
        centre(&self.board, self.board.xy(place))
    }

    /// A cell's outline around its centre.
    pub fn outline(&self) -> &'static str {
        match self.board.tiling() {
            Tiling::HEX => "M0-55 47.6-27.5V27.5L0 55-47.6 27.5V-27.5Z",
            Tiling::Columns => "M-55 0-27.5-47.6H27.5L55 0 27.5 47.6H-27.5Z",
            Tiling::Grid(_) => "M-41-47H41q6 0 6 6V41q0 6-6 6H-41q-6 0-6-6V-41q0-6 6-6Z",
        }
    }

    /// Of these places, the one that an arrow key leads to.
    pub fn towards(
        &self,
        from: Place,
        direction: Point,
        places: impl Iterator<Item = Place>,
    ) -> Option<Place> {
        let cost = |place: Place| {
            let step = difference(self.centre(place), self.centre(from));
            let ahead = step[0] * direction[0] + step[1] * direction[1];
            (ahead > 1.0).then(|| ((ahead + 2.0 * cross(step, direction).abs()) as u32, place))
        };
        places.filter_map(cost).min().map(|(_, place)| place)
    }
}

fn centre(board: &Board, [x, y]: [i32; 2]) -> Point {
    match board.tiling() {
        Tiling::HEX => [100.0 * x as f32 + 50.0 * y.rem_euclid(2) as f32, HEX_PITCH * y as f32],
        Tiling::Columns => [HEX_PITCH * x as f32, 50.0 * y as f32],
        Tiling::Grid(_) => [100.0 * x as f32, 100.0 * y as f32],
    }
}

/// `None` unless its cells are a whole line in order, with a free spot at one end.
fn label(board: &Board, clue: &Clue, cells: &[Place], taken: &[Home]) -> Option<Home> {
    let points = Vec::from_iter(cells.iter().map(|&place| centre(board, board.xy(place))));
    if let Some(spot) = clue.label {
        let at = centre(board, spot);
        let step = points.first().map_or([0.0, 1.0], |&first| direction(at, first));
        return Some(Home::Label([at[0] + 14.0 * step[0], at[1] + 14.0 * step[1]], angle(step)));
    }
    let [first, .., last] = points[..] else { return None };
    let step = direction(first, last);
    let along = |point: &Point| (point[0] * step[0] + point[1] * step[1]).round() as i32;
    let all = board.cells().map(|place| centre(board, board.xy(place)));
    let mut line = Vec::from_iter(
        all.clone().filter(|&point| cross(difference(point, first), step).abs() < 1.0),
    );
    line.sort_by_key(along);
    if line != points {
        return None;
    }
    let labels = taken
        .iter()
        .filter_map(|home| if let Home::Label(at, _) = home { Some(*at) } else { None });
    let is_free = |at: Point| {
        all.clone().all(|cell| distance(cell, at) > 70.0)
            && labels.clone().all(|label| distance(label, at) > 60.0)
    };
    // A square's corner lies further out than its side.
    let reach = if board.tiling() == Tiling::HEX {
        LABEL_DISTANCE
    } else {
        LABEL_DISTANCE / step[0].abs().max(step[1].abs())
    };
    let ends = [(first, step), (last, step.map(|part| -part))];
    // Two lines can end at the same gap, and one label then stands further out.
    let mut spots = [0.0, 1.0, 2.0]
        .into_iter()
        .flat_map(|further| ends.map(|end| (end, reach + 100.0 * further)));
    spots.find_map(|((end, step), reach)| {
        let at = [end[0] - reach * step[0], end[1] - reach * step[1]];
        is_free(at).then(|| Home::Label(at, angle(step)))
    })
}

fn difference(to: Point, from: Point) -> Point {
    [to[0] - from[0], to[1] - from[1]]
}

fn distance(one: Point, other: Point) -> f32 {
    (one[0] - other[0]).hypot(one[1] - other[1])
}

fn direction(from: Point, to: Point) -> Point {
    difference(to, from).map(|part| part / distance(from, to).max(1.0))
}

fn cross(one: Point, other: Point) -> f32 {
    one[0] * other[1] - one[1] * other[0]
}

fn angle(step: Point) -> f32 {
    step[1].atan2(step[0]).to_degrees()
}
