//! What the game screen gains in Endless.

mod bar;
mod ending;
mod falling;
mod first;
mod progress;
mod second;
mod sound;
mod speech;
mod tips;

use mineshaft_descent::RunState;
use mineshaft_descent::ground::Scenery;
use mineshaft_descent::ruleset::Rules;
use mineshaft_descent::second::Tool;
use mineshaft_engine::act::Event;
use mineshaft_engine::state::GameState;
use mineshaft_shell::app::App;
use mineshaft_shell::game::sound::{Played, Synth};
use mineshaft_shell::game::speech::Speaker;
use mineshaft_shell::game::{Extension, GameArea, GameScreen, ResultCard, Topic};
use mineshaft_shell::words::Message;
use mineshaft_text::Lang;
use sycamore::prelude::*;

use self::progress::Unlocks;
use crate::messages::*;

/// What the parts of a run's screen are given.
#[derive(Clone, Copy)]
pub struct RunScreen {
    app: App,
    game: GameScreen,
    best_depth: Signal<u32>,
    shows_pack: Signal<bool>,
    /// Since the last Landing.
    unlocks: Signal<Unlocks>,
    /// The tool that the player has taken up, and not used yet.
    in_hand: Signal<Option<Tool>>,
    /// What the last move led to, for the line of advice.
    news: Signal<Option<Message>>,
}

impl RunScreen {
    pub fn new(game: GameScreen) -> Self {
        Self {
            app: game.app,
            game,
            best_depth: create_signal(0),
            shows_pack: create_signal(false),
            unlocks: create_signal(Unlocks::default()),
            in_hand: create_signal(None),
            news: create_signal(None),
        }
    }

    /// Reads the game, and makes the caller follow it.
    fn read<T>(self, read: impl FnOnce(&GameState) -> T) -> T {
        self.game.hud.changed.track();
        self.game.read(|session| read(session.state()))
    }

    /// A value that changes only when what it is read from does.
    fn select<T: PartialEq>(self, read: impl Fn(&GameState) -> T + 'static) -> ReadSignal<T> {
        create_selector(move || self.read(&read))
    }

    fn game_id(self) -> u64 {
        self.game.read(|session| session.id().0)
    }

    /// Restart may lead to a run by other rules.
    fn by_rules(self, build: fn(Self, Rules) -> View) -> View {
        let rules = self.select(|state| Rules::of(state.ruleset()));
        View::from_dynamic(move || {
            rules.get().map(|it| untrack(|| build(self, it))).unwrap_or_default()
        })
    }

    fn above_field(self, rules: Rules) -> View {
        match rules {
            Rules::Plain => bar::plain(self),
            Rules::First => first::above_field(self),
            Rules::Second(_) => second::above_field(self),
        }
    }

    fn in_field(self, rules: Rules) -> View {
        match rules {
            Rules::Plain => View::new(),
            Rules::First => first::in_field(self),
            Rules::Second(_) => second::in_field(self),
        }
    }

    fn foot(self, rules: Rules) -> View {
        if matches!(rules, Rules::Second(_)) { second::belt(self) } else { View::new() }
    }
}

impl Extension for RunScreen {
    fn view(&self, area: GameArea) -> Option<View> {
        match area {
            GameArea::AboveField => Some(self.by_rules(Self::above_field)),
            GameArea::InField => Some(self.by_rules(Self::in_field)),
            GameArea::Foot => Some(self.by_rules(Self::foot)),
            _ => None,
        }
    }

    fn fill_card(&self, card: &mut ResultCard) {
        ending::fill_card(*self, card);
    }

    fn begin_game(&self) {
        self.recall_unlocks();
        self.put_tool_away();
    }

    fn begin_board(&self) {
        self.news.set(None);
        self.note_progress();
    }

    fn before_showing(&self, events: &[Event]) {
        second::follow(*self, events);
        if events
            .iter()
            .any(|event| matches!(event, Event::LeftFloor | Event::Won | Event::Lost { .. }))
        {
            self.note_progress();
        }
    }

    fn first_tip(&self, state: &GameState) -> Option<Message> {
        state.second_edition().is_none().then_some(Lang::tip_find_stairs)
    }

    fn tip_after(&self, event: &Event, state: &GameState) -> Option<Message> {
        tips::after(event, state)
    }

    fn say(&self, topic: Topic, speaker: Speaker, state: &GameState) -> Vec<String> {
        match topic {
            Topic::Outcome(events) => speech::outcome(speaker.lang, events, state),
            Topic::Surroundings(cell) => speech::lines(speaker, state, cell),
            Topic::Standing(cursor) => speech::standing(speaker, state, cursor),
        }
    }

    fn sound(&self, synth: &Synth, event: &Event, state: &GameState) -> Played {
        sound::play(synth, event, Scenery::of(state).map(|scenery| scenery.layer.stratum))
    }

    fn own_keys(&self) -> Vec<(String, Message)> {
        let has_tools = self.game.read(|session| session.state().second_edition().is_some());
        Vec::from_iter(has_tools.then(|| (second::TOOL_KEYS.join(" "), Lang::key_tools as Message)))
    }
}
