//! The club's screens, and what they share: the connection, the form for joining, and their words.

mod connection;
mod dailies;
mod door;
mod home;
mod hosted;
mod pairing;
mod player;
mod progress;
mod ranked;
mod room;
mod shared_link;
mod tables;
mod unsent;
mod words;

use std::rc::Rc;

use mineshaft_club::race;
use mineshaft_engine::ruleset::Mode;
use mineshaft_session::store::{Storage, Stored};
use mineshaft_shell::address;
use mineshaft_shell::app::App;
use mineshaft_shell::browser::{self, LocalStorage};
use mineshaft_shell::feature::{Area, Entry, Feature, Link};
use mineshaft_shell::game::{Extension, GameScreen};
use mineshaft_shell::screen::Screen;
use mineshaft_shell::title;
use mineshaft_shell::words::Message;
use mineshaft_text::Lang;
use sycamore::prelude::*;

use self::connection::{Club, Fault};
use crate::club::keeping::Keeping;
use crate::messages::*;

const HELMET: &str = "M4.5 17a7.5 9 0 0 1 15 0M2 17h20v3H2ZM12 10a2 2 0 1 0 .01 0Z";
const HOME: Screen = Screen::new("club");
const PAIR: Screen = Screen::new("pair").following_address();
const PLAYER: Screen = Screen::new("player");
const RANKED: Screen = Screen::new("ranked");
const ROOM: Screen = Screen::new("room").following_address();
const SCREENS: &[Screen] = &[HOME, PAIR, PLAYER, RANKED, ROOM];
/// In the link to a room.
const ROOM_KEY: &str = "room";
/// In the link that signs another device in.
const PAIR_KEY: &str = "pair";

pub struct Entrance;

impl Entry for Entrance {
    fn screens(&self) -> &'static [Screen] {
        SCREENS
    }

    fn link_keys(&self) -> &'static [&'static str] {
        &[ROOM_KEY, PAIR_KEY]
    }

    fn is_always_needed(&self, _: App) -> bool {
        LocalStorage.get(Keeping::KEY).is_some()
    }

    fn mode(&self) -> Option<(Mode, Message)> {
        Some((race::MODE, Lang::race))
    }

    fn view(&self, app: App, area: Area) -> Option<View> {
        (area == Area::SmallMenu).then(|| title::place_button(app, HELMET, Lang::club, HOME))
    }
}

pub fn start(app: App) -> impl Feature {
    Club::new(app)
}

impl Feature for Club {
    fn screen(&self, screen: Screen) -> Option<View> {
        Some(match screen {
            HOME => home::screen(*self),
            PAIR => pairing::screen(*self),
            PLAYER => player::screen(*self),
            RANKED => ranked::screen(*self),
            ROOM => room::screen(*self),
            _ => return None,
        })
    }

    fn follow_link(&self) -> Option<Link> {
        let query = address::current().search_params();
        let mut screens = [(PAIR_KEY, PAIR), (ROOM_KEY, ROOM)].into_iter();
        screens.find(|(key, _)| query.has(key)).map(|(_, screen)| Link::Screen(screen))
    }

    fn view(&self, area: Area) -> Option<View> {
        let keeper = self.progress.keeper;
        match area {
            Area::TitleCorner => Some(progress::status::if_notable(keeper)),
            Area::AboutRecords => Some(progress::status::if_on(keeper)),
            Area::Dailies(day) if day == browser::today() => Some(dailies::view(*self)),
            Area::Dialogs => Some(progress::dialog(*self)),
            _ => None,
        }
    }

    fn extend(&self, _: GameScreen) -> Option<Rc<dyn Extension>> {
        Some(Rc::new(self.progress.keeper))
    }
}
