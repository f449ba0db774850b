//! A verdict on every click of a game.

mod guesses;
mod judge;
mod words;

use std::collections::BTreeMap;

use mineshaft_engine::clues::Clues;
use mineshaft_engine::variant::GuessRule;
use mineshaft_rules::{Action, Cell, Clicks, Move, Outcome, Position, Recording, Status, Tile};
use serde::{Deserialize, Serialize};

pub use self::guesses::safest;
use self::judge::Judge;
pub use self::words::{Naming, odds};
use crate::idea::Reason;

const PAUSES: usize = 3;
/// A shorter wait, in milliseconds, is only the hand moving.
const SHORTEST_PAUSE: u32 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Verdict {
    FirstClick,
    Proved,
    /// Nothing better was to be had, then or later.
    ForcedGuess,
    /// Nothing was certain, but a clearly safer guess existed.
    PoorGuess,
    /// A safe cell was provable.
    NeedlessGuess,
    /// The cell was provably a mine.
    KnownMine,
    /// A flag on a provably safe cell, or a chord that relied on one.
    WrongFlag,
    /// It costs nothing until a chord relies on it.
    UnprovedFlag,
    /// It changed nothing, or only took a mark back.
    Wasted,
    /// The position was past the work budget.
    Unjudged,
}

/// A cell, and the reasoning that settles it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proof {
    pub cell: [u32; 2],
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    /// The index of its input in the recording.
    pub input: u32,
    /// On the recording's clock.
    pub at: u32,
    /// Milliseconds since the board last changed.
    pub thought: u32,
    /// The cell clicked, or for a chord on a doubtful flag, the flag. `None` off the board.
    pub cell: Option<[u32; 2]>,
    pub verdict: Verdict,
    /// Its chance of hitting a mine.
    pub risk: f64,
    /// What proves the move, or what it overlooked.
    pub proof: Option<Proof>,
    /// A clearly safer guess, and its risk.
    pub better: Option<([u32; 2], f64)>,
    /// No later move could have spared this guess.
    pub unavoidable: bool,
    /// The guess was a chord that relied on an unproved flag.
    pub by_chord: bool,
    pub exploded: bool,
    /// The rule that decided it, if it was a guess.
    pub rule: GuessRule,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pause {
    /// The index, among the moves, of the one that ended it.
    pub before: usize,
    /// The easiest safe cell on the board.
    pub proof: Option<Proof>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub moves: Vec<Judgement>,
    /// Longest first.
    pub pauses: Vec<Pause>,
    /// The recording's time at the first opened cell.
    pub started: u32,
    pub lost: bool,
}

impl Verdict {
    /// Its name in JSON.
    pub fn key(self) -> &'static str {
        match self {
            Verdict::FirstClick => "first_click",
            Verdict::Proved => "proved",
            Verdict::ForcedGuess => "forced_guess",
            Verdict::PoorGuess => "poor_guess",
            Verdict::NeedlessGuess => "needless_guess",
            Verdict::KnownMine => "known_mine",
            Verdict::WrongFlag => "wrong_flag",
            Verdict::UnprovedFlag => "unproved_flag",
            Verdict::Wasted => "wasted",
            Verdict::Unjudged => "unjudged",
        }
    }

    pub fn is_mistake(self) -> bool {
        matches!(
            self,
            Verdict::PoorGuess | Verdict::NeedlessGuess | Verdict::KnownMine | Verdict::WrongFlag
        )
    }
}

impl Judgement {
    fn plain(verdict: Verdict, cell: Option<Cell>) -> Self {
        let cell = cell.map(place);
        Self {
            input: 0,
            at: 0,
            thought: 0,
            cell,
            verdict,
            risk: 0.0,
            proof: None,
            better: None,
            unavoidable: false,
            by_chord: false,
            exploded: false,
            rule: GuessRule::Chance,
        }
    }

    /// A guess that a rule decides has no odds: it survives, or it loses.
    pub fn under(self, rule: GuessRule) -> Self {
        match (self.verdict, rule) {
            (_, GuessRule::Chance) => self,
            (Verdict::ForcedGuess | Verdict::PoorGuess, _) if !self.exploded => {
                Self { verdict: Verdict::ForcedGuess, risk: 0.0, better: None, rule, ..self }
            }
            (Verdict::NeedlessGuess, GuessRule::Strict) if self.exploded => {
                Self { risk: 1.0, rule, ..self }
            }
            (Verdict::NeedlessGuess, GuessRule::Mercy) => Self { rule, ..self },
            _ => self,
        }
    }

    pub fn is_mistake(&self) -> bool {
        self.verdict.is_mistake()
    }

    /// The cells that [its sentence](Judgement::explain) may name.
    pub fn cells(&self) -> impl Iterator<Item = [u32; 2]> {
        let others = [self.proof.map(|proof| proof.cell), self.better.map(|(cell, _)| cell)];
        self.cell.into_iter().chain(others.into_iter().flatten())
    }

    /// For a move that lost, the name of its cause in JSON.
    pub fn cause_key(&self) -> &'static str {
        if self.by_chord { Verdict::WrongFlag } else { self.verdict }.key()
    }
}

impl Review {
    pub fn of(recording: &Recording) -> Self {
        Self::with_clues(recording, Clues::NONE)
    }

