//! The kinds of clue. A new one is a file here, its messages, and a line in the list.

use mineshaft_text::Lang;

use crate::logic::Test;
use crate::scope::Scope;
use crate::{Board, Clue, Place};

macro_rules! kinds {
    ($($module:ident::$kind:ident,)*) => {
        $(mod $module;)*

        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Kind {
            $($kind),*
        }

        impl Kind {
            pub const ALL: &[Kind] = &[$(Kind::$kind),*];

            pub fn name(self) -> &'static str {
                [$(stringify!($module)),*][self as usize]
            }

            pub(crate) fn meaning(self) -> &'static dyn Meaning {
                [$(&$module::$kind as &dyn Meaning),*][self as usize]
            }
        }
    };
}

kinds! {
    count::Count,
    together::Together,
    apart::Apart,
    runs::Runs,
    liar::Liar,
    double::Double,
    difference::Difference,
    sight::Sight,
}

/// One number, or for runs a list of them, shortest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Value(pub Vec<u32>);

/// A clue at some moment of a proof.
pub(crate) struct Situation<'a> {
    /// The words that name the clue.
    pub clue: &'a str,
    pub value: &'a Value,
    pub scope: &'a Scope,
    pub known: &'a [Option<bool>],
}

pub(crate) trait Meaning {
    /// `None` if this kind makes no sense there.
    fn scope(&self, board: &Board, clue: &Clue) -> Option<Scope> {
        Some(clue.usual_scope(board))
    }

    /// All that would be true of these mines.
    fn values(&self, scope: &Scope, mines: &[bool]) -> Vec<Value>;

    fn test(&self, scope: &Scope, value: &Value) -> Test;

    fn counted(&self, scope: &Scope, _known: &[Option<bool>]) -> Vec<Place> {
        scope.places()
    }

    fn uses_shades(&self) -> bool {
        false
    }

    fn text(&self, value: &Value) -> String {
        value.number().to_string()
    }

    /// An outline around its text, in a box of 100.
    fn emblem(&self) -> &'static str {
        ""
    }

    /// Its name, and a sentence that explains it.
    fn words(&self, lang: Lang) -> [&'static str; 2];

    /// Such as "the lying 3".
    fn phrase(&self, lang: Lang, value: &Value) -> String;

    /// What it asks for, as a sentence with no full stop.
    fn demand(&self, lang: Lang, situation: &Situation) -> String;
}

impl Kind {
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name().eq_ignore_ascii_case(name))
    }

    pub fn title(self, lang: Lang) -> &'static str {
        self.meaning().words(lang)[0]
    }

    pub fn explanation(self, lang: Lang) -> &'static str {
        self.meaning().words(lang)[1]
    }

    pub fn emblem(self) -> &'static str {
        self.meaning().emblem()
    }

    pub fn phrase(self, lang: Lang, value: &Value) -> String {
        self.meaning().phrase(lang, value)
    }
}

impl Value {
    pub fn number(&self) -> u32 {
        self.0.first().copied().unwrap_or(0)
    }
}

impl From<u32> for Value {
    fn from(number: u32) -> Self {
        Self(vec![number])
    }
}

impl Situation<'_> {
    /// For each place, whether it is known to be a mine.
    pub fn mines(&self) -> Vec<bool> {
        self.known.iter().map(|&cell| cell == Some(true)).collect()
    }
}
