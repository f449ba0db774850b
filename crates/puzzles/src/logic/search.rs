//! Looks for layouts that fit a position.
//!
//! The total and the rule of one group are dear to encode, so they are added only when a layout breaks them.

use batsat::Lit;

use super::encoding::Clauses;
use super::{Budget, Constraint, Finding, Graph, Known, Position, Test};
use crate::Place;

pub struct Search<'a> {
    known: &'a Known,
    clauses: Clauses,
    /// For each place that is neither known nor spare.
    mines: Vec<Option<Lit>>,
    total: Option<Total>,
    connected: Option<&'a Graph>,
    /// Unknown cells that only the total is about. They are all alike.
    pub spare: Vec<Place>,
    /// One more such cell, which is searched like any other and so stands for them.
    pub sample: Option<Place>,
    /// Something was too large to encode, so a layout proves nothing.
    is_incomplete: bool,
}

#[derive(Clone, Copy)]
struct Total {
    least: i32,
    most: i32,
}

pub enum Answer {
    /// For each place, whether it is a mine.
    Layout(Vec<bool>),
    Impossible,
    OverBudget,
}

impl<'a> Search<'a> {
    /// `known` may go beyond the position's own. Only the `asked` cells are sure not to be spare.
    pub fn new(position: &'a Position, known: &'a Known, asked: &[Place]) -> Self {
        let unknown = Vec::from_iter((0..known.len()).filter(|&place| known[place].is_none()));
        let is_total = |part: &Constraint| {
            part.need(known).is_some_and(|need| need.unknown as usize == unknown.len())
        };
        let total = position.constraints.iter().position(|constraint| is_total(constraint));
        let is_free = |place: &Place| {
            !asked.contains(place)
                && position.touching[*place].iter().all(|&index| Some(index) == total)
        };
        let mut spare = Vec::from_iter(unknown.iter().copied().filter(is_free));
        let sample = spare.pop();
        let mut clauses = Clauses::new();
        let mut mines = vec![None; known.len()];
        for &place in unknown.iter().filter(|place| spare.binary_search(place).is_err()) {
            mines[place] = Some(clauses.new_cell());
        }
        let need = total.and_then(|index| position.constraints[index].need(known));
        let mut search = Self {
            known,
            clauses,
            mines,
            total: need.map(|need| Total { least: need.least, most: need.most }),
            connected: None,
            spare,
            sample,
            is_incomplete: false,
        };
        for (index, constraint) in position.constraints.iter().enumerate() {
            if Some(index) != total {
                search.add(constraint);
            }
        }
        search
    }

    /// Nothing may be `supposed` of a spare cell.
    pub fn layout(&mut self, supposed: &[Finding], budget: &mut Budget) -> Answer {
        if supposed.iter().any(|finding| self.known[finding.place] == Some(!finding.is_mine)) {
            return Answer::Impossible;
        }
        let lit = |finding: &Finding| Some(self.mines[finding.place]?.apply_sign(finding.is_mine));
        let assumptions = Vec::from_iter(supposed.iter().filter_map(lit));
        loop {
            match self.clauses.can_hold(&assumptions, budget) {
                None => return Answer::OverBudget,
                Some(false) => return Answer::Impossible,
                Some(true) if self.is_incomplete => return Answer::OverBudget,
                Some(true) => {}
            }
            let is_mine = |place: Place| {
                self.mines[place]
                    .map_or(self.known[place] == Some(true), |lit| self.clauses.holds(lit))
            };
            let mut layout = Vec::from_iter((0..self.known.len()).map(is_mine));
            if self.fit_total(&mut layout, budget) && self.is_one_group(&layout, budget) {
                return Answer::Layout(layout);
            }
        }
    }

    fn add(&mut self, constraint: &'a Constraint) {
        let mines = Vec::from_iter(constraint.cells.iter().map(|&place| self.mines[place]));
        match (&constraint.test, constraint.need(self.known)) {
            (_, Some(need)) => {
                let mines = Vec::from_iter(mines.into_iter().flatten());
                self.is_incomplete |= !self.clauses.add_count(&mines, need.least, need.most);
            }
            (Test::Diagram(diagram), _) => {
                self.clauses.add_diagram(diagram, &constraint.entries(self.known, &[]), &mines)
            }
            (Test::Connected(graph), _) => self.connected = Some(graph),
            _ => self.is_incomplete |= mines.iter().any(Option::is_some),
        }
    }

    /// Lays the mines that are missing on spare cells. If that cannot be done, it encodes the total.
    fn fit_total(&mut self, layout: &mut [bool], budget: &mut Budget) -> bool {
        let Some(Total { least, most }) = self.total else { return true };
        let laid = (0..layout.len())
            .filter(|&place| layout[place] && self.known[place].is_none())
            .count() as i32;
        let missing = (least - laid).max(0) as usize;
        if laid <= most && missing <= self.spare.len() {
            (0..missing)
                .for_each(|index| layout[self.spare[index * self.spare.len() / missing]] = true);
            return true;
        }
        let mines = Vec::from_iter(self.mines.iter().flatten().copied());
        budget.spend(mines.len() * mines.len() / 8);
        self.is_incomplete |=
            !self.clauses.add_count(&mines, least - self.spare.len() as i32, most);
        false
    }

    /// If not, it rules out the gaps between the groups.
    fn is_one_group(&mut self, layout: &[bool], budget: &mut Budget) -> bool {
        let gaps = self.connected.map_or(Vec::new(), |graph| graph.gaps(self.known, layout));
        budget.spend(gaps.len() * layout.len() / 16);
        for (ends, between) in &gaps {
            let no_end = ends.iter().filter_map(|&place| self.mines[place]).map(|mine| !mine);
            self.clauses.add(no_end.chain(between.iter().filter_map(|&place| self.mines[place])));
        }
        gaps.is_empty()
    }
}
