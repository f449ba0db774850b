//! How a feature plugs into the page. Its [`Entry`] is in both of the page's modules, so it must stay
//! small. The [`Feature`] itself is only in the full one, which loads when something asks for it.

use js_sys::Array;
use mineshaft_engine::state::Ending;
use std::rc::Rc;

use mineshaft_engine::daily::Day;
use mineshaft_engine::face::Faces;
use mineshaft_engine::mode::ModeRules;
use mineshaft_engine::ruleset::{Mode, Ruleset};
use mineshaft_engine::verify::Floor;
use mineshaft_records::record::Record;
use mineshaft_records::summary::Summary;
use mineshaft_rules::Spec;
use mineshaft_session::NewGame;
use mineshaft_text::Lang;
use sycamore::prelude::*;
use web_sys::{HtmlElement, Url};

use crate::app::{App, Document};
use crate::board::Skin;
use crate::game::{Extension, GameScreen};
use crate::screen::Screen;
use crate::tutorial::Sign;
use crate::words::Message;

/// The ways into a feature, and the names of its games.
pub trait Entry {
    fn screens(&self) -> &'static [Screen] {
        &[]
    }

    /// The keys of a query that its links use.
    fn link_keys(&self) -> &'static [&'static str] {
        &[]
    }

    fn is_linked(&self, address: &Url) -> bool {
        self.link_keys().iter().any(|key| address.search_params().has(key))
    }

    /// Whether the player's choices need the feature in every game.
    fn is_always_needed(&self, _: App) -> bool {
        false
    }

    /// The mode that it brings, and that mode's name.
    fn mode(&self) -> Option<(Mode, Message)> {
        None
    }

    /// Whether a game by these rules needs the feature.
    fn is_needed_for(&self, ruleset: Ruleset) -> bool {
        self.mode().is_some_and(|(mode, _)| mode == ruleset.mode())
    }

    /// What such a game is called, if not by its mode or its level.
    fn name_of(&self, _: Ruleset) -> Option<Message> {
        None
    }

    /// A few words that go before the description of such a game's board.
    fn note_on(&self, _: Ruleset, _: Lang) -> Option<String> {
        None
    }

    fn view(&self, _: App, _: Area) -> Option<View> {
        None
    }

    /// Is told that such a game is on its way to the records.
    fn before_recording(&self, _: Ruleset) {}
}

/// A feature that has been started.
pub trait Feature {
    fn modes(&self) -> &'static [&'static dyn ModeRules] {
        &[]
    }

    /// `None` for another feature's screen.
    fn screen(&self, _: Screen) -> Option<View> {
        None
    }

    /// Its views follow those of all entries.
    fn view(&self, _: Area) -> Option<View> {
        None
    }

    /// What it adds to the tutorial.
    fn signs(&self) -> &'static [Sign] {
        &[]
    }

    /// Where the page's address leads, if it is one of its links.
    fn follow_link(&self) -> Option<Link> {
        None
    }

    /// Returns whether it has opened these files, which are then no games to import.
    fn takes_files(&self, _: &Array) -> bool {
        false
    }

    /// Returns whether it has opened this pasted text. The first in the list that can, does.
    fn takes_text(&self, _: &str) -> bool {
        false
    }

    /// A game of its mode, as the player's choices make it.
    fn new_game(&self, _: Mode, _: Spec) -> Option<NewGame> {
        None
    }

    fn extend(&self, _: GameScreen) -> Option<Rc<dyn Extension>> {
        None
    }

    /// For a board that has just come onto this stage.
    fn skin(&self, _: &dyn Faces, _stage: &HtmlElement) -> Option<Box<dyn Skin>> {
        None
    }

    /// What it puts in an export.
    fn documents(&self) -> Vec<Document> {
        Vec::new()
    }

    fn label_record(&self, _: &Summary) -> Option<RecordLabel> {
        None
    }

    /// What a replay's heading says of one floor.
    fn describe_floor(&self, _: &Floor) -> Option<String> {
        None
    }

    /// The query of a link that lets anyone play this game, and a note on that link.
    fn link_to(&self, _: &Record) -> Option<(String, Message)> {
        None
    }

    /// A button beside a replay.
    fn replay_action(&self, _: &Rc<Record>) -> Option<View> {
        None
    }
}

/// Where features may add to the page, in the order of their list.
#[derive(Clone, Copy, PartialEq)]
pub enum Area {
    /// On the title: the ways to play, the row of small buttons, the corner, and where a saved game would be.
    MainMenu,
    SmallMenu,
    TitleCorner,
    ForNewcomers,
    /// In the settings: below the difficulty, the grids and the rubble, and at the end of Game.
    BelowDifficulty,
    BelowGrids,
    BelowRubble,
    GameSettings,
    BelowTutorial,
    /// In the notices that storage may be deleted, and that it starts empty.
    KeepingData,
    FetchingData,
    /// Under the heading of the records.
    AboutRecords,
    /// Beside the best times.
    Achievements,
    /// Beside the board and the run of a day.
    Dailies(Day),
    /// Over every screen.
    Dialogs,
    Result(ResultArea, Finished),
}

#[derive(Clone, Copy, PartialEq)]
pub enum ResultArea {
    /// It takes the place of Play again.
    Main,
    /// The first of these stands beside the main button, and the others go under More.
    Second,
    /// After a win that has no second button, one of these stands there.
    Suggestion,
    More,
    /// Those that go on with the same board. They are under More, and stay when the card is put aside.
    Sequels,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Finished {
    pub ruleset: Ruleset,
    pub ending: Ending,
    /// This page was its authority.
    pub is_local: bool,
}

pub enum Link {
    Screen(Screen),
    Game(NewGame),
    /// With the cause.
    Damaged(String),
}

/// How a game of a feature's mode is listed.
pub struct RecordLabel {
    /// It follows the board.
    pub note: Option<&'static str>,
    /// It stands for Won or Lost.
    pub result: String,
}
