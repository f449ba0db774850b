//! A file for each language but English, and the English of the page's own few words.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result};
use mineshaft_text::Lang;
use mineshaft_text::catalogue::{self, Catalogue};

use crate::site::File;

/// What the page shows without the game. It names each between percent signs.
const STATIC_MESSAGES: &[&str] = &[
    "tagline",
    "start-game",
    "endless-mode",
    "puzzles",
    "solve-my-board",
    "daily",
    "needs-javascript",
    "browser-outdated",
    "load-failed",
    "reload",
    "crashed",
    "reload-and-continue",
];

pub struct Languages(Vec<Catalogue>);

impl Languages {
    pub fn read(crates: Vec<PathBuf>) -> Self {
        Self(catalogue::read_all(crates))
    }

    /// Each blank in the page's templates, and what fills it. The loader translates a message by its
    /// number.
    pub fn blanks(&self) -> Result<Vec<(String, String)>> {
        let mut blanks = vec![("%LANGUAGES%".into(), Lang::ALL.map(Lang::tag).join(" "))];
        for (number, id) in STATIC_MESSAGES.iter().enumerate() {
            let text = self.message(Lang::En, id).with_context(|| format!("no message `{id}`"))?;
            blanks.push((
                format!("%{id}%"),
                format!("<span data-message=\"{number}\">{text}</span>"),
            ));
        }
        Ok(blanks)
    }

    pub fn files(&self) -> Result<Vec<File>> {
        let file = |lang: Lang| {
            let tables =
                self.0.iter().map(|catalogue| (catalogue.name.as_str(), catalogue.table(lang)));
            let mut tables = BTreeMap::from_iter(tables);
            let page = STATIC_MESSAGES.iter().map(|id| self.message(lang, id).unwrap_or_default());
            tables.insert("page", page.collect());
            Ok((format!("language-{}.json", lang.code()), serde_json::to_vec(&tables)?))
        };
        Lang::ALL.into_iter().filter(|&lang| lang != Lang::En).map(file).collect()
    }

    fn message(&self, lang: Lang, id: &str) -> Option<String> {
        self.0.iter().find_map(|catalogue| catalogue.compiled(lang, id))
    }
}
