//! A speed player's comforts: their own keys, the restart after an early loss, and the evening's figures.

use mineshaft_engine::log::Device;
use mineshaft_protocol::records::{ReadEvening, Recorded};
use mineshaft_records::summary::layout_key;
use mineshaft_rules::Move;
use mineshaft_session::bindings::Command;
use mineshaft_view::viewport::Viewport;

use super::Controller;
use crate::browser::{self, now};
use crate::full::club::remote;
use crate::recording::{self, RECORDS_WORKER};
use crate::screens::game::hud::Hud;
use crate::screens::game::sound;
use crate::screens::game::speed::{self, Place};

impl Controller {
    /// For each game that is taken up.
    pub(super) fn prepare_for_speed(&mut self) {
        let (hud, no_flags) = (self.hud, self.app.speed().with_untracked(|speed| speed.no_flags));
        self.session.borrow_mut().set_no_flags(no_flags);
        if let Some(rival) = self.session.borrow().rival() {
            let layout = layout_key(&rival.recording().layout);
            recording::change_tries(&|tries| tries.note_board(layout));
        }
        self.board.view().on_arranged = Some(Box::new(move |viewport| note_place(hud, viewport)));
    }

    pub(super) fn move_at_pointer(&mut self, command: Command) {
        let target = self.board.view().under_mouse();
        let Some((spot, cell)) = target.and_then(|target| Some((target.spot, target.cell?))) else {
            return;
        };
        self.hold_card_back();
        (self.uses_cursor, self.last_key_move) = (false, now());
        self.app.last_release.set(None);
        self.app.by_keys.set(false);
        let mut session = self.session.borrow_mut();
        session.set_device(Device::Keys, Some(spot));
        let events = match command {
            Command::FlagAtPointer => session.play(Move::Mark(cell), now()),
            Command::ChordAtPointer => session.play(Move::Chord(cell), now()),
            _ => session.activate(cell, now()),
        };
        drop(session);
        self.present(&events);
    }

    pub(super) fn is_early_loss(&self) -> bool {
        let (session, percent) =
            (self.session.borrow(), self.app.speed().with_untracked(|speed| speed.restart_below));
        session.state().ruleset().is_competitive()
            && remote::owner().is_none_or(|owner| owner.can_restart())
            && 100.0 * session.state().progress() < f64::from(percent)
    }

    /// The next game may have begun by now, so it takes no input and no room.
    pub(super) fn cheer(&self, recorded: &Recorded) {
        if recorded.details.is_best && !self.board.view().has_effects {
            self.hud.speed().cheer.set(recorded.details.standing.clone());
            if self.app.settings.with_untracked(|settings| settings.sound) {
                sound::cheer();
            }
        }
    }

    pub(super) fn read_evening(&self) {
        let (ruleset, evening) = (self.hud.facts.get_untracked().ruleset, self.hud.speed().evening);
        if speed::has_panel(self.app, self.hud) && ruleset.is_competitive() {
            let show = move |read| {
                if evening.is_alive() {
                    evening.set(read);
                }
            };
            RECORDS_WORKER.with(|worker| {
                worker.ask(&ReadEvening(ruleset, browser::date()), self.app.lang(), show)
            });
        }
    }
}

fn note_place(hud: Hud, viewport: &Viewport) {
    let stage = browser::find(".stage").filter(|_| viewport.shows_whole_board());
    let (board, css) =
        (viewport.board(), |length: i32| f64::from(length) / viewport.window().ratio);
    let place = stage.map(|stage| stage.get_bounding_client_rect()).map(|stage| Place {
        left: stage.left() + css(board.left),
        top: stage.top() + css(board.top),
        width: css(board.width()),
        height: css(board.height()),
        cell: css(viewport.cell_size()),
    });
    if hud.speed().place.get_untracked() != place {
        hud.speed().place.set(place);
    }
}
