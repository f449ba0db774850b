//! Mice and fingers: their moves, and their panning and zooming.

use mineshaft_play::Millis;
use mineshaft_play::geometry::{Point, Region};
use mineshaft_play::save::Device;
use mineshaft_play::stairs::Bearing;
use mineshaft_play::touch::Gesture;
use mineshaft_play::viewport::Viewport;
use mineshaft_rules::{Cell, MouseEvent};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::Controller;
use crate::browser::{self, now};

/// The view settles once panning or zooming has rested this long.
const GRID_REST: Millis = 120;
const CUE_BUZZ: u32 = 20;

impl Controller {
    /// Whether a press here is the second half of the double click that brought this board up.
    pub fn is_echo(&self, at: Point) -> bool {
        self.arrival.is_some_and(|release| release.is_echoed_by(at, now()))
    }

    pub fn mouse(&mut self, event: MouseEvent, at: Point) {
        if event != MouseEvent::Move && self.view.grid.has_focus() {
            // The keyboard's cursor would only distract.
            let _ = browser::document()
                .active_element()
                .map(|cell| cell.unchecked_into::<HtmlElement>().blur());
        }
        self.set_hand(Device::Mouse, at);
        self.press(event, self.view.cell_at(at));
    }

    pub fn hover(&self, at: Point) {
        self.session.borrow_mut().hover(self.view.viewport.spot_at(self.view.locate(at)), now());
    }

    fn set_hand(&self, device: Device, at: Point) {
        self.session
            .borrow_mut()
            .set_hand(device, Some(self.view.viewport.spot_at(self.view.locate(at))));
    }

    pub fn touch(&mut self, gesture: Gesture) {
        self.timers.hold = None;
        self.view.effects.cue_hold(None, now());
        if let Gesture::Press(at)
        | Gesture::Tap { down: at, .. }
        | Gesture::LongPress { down: at, .. } = gesture
        {
            self.set_hand(Device::Touch, at);
        }
        // A finger that lifts over another cell than it came down on acts on neither.
        let steady =
            |down, up| self.view.cell_at(down).filter(|&cell| self.view.cell_at(up) == Some(cell));
        match gesture {
            Gesture::Press(at) => {
                let cell = self.view.cell_at(at);
                self.timers.hold = Some(self.after(self.long_press(), move |this| {
                    this.vibrate(CUE_BUZZ);
                    this.view.effects.cue_hold(cell, now());
                    this.draw();
                }));
                return self.press(MouseEvent::LeftPress, cell);
            }
            Gesture::Tap { down, up } => {
                // The other thumb may have come down since, and taken the press with it.
                let cell = steady(down, up);
                self.session.borrow_mut().mouse(MouseEvent::LeftPress, cell, now());
                self.press(MouseEvent::LeftRelease, cell);
            }
            Gesture::LongPress { down, up } => {
                if let Some(cell) = steady(down, up) {
                    let events = self.session.borrow_mut().long_press(cell, now());
                    self.present(&events);
                }
            }
            _ => self.steer_view(gesture),
        }
        self.session.borrow_mut().mouse(MouseEvent::Cancel, None, now());
        self.draw_soon();
    }

    pub fn steer_view(&mut self, gesture: Gesture) {
        match gesture {
            Gesture::Pan { from, to } => self.move_view(&|viewport| viewport.pan(from, to)),
            Gesture::Pinch { from, to, scale } => {
                let (from, to) = (self.view.locate(from), self.view.locate(to));
                self.move_view(&|viewport| viewport.pinch(from, to, scale));
                self.view.zooming = self.timers.grid.is_some();
            }
            _ => {}
        }
    }

    pub fn minimap(&self) -> HtmlElement {
        self.view.minimap.element.clone()
    }

    pub fn go_to_on_minimap(&mut self, at: Point) {
        let cell = self.view.viewport.cell_at_fraction(self.view.minimap.fractions(at));
        self.move_view(&|viewport| viewport.centre_on(cell));
    }

    pub fn long_press(&self) -> Millis {
        self.app.settings.with_untracked(|settings| settings.long_press_ms.into())
    }

    pub(super) fn vibrate(&self, duration: u32) {
        if self.app.settings.with_untracked(|settings| settings.vibration) {
            browser::vibrate(duration);
        }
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
            self.draw_soon();
            self.timers.grid = Some(self.after(GRID_REST, Self::settle_view));
        }
    }

    /// Paints a stretched picture afresh, and brings the accessible grid into line.
    pub(super) fn settle_view(&mut self) {
        if self.timers.grid.take().is_some() {
            self.view.zooming = false;
            self.view.arrange_grid(self.session.borrow().progress());
            self.draw();
        }
    }

    fn press(&mut self, event: MouseEvent, at: Option<Cell>) {
        self.settle_view();
        if matches!(event, MouseEvent::LeftPress | MouseEvent::RightPress) {
            self.hold_card_back();
        }
        let events = self.session.borrow_mut().mouse(event, at, now());
        self.present(&events);
    }
}
