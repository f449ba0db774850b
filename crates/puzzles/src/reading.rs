//! A game's board read as a puzzle: its numbers, and the other clues that it shows.

use std::rc::Rc;

use mineshaft_engine::clues::{self, ClueKind, Clues, MineRule, Subject};
use mineshaft_rules::{Cell, Grid, Layout, Tile};
use mineshaft_text::Lang;

use crate::logic::{Answer, Share};
use crate::messages::Messages;
use crate::proof::{Chain, Explanation};
use crate::{Board, Budget, Clue, Finding, Kind, Position, Rule, Tiling};

/// It is told only what the player sees.
#[derive(Clone)]
pub struct Reading {
    grid: Grid,
    board: Rc<Board>,
    clues: Vec<Rc<Clue>>,
    /// For each clue, what a proof calls it if it stands on no cell.
    names: Vec<Option<Name>>,
    position: Position,
    /// The constraints that have not been read since one of their cells changed.
    unread: Vec<usize>,
}

#[derive(Clone, Copy)]
enum Name {
    Line,
    Patch,
    Block,
}

impl Reading {
    /// Flags count for nothing.
    pub fn of(view: &mineshaft_rules::Position, clues: &Clues) -> Self {
        let grid = view.grid();
        let known = grid.cells().map(|cell| match view.tile(cell) {
            Tile::Open(_) => Some(false),
            Tile::Exploded => Some(true),
            _ => None,
        });
        let mut reading = Self {
            grid,
            board: Rc::new(board_of(grid)),
            clues: Vec::new(),
            names: Vec::new(),
            position: Position::new(known.collect()),
            unread: Vec::new(),
        };
        for constraint in clues.rule.iter().flat_map(|&it| rule(it).constraints(&reading.board)) {
            reading.unread.push(reading.position.constraints.len());
            reading.position.add(Rc::new(constraint));
        }
        for cell in grid.cells() {
            view.clue(cell).into_iter().for_each(|number| reading.show_number(cell, number));
        }
        clues.shown_in(view).for_each(|clue| reading.show(clue));
        reading
    }

    /// With the count of all the mines.
    pub fn with_total(mut self, mines: u32) -> Self {
        self.add(Clue { value: mines.into(), ..Clue::new(Kind::Count) }, None);
        self
    }

    pub fn show_number(&mut self, cell: Cell, number: u8) {
        let clue = Clue::at(Kind::Count, self.grid.index(cell));
        self.add(Clue { value: u32::from(number).into(), ..clue }, None);
    }

    pub fn show(&mut self, shown: &clues::Clue) {
        let name = match shown.subject {
            Subject::Around(_) => None,
            Subject::Block(_) => Some(Name::Block),
            Subject::Row(_) | Subject::Column(_) => Some(Name::Line),
            Subject::Patch(_) => Some(Name::Patch),
        };
        let clue = blank_clue(self.grid, &shown.subject, shown.kind);
        self.add(Clue { value: shown.value.into(), ..clue }, name);
    }

    pub fn learn(&mut self, cell: Cell, is_mine: bool) {
        let place = self.grid.index(cell);
        if self.position.known[place].replace(is_mine).is_none() {
            self.unread.extend(&self.position.touching[place]);
        }
    }

    /// Whether it is a mine, if that has been seen or learnt.
    pub fn known(&self, cell: Cell) -> Option<bool> {
        self.position.known[self.grid.index(cell)]
    }

    /// Learns all that clues settle when each is read by itself, and gives it.
    pub fn follow_single_clues(&mut self) -> Vec<(Cell, bool)> {
        let mut learnt = Vec::new();
        while let Some(index) = self.unread.pop() {
            let constraint = &self.position.constraints[index];
            let findings = constraint.settle(&self.position.known, &Share::NONE);
            learnt.extend(self.learn_all(findings.unwrap_or_default()));
        }
        learnt
    }

    /// Likewise for one round of reading two together. A rule is read only beside a known mine.
    pub fn follow_two_clues(&mut self) -> Vec<(Cell, bool)> {
        let position = &self.position;
        let known = &position.known;
        let mut findings = Vec::new();
        for (index, reader) in position.constraints.iter().enumerate() {
            let has_mine = || reader.cells.iter().any(|&place| known[place] == Some(true));
            if reader.clue().is_some() || has_mine() {
                for (_, share) in position.shares_for(index, known) {
                    findings.extend(reader.settle(known, &share).into_iter().flatten());
                }
            }
        }
        self.learn_all(findings)
    }

