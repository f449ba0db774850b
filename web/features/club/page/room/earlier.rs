//! The results of a room's earlier matches, which it keeps until it closes.

use mineshaft_protocol::club::{Round, ToPage, ToServer};
use mineshaft_shell::widgets::{button, return_focus_on_cleanup, say};
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::rankings;
use super::state::Room;
use crate::common::widgets::{modal_of_class, select, when};
use crate::messages::*;

/// It shows once there are any.
pub fn opener(room: Room) -> View {
    let is_open = create_signal(false);
    let open = when(
        move || room.read(|view| view.earlier_matches > 0),
        move || button("pill", say(room.club.app, Lang::room_earlier), move || is_open.set(true)),
    );
    let dialog = when(move || is_open.get(), move || dialog(room, move || is_open.set(false)));
    view! { (open) (dialog) }
}

fn dialog(room: Room, close: impl Fn() + Copy + 'static) -> View {
    let club = room.club;
    let lang = club.app.lang();
    let count = room.read(|view| view.earlier_matches);
    let rounds = create_signal(Vec::<Round>::new());
    club.listen(move |message| {
        if let ToPage::EarlierMatch(new) = message {
            rounds.set(new.clone());
        }
    });
    let choose = move |index| club.ask(&ToServer::EarlierMatch(index));
    choose(count - 1);
    let numbers = (0..count).map(|index| (index, (index + 1).to_string())).collect();
    let matches = select(lang.room_earlier_match(), numbers, count - 1, choose);
    let results = View::from_dynamic(move || {
        let rounds = rounds.get_clone();
        untrack(|| room.read(|view| rankings::view(lang, view, &rounds)))
    });
    let replays = View::from_dynamic(move || {
        let rounds = rounds.get_clone();
        untrack(|| room.read(|view| rankings::replays_button(room, view, &rounds)))
    });
    let csv = rankings::csv_button(room, move || rounds.get_clone());
    let done = button("pill", say(club.app, Lang::close), close);
    let content = view! { (matches) div(class="results") { (results) div(class="buttons") { (replays) (csv) (done) } } };
    return_focus_on_cleanup();
    let heading = say(club.app, Lang::room_earlier);
    modal_of_class("panel question modal earlier", heading, content, std::rc::Rc::new(close))
}
