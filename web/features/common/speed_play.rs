//! A speed player's choices. Field names are the stored format.

use std::collections::BTreeSet;

use mineshaft_engine::board::StoredGrid;
use mineshaft_engine::variant::GuessRule;
use mineshaft_records::counters::Counter;
use mineshaft_records::messages::Messages;
use mineshaft_session::settings::{BoardType, FirstClick, Settings, Theme};
use mineshaft_session::store::Stored;
use mineshaft_session::transfer::Exported;
use mineshaft_text::Lang;
use serde::{Deserialize, Serialize};

use super::bindings::Bindings;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SpeedPlay {
    /// Goes into replays and challenges.
    pub name: String,
    /// While Competition is on, what it replaced.
    before_competition: Option<Replaced>,
    pub keys: Bindings,
    pub swap_buttons: bool,
    pub no_flags: bool,
    pub hide_clock: bool,
    /// A game that is lost with less than this percentage open starts again by itself.
    pub restart_below: u8,
    pub show_panel: bool,
    counters: BTreeSet<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Replaced {
    settings: Settings,
    show_panel: bool,
}

impl Default for SpeedPlay {
    fn default() -> Self {
        use Counter::*;
        let counters = [Time, EstimatedTime, Bbbv, BbbvPerSecond, Clicks, ClicksPerSecond, Ioe];
        Self {
            name: String::new(),
            before_competition: None,
            keys: Bindings::default(),
            swap_buttons: false,
            no_flags: false,
            hide_clock: false,
            restart_below: 0,
            show_panel: false,
            counters: counters.map(|counter| counter.name().into()).into(),
        }
    }
}

impl Stored for SpeedPlay {
    const KEY: &str = "mineshaft.speed";
    const VERSION: u32 = 1;
}

impl Exported for SpeedPlay {
    const FIELD: &str = "speed_play";
    const IS_PROGRESS: bool = false;

    fn take_in(&mut self, exported: Self) {
        *self = exported;
    }

    fn fault(lang: Lang) -> &'static str {
        lang.import_bad_settings()
    }
}

impl SpeedPlay {
    pub fn is_competition(&self) -> bool {
        self.before_competition.is_some()
    }

    /// Changes the settings that Competition covers, or puts them back. It leaves the others alone.
    pub fn set_competition(&mut self, on: bool, settings: &mut Settings, cell_size: u8) {
        let Replaced { settings: from, show_panel } = match self.before_competition.take_if(|_| !on)
        {
            Some(before) => before,
            None if on && !self.is_competition() => {
                self.before_competition =
                    Some(Replaced { settings: settings.clone(), show_panel: self.show_panel });
                Replaced { settings: competition(cell_size), show_panel: true }
            }
            None => return,
        };
        self.show_panel = show_panel;
        *settings = Settings {
            grid: from.grid,
            dealing: from.dealing,
            guesses: from.guesses,
            first_click: from.first_click,
            click_chords: from.click_chords,
            question_marks: from.question_marks,
            quick: from.quick,
            cell_size: from.cell_size,
            theme: from.theme,
            ..settings.clone()
        };
    }

    pub fn counters(&self) -> impl Iterator<Item = Counter> {
        Counter::ALL.into_iter().map(|pair| pair.0).filter(|&counter| self.shows(counter))
    }

    pub fn shows(&self, counter: Counter) -> bool {
        self.counters.contains(counter.name())
    }

    pub fn show_counter(&mut self, counter: Counter, on: bool) {
        self.counters.remove(counter.name());
        self.counters.extend(on.then(|| counter.name().into()));
    }
}

fn competition(cell_size: u8) -> Settings {
    Settings {
        grid: StoredGrid::default(),
        dealing: BoardType::Classic,
        guesses: GuessRule::Chance,
        first_click: FirstClick::Safe,
        click_chords: false,
        question_marks: false,
        quick: true,
        cell_size: Some(cell_size),
        theme: Some(Theme::Classic),
        ..Settings::default()
    }
}
