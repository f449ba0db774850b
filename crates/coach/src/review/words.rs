//! Verdicts in words.

use mineshaft_engine::variant::GuessRule;
use mineshaft_text::Lang;

use super::{Judgement, Pause, Proof, Review, Verdict};
use crate::advice::rule_name;
use crate::messages::Messages;

/// How a sentence refers to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    /// From 1, as the page speaks them.
    RowAndColumn,
    /// The same on a board that is shown turned, so that its rows run down the screen.
    Turned,
    /// From 0, as the command line writes them.
    Coordinates,
}

impl Naming {
    pub fn on_screen(is_turned: bool) -> Self {
        if is_turned { Naming::Turned } else { Naming::RowAndColumn }
    }

    fn cell(self, lang: Lang, [x, y]: [u32; 2]) -> String {
        match self {
            Naming::RowAndColumn => lang.row_and_column(y + 1, x + 1),
            Naming::Turned => lang.row_and_column(x + 1, y + 1),
            Naming::Coordinates => format!("({x},{y})"),
        }
    }
}

impl Verdict {
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Verdict::FirstClick => lang.verdict_first_click(),
            Verdict::Proved => lang.verdict_proved(),
            Verdict::ForcedGuess => lang.verdict_forced_guess(),
            Verdict::PoorGuess => lang.verdict_poor_guess(),
            Verdict::NeedlessGuess => lang.verdict_needless_guess(),
            Verdict::KnownMine => lang.verdict_known_mine(),
            Verdict::WrongFlag => lang.verdict_wrong_flag(),
            Verdict::UnprovedFlag => lang.verdict_unproved_flag(),
            Verdict::Wasted => lang.verdict_wasted(),
            Verdict::Unjudged => lang.verdict_unjudged(),
        }
    }
}

impl Judgement {
    /// One sentence.
    pub fn explain(&self, lang: Lang, naming: Naming) -> String {
        let cell = self.cell.map(|cell| naming.cell(lang, cell)).unwrap_or_default();
        let risk = odds(self.risk);
        let Proof { cell: settled, reason } =
            self.proof.unwrap_or(Proof { cell: [0; 2], reason: crate::idea::Reason::SINGLE });
        let safe = naming.cell(lang, settled);
        let reason = reason.name(lang);
        match (self.verdict, rule_name(self.rule, lang)) {
            (Verdict::ForcedGuess, Some(rule)) => return lang.said_spared(rule),
            (Verdict::NeedlessGuess, Some(_)) if !self.by_chord => {
                return match self.rule {
                    GuessRule::Strict => lang.said_strict_guess(safe, reason),
                    _ => lang.said_unspared_guess(risk, safe, reason),
                };
            }
            _ => {}
        }
        match (self.verdict, self.better) {
            (Verdict::FirstClick, _) => lang.said_first_click().into(),
            (Verdict::Proved, _) => lang.said_proved(reason),
            (Verdict::KnownMine, _) => lang.said_known_mine(cell, reason),
            (Verdict::WrongFlag, _) if self.exploded => lang.said_wrong_chord(cell),
            (Verdict::WrongFlag, _) => lang.said_wrong_flag(cell, reason),
            (Verdict::ForcedGuess, _) if self.by_chord && self.exploded => {
                lang.said_unlucky_chord(cell, risk)
            }
            _ if self.by_chord && self.exploded => lang.said_wrong_chord(cell),
            _ if self.by_chord && self.is_mistake() => lang.said_risky_chord(cell, risk),
            _ if self.unavoidable && self.exploded => lang.said_unlucky_unavoidable(risk),
            (Verdict::NeedlessGuess, _) => lang.said_needless_guess(risk, safe, reason),
            (Verdict::PoorGuess, Some((better, least))) => {
                lang.said_poor_guess(risk, naming.cell(lang, better), odds(least))
            }
            (Verdict::ForcedGuess | Verdict::PoorGuess, _) if self.exploded => {
                lang.said_bad_luck(risk)
            }
            (Verdict::ForcedGuess | Verdict::PoorGuess, _) if self.unavoidable => {
                lang.said_unavoidable_guess(risk)
            }
            (Verdict::ForcedGuess | Verdict::PoorGuess, _) => lang.said_forced_guess(risk),
            (Verdict::UnprovedFlag, _) => lang.said_unproved_flag().into(),
            (Verdict::Wasted, _) => lang.said_wasted().into(),
            (Verdict::Unjudged, _) => lang.said_unjudged().into(),
        }
    }
}

impl Pause {
    pub fn explain(&self, review: &Review, lang: Lang, naming: Naming) -> String {
        let tenths = review.moves[self.before].thought / 100;
        let length = lang.pause_length(format!("{}.{}", tenths / 10, tenths % 10));
        match self.proof {
            Some(proof) => {
                lang.said_pause(length, naming.cell(lang, proof.cell), proof.reason.name(lang))
            }
            None => lang.said_pause_before_guess(length),
        }
    }
}

/// A chance in percent. Only what is certain reads 0% or 100%.
pub fn odds(chance: f64) -> String {
    match (100.0 * chance).round() as u32 {
        0 if chance > 0.0 => "<1%".into(),
        100 if chance < 1.0 => ">99%".into(),
        percent => format!("{percent}%"),
    }
}
