//! Puts a proof into words.

use mineshaft_solver::internal::{letter, list, polished};
use mineshaft_text::Lang;

use super::Hint;
use super::step::{Line, Step};
use crate::kinds::Situation;
use crate::logic::{Constraint, Known, Share, Source};
use crate::messages::Messages;
use crate::{Board, Clue, Finding, Kind, Place, Position, Rule};

/// Longer lists of cells are counted rather than named.
const MOST_NAMED: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Names {
    /// For text that stands alone.
    Coordinates,
    /// For a board that shows them.
    Letters,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    pub title: &'static str,
    pub conclusion: String,
    pub pages: Vec<Page>,
    pub cell_letters: Vec<(Place, String)>,
    /// For the clues that lie on no cell, by their indices.
    pub clue_letters: Vec<(usize, String)>,
}

/// One line of a proof, and what to show with it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    pub text: String,
    /// How many suppositions enclose it.
    pub depth: usize,
    /// Whether its findings rest on a supposition or a case.
    pub is_supposed: bool,
    pub clues: Vec<usize>,
    /// The cells that it is about.
    pub cells: Vec<Place>,
    /// All that is supposed or found by its end.
    pub findings: Vec<Finding>,
}

#[derive(Clone, Copy, PartialEq)]
enum Named {
    Cell(Place),
    Clue(usize),
}

pub(super) struct Writer<'a> {
    board: &'a Board,
    clues: &'a [Clue],
    lang: Lang,
    names: Names,
    /// The words for the clue of this index, if it has its own.
    own_name: &'a dyn Fn(usize) -> Option<String>,
    lettered: Vec<Named>,
}

impl Hint {
    pub fn explain(
        &self,
        position: &Position,
        board: &Board,
        clues: &[Clue],
        lang: Lang,
        names: Names,
    ) -> Explanation {
        Writer::new(board, clues, lang, names, &|_| None).explain(&[(self, &position.known)])
    }

    fn title(&self, lang: Lang) -> &'static str {
        match &self.lines[..] {
            [Line::Step(step)] => match (step.givers.len(), step.reader.source) {
                (0, Source::Rule(rule)) => rule.title(lang),
                (0, _) => lang.title_one_clue(),
                _ => lang.title_shared_cells(),
            },
            lines if lines.is_empty() || lines.iter().any(|line| matches!(line, Line::Case(_))) => {
                lang.title_cases()
            }
            _ => lang.title_supposition(),
        }
    }
}

impl<'a> Writer<'a> {
    pub(super) fn new(
        board: &'a Board,
        clues: &'a [Clue],
        lang: Lang,
        names: Names,
        own_name: &'a dyn Fn(usize) -> Option<String>,
    ) -> Self {
        Self { board, clues, lang, names, own_name, lettered: Vec::new() }
    }

    /// Each hint comes with what was known before it. The last one gives the conclusion.
    pub(super) fn explain(mut self, hints: &[(&Hint, &Known)]) -> Explanation {
        let lang = self.lang;
        let (last, _) = hints[hints.len() - 1];
        let verdict = self.verdict(&last.findings);
        let mut pages = Vec::new();
        for &(hint, known) in hints {
            match hint.length() {
                Some(_) => pages.extend(self.pages(&hint.lines, known)),
                None => pages.push(self.list_of_clues(hint)),
            }
        }
        let mut explanation = Explanation {
            title: last.title(lang),
            conclusion: polished(lang.proof_sentence(verdict)),
            pages,
            cell_letters: Vec::new(),
            clue_letters: Vec::new(),
        };
        for (index, named) in self.lettered.into_iter().enumerate() {
            match named {
                Named::Cell(place) => explanation.cell_letters.push((place, letter(index))),
                Named::Clue(clue) => explanation.clue_letters.push((clue, letter(index))),
            }
        }
        explanation
    }