    /// Each cell that is the same in every layout, and whether it is a mine.
    pub fn certain(&self, budget: &mut Budget) -> Vec<(Cell, bool)> {
        let findings = self.position.certain(budget).findings.into_iter();
        findings.map(|finding| (self.grid.cell(finding.place), finding.is_mine)).collect()
    }

    /// Whether a cell is a mine, if that is certain.
    pub fn settle(&self, cell: Cell, budget: &mut Budget) -> Option<bool> {
        let place = self.grid.index(cell);
        [false, true].into_iter().find(|&is_mine| {
            let other_layout = self.position.counterexample(Finding { place, is_mine }, budget);
            matches!(other_layout, Answer::Impossible)
        })
    }

    /// The proof of what [`Reading::settle`] has said of a cell.
    pub fn prove(&self, cell: Cell, is_mine: bool, budget: &mut Budget) -> Option<Chain> {
        let goal = Finding { place: self.grid.index(cell), is_mine };
        Chain::find(self.position.clone(), Some(goal), &|_| 0, budget)
    }

    /// The proof of one of the easiest safe cells, as near to a cell as may be.
    pub fn prove_safe_cell(&self, near: Cell, budget: &mut Budget) -> Option<Chain> {
        let distance = |place| self.grid.distance(self.grid.cell(place), near);
        Chain::find(self.position.clone(), None, &distance, budget)
    }

    pub fn explain(&self, chain: &Chain, lang: Lang) -> Explanation {
        let clues = Vec::from_iter(self.clues.iter().map(|clue| Clue::clone(clue)));
        let name = |index: usize| {
            let value = clues[index].value.number();
            Some(match self.names[index]? {
                Name::Line => lang.clue_of_line(value),
                Name::Patch => lang.clue_of_vein(value),
                Name::Block => lang.clue_of_probe(value),
            })
        };
        chain.explain(&self.board, &clues, lang, &name)
    }

    /// The cell on which the clue of this index stands.
    pub fn cell_of_clue(&self, index: usize) -> Option<Cell> {
        self.clues[index].at.map(|place| self.grid.cell(place))
    }

    fn add(&mut self, clue: Clue, name: Option<Name>) {
        let constraint = clue.constraint(&self.board, self.clues.len());
        if constraint.unknown(&self.position.known).next().is_some() {
            self.unread.push(self.position.constraints.len());
            self.position.add(Rc::new(constraint));
            self.clues.push(Rc::new(clue));
            self.names.push(name);
        }
    }

    fn learn_all(&mut self, findings: Vec<Finding>) -> Vec<(Cell, bool)> {
        let mut learnt = Vec::new();
        for Finding { place, is_mine } in findings {
            let cell = self.grid.cell(place);
            if self.known(cell).is_none() {
                self.learn(cell, is_mine);
                learnt.push((cell, is_mine));
            }
        }
        learnt
    }
}

/// Says what clues would truly show of some mines.
pub struct Truth {
    grid: Grid,
    board: Board,
    mines: Vec<bool>,
}

impl Truth {
    pub fn of(layout: &Layout) -> Self {
        let grid = layout.grid();
        let mines = grid.cells().map(|cell| layout.is_mine(cell)).collect();
        Self { grid, board: board_of(grid), mines }
    }

    /// In rising order. It has none if no such clue could be true.
    pub fn values(&self, subject: &Subject, kind: ClueKind) -> Vec<u32> {
        let clue = blank_clue(self.grid, subject, kind);
        let Some(scope) = clue.scope(&self.board) else { return Vec::new() };
        let values = clue.kind.meaning().values(&scope, &self.mines);
        values.iter().map(|value| value.number()).collect()
    }
}

pub fn kind(kind: ClueKind) -> Kind {
    match kind {
        ClueKind::Count => Kind::Count,
        ClueKind::Together => Kind::Together,
        ClueKind::Apart => Kind::Apart,
        ClueKind::Liar => Kind::Liar,
        ClueKind::Double => Kind::Double,
    }
}

fn rule(rule: MineRule) -> Rule {
    match rule {
        MineRule::Pairs => Rule::Pairs,
        MineRule::NoThree => Rule::NoThree,
    }
}

fn board_of(grid: Grid) -> Board {
    let board =
        Board::full(Tiling::Grid(grid.kind()), grid.width() as usize, grid.height() as usize);
    board.expect("the grid exists")
}

fn blank_clue(grid: Grid, subject: &Subject, of_game: ClueKind) -> Clue {
    if let &Subject::Around(place) = subject {
        return Clue::at(kind(of_game), place as usize);
    }
    let places = subject.cells(grid).into_iter().map(|cell| grid.index(cell));
    Clue::about(kind(of_game), places.collect())
}
