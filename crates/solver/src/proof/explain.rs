//! Puts a proof into words.

use mineshaft_rules::Cell;
use mineshaft_text::Lang;

use super::Hint;
use super::clue::Clue;
use super::line::{Balance, Line, Rule};
use crate::frame::Frame;
use crate::language::Language;
use crate::messages::Messages;

/// Longer lists are counted rather than named.
const MAX_NAMED: usize = 8;

/// How an explanation refers to cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Names {
    /// "The 2 at (3,4)", for text that stands alone.
    Coordinates,
    /// "The ringed 2", "the 2 at B" and "A", for a board that rings each step's clues and shows the letters.
    Letters,
}

/// A proof in words. The wording may improve between releases.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The pattern's name.
    pub title: String,
    /// The move, in one sentence.
    pub conclusion: String,
    /// The proof.
    pub steps: Vec<Step>,
    /// How many steps at the start only confirm the player's flags.
    pub routine_steps: usize,
    /// With [`Names::Letters`], the cells that the text names.
    pub letters: Vec<(Cell, String)>,
}

/// One step of an explanation, and what to show on the board with it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// A sentence or a few.
    pub text: String,
    /// How many suppositions enclose it.
    pub depth: u32,
    /// Whether `safe` and `mines` rest on a supposition, and so may be untrue.
    pub supposed: bool,
    /// The numbers that it reads.
    pub clues: Vec<Cell>,
    /// The cells around them that it leaves undecided.
    pub undecided: Vec<Cell>,
    /// The cells that it takes or finds to be safe.
    pub safe: Vec<Cell>,
    /// The cells that it takes or finds to be mines.
    pub mines: Vec<Cell>,
}

impl Hint {
    /// The proof, step by step.
    pub fn explain(&self, language: Language, names: Names) -> Explanation {
        let lang = language.catalogue();
        let ringed =
            self.lines.iter().flat_map(|line| &line.clues).map(|clue| (clue.at, clue.number));
        let mut writer = Writer {
            lang,
            names,
            frame: &self.frame,
            ringed: ringed.collect(),
            lettered: Vec::new(),
        };
        let solved =
            |cells: &[Cell]| Vec::from_iter(cells.iter().map(|&cell| self.frame.solved(cell)));
        // Letters are given out as they are written, so what matters most is written first.
        let conclusion = if !self.wrong_flags.is_empty() {
            lang.proof_wrong_flags(
                self.wrong_flags.len() as u32,
                writer.cells(&solved(&self.wrong_flags)),
            )
        } else if self.safe.is_empty() {
            lang.proof_sentence(writer.are(&solved(&self.mines), true))
        } else {
            lang.proof_sentence(writer.are(&solved(&self.safe), false))
        };
        let (routine, novel) = self.lines.split_at(self.routine_lines);
        let mut steps: Vec<Step> =
            novel.iter().chain(routine).map(|line| writer.step(line)).collect();
        steps.rotate_left(novel.len());
        Explanation {
            title: self.pattern.name(self.reduced, language),
            conclusion: polished(conclusion),
            steps,
            routine_steps: self.routine_lines,
            letters: writer
                .lettered
                .iter()
                .enumerate()
                .map(|(index, &cell)| (cell, letter(index)))
                .collect(),
        }
    }
}

struct Writer<'a> {
    lang: Lang,
    names: Names,
    frame: &'a Frame,
    /// The cell and the number of each clue in the whole proof.
    ringed: Vec<(Cell, u8)>,
    lettered: Vec<Cell>,
}