    fn list_of_clues(&mut self, hint: &Hint) -> Page {
        let lang = self.lang;
        let verdict = self.verdict(&hint.findings);
        let clues = list(lang, hint.clues.iter().map(|&index| self.clue(index)).collect());
        let text = if clues.is_empty() {
            lang.proof_rules_listed(&verdict)
        } else {
            lang.proof_listed(clues, &verdict)
        };
        Page {
            text: polished(text),
            clues: hint.clues.clone(),
            findings: hint.findings.clone(),
            ..Page::default()
        }
    }

    fn pages(&mut self, lines: &[Line], before: &Known) -> Vec<Page> {
        let lang = self.lang;
        let mut findings: Vec<Finding> = Vec::new();
        // The cells that are being split on, the innermost last.
        let mut splits: Vec<Place> = Vec::new();
        let mut pages = Vec::new();
        let mut is_supposed = false;
        for line in lines {
            is_supposed = match line {
                Line::Suppose(_) | Line::Case(_) => true,
                Line::Step(_) => is_supposed,
                Line::Conclude(_) => false,
            };
            let mut page = Page::default();
            page.text = match *line {
                Line::Suppose(supposed) => {
                    findings.push(supposed);
                    polished(lang.proof_suppose(self.verdict(&[supposed])))
                }
                Line::Case(case) => {
                    splits.truncate(
                        splits.iter().position(|&place| place == case.place).unwrap_or(usize::MAX),
                    );
                    findings.truncate(
                        findings
                            .iter()
                            .position(|found| found.place == case.place)
                            .unwrap_or(usize::MAX),
                    );
                    splits.push(case.place);
                    findings.push(case);
                    let verdict = self.verdict(&[case]);
                    polished(if case.is_mine {
                        lang.proof_first_case(verdict)
                    } else {
                        lang.proof_second_case(verdict)
                    })
                }
                Line::Step(ref step) => {
                    let mut known = before.to_vec();
                    findings.iter().for_each(|found| known[found.place] = Some(found.is_mine));
                    findings.extend(&step.findings);
                    page.clues =
                        step.constraints().filter_map(|constraint| constraint.clue()).collect();
                    page.cells = step
                        .constraints()
                        .flat_map(|constraint| constraint.unknown(&known))
                        .collect();
                    self.step(step, &known)
                }
                Line::Conclude(goal) => {
                    splits.clear();
                    findings = vec![goal];
                    polished(lang.proof_refuted(self.verdict(&[goal])))
                }
            };
            pages.push(Page {
                depth: splits.len(),
                is_supposed,
                findings: findings.clone(),
                ..page
            });
        }
        pages
    }

    fn step(&mut self, step: &Step, known: &Known) -> String {
        let lang = self.lang;
        let mut sentences = Vec::new();
        for ((giver, _), share) in step.givers.iter().zip(step.shares(known)) {
            let demand = self.demand(giver, known);
            sentences.push(lang.proof_share(demand, self.amount(&share), self.cells(&share.cells)));
        }
        let demand = self.demand(&step.reader, known);
        let is_plain = step.reader.clue().is_none_or(|index| self.clues[index].kind == Kind::Count);
        sentences.push(match (step.findings.is_empty(), step.givers.is_empty()) {
            (true, true) => lang.proof_broken(demand),
            (true, false) => lang.proof_broken_by_share(demand),
            (false, true) if is_plain => lang.proof_so(demand, self.verdict(&step.findings)),
            (false, true) => lang.proof_only_if(demand, self.verdict(&step.findings)),
            (false, false) => lang.proof_then(demand, self.verdict(&step.findings)),
        });
        Vec::from_iter(sentences.into_iter().map(polished)).join(lang.gap())
    }

