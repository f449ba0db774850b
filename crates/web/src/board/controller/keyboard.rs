//! Every move by keys. The help sheet lists them.

use mineshaft_play::aids::Stage;
use mineshaft_play::cursor;
use mineshaft_play::geometry::Point;
use mineshaft_play::progress::{Event, Mode};
use mineshaft_play::save::Device;
use mineshaft_play::session::Session;
use mineshaft_play::settings::Level;
use mineshaft_rules::{Cell, Grid, Move};
use web_sys::KeyboardEvent;

use super::Controller;
use crate::browser::{self, now};
use crate::screens::hud::Card;
use crate::speech;

const LEAP: i32 = 5;
const PAGE: i32 = 10;
const ALL_THE_WAY: i32 = Grid::MAX_SIDE as i32;
const ZOOM_STEP: f64 = 1.25;

impl Controller {
    /// Returns whether the key was ours.
    pub fn key(&mut self, event: &KeyboardEvent) -> bool {
        let key = event.key().to_ascii_lowercase();
        let covered = self.hud.help.get_untracked()
            || self.hud.card.get_untracked() == Card::Up
            || self.hud.refusal.get_untracked().is_some();
        self.view.grid.adopt_focus();
        if event.ctrl_key() || event.alt_key() || event.meta_key() {
            false
        } else if !covered && self.steer(&key, event.shift_key()) {
            true
        } else if event.repeat() {
            // A held key must not flag and unflag, or dig on whatever comes next.
            matches!(key.as_str(), " " | "enter")
        } else {
            self.command(&key) || !covered && self.act_on_board(&key)
        }
    }

    pub(super) fn move_cursor(&mut self, cell: Cell) {
        self.settle_view();
        let before = self.view.viewport;
        self.view.viewport.follow(cell);
        if self.view.viewport != before {
            self.view.arrange_grid(self.session.borrow().progress());
            self.draw();
        }
        self.view.grid.set_cursor(cell, true);
    }

    fn steer(&mut self, key: &str, shift: bool) -> bool {
        let stride = if shift { LEAP } else { 1 };
        let [across, down] = match key {
            "arrowleft" | "a" | "h" => [-stride, 0],
            "arrowright" | "d" | "l" => [stride, 0],
            "arrowup" | "w" | "k" => [0, -stride],
            "arrowdown" | "s" | "j" => [0, stride],
            "home" => [-ALL_THE_WAY, 0],
            "end" => [ALL_THE_WAY, 0],
            "pageup" => [0, -PAGE],
            "pagedown" => [0, PAGE],
            "+" | "=" => return self.zoom(ZOOM_STEP),
            "-" => return self.zoom(1.0 / ZOOM_STEP),
            "n" => return self.jump_to_frontier(shift),
            _ => return false,
        };
        let step = if self.view.viewport.is_turned() { [down, across] } else { [across, down] };
        let grid = self.session.borrow().progress().grid();
        self.move_cursor(cursor::step(grid, self.view.grid.cursor, step));
        true
    }

    /// These work even under a card.
    fn command(&mut self, key: &str) -> bool {
        match key {
            "f2" => self.restart(),
            "1" => self.start_level(Level::Easy),
            "2" => self.start_level(Level::Normal),
            "3" => self.start_level(Level::Hard),
            "?" | "？" => self.hud.help.set(!self.hud.help.get_untracked()),
            "m" => self.app.toggle_sound(),
            _ => return false,
        }
        true
    }

    fn act_on_board(&mut self, key: &str) -> bool {
        let (cell, lang, turned) =
            (self.view.grid.cursor, self.app.lang(), self.view.viewport.is_turned());
        let on_button = || {
            browser::document()
                .active_element()
                .is_some_and(|element| element.tag_name() == "BUTTON")
        };
        match (key, self.view.aids.stage()) {
            (" " | "enter", _) if on_button() => return false,
            (" " | "enter", _) => self.at_cursor(&|session| session.activate(cell, now())),
            ("f", _) => self.at_cursor(&|session| session.play(Move::Mark(cell), now())),
            ("c", _) => self.at_cursor(&|session| session.play(Move::Chord(cell), now())),
            ("r", _) => self.hud.speak(speech::surroundings(
                lang,
                self.session.borrow().progress(),
                cell,
                turned,
            )),
            ("g", _) => self.hud.speak(speech::standing(lang, self.hud)),
            ("i", _) => self.press_hint(),
            ("o", _) => self.toggle_odds(),
            ("[", Stage::Page(page)) => self.turn_hint_to(page.saturating_sub(1)),
            ("]", Stage::Page(page)) => self.turn_hint_to(page + 1),
            _ => return false,
        }
        true
    }

    fn at_cursor(&mut self, act: &dyn Fn(&mut Session) -> Vec<Event>) {
        self.move_cursor(self.view.grid.cursor);
        self.hold_card_back();
        self.session.borrow_mut().set_hand(Device::Keys, None);
        let events = act(&mut self.session.borrow_mut());
        self.present(&events);
    }

    fn jump_to_frontier(&mut self, backwards: bool) -> bool {
        let next = cursor::next_on_frontier(
            self.session.borrow().progress(),
            self.view.grid.cursor,
            backwards,
        );
        match next {
            Some(cell) => self.move_cursor(cell),
            None => self.hud.speak(self.app.lang().say_no_frontier().into()),
        }
        true
    }

    fn zoom(&mut self, scale: f64) -> bool {
        let (rect, ratio) = (
            self.view.viewport.cell_rect(self.view.grid.cursor),
            self.view.viewport.window().ratio,
        );
        let middle = |start: i32, end: i32| f64::from(start.midpoint(end)) / ratio;
        let at = Point { x: middle(rect.left, rect.right), y: middle(rect.top, rect.bottom) };
        self.move_view(&|viewport| viewport.pinch(at, at, scale));
        true
    }

    fn start_level(&mut self, level: Level) {
        self.app.change(self.app.settings, |settings| settings.choose_level(level));
        let spec = self.app.settings.with_untracked(|settings| settings.spec());
        let endless = self.session.borrow().progress().run().is_some();
        self.start(self.app.deal(if endless { Mode::Endless(spec) } else { Mode::Classic(spec) }));
    }
}