impl Writer<'_> {
    fn step(&mut self, line: &Line) -> Step {
        let sentences: Vec<String> = self.sentences(line).into_iter().map(polished).collect();
        let around = |members: &dyn Fn(Clue) -> Vec<Cell>| {
            line.clues.iter().flat_map(|&clue| members(clue)).collect::<Vec<_>>()
        };
        let mut undecided = around(&|clue| clue.cells().collect());
        undecided.retain(|cell| {
            line.rule != Rule::Crowded && !line.safe.contains(cell) && !line.mines.contains(cell)
        });
        Step {
            text: sentences.join(self.lang.gap()),
            depth: line.depth,
            supposed: line.depth > 0 || line.rule == Rule::Suppose,
            clues: line.clues.iter().filter_map(|clue| self.frame.shown(clue.at)).collect(),
            undecided: self.frame.all_shown(&undecided),
            safe: self.frame.all_shown(
                &[around(&|clue| clue.known_safe().collect()), line.safe.clone()].concat(),
            ),
            mines: self.frame.all_shown(
                &[around(&|clue| clue.known_mines().collect()), line.mines.clone()].concat(),
            ),
        }
    }

    fn sentences(&mut self, line: &Line) -> Vec<String> {
        let lang = self.lang;
        let sentence = match (line.rule, &line.clues[..]) {
            (Rule::Pair, &[more, less]) => return self.pair(line, more, less),
            (Rule::Count(balance) | Rule::Miscount(balance), _) => {
                return self.count(line, balance);
            }
            (Rule::Crowded, &[clue])
                if clue.known_mines().chain(clue.known_safe()).next().is_none() =>
            {
                lang.proof_crowded(self.clue(clue), clue.size() as u32, self.verdict(line))
            }
            (Rule::Crowded, &[clue]) => lang.proof_crowded_rest(
                self.clue(clue),
                self.mines(clue),
                clue.size() as u32,
                self.verdict(line),
            ),
            (Rule::Crowded, clues) => lang.proof_crowded_many(self.clues(clues), line.mines.len()),
            (Rule::Full, &[clue]) => {
                let mines = self.cells(&clue.known_mines().collect::<Vec<_>>());
                lang.proof_full(self.clue(clue), clue.number.into(), mines, self.verdict(line))
            }
            (Rule::Broken, &[clue]) if clue.need() < 0 => {
                lang.proof_too_many(self.clue(clue), clue.known_mines().count() as u32)
            }
            (Rule::Broken, &[clue]) => {
                lang.proof_too_few(self.clue(clue), self.mines(clue), clue.size() as u32)
            }
            (Rule::Suppose, _) => lang.proof_suppose(self.verdict(line)),
            (Rule::Case, _) if line.safe.is_empty() => lang.proof_first_case(self.verdict(line)),
            (Rule::Case, _) => lang.proof_second_case(self.verdict(line)),
            (Rule::Enumerated { with_count: false }, clues) => {
                lang.proof_enumerated(self.clues(clues), self.verdict(line))
            }
            (Rule::Enumerated { with_count: true }, clues) => {
                lang.proof_enumerated_count(self.clues(clues), self.verdict(line))
            }
            _ => lang.proof_refuted(self.verdict(line)),
        };
        vec![sentence]
    }

    fn pair(&mut self, line: &Line, more: Clue, less: Clue) -> Vec<String> {
        let lang = self.lang;
        let more_name = self.clue(more);
        let less_name = self.clue(less);
        let mut needs = |clue: Clue, name: &str| {
            let mines = self.mines(clue);
            let cells = self.cells(&clue.cells().collect::<Vec<_>>());
            match clue.known_mines().count() as u32 {
                0 => lang.proof_needs(name, mines, cells),
                known => lang.proof_needs_reduced(name, known, mines, cells),
            }
        };
        let mut sentences = vec![needs(more, &more_name), needs(less, &less_name)];
        let shared =
            self.cells(&more.cells().filter(|&cell| less.touches(cell)).collect::<Vec<_>>());
        let most = less.need() as u32;
        if !line.mines.is_empty() {
            let rest = line.mines.len() as u32;
            sentences.push(lang.proof_pair_mines(
                &shared,
                most,
                &more_name,
                rest,
                self.are(&line.mines, true),
            ));
        }
        if !line.safe.is_empty() {
            sentences.push(lang.proof_pair_safe(
                most,
                shared,
                less_name,
                self.are(&line.safe, false),
            ));
        }
        sentences
    }

    fn count(
        &mut self,
        line: &Line,
        Balance { total, left, needed, elsewhere }: Balance,
    ) -> Vec<String> {
        let lang = self.lang;
        let known = total as i32 - left;
        if left < 0 {
            return vec![lang.proof_over_total(known, total)];
        }
        let mut sentences = vec![lang.proof_left(total, known as u32, left as u32)];
        match line.clues[..] {
            [] => {}
            [clue] => sentences.push(lang.proof_one_takes(self.clue(clue), self.mines(clue))),
            ref clues => {
                let needs: Vec<String> = clues.iter().map(|clue| clue.need().to_string()).collect();
                sentences.push(lang.proof_several_take(
                    self.clues(clues),
                    needs.join(" + "),
                    needed,
                ));
            }
        }
        let spare = (left - needed) as u32;
        let elsewhere = elsewhere as u32;
        sentences.push(match line.rule {
            Rule::Miscount(_) if needed > left => lang.proof_count_short().into(),
            Rule::Miscount(_) => lang.proof_count_over(spare, elsewhere),
            _ if line.mines.is_empty() => lang.proof_count_safe(self.verdict(line)),
            _ => lang.proof_count_mines(spare, self.verdict(line)),
        });
        sentences
    }

    /// "2 mines" or "1 more mine".
    fn mines(&self, clue: Clue) -> String {
        let need = clue.need() as u32;
        if clue.is_reduced() {
            self.lang.proof_more_mines(need)
        } else {
            self.lang.mine_count(need)
        }
    }

    /// For a line that finds only mines or only safe cells.
    fn verdict(&mut self, line: &Line) -> String {
        if line.safe.is_empty() { self.are(&line.mines, true) } else { self.are(&line.safe, false) }
    }

    fn are(&mut self, cells: &[Cell], mines: bool) -> String {
        let count = cells.len() as u32;
        let names = self.cells(cells);
        if mines {
            self.lang.proof_are_mines(count, names)
        } else {
            self.lang.proof_are_safe(count, names)
        }
    }

    fn cells(&mut self, cells: &[Cell]) -> String {
        let shown = self.frame.all_shown(cells);
        let beyond = (cells.len() - shown.len()) as u32;
        let mut names = self.names_of(&shown);
        names.extend((beyond > 0).then(|| self.lang.proof_cells_beyond(beyond)));
        list(self.lang, names)
    }

    fn names_of(&mut self, cells: &[Cell]) -> Vec<String> {
        if cells.len() > MAX_NAMED {
            return vec![self.lang.proof_many_cells(cells.len())];
        }
        if self.names == Names::Coordinates {
            return cells.iter().map(Cell::to_string).collect();
        }
        let index = |&cell: &Cell| {
            self.lettered.iter().position(|&known| known == cell).unwrap_or_else(|| {
                self.lettered.push(cell);
                self.lettered.len() - 1
            })
        };
        let mut indices: Vec<_> = cells.iter().map(index).collect();
        indices.sort_unstable();
        indices.into_iter().map(letter).collect()
    }

    /// Equal numbers are told apart by letters of their own, since a board may be shown turned.
    fn clue(&mut self, clue: Clue) -> String {
        let has_twin =
            self.ringed.iter().any(|&(cell, number)| cell != clue.at && number == clue.number);
        if has_twin || self.names == Names::Coordinates {
            self.lang.proof_clue_at(clue.number, self.cells(&[clue.at]))
        } else {
            self.lang.proof_ringed_clue(clue.number)
        }
    }

    fn clues(&mut self, clues: &[Clue]) -> String {
        match self.names {
            Names::Letters => self.lang.proof_ringed_clues().into(),
            Names::Coordinates if clues.len() > MAX_NAMED => {
                self.lang.proof_many_clues(clues.len())
            }
            Names::Coordinates => {
                list(self.lang, clues.iter().map(|&clue| self.clue(clue)).collect())
            }
        }
    }
}