    /// For a board that showed these beside its numbers.
    pub fn with_clues(recording: &Recording, clues: &Clues) -> Self {
        let long_waits = longest_waits(recording);
        let mut playback = recording.play();
        let mut judge = Judge::new(&playback.game().position(), clues);
        let mut review = Self::default();
        let mut clicks = Clicks::default();
        let mut changed_at = None;
        let mut focus = None;
        for input in 0.. {
            let is_first = playback.game().status() == Status::Ready;
            let Some(turn) = playback.next() else { break };
            if std::mem::replace(&mut clicks, playback.figures().clicks) == clicks {
                continue;
            }
            let is_given =
                |cell| clues.given.contains(&(recording.layout.grid().index(cell) as u32));
            if long_waits.contains(&input) {
                review
                    .pauses
                    .push(Pause { before: review.moves.len(), proof: judge.easiest(focus) });
            }
            let game = playback.game();
            let at = turn.input.time;
            let judgement = match (turn.made, &turn.outcome) {
                (Some(Move::Open(cell)), Outcome::Opened(cells)) if is_given(cell) => {
                    judge.see(cells, game);
                    continue;
                }
                (Some(made), Outcome::Opened(cells)) => {
                    let judgement = judge.opening(made, game, is_first);
                    judge.see(cells, game);
                    judgement
                }
                (_, &Outcome::Marked(cell)) if game.tile(cell) == Tile::Flag => judge.flag(cell),
                (made, _) => Judgement::plain(Verdict::Wasted, made.map(|made| Action::of(made).1)),
            };
            let thought = changed_at.map_or(0, |changed_at| at.saturating_sub(changed_at));
            review.moves.push(Judgement { input, at, thought, ..judgement });
            if is_progress(&turn.outcome) && playback.started().is_some() {
                changed_at = Some(at);
                focus = turn.made.map(|made| Action::of(made).1);
            }
        }
        // So that it says just what the result card did.
        if let Some((last, (loss, _))) = review.moves.last_mut().zip(loss(recording, clues)) {
            *last = Judgement { thought: last.thought, ..loss };
        }
        review.pauses.retain(|pause| pause.before < review.moves.len());
        review.pauses.sort_by_cached_key(|pause| !review.moves[pause.before].thought);
        review.started = playback.started().unwrap_or(0);
        review.lost = playback.game().status() == Status::Lost;
        review
    }

    pub fn under(mut self, rule: GuessRule) -> Self {
        self.moves.iter_mut().for_each(|made| *made = made.under(rule));
        self
    }

    /// The move that lost the game.
    pub fn loss(&self) -> Option<&Judgement> {
        if self.lost { self.moves.last() } else { None }
    }

    /// The share of decisions that were sound. Wasted clicks and unproved flags decide nothing.
    pub fn accuracy(&self) -> Option<f64> {
        let decides = |made: &&Judgement| {
            made.verdict.is_mistake()
                || matches!(made.verdict, Verdict::Proved | Verdict::ForcedGuess)
        };
        let decisions = self.moves.iter().filter(decides).count();
        let mistakes = self.moves.iter().filter(|made| made.is_mistake()).count();
        (decisions > 0).then(|| 1.0 - mistakes as f64 / decisions as f64)
    }

    /// The chance of coming through every risk that was taken, a fatal one included.
    pub fn survival(&self) -> f64 {
        self.moves.iter().map(|made| 1.0 - made.risk).product()
    }

    /// Each verdict that was given after the first click, and how often.
    pub fn counts(&self) -> impl Iterator<Item = (Verdict, usize)> {
        let mut counts = BTreeMap::new();
        for made in self.moves.iter().filter(|made| made.verdict != Verdict::FirstClick) {
            *counts.entry(made.verdict).or_default() += 1;
        }
        counts.into_iter()
    }
}

/// Judges only the move that lost a game, which is quick on any board. It also gives the position
/// before that move.
pub fn loss(recording: &Recording, clues: &Clues) -> Option<(Judgement, Position)> {
    let mut playback = recording.play();
    let (input, last) = playback.by_ref().enumerate().last()?;
    let (game, Some(made), Outcome::Opened(cells)) = (playback.game(), last.made, last.outcome)
    else {
        return None;
    };
    if game.status() != Status::Lost {
        return None;
    }
    let mut before = game.position();
    cells.into_iter().for_each(|cell| before.set(cell, Tile::Covered));
    let judgement = Judge::new(&before, clues).opening(made, game, false);
    Some((Judgement { input: input as u32, at: last.input.time, ..judgement }, before))
}

/// The inputs that ended them.
fn longest_waits(recording: &Recording) -> Vec<u32> {
    let moves = (0..).zip(recording.play()).filter(|(_, turn)| is_progress(&turn.outcome));
    let moves = moves.skip_while(|(_, turn)| matches!(turn.made, Some(Move::Mark(_))));
    let times: Vec<(u32, u32)> = moves.map(|(input, turn)| (input, turn.input.time)).collect();
    let mut waits: Vec<(u32, u32)> =
        times.windows(2).map(|pair| (pair[1].1.saturating_sub(pair[0].1), pair[1].0)).collect();
    waits.sort_unstable();
    waits
        .into_iter()
        .rev()
        .take(PAUSES)
        .filter(|&(wait, _)| wait >= SHORTEST_PAUSE)
        .map(|(_, input)| input)
        .collect()
}

fn is_progress(outcome: &Outcome) -> bool {
    matches!(outcome, Outcome::Opened(_) | Outcome::Marked(_))
}

fn place(cell: Cell) -> [u32; 2] {
    [cell.x, cell.y]
}
