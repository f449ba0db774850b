//! Mice and fingers: their moves, and their panning and zooming.

use mineshaft_play::Millis;
use mineshaft_play::geometry::{Point, Region};
use mineshaft_play::stairs::Bearing;
use mineshaft_play::touch::{Gesture, LONG_PRESS};
use mineshaft_play::viewport::Viewport;
use mineshaft_rules::{Cell, MouseEvent};

use super::Controller;
use crate::browser::now;

/// The accessible grid catches up once panning has rested this long.
const GRID_REST: Millis = 80;

impl Controller {
    /// Whether a press here is the second half of the double click that brought this board up.
    pub fn is_echo(&self, at: Point) -> bool {
        self.arrival.is_some_and(|release| release.is_echoed_by(at, now()))
    }

    pub fn mouse(&mut self, event: MouseEvent, at: Point) {
        self.press(event, self.view.cell_at(at));
    }

    pub fn touch(&mut self, gesture: Gesture) {
        self.timers.hold = None;
        self.view.effects.cue_hold(None, now());
        // A finger that lifts over another cell than it came down on acts on neither.
        let steady =
            |down, up| self.view.cell_at(down).filter(|&cell| self.view.cell_at(up) == Some(cell));
        match gesture {
            Gesture::Press(at) => {
                let cell = self.view.cell_at(at);
                self.timers.hold = Some(self.after(LONG_PRESS, move |this| {
                    this.view.effects.cue_hold(cell, now());
                    this.draw();
                }));
                return self.press(MouseEvent::LeftPress, cell);
            }
            Gesture::Tap { down, up } => self.press(MouseEvent::LeftRelease, steady(down, up)),
            Gesture::LongPress { down, up } => {
                if let Some(cell) = steady(down, up) {
                    let events = self.session.borrow_mut().long_press(cell, now());
                    self.present(&events);
                }
            }
            Gesture::Drag { from, to, scale } => self.drag(from, to, scale),
            Gesture::Abandon => {}
        }
        self.session.borrow_mut().mouse(MouseEvent::Cancel, None, now());
        self.draw_soon();
    }

    pub fn drag(&mut self, from: Point, to: Point, scale: f64) {
        let (from, to) = (self.view.locate(from), self.view.locate(to));
        self.move_view(&|viewport| viewport.drag(from, to, scale));
    }

    pub fn show_stairs(&mut self) {
        let bearing = self.session.borrow().progress().bearing();
        if let Some(Bearing::Found(stairs)) = bearing {
            self.move_view(&|viewport| viewport.reveal(Region { first: stairs, last: stairs }));
        }
    }

    pub(super) fn move_view(&mut self, change: &dyn Fn(&mut Viewport)) {
        let before = self.view.viewport.board();
        change(&mut self.view.viewport);
        if self.view.viewport.board() != before {
            self.view.viewport_changed(&self.session.borrow());
            self.draw_soon();
            self.timers.grid =
                Some(self.after(GRID_REST, |this| this.view.arrange_grid(&this.session.borrow())));
        }
    }

    fn press(&mut self, event: MouseEvent, at: Option<Cell>) {
        if matches!(event, MouseEvent::LeftPress | MouseEvent::RightPress) {
            self.hold_card_back();
        }
        let events = self.session.borrow_mut().mouse(event, at, now());
        self.present(&events);
    }
}