/// "A, B and C".
pub fn list(lang: Lang, mut items: Vec<String>) -> String {
    let last = items.pop().unwrap_or_default();
    match items.into_iter().reduce(|first, next| lang.list_more(first, next)) {
        Some(others) => lang.list_last(others, last),
        None => last,
    }
}

/// A to Z without I and O, which look like digits, and then A2, B2 and so on.
pub fn letter(index: usize) -> String {
    const LETTERS: &str = "ABCDEFGHJKLMNPQRSTUVWXYZ";
    let letter = &LETTERS[index % LETTERS.len()..][..1];
    match index / LETTERS.len() {
        0 => letter.into(),
        round => format!("{letter}{}", round + 1),
    }
}

/// Capitalises a sentence, and closes the gaps that Chinese and Japanese messages keep around Latin letters and
/// digits, where what was put there turned out to be in their own script.
pub fn polished(sentence: String) -> String {
    const FIRST_WIDE: char = '\u{3000}';
    let mut chars = sentence.chars().peekable();
    let mut tidy: String = chars.next().into_iter().flat_map(char::to_uppercase).collect();
    while let Some(next) = chars.next() {
        let beside =
            [tidy.chars().next_back(), chars.peek().copied()].map(|side| side.unwrap_or(' '));
        let needless = beside.iter().all(|&side| side >= FIRST_WIDE)
            || beside.iter().any(|&side| "，。、：".contains(side));
        if next != ' ' || !needless {
            tidy.push(next);
        }
    }
    tidy
}
