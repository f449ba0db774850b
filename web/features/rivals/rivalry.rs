//! Whom the player races, and whom they have beaten. Field names are the stored format.

use std::collections::BTreeSet;

use mineshaft_engine::Date;
use mineshaft_engine::log::{GameId, Log, Note};
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_records::messages::Messages;
use mineshaft_records::summary::Summary;
use mineshaft_rivals::bot::Bot;
use mineshaft_rules::Spec;
use mineshaft_session::NewGame;
use mineshaft_session::store::Stored;
use mineshaft_session::transfer::Exported;
use mineshaft_text::Lang;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rival {
    Best,
    Bot(Bot),
}

/// It is a choice of this device, so it is apart from what has been achieved.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ChosenRival {
    pub rival: Option<Rival>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Beaten {
    /// Each is a board, such as `9x9x10`, and a bot.
    bots: BTreeSet<(String, Bot)>,
}

impl Rival {
    pub fn all() -> impl Iterator<Item = Rival> {
        [Rival::Best].into_iter().chain(Bot::ALL.map(Rival::Bot))
    }

    /// The one that a game's notes name.
    pub fn in_notes<'a>(mut notes: impl Iterator<Item = Note<'a>>) -> Option<Self> {
        notes.find_map(|note| Self::all().find(|rival| note == Note::Rival(&rival.code())))
    }

    pub fn race(self, ruleset: Ruleset) -> NewGame {
        let mut log = Log::new(GameId(0), ruleset);
        log.push_note(0, Note::Rival(&self.code()));
        NewGame::from_log(log)
    }

    fn code(self) -> String {
        match self {
            Rival::Best => "own:best".into(),
            Rival::Bot(bot) => format!("bot:{}", bot.key()),
        }
    }
}

/// The player's fastest game by these rules, of those that began before this date.
pub fn best_before(games: &[Summary], ruleset: Ruleset, date: Date) -> Option<&Summary> {
    let is_rival = |game: &&Summary| {
        game.ruleset == ruleset && game.date < date && game.is_ranked() && !game.imported
    };
    games.iter().filter(is_rival).min_by_key(|game| game.time)
}

impl Beaten {
    pub fn has(&self, board: Spec, bot: Bot) -> bool {
        self.bots.contains(&(board.to_string(), bot))
    }

    pub fn add(&mut self, board: Spec, bot: Bot) {
        self.bots.insert((board.to_string(), bot));
    }
}

impl Stored for ChosenRival {
    const KEY: &str = "mineshaft.rival";
    const VERSION: u32 = 1;
}

impl Exported for ChosenRival {
    const FIELD: &str = "rival";
    const IS_PROGRESS: bool = false;

    fn take_in(&mut self, exported: Self) {
        *self = exported;
    }

    fn fault(lang: Lang) -> &'static str {
        lang.import_bad_rivals()
    }
}

impl Stored for Beaten {
    const KEY: &str = "mineshaft.beaten";
    const VERSION: u32 = 1;
}

impl Exported for Beaten {
    const FIELD: &str = "beaten";

    fn take_in(&mut self, exported: Self) {
        self.bots.extend(exported.bots);
    }

    fn fault(lang: Lang) -> &'static str {
        lang.import_bad_rivals()
    }
}
