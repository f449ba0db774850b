//! All that a player keeps of puzzles.

use std::collections::BTreeMap;

use mineshaft_puzzles::campaign::Stage;
use mineshaft_puzzles::draft::Draft;
use mineshaft_puzzles::generate::Order;
use mineshaft_puzzles::play::Work;
use mineshaft_records::messages::Messages;
use mineshaft_session::store::Stored;
use mineshaft_session::transfer::Exported;
use mineshaft_text::Lang;
use serde::{Deserialize, Serialize};

/// Of the puzzles that are neither a stage nor a daily, only so many stay under way.
const MOST_OTHER_SAVES: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// By the key of each stage or daily that has been solved.
    pub results: BTreeMap<String, Outcome>,
    /// The last played comes last.
    pub saves: Vec<Save>,
    pub order: Order,
    pub draft: Draft,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub slips: u32,
    pub hints: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    pub origin: Origin,
    /// As JSON.
    pub puzzle: String,
    /// The cells that logic never settles, or `None` if the solver could not tell.
    pub left: Option<usize>,
    pub work: Work,
    pub is_solved: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// By the stage's key.
    Campaign(String),
    Daily {
        edition: u32,
        day: u32,
    },
    Fresh,
    /// From a link, a file or the editor.
    Brought,
}

impl Outcome {
    pub fn is_perfect(self) -> bool {
        self.faults() == 0
    }

    fn faults(self) -> u32 {
        self.slips.saturating_add(self.hints)
    }
}

impl Origin {
    /// The key of its result, if that is kept.
    pub fn key(&self) -> Option<String> {
        match self {
            Origin::Campaign(key) => Some(key.clone()),
            Origin::Daily { edition, day } => Some(format!("daily-{edition}-{day}")),
            Origin::Fresh | Origin::Brought => None,
        }
    }

    pub fn stage(&self) -> Option<Stage> {
        if let Origin::Campaign(key) = self { Stage::with_key(key) } else { None }
    }
}

impl Save {
    pub fn new(origin: Origin, puzzle: String, left: Option<usize>) -> Self {
        Self { origin, puzzle, left, work: Work::default(), is_solved: false }
    }

    pub fn is_under_way(&self) -> bool {
        !self.is_solved && self.work != Work::default()
    }

    fn is_same_puzzle(&self, other: &Self) -> bool {
        self.origin == other.origin && self.puzzle == other.puzzle
    }
}

impl Progress {
    pub fn result(&self, stage: Stage) -> Option<Outcome> {
        self.results.get(&stage.key()).copied()
    }

    pub fn under_way(&self, origin: &Origin) -> Option<&Save> {
        self.saves.iter().find(|save| save.origin == *origin && save.is_under_way())
    }

    /// The work that has been done on this puzzle, if any, and otherwise the puzzle itself.
    pub fn resumed(&self, fresh: Save) -> Save {
        self.saves
            .iter()
            .find(|save| save.is_same_puzzle(&fresh) && save.is_under_way())
            .cloned()
            .unwrap_or(fresh)
    }

    /// The first unsolved one from `after` on, going round.
    pub fn next_stage(&self, after: Option<Stage>) -> Option<Stage> {
        let later = Stage::all().skip_while(|&stage| after.is_some_and(|after| stage != after));
        later
            .chain(Stage::all())
            .find(|&stage| Some(stage) != after && self.result(stage).is_none())
    }

    pub fn keep(&mut self, save: Save) {
        self.saves.retain(|other| other.is_under_way() && !other.is_same_puzzle(&save));
        if let (true, Some(key)) = (save.is_solved, save.origin.key()) {
            self.note(key, Outcome { slips: save.work.slips, hints: save.work.hints });
        }
        self.saves.push(save);
        self.drop_oldest_saves();
    }

    fn drop_oldest_saves(&mut self) {
        let is_other = |save: &Save| save.origin.key().is_none() && save.is_under_way();
        while self.saves.iter().filter(|save| is_other(save)).count() > MOST_OTHER_SAVES {
            self.saves.remove(self.saves.iter().position(is_other).unwrap_or(0));
        }
    }

    /// Two results of a daily were each a first try, so the worse stands.
    fn merge_result(&mut self, key: &str, outcome: Outcome) {
        let kept = self.results.entry(key.into()).or_insert(outcome);
        let mut both = [*kept, outcome];
        both.sort_by_key(|outcome| (outcome.faults(), outcome.slips));
        *kept = both[usize::from(Stage::with_key(key).is_none())];
    }

    /// A daily's first result stands, and a stage's best.
    fn note(&mut self, key: String, outcome: Outcome) {
        let may_improve = Stage::with_key(&key).is_some();
        let kept = self.results.entry(key).or_insert(outcome);
        if may_improve && outcome.faults() < kept.faults() {
            *kept = outcome;
        }
    }
}

impl Stored for Progress {
    const KEY: &str = "mineshaft.puzzles";
    const VERSION: u32 = 1;
}

impl Exported for Progress {
    const FIELD: &str = "puzzles";

    fn take_in(&mut self, exported: Self) {
        // Work on a puzzle is dropped if the other side has solved it since.
        let is_overtaken = |save: &Save, own: &Self, other: &Self| match save.origin.key() {
            Some(key) => other.results.contains_key(&key) && !own.results.contains_key(&key),
            None => {
                other.saves.iter().any(|others| others.is_solved && others.is_same_puzzle(save))
            }
        };
        let before = self.clone();
        self.saves.retain(|save| !is_overtaken(save, &before, &exported));
        for (key, &outcome) in &exported.results {
            self.merge_result(key, outcome);
        }
        let is_wanted =
            |save: &&Save| save.is_under_way() && !is_overtaken(save, &exported, &before);
        for save in exported.saves.iter().filter(is_wanted).cloned() {
            match self.saves.iter_mut().find(|own| own.is_same_puzzle(&save)) {
                Some(own) if own.work.settled.len() < save.work.settled.len() => *own = save,
                Some(_) => {}
                None => self.saves.insert(0, save),
            }
        }
        self.drop_oldest_saves();
        if self.order == Order::default() {
            self.order = exported.order;
        }
        if self.draft == Draft::default() {
            self.draft = exported.draft;
        }
    }

    fn fault(lang: Lang) -> &'static str {
        lang.import_bad_puzzles()
    }
}
