//! What a screen of the club may do with the game screen inside it.

use mineshaft_engine::state::Event;
use mineshaft_rules::Cell;

use super::Handle;
use crate::browser::now;
use crate::full::club::remote::Table;
use crate::screens::game::sound;

impl Table for Handle {
    fn show(&self, events: &[Event]) {
        self.send(&|controller| {
            controller.present(events);
            controller.tick();
        });
    }

    fn show_quietly(&self, events: &[Event]) {
        self.send(&|controller| {
            events.iter().for_each(|event| controller.board.view().show(event, now()));
            controller.board.view().draw_soon();
            let session = controller.session.borrow();
            controller.hud.follow(&session, events, controller.is_turned());
            if controller.app.settings.with_untracked(|settings| settings.sound) {
                let for_all =
                    events.iter().filter(|event| matches!(event, Event::Exploded(_) | Event::Won));
                for_all.for_each(|event| sound::play(event, session.state()));
            }
        });
    }

    fn pointed(&self) -> Option<Cell> {
        let controller = self.0.get_clone_untracked()?;
        let controller = controller.borrow();
        if controller.uses_cursor {
            Some(controller.board.view().aria_grid.cursor)
        } else {
            controller.session.borrow().pointed()
        }
    }
}
