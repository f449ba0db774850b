//! A puzzle as its player first sees it.

use mineshaft_puzzles::{Kind, Place, Puzzle, Tiling};

/// A covered cell is `.`, and a given one is `*`, its clue, or `-`. The other clues follow.
pub fn draw(puzzle: &Puzzle) -> String {
    let board = &puzzle.board;
    let cell = |place: Place| match puzzle.clues.iter().find(|clue| clue.at == Some(place)) {
        _ if !board.is_cell(place) => String::new(),
        _ if !puzzle.given.contains(&place) => ".".into(),
        _ if puzzle.mines[place] => "*".into(),
        Some(clue) if matches!(clue.kind, Kind::Count | Kind::Together | Kind::Apart) => {
            clue.text()
        }
        Some(clue) => format!("{}{}", clue.text(), &clue.kind.name()[..2]),
        None => "-".into(),
    };
    let cells = Vec::from_iter((0..board.area()).map(cell));
    let width = 1 + cells.iter().map(|cell| cell.chars().count()).max().unwrap_or(1);
    let mut lines = Vec::new();
    for (y, row) in cells.chunks(board.width()).enumerate() {
        let indent = if board.tiling() == Tiling::HEX { y % 2 * width / 2 } else { 0 };
        let row = String::from_iter(row.iter().map(|cell| format!("{cell:>width$}")));
        lines.push(format!("{:indent$}{}", "", row.trim_end()));
    }
    let mut text = lines.join("\n").trim_matches('\n').to_owned() + "\n";
    for rule in &puzzle.rules {
        text += &format!("{}\n", rule.name());
    }
    for clue in puzzle.clues.iter().filter(|clue| clue.at.is_none()) {
        let name = |&place: &Place| format!(" ({},{})", board.xy(place)[0], board.xy(place)[1]);
        let cells = clue
            .cells
            .as_ref()
            .map_or(" all".into(), |cells| String::from_iter(cells.iter().map(name)));
        text += &format!("{} {}:{cells}\n", clue.kind.name(), clue.text());
    }
    text
}
