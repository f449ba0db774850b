//! What the game screen gains for speed play.

mod classic;
mod frame;
mod panel;

use gloo_timers::callback::Timeout;
use mineshaft_engine::ruleset::Mode;
use mineshaft_protocol::records::{ReadEvening, Recorded};
use mineshaft_records::evening::Evening;
use mineshaft_shell::browser;
use mineshaft_shell::game::{Extension, GameArea, GameScreen, KeyMeaning, PointerMove, sound};
use mineshaft_shell::recording::RECORDS_WORKER;
use mineshaft_shell::widgets::live;
use mineshaft_shell::words::Message;
use mineshaft_view::viewport::Viewport;
use sycamore::prelude::*;

use self::frame::BoardBox;
use super::key_words;
use crate::common::bindings::{Command, Meaning};
use crate::common::speed_play::SpeedPlay;

/// How long a new best is shown, in milliseconds.
const CHEER: u32 = 4_000;

#[derive(Clone, Copy)]
pub struct Comforts {
    game: GameScreen,
    speed: Signal<SpeedPlay>,
    /// While all of the board is in view.
    board: Signal<Option<BoardBox>>,
    evening: Signal<Option<Evening>>,
    /// The words for a new best time.
    cheer: Signal<String>,
}

impl Comforts {
    pub fn new(game: GameScreen) -> Self {
        let comforts = Self {
            game,
            speed: game.app.stored(),
            board: create_signal(None),
            evening: create_signal(None),
            cheer: create_signal(String::new()),
        };
        on_mount(move || create_effect(move || frame::arrange(comforts)));
        comforts
    }

    /// Other modes have rows of their own where it would stand.
    fn has_panel(self) -> bool {
        let mode = self.game.hud.facts.get_untracked().ruleset.mode();
        self.speed.with_untracked(|speed| speed.show_panel) && !matches!(mode, Mode::Other(_))
    }

    fn cheer_view(self) -> View {
        let words = self.cheer;
        let timer = create_signal(None);
        create_effect(move || {
            let is_shown = !words.with(String::is_empty);
            timer.set_silent(
                is_shown.then(|| Timeout::new(CHEER, move || words.set(String::new()))),
            );
        });
        let words = live(move || words.get_clone());
        view! { p(class="cheer", role="status") { (words) } }
    }

    /// The next game may have begun by now, so it takes no input and no room.
    fn cheer(self, recorded: &Recorded) {
        let settings = self.game.app.settings.get_clone_untracked();
        if recorded.details.is_best && settings.quick {
            self.cheer.set(recorded.details.standing.clone());
            if settings.sound {
                // It follows the notes of the win.
                sound::with_synth(|synth| synth.chime(0.45, &[1047.0, 1319.0, 1568.0, 2093.0]));
            }
        }
    }

    fn read_evening(self) {
        let ruleset = self.game.hud.facts.get_untracked().ruleset;
        if !self.has_panel() || !ruleset.is_competitive() {
            return;
        }
        let show = move |read| {
            if self.evening.is_alive() {
                self.evening.set(read);
            }
        };
        let request = ReadEvening(ruleset, browser::date());
        RECORDS_WORKER.with(|worker| worker.ask(&request, self.game.app.lang(), show));
    }
}

impl Extension for Comforts {
    fn view(&self, area: GameArea) -> Option<View> {
        match area {
            GameArea::AboveField => {
                let cheer = self.cheer_view();
                Some(view! { div(class="window") (cheer) })
            }
            GameArea::Extras => self.has_panel().then(|| panel::view(*self)),
            GameArea::Face => Some(classic::face(self.game.hud)),
            GameArea::Gauge(value) => Some(classic::digits(self.game.app, value)),
            GameArea::InField | GameArea::Foot => None,
        }
    }

    fn begin_game(&self) {
        let no_flags = self.speed.with_untracked(|speed| speed.no_flags);
        self.game.session().borrow_mut().set_no_flags(no_flags);
    }

    fn board_arranged(&self, viewport: &Viewport) {
        let board = BoardBox::of(viewport);
        if self.board.get_untracked() != board {
            self.board.set(board);
        }
    }

    fn after_recording(&self, recorded: Option<&Recorded>) {
        if let Some(recorded) = recorded {
            self.cheer(recorded);
        }
        self.read_evening();
    }

    fn key_meaning(&self, key: &str) -> Option<KeyMeaning> {
        Some(match self.speed.with_untracked(|speed| speed.keys.meaning(key)) {
            Meaning::Usual => return None,
            Meaning::Nothing => KeyMeaning::Nothing,
            Meaning::Command(Command::DigAtPointer) => KeyMeaning::AtPointer(PointerMove::Dig),
            Meaning::Command(Command::FlagAtPointer) => KeyMeaning::AtPointer(PointerMove::Flag),
            Meaning::Command(Command::ChordAtPointer) => KeyMeaning::AtPointer(PointerMove::Chord),
            Meaning::Command(command) => KeyMeaning::Like(command.usual_key()),
        })
    }

    fn own_keys(&self) -> Vec<(String, Message)> {
        let bound = self.speed.with_untracked(|speed| speed.keys.clone());
        let commands = Command::ALL.into_iter().map(|(command, ..)| (command, bound.key(command)));
        let moved =
            commands.filter(|&(command, key)| !key.is_empty() && key != command.usual_key());
        moved.map(|(command, key)| (key_words::key(key), key_words::command(command))).collect()
    }

    fn restarts_after_loss(&self) -> bool {
        let percent = self.speed.with_untracked(|speed| speed.restart_below);
        self.game.read(|session| {
            let state = session.state();
            state.ruleset().is_competitive() && 100.0 * state.progress() < f64::from(percent)
        })
    }
}
