//! The club's screens, and what they share: the connection, the form for joining, and their words.

mod connection;
mod door;
mod home;
mod hosted;
mod player;
mod ranked;
mod room;
mod tables;
mod unsent;
mod words;

use mineshaft_club::race;
use mineshaft_engine::ruleset::Mode;
use mineshaft_shell::address;
use mineshaft_shell::app::App;
use mineshaft_shell::feature::{Area, Entry, Feature, Link};
use mineshaft_shell::screen::Screen;
use mineshaft_shell::widgets::{button, say};
use mineshaft_shell::words::Message;
use mineshaft_text::Lang;
use sycamore::prelude::*;

use self::connection::{Club, Fault};
use crate::messages::*;

const HOME: Screen = Screen::new("club");
const PLAYER: Screen = Screen::new("player");
const RANKED: Screen = Screen::new("ranked");
const ROOM: Screen = Screen::new("room").following_address();
const SCREENS: &[Screen] = &[HOME, PLAYER, RANKED, ROOM];
/// In the link to a room.
const ROOM_KEY: &str = "room";

pub struct Entrance;

impl Entry for Entrance {
    fn screens(&self) -> &'static [Screen] {
        SCREENS
    }

    fn link_keys(&self) -> &'static [&'static str] {
        &[ROOM_KEY]
    }

    fn mode(&self) -> Option<(Mode, Message)> {
        Some((race::MODE, Lang::race))
    }

    fn view(&self, app: App, area: Area) -> Option<View> {
        (area == Area::SmallMenu).then(|| button("pill", say(app, Lang::club), app.opening(HOME)))
    }
}

pub fn start(app: App) -> impl Feature {
    Club::new(app)
}

impl Feature for Club {
    fn screen(&self, screen: Screen) -> Option<View> {
        Some(match screen {
            HOME => home::screen(*self),
            PLAYER => player::screen(*self),
            RANKED => ranked::screen(*self),
            ROOM => room::screen(*self),
            _ => return None,
        })
    }

    fn follow_link(&self) -> Option<Link> {
        Entrance.is_linked(&address::current()).then_some(Link::Screen(ROOM))
    }
}
