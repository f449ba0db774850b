//! Every move by keys. The help sheet lists them.

use mineshaft_engine::board::Level;
use mineshaft_engine::log::Device;
use mineshaft_engine::state::Event;
use mineshaft_rules::Move;
use mineshaft_session::Session;
use mineshaft_session::settings::Settings;
use mineshaft_view::aids::Stage;
use mineshaft_view::{cursor, keys};
use web_sys::KeyboardEvent;

use super::Controller;
use crate::browser::{self, now};
use crate::messages::*;
use crate::screens::game::hud::Card;
use crate::screens::game::speech;
use crate::widgets;

impl Controller {
    /// Returns whether the key was ours.
    pub(super) fn key(&mut self, event: &KeyboardEvent) -> bool {
        let is_asking = self.app.question.with_untracked(Option::is_some) || widgets::has_modal();
        let Some(key) = browser::plain_key(event).filter(|_| !is_asking) else { return false };
        let covered = self.hud.help.get_untracked()
            || self.hud.card.get_untracked() == Card::Up
            || self.hud.refusal.get_untracked().is_some();
        self.board.view().aria_grid.adopt_focus();
        let direction = keys::arrow(&key, &event.code()).or(keys::diagonal(&key, &event.code()));
        if !covered && self.steer(direction.unwrap_or(&key), event.shift_key()) {
            true
        } else if event.repeat() {
            // A held key must not flag and unflag, or dig on whatever comes next.
            matches!(key.as_str(), " " | "enter")
        } else {
            self.command(&key) || !covered && self.act_on_board(&key)
        }
    }

    fn steer(&mut self, key: &str, shift: bool) -> bool {
        if key == "n" { self.jump_to_frontier(shift) } else { self.board.view().steer(key, shift) }
    }

    /// These work even under a card.
    fn command(&mut self, key: &str) -> bool {
        match key {
            "f2" => self.restart(),
            "1" => self.start_level(Level::Easy),
            "2" => self.start_level(Level::Normal),
            "3" => self.start_level(Level::Hard),
            "?" => self.hud.help.set(!self.hud.help.get_untracked()),
            "m" => self.app.toggle_sound(),
            _ => return false,
        }
        true
    }

    fn act_on_board(&mut self, key: &str) -> bool {
        let speaker = self.speaker();
        let (cell, stage) = {
            let view = self.board.view();
            (view.aria_grid.cursor, view.aids.stage())
        };
        let on_button = || {
            browser::document()
                .active_element()
                .is_some_and(|element| element.tag_name() == "BUTTON")
        };
        match (key, stage) {
            (" " | "enter", _) if on_button() => return false,
            (" " | "enter", _) => self.at_cursor(&|session| session.activate(cell, now())),
            ("f", _) => self.at_cursor(&|session| session.play(Move::Mark(cell), now())),
            ("c", _) => self.at_cursor(&|session| session.play(Move::Chord(cell), now())),
            ("r", _) => {
                self.hud.speak(speech::surroundings(speaker, self.session.borrow().state(), cell))
            }
            ("g", _) => self.hud.speak(speech::standing(
                speaker,
                self.hud,
                self.session.borrow().state(),
                cell,
            )),
            ("i", _) => self.press_hint(),
            ("o", _) => self.toggle_odds(),
            ("[", Stage::Page(page)) => self.turn_hint_to(page.saturating_sub(1)),
            ("]", Stage::Page(page)) => self.turn_hint_to(page + 1),
            _ => return false,
        }
        true
    }

    /// A cursor that is not shown, as after playing by mouse, is only shown.
    fn at_cursor(&mut self, act: &dyn Fn(&mut Session) -> Vec<Event>) {
        let (cursor, was_shown) = {
            let view = self.board.view();
            (view.aria_grid.cursor, view.aria_grid.has_focus())
        };
        self.board.view().move_cursor(cursor);
        if !was_shown {
            return;
        }
        self.hold_card_back();
        self.session.borrow_mut().set_device(Device::Keys, None);
        let events = act(&mut self.session.borrow_mut());
        self.present(&events);
    }

    fn jump_to_frontier(&mut self, backwards: bool) -> bool {
        let next = cursor::next_on_frontier(
            self.session.borrow().state(),
            self.board.view().aria_grid.cursor,
            backwards,
        );
        match next {
            Some(cell) => self.board.view().move_cursor(cell),
            None => self.hud.speak(self.app.lang().say_no_frontier().into()),
        }
        true
    }

    /// On the grid that is being played. The Difficulty setting stays as it is.
    fn start_level(&mut self, level: Level) {
        let ruleset = self.session.borrow().state().ruleset();
        let mode = if ruleset.is_endless() { Settings::endless } else { Settings::classic };
        let settings = self.app.settings.get_clone_untracked();
        self.start(
            mode(&settings, level.spec(ruleset.variant().grid).unwrap_or(settings.spec())).into(),
        );
    }
}
