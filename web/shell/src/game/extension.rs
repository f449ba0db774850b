//! How a feature adds to the game screen, and how another screen holds that screen inside it.

use std::rc::Rc;

use mineshaft_engine::act::{Act, Event};
use mineshaft_engine::state::GameState;
use mineshaft_protocol::records::Recorded;
use mineshaft_rules::Cell;
use mineshaft_session::Session;
use mineshaft_view::viewport::Viewport;
use sycamore::prelude::*;

use super::controller::{Controller, Handle};
use super::hud::Hud;
use super::sound::{Played, Synth};
use super::speech::Speaker;
use crate::app::{App, SharedSession};
use crate::words::Message;

/// It lasts as long as the screen, through all the games that are played there. While one of its
/// methods runs, it may read the [`GameScreen`], but not act on it.
pub trait Extension {
    fn view(&self, _: GameArea) -> Option<View> {
        None
    }

    fn fill_card(&self, _: &mut ResultCard) {}

    /// A game has been taken up, new or resumed.
    fn begin_game(&self) {}

    /// A board has come into view: the game's first, or another floor.
    fn begin_board(&self) {}

    fn before_showing(&self, _: &[Event]) {}

    /// It follows every input, even one that led to nothing.
    fn after_showing(&self, _: &[Event]) {}

    fn board_arranged(&self, _: &Viewport) {}

    fn board_drawn(&self, _: &Viewport) {}

    /// The records have changed, and hold this of the game that has just ended, if any.
    fn after_recording(&self, _: Option<&Recorded>) {}

    /// The line below a board that is yet to be dug.
    fn first_tip(&self, _: &GameState) -> Option<Message> {
        None
    }

    fn tip_after(&self, _: &Event, _: &GameState) -> Option<Message> {
        None
    }

    /// Sentences for a screen reader, which follow the shell's own.
    fn say(&self, _: Topic, _: Speaker, _: &GameState) -> Vec<String> {
        Vec::new()
    }

    fn sound(&self, _: &Synth, _: &Event, _: &GameState) -> Played {
        Ok(())
    }

    /// `None` leaves the key as it is.
    fn key_meaning(&self, _key: &str) -> Option<KeyMeaning> {
        None
    }

    /// The keys that it has given a meaning, as they are printed.
    fn own_keys(&self) -> Vec<(String, Message)> {
        Vec::new()
    }

    /// Whether the next game should follow the loss by itself.
    fn restarts_after_loss(&self) -> bool {
        false
    }
}

/// A screen that holds the game screen, for a game whose authority is elsewhere.
pub trait Host: Extension {
    fn name(&self) -> Message;

    /// That of the button that leads back from the result.
    fn way_back(&self) -> Message;

    /// Is given the screen once its board is there, and `None` as it goes.
    fn connect(&self, _: Option<GameScreen>);

    fn shows_result(&self) -> bool {
        true
    }

    fn can_restart(&self) -> bool {
        false
    }

    fn restart(&self) {}
}

#[derive(Clone, Copy)]
pub enum GameArea {
    /// Between the bar and the board's field.
    AboveField,
    /// In one row above the field, or beside it on a wide screen.
    Extras,
    /// Over the board.
    InField,
    /// Below the board, beside the aids.
    Foot,
    /// In the restart button.
    Face,
    /// In a counter that shows this value.
    Gauge(ReadSignal<i64>),
}

pub struct ResultCard {
    pub class: &'static str,
    pub heading: &'static str,
    /// It gives way to what the coach finds of a loss.
    pub cause: &'static str,
    pub picture: View,
    pub verdict: View,
    /// They come before the time and the scores.
    pub figures: Vec<(Message, String)>,
}

#[derive(Clone, Copy)]
pub enum Topic<'a> {
    /// What a move led to.
    Outcome(&'a [Event]),
    Surroundings(Cell),
    /// How the game stands, with the cursor at this cell.
    Standing(Cell),
}

#[derive(Clone, Copy, PartialEq)]
pub enum KeyMeaning {
    Nothing,
    /// What this other key usually does.
    Like(&'static str),
    AtPointer(PointerMove),
}

#[derive(Clone, Copy, PartialEq)]
pub enum PointerMove {
    Dig,
    Flag,
    Chord,
}

/// The game screen, as its parts and its extensions see it.
#[derive(Clone, Copy)]
pub struct GameScreen {
    pub app: App,
    pub hud: Hud,
    pub(super) handle: Handle,
    pub(super) parts: Signal<Parts>,
}

pub(super) struct Parts {
    pub session: SharedSession,
    pub host: Option<Rc<dyn Host>>,
    /// The host is the last.
    pub extensions: Rc<[Rc<dyn Extension>]>,
}

impl GameScreen {
    pub fn session(self) -> SharedSession {
        self.parts.with_untracked(|parts| parts.session.clone())
    }

    pub fn read<T>(self, read: impl FnOnce(&Session) -> T) -> T {
        read(&self.session().borrow())
    }

    /// Makes acts that no move stands for, and shows what they led to.
    pub fn act(self, acts: &[Act]) {
        self.handle.send(&|controller| controller.act(acts));
    }

    /// For what an authority's answer led to.
    pub fn show(self, events: &[Event]) {
        self.handle.send(&|controller| controller.show_answer(events));
    }

    /// For other players' moves, which are not read out and seldom make a sound.
    pub fn show_quietly(self, events: &[Event]) {
        self.handle.send(&|controller| controller.show_quietly(events));
    }

    pub fn show_stairs(self) {
        self.handle.send(&Controller::show_stairs);
    }

    /// Gives the board the focus, and a player who uses keys their cursor.
    pub fn focus_board(self) {
        self.handle.send(&Controller::focus_board);
    }

    /// The cell at the player's cursor or pointer.
    pub fn pointed(self) -> Option<Cell> {
        self.handle.pointed()
    }

    pub(super) fn host(self) -> Option<Rc<dyn Host>> {
        self.parts.with_untracked(|parts| parts.host.clone())
    }

    pub(super) fn can_restart(self) -> bool {
        self.host().is_none_or(|host| host.can_restart())
    }

    pub(super) fn extensions(self) -> impl Iterator<Item = Rc<dyn Extension>> {
        let all = self.parts.with_untracked(|parts| parts.extensions.clone());
        (0..all.len()).map(move |index| all[index].clone())
    }

    pub(super) fn views(self, area: GameArea) -> Vec<View> {
        self.extensions().filter_map(|extension| extension.view(area)).collect()
    }

    pub(super) fn key_meaning(self, key: &str) -> Option<KeyMeaning> {
        self.extensions().find_map(|extension| extension.key_meaning(key))
    }
}