    fn demand(&mut self, constraint: &Constraint, known: &Known) -> String {
        let lang = self.lang;
        match constraint.source {
            Source::Clue(index) => {
                let name = self.clue(index);
                let clue = &self.clues[index];
                let scope = clue.scope(self.board).unwrap_or_default();
                clue.kind.meaning().demand(
                    lang,
                    &Situation { clue: &name, value: &clue.value, scope: &scope, known },
                )
            }
            Source::Rule(Rule::EverySquare) => {
                lang.demand_every_square(self.cells(&constraint.cells))
            }
            Source::Rule(Rule::NoThree) => lang.demand_no_three(self.cells(&constraint.cells)),
            Source::Rule(Rule::Pairs) if known[constraint.cells[0]] == Some(true) => {
                lang.demand_pair(self.cells(&constraint.cells[..1]))
            }
            Source::Rule(Rule::Pairs) => lang.demand_pair_if(self.cells(&constraint.cells[..1])),
            Source::Rule(Rule::Connected) => lang.demand_connected().into(),
        }
    }

    fn amount(&self, share: &Share) -> String {
        let numbers = Vec::from_iter(share.numbers().map(|number| number as u32));
        let is_range = numbers.windows(2).all(|pair| pair[0] + 1 == pair[1]);
        match numbers[..] {
            [] => self.lang.amount_exactly(0),
            [only] => self.lang.amount_exactly(only),
            [0, .., most] if is_range => self.lang.amount_at_most(most),
            [least, .., most] if is_range && most as usize == share.cells.len() => {
                self.lang.amount_at_least(least)
            }
            [ref others @ .., last] => self
                .lang
                .amount_either(Vec::from_iter(others.iter().map(u32::to_string)).join(", "), last),
        }
    }

    fn verdict(&mut self, findings: &[Finding]) -> String {
        let lang = self.lang;
        let mut parts = Vec::new();
        for is_mine in [false, true] {
            let places = Vec::from_iter(
                findings.iter().filter(|found| found.is_mine == is_mine).map(|found| found.place),
            );
            let count = places.len() as u32;
            match (count, is_mine) {
                (0, _) => {}
                (_, true) => parts.push(lang.are_mines(self.cells(&places), count)),
                (_, false) => parts.push(lang.are_safe(self.cells(&places), count)),
            }
        }
        parts.into_iter().reduce(|safe, mines| lang.both_verdicts(safe, mines)).unwrap_or_default()
    }

    fn cells(&mut self, places: &[Place]) -> String {
        if self.names == Names::Letters && places.len() > MOST_NAMED {
            return self.lang.marked_cells(places.len());
        }
        let mut names = Vec::from_iter(places.iter().map(|&place| self.name(Named::Cell(place))));
        if self.names == Names::Letters {
            names.sort_unstable();
        }
        list(self.lang, names)
    }

    fn clue(&mut self, index: usize) -> String {
        if let Some(name) = (self.own_name)(index) {
            return name;
        }
        let lang = self.lang;
        let clue = &self.clues[index];
        let phrase = clue.kind.phrase(lang, &clue.value);
        match (clue.at, clue.cells.as_deref()) {
            (Some(place), _) => lang.clue_at(phrase, self.name(Named::Cell(place))),
            (None, None) if clue.kind == Kind::Count => lang.clue_total(clue.value.number()),
            (None, None) => lang.clue_of_board(phrase),
            (None, Some(cells @ &[first, .., last])) if self.names == Names::Coordinates => lang
                .clue_from_to(
                    phrase,
                    cells.len(),
                    self.name(Named::Cell(first)),
                    self.name(Named::Cell(last)),
                ),
            (None, Some(cells)) if self.names == Names::Coordinates => {
                lang.clue_for(phrase, self.cells(cells))
            }
            (None, Some(_)) => lang.clue_marked(phrase, self.name(Named::Clue(index))),
        }
    }

    fn name(&mut self, named: Named) -> String {
        if let (Named::Cell(place), Names::Coordinates) = (named, self.names) {
            let [x, y] = self.board.xy(place);
            return format!("({x},{y})");
        }
        letter(self.lettered.iter().position(|&known| known == named).unwrap_or_else(|| {
            self.lettered.push(named);
            self.lettered.len() - 1
        }))
    }
}
