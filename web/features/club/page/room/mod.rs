//! A race or co-op: its lobby, its countdown, the game screen while a round is played, and its results.
//! With `#projector` in its address, it only watches.

mod earlier;
mod editor;
mod host;
mod invitation;
mod lobby;
mod people;
mod rankings;
mod results;
mod round;
mod setup;
mod state;

use std::rc::Rc;

use mineshaft_protocol::club::{Refusal, RoomAction, ToServer};
use mineshaft_shell::app::App;
use mineshaft_shell::widgets::{Icon, button, icon_button, live, say};
use mineshaft_shell::words::Message;
use mineshaft_shell::{address, browser, game, navigation};
use mineshaft_text::Lang;
use sycamore::prelude::*;

use self::state::{Room, Stage};
use crate::club::page::{Club, ROOM, ROOM_KEY, door, tables, words};
use crate::messages::*;

/// A room's address is the link to it.
pub fn open(app: App, code: &str) {
    let address = address::current();
    address.search_params().set(ROOM_KEY, code);
    navigation::open_at(app, ROOM, &address.href());
}

pub fn screen(club: Club) -> View {
    let room = Room::new(club);
    on_cleanup(move || _ = club.send(&ToServer::InRoom(RoomAction::Leave)));
    tables::open_replays(club);
    let stage = create_selector(move || room.stage());
    let content = View::from_dynamic(move || {
        let stage = stage.get();
        untrack(|| match stage {
            Stage::Board(_) => game::screen(club.app, Some(Rc::new(room))),
            Stage::Connecting => frame(room, door::waiting(club)),
            Stage::Door => frame(room, door::form(club)),
            Stage::Shut(cause) => frame(room, shut(room, cause)),
            Stage::Lobby => frame(room, lobby::view(room)),
            Stage::Countdown => frame(room, round::countdown(room)),
            Stage::Standings => frame(room, round::standings(room)),
            Stage::Results => frame(room, results::view(room)),
        })
    });
    let news = live(move || room.news.get_clone());
    create_effect(on(stage, move || room.shows_people.set(false)));
    let dialogs = people::dialogs(room);
    view! { (content) (dialogs) p(class="unseen", aria-live="polite", aria-atomic="true") { (news) } }
}

fn frame(room: Room, content: View) -> View {
    let app = room.club.app;
    on_mount(move || {
        browser::focus(if browser::find(".door").is_some() { ".door input" } else { ".room h2" })
    });
    let back = icon_button(app, Icon::Back, Lang::room_leave, move || navigation::back(app));
    let title = live(move || {
        room.view.with(|view| {
            view.as_ref().map_or(Lang::room as Message, |view| state::kind_name(view.setup.kind))
        })(app.lang())
        .into()
    });
    let details = live(move || {
        room.view
            .with(|view| view.as_ref().map(|view| setup::summary(app.lang(), view)))
            .unwrap_or_default()
    });
    let class =
        if room.is_projector { "panel records room projector" } else { "panel records room" };
    let banner = room.club.banner();
    let has_begun = matches!(room.stage(), Stage::Countdown | Stage::Standings | Stage::Results);
    let heading = if has_begun { "heading has-begun" } else { "heading" };
    let people = if has_begun { people::opener(room) } else { View::new() };
    view! {
        div(class="overlay") {
            div(class=class) {
                div(class=heading) { (back) h2(tabindex="-1") { (title) " " small { (details) } } (people) }
                (banner) (content)
            }
        }
    }
}

fn shut(room: Room, cause: Refusal) -> View {
    let app = room.club.app;
    let again = match cause {
        Refusal::Elsewhere => Some(Lang::club_play_here as Message),
        Refusal::RoomFull | Refusal::TooFast | Refusal::Removed => Some(Lang::try_again as _),
        _ => None,
    };
    let again = again.map_or_else(View::new, |name| {
        button("plank primary", say(app, name), move || room.shut.set(None))
    });
    let may_watch = cause == Refusal::RoomFull && !room.is_projector;
    let watch = may_watch.then(|| invitation::projector_link(room));
    let cause = words::refusal(app.lang(), cause);
    let watch = watch.unwrap_or_default();
    view! { p(role="alert") { (cause) } div(class="buttons") { (again) (watch) } }
}
