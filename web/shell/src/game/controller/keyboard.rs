//! Every move by keys. The help sheet lists them.

use mineshaft_engine::Millis;
use mineshaft_engine::act::Event;
use mineshaft_engine::board::Level;
use mineshaft_engine::log::Device;
use mineshaft_rules::Move;
use mineshaft_session::Session;
use mineshaft_view::aids::Stage;
use mineshaft_view::{cursor, keys};
use web_sys::KeyboardEvent;

use super::Controller;
use crate::browser::{self, now};
use crate::game::hud::Card;
use crate::game::{KeyMeaning, PointerMove, Topic};
use crate::messages::*;
use crate::widgets;

/// After a game's end, a pause this long between keys shows that the player has noticed.
const PAUSE_AFTER_END: Millis = 700;

impl Controller {
    /// Returns whether the key was ours.
    pub(super) fn key(&mut self, event: &KeyboardEvent) -> bool {
        let is_asking = self.app.question.with_untracked(Option::is_some) || widgets::has_modal();
        if is_asking {
            return false;
        }
        let Some(key) = browser::plain_key(event) else { return false };
        let covered = self.hud.help.get_untracked()
            || self.hud.card.get_untracked() == Card::Up
            || self.hud.refusal.get_untracked().is_some();
        self.board.view().aria_grid.adopt_focus();
        let is_over = self.hud.report.get_untracked().is_some();
        if is_over && self.is_still_playing(&key, event.repeat()) {
            return true;
        }
        // Any other button that has the focus is what Space presses.
        if key == " " && is_over && browser::find("button:focus:not(.primary), .help").is_none() {
            self.command("f2");
            return true;
        }
        let (key, code) = match self.game.key_meaning(&key) {
            None => (key.as_str(), event.code()),
            Some(KeyMeaning::Nothing) => return false,
            Some(KeyMeaning::Like(usual)) => (usual, String::new()),
            Some(KeyMeaning::AtPointer(_)) if covered || key == " " && is_on_button() => {
                return false;
            }
            Some(KeyMeaning::AtPointer(command)) => {
                if !event.repeat() {
                    self.move_at_pointer(command);
                }
                return true;
            }
        };
        let direction = keys::arrow(key, &code).or(keys::diagonal(key, &code));
        if !covered && self.steer(direction.unwrap_or(key), event.shift_key()) {
            self.uses_cursor = true;
            true
        } else if event.repeat() {
            // A held key must not flag and unflag, or dig on whatever comes next.
            matches!(key, " " | "enter")
        } else {
            self.command(key) || !covered && self.act_on_board(key)
        }
    }

    /// Whether a key was pressed for the game that has just ended, and must not press a button.
    fn is_still_playing(&mut self, key: &str, is_held: bool) -> bool {
        let presses_button = matches!(key, " " | "enter");
        if matches!(key, "tab" | "escape") {
            self.last_key_move = 0;
        } else if now() < self.last_key_move + PAUSE_AFTER_END {
            self.last_key_move = now();
            self.hold_card_back();
            return presses_button;
        }
        presses_button && is_held
    }

    fn steer(&mut self, key: &str, shift: bool) -> bool {
        if key == "n" { self.jump_to_frontier(shift) } else { self.board.view().steer(key, shift) }
    }

    /// These work even under a card.
    fn command(&mut self, key: &str) -> bool {
        if matches!(key, "f2" | "f3") {
            // The next click is no second half of the last, and a mouse player gets no cursor.
            self.app.last_release.set(None);
            self.app.by_keys.set(self.uses_cursor);
        }
        match key {
            "f2" => self.restart(),
            "f3" => self.same_board(),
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
        let (cell, stage) = {
            let view = self.board.view();
            (view.aria_grid.cursor, view.aids.stage())
        };
        match (key, stage) {
            (" " | "enter", _) if is_on_button() => return false,
            (" " | "enter", _) => self.at_cursor(&|session| session.activate(cell, now())),
            ("f", _) => self.at_cursor(&|session| session.play(Move::Mark(cell), now())),
            ("c", _) => self.at_cursor(&|session| session.play(Move::Chord(cell), now())),
            ("r", _) => self.speak(Topic::Surroundings(cell)),
            ("g", _) => self.speak(Topic::Standing(cell)),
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
        self.uses_cursor = true;
        self.last_key_move = now();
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
        if let Some(board) = level.spec(ruleset.variant().grid) {
            self.start(self.app.new_game(ruleset.mode(), board));
        }
    }

    fn move_at_pointer(&mut self, command: PointerMove) {
        let target = self.board.view().under_mouse();
        let Some((spot, cell)) = target.and_then(|target| Some((target.spot, target.cell?))) else {
            return;
        };
        self.hold_card_back();
        self.uses_cursor = false;
        self.last_key_move = now();
        self.app.last_release.set(None);
        self.app.by_keys.set(false);
        let mut session = self.session.borrow_mut();
        session.set_device(Device::Keys, Some(spot));
        let events = match command {
            PointerMove::Flag => session.play(Move::Mark(cell), now()),
            PointerMove::Chord => session.play(Move::Chord(cell), now()),
            PointerMove::Dig => session.activate(cell, now()),
        };
        drop(session);
        self.present(&events);
    }
}

fn is_on_button() -> bool {
    browser::find("button:focus").is_some()
}
