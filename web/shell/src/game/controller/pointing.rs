//! The moves of mice and fingers.

use mineshaft_engine::log::Device;
use mineshaft_rules::{Cell, MouseEvent};
use mineshaft_view::geometry::CellRange;

use super::Controller;
use crate::board::{Input, Target};
use crate::browser::now;

impl Controller {
    pub(super) fn input(&mut self, input: Input) {
        match input {
            Input::Hover(spot) => self.session.borrow_mut().hover(spot, now()),
            Input::Mouse(event, target) => self.press(event, self.aim(Device::Mouse, target)),
            Input::Press(target) => {
                self.press(MouseEvent::LeftPress, self.aim(Device::Touch, target))
            }
            Input::Tap(target) => {
                // The other thumb may have come down since, and taken the press with it.
                let cell = self.aim(Device::Touch, target);
                self.session.borrow_mut().mouse(MouseEvent::LeftPress, cell, now());
                self.press(MouseEvent::LeftRelease, cell);
            }
            Input::LongPress(target) => {
                if let Some(cell) = self.aim(Device::Touch, target) {
                    let events = self.session.borrow_mut().long_press(cell, now());
                    self.present(&events);
                }
            }
            Input::Release => {
                self.session.borrow_mut().mouse(MouseEvent::Cancel, None, now());
                self.hud.set_pressing(false);
            }
            Input::Resized => {
                self.show_aids();
                self.show_loss();
                self.present(&[]);
            }
            Input::Paint(..) => {}
        }
    }

    pub fn show_stairs(&mut self) {
        let found = self.session.borrow().state().found_stairs();
        if let Some(stairs) = found {
            self.board.view().bring_into_view(&|viewport| {
                viewport.reveal(CellRange { first: stairs, last: stairs })
            });
        }
    }

    fn aim(&self, device: Device, target: Target) -> Option<Cell> {
        self.session.borrow_mut().set_device(device, Some(target.spot));
        target.cell
    }

    fn press(&mut self, event: MouseEvent, at: Option<Cell>) {
        if matches!(event, MouseEvent::LeftPress | MouseEvent::RightPress) {
            self.hold_card_back();
            self.uses_cursor = false;
        }
        let events = self.session.borrow_mut().mouse(event, at, now());
        self.present(&events);
    }
}
