//! Hints and odds as the page shows them. Cells are indices, so that these cross to a worker.

use mineshaft_engine::clues::Clues;
use mineshaft_engine::variant::GuessRule;
use mineshaft_rules::{Cell, Position};
use mineshaft_solver::{Analysis, Budget, Hint, Language, Names, Pattern, analyze};
use mineshaft_text::Lang;
use serde::{Deserialize, Serialize};

use crate::clues::WithClues;
use crate::messages::Messages;
use crate::review::{Judgement, Verdict};

/// How a hint draws a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    Clue,
    Undecided,
    Safe,
    Mine,
    Guess,
    /// The cell that the player chose.
    Tried,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Page {
    pub text: String,
    /// Whether its safe cells and mines rest on a supposition.
    pub supposed: bool,
    pub marks: Vec<(u32, Mark)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    pub title: String,
    /// The first stage: where to look, or all there is to say if nothing is certain.
    pub glance: Page,
    pub conclusion: String,
    /// The proof. Empty if nothing is certain.
    pub pages: Vec<Page>,
    /// The pages before it only confirm the player's flags.
    pub first_page: usize,
    pub letters: Vec<(u32, String)>,
    pub safe: Vec<u32>,
    pub mines: Vec<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Odds {
    pub exact: bool,
    /// Each cell's chance of a mine. Only a certain cell has 0 or 100.
    pub percents: Vec<u8>,
}

impl Advice {
    /// Advice that is only a message.
    pub fn note(title: &str, text: &str) -> Self {
        Self {
            title: title.into(),
            glance: Page { text: text.into(), ..Page::default() },
            ..Self::default()
        }
    }

    pub fn of(position: &Position, near: Cell, lang: Lang) -> Option<Self> {
        Self::from_analysis(position, &analyze(position, Budget::default()).ok()?, Some(near), lang)
    }

    /// The same on a board with other clues. They are used where one plain number is not enough.
    pub fn with_clues(position: &Position, clues: &Clues, near: Cell, lang: Lang) -> Option<Self> {
        let analysis = analyze(position, Budget::default()).ok()?;
        let by_numbers = || Self::from_analysis(position, &analysis, Some(near), lang);
        let Some(with_clues) = WithClues::of(position, clues) else { return by_numbers() };
        let is_simple =
            |hint: Hint| hint.pattern() == Pattern::SingleNumber && !hint.safe().is_empty();
        if analysis.hint(Some(near)).is_some_and(is_simple) {
            return by_numbers();
        }
        with_clues.hint(near, lang).or_else(by_numbers)
    }

    /// Under a rule that spares a forced guess, the guess's odds would only mislead.
    pub fn under(mut self, rule: GuessRule, lang: Lang) -> Self {
        let is_guess = self.glance.marks.iter().any(|&(_, mark)| mark == Mark::Guess);
        if is_guess && let Some(rule) = rule_name(rule, lang) {
            let is_sure = self.title != lang.hint_unknown();
            self.glance.text =
                if is_sure { lang.hint_spared(rule) } else { lang.hint_likely_spared(rule) };
        }
        self
    }

    /// `None` if only flagged mines are left.
    pub fn from_analysis(
        position: &Position,
        analysis: &Analysis,
        near: Option<Cell>,
        lang: Lang,
    ) -> Option<Self> {
        // With no safe cell, proving more mines would only put off the guess.
        let guess = analysis.safe().is_empty().then(|| Self::guess(position, analysis, lang));
        guess.flatten().or_else(|| Some(Self::proof(position, &analysis.hint(near)?, lang)))
    }

    /// The proof that one cell is safe, or a mine.
    pub fn about(position: &Position, analysis: &Analysis, cell: Cell, lang: Lang) -> Option<Self> {
        analysis.prove(cell).map(|hint| Self::proof(position, &hint, lang))
    }

    /// The proof of the safe cell that a move passed over, which is the one that its verdict names.
    /// `None` if no cell was safe.
    pub fn passed_over(made: &Judgement, before: &Position, lang: Lang) -> Option<Self> {
        let analysis = analyze(before, Budget::default())
            .ok()
            .filter(|analysis| !analysis.safe().is_empty())?;
        let cell = |[x, y]: [u32; 2]| Cell::new(x, y);
        let missed = if made.verdict == Verdict::NeedlessGuess { made.proof } else { None };
        match missed {
            Some(proof) => Self::about(before, &analysis, cell(proof.cell), lang),
            None => Self::from_analysis(before, &analysis, made.cell.map(cell), lang),
        }
    }

    fn guess(position: &Position, analysis: &Analysis, lang: Lang) -> Option<Self> {
        let best = analysis.best()?;
        let risk = percent(analysis.probability(best)?);
        let mut risks = position.grid().cells().filter_map(|cell| analysis.probability(cell));
        let mut advice = if analysis.is_exact() {
            let text = match risks.any(|other| percent(other) < risk) {
                true if analysis.is_coin_flip(best) => lang.hint_coin_flip().into(),
                true => lang.hint_bold_guess(risk),
                false => lang.hint_best_guess(risk),
            };
            let has_mines = !analysis.mines().is_empty();
            Self::note(
                if has_mines { lang.hint_nothing_safe() } else { lang.hint_nothing_certain() },
                &text,
            )
        } else {
            Self::note(lang.hint_unknown(), &lang.hint_estimated_guess(risk))
        };
        advice.glance.marks.push((position.grid().index(best) as u32, Mark::Guess));
        Some(advice)
    }

    fn proof(position: &Position, hint: &Hint, lang: Lang) -> Self {
        let index = |&cell: &Cell| position.grid().index(cell) as u32;
        let marks = |groups: &[(&[Cell], Mark)]| -> Vec<(u32, Mark)> {
            groups
                .iter()
                .flat_map(|&(cells, mark)| cells.iter().map(move |cell| (index(cell), mark)))
                .collect()
        };
        let explanation = hint.explain(Language::of_tag(lang.tag()), Names::Letters);
        let novel = &explanation.steps[explanation.routine_steps..];
        let clues: Vec<Cell> = novel.iter().flat_map(|step| step.clues.iter().copied()).collect();
        let glance = match clues.len() {
            0 => lang.hint_glance_counter(),
            _ if !hint.wrong_flags().is_empty() => lang.hint_glance_wrong_flag(),
            _ if hint.uses_mine_count() => lang.hint_glance_count(),
            _ if hint.safe().is_empty() => lang.hint_glance_mine(),
            _ => lang.hint_glance_safe(),
        };
        let pages = explanation.steps.iter().map(|step| Page {
            text: step.text.clone(),
            supposed: step.supposed,
            marks: marks(&[
                (&step.undecided, Mark::Undecided),
                (&step.safe, Mark::Safe),
                (&step.mines, Mark::Mine),
                (&step.clues, Mark::Clue),
            ]),
        });
        Self {
            glance: Page {
                text: glance.into(),
                supposed: false,
                marks: marks(&[(&clues, Mark::Clue)]),
            },
            pages: pages.collect(),
            first_page: explanation.routine_steps,
            letters: explanation
                .letters
                .iter()
                .map(|(cell, letter)| (index(cell), letter.clone()))
                .collect(),
            title: explanation.title,
            conclusion: explanation.conclusion,
            safe: hint.safe().iter().map(index).collect(),
            mines: hint.mines().iter().map(index).collect(),
        }
    }
}

impl Odds {
    /// In place of a percentage that is not to be shown.
    pub const NONE: u8 = u8::MAX;

    /// Leaves only the cells that are certain.
    pub fn certain(mut self) -> Self {
        self.percents
            .iter_mut()
            .filter(|percent| (1..100).contains(*percent))
            .for_each(|percent| *percent = Self::NONE);
        self
    }

    pub fn of(position: &Position) -> Option<Self> {
        Some(Self::from_analysis(position, &analyze(position, Budget::default()).ok()?))
    }

    pub fn with_clues(position: &Position, clues: &Clues) -> Option<Self> {
        WithClues::of(position, clues).map_or_else(|| Self::of(position), |it| it.odds())
    }

    pub fn from_analysis(position: &Position, analysis: &Analysis) -> Self {
        let percents =
            position.grid().cells().map(|cell| analysis.probability(cell).map_or(0, percent));
        Self { exact: analysis.is_exact(), percents: percents.collect() }
    }
}

/// The odds, and the proof that settles `cell`. `None` if no layout fits.
pub fn prove(
    position: &Position,
    clues: &Clues,
    cell: Option<Cell>,
    lang: Lang,
) -> Option<(Odds, Advice)> {
    let analysis = analyze(position, Budget::default()).ok()?;
    let with_clues = WithClues::of(position, clues);
    let advice = cell.and_then(|cell| {
        Advice::about(position, &analysis, cell, lang)
            .or_else(|| with_clues.as_ref()?.prove(cell, lang))
    });
    let odds = match with_clues {
        Some(with_clues) => with_clues.odds()?,
        None => Odds::from_analysis(position, &analysis),
    };
    Some((odds, advice.unwrap_or_default()))
}

/// The odds, and the next move near a cell. `None` if there is no move.
pub fn solve(position: &Position, near: Option<Cell>, lang: Lang) -> Option<(Odds, Advice)> {
    let analysis = analyze(position, Budget::default()).ok()?;
    let advice = Advice::from_analysis(position, &analysis, near, lang)?;
    Some((Odds::from_analysis(position, &analysis), advice))
}

/// `None` if guesses are left to chance.
pub(crate) fn rule_name(rule: GuessRule, lang: Lang) -> Option<&'static str> {
    match rule {
        GuessRule::Chance => None,
        GuessRule::Mercy => Some(lang.rule_mercy()),
        GuessRule::Strict => Some(lang.rule_strict()),
    }
}

pub(crate) fn percent(chance: f64) -> u8 {
    let rounded = (100.0 * chance).round() as u8;
    if chance == 0.0 || chance == 1.0 { rounded } else { rounded.clamp(1, 99) }
}
