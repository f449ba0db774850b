//! What the game screen gains in Endless.

mod bar;
mod cards;
mod ending;
mod landing;
mod progress;
mod sound;
mod speech;
mod tips;

use mineshaft_descent::strata::{Descent, Feat};
use mineshaft_descent::{RunRuleset, RunState};
use mineshaft_engine::act::Event;
use mineshaft_engine::state::GameState;
use mineshaft_shell::app::App;
use mineshaft_shell::game::sound::{Played, Synth};
use mineshaft_shell::game::speech::Speaker;
use mineshaft_shell::game::{Extension, GameArea, GameScreen, ResultCard, Topic};
use mineshaft_shell::words::Message;
use mineshaft_text::Lang;
use sycamore::prelude::*;

use crate::common::widgets::drawn;
use crate::endless::page::art::icons;
use crate::endless::page::words as strata_words;
use crate::messages::*;

/// What the parts of a run's screen are given.
#[derive(Clone, Copy)]
pub struct RunScreen {
    app: App,
    game: GameScreen,
    best_depth: Signal<u32>,
    shows_pack: Signal<bool>,
    /// A bit for each feat that was done since the last Landing.
    new_feats: Signal<u32>,
}

impl RunScreen {
    pub fn new(game: GameScreen) -> Self {
        Self {
            app: game.app,
            game,
            best_depth: create_signal(0),
            shows_pack: create_signal(false),
            new_feats: create_signal(0),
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

    /// Likewise. It is `None` in a plain run.
    fn follow<T: PartialEq>(self, read: impl Fn(&Descent) -> T + 'static) -> ReadSignal<Option<T>> {
        self.select(move |state| state.descent().map(&read))
    }

    fn game_id(self) -> u64 {
        self.game.read(|session| session.id().0)
    }

    fn bar(self) -> View {
        // Restart may go from a plain run to the strata, if the setting has changed since it began.
        let has_strata = self.select(|state| state.ruleset().has_strata());
        let bar = View::from_dynamic(move || {
            let build = if has_strata.get() { bar::among_strata } else { bar::plain };
            untrack(|| build(self))
        });
        let card = cards::stratum(self);
        view! { div(class="run") { (bar) (card) } }
    }
}

impl Extension for RunScreen {
    fn view(&self, area: GameArea) -> Option<View> {
        let screen = *self;
        match area {
            GameArea::AboveField => Some(screen.bar()),
            GameArea::InField => Some(
                vec![cards::descent(screen), cards::pack(screen), landing::view(screen)].into(),
            ),
            _ => None,
        }
    }

    fn fill_card(&self, card: &mut ResultCard) {
        ending::fill_card(*self, card);
    }

    fn begin_game(&self) {
        self.recall_new_feats();
    }

    fn begin_board(&self) {
        self.note_progress();
    }

    fn before_showing(&self, events: &[Event]) {
        if events.iter().any(|event| matches!(event, Event::LeftFloor | Event::Lost { .. })) {
            self.note_progress();
        }
    }

    fn first_tip(&self, _: &GameState) -> Option<Message> {
        Some(Lang::tip_find_stairs)
    }

    fn tip_after(&self, event: &Event, state: &GameState) -> Option<Message> {
        tips::after(event, state)
    }

    fn say(&self, topic: Topic, speaker: Speaker, state: &GameState) -> Vec<String> {
        match topic {
            Topic::Outcome(events) => speech::outcome(speaker.lang, events, state),
            Topic::Surroundings(cell) => Vec::from_iter(speech::line(speaker.lang, state, cell)),
            Topic::Standing(cursor) => speech::standing(speaker, state, cursor),
        }
    }

    fn sound(&self, synth: &Synth, event: &Event, state: &GameState) -> Played {
        sound::play(synth, event, state.descent().map(|descent| descent.way().layer.stratum))
    }
}

/// The feats that were done since the last Landing.
fn new_feats(screen: RunScreen) -> View {
    let lang = screen.app.lang();
    let done = Feat::ALL
        .into_iter()
        .filter(|&feat| screen.new_feats.get_untracked() >> feat as u32 & 1 == 1);
    let lines = done.map(|feat| {
        let star = drawn(icons::STAR);
        let unlocks = strata_words::unlocks(lang, feat);
        let name = lang.new_feat(strata_words::feat(lang, feat).0);
        view! { p(class="feat") { (star) span { strong { (name) } " " (unlocks) } } }
    });
    Vec::from_iter(lines).into()
}
