//! Speed play: Competition, the counters, a player's own keys, and the classic look's frame.

mod game;
mod key_words;
mod settings;

use std::rc::Rc;

use mineshaft_session::settings::Theme;
use mineshaft_session::store::{Storage, Stored};
use mineshaft_shell::app::{App, Document};
use mineshaft_shell::browser::LocalStorage;
use mineshaft_shell::feature::{Area, Entry, Feature};
use mineshaft_shell::game::{Extension, GameScreen};
use mineshaft_shell::screen::Screen;
use mineshaft_shell::widgets::{Icon, button, labelled, switch};
use mineshaft_shell::words::Message;
use mineshaft_text::Lang;
use sycamore::prelude::*;

use crate::common::speed_play::SpeedPlay;
use crate::messages::*;

const SCREEN: Screen = Screen::new("speed");

pub struct Entrance;

struct Speed(App);

impl Entry for Entrance {
    fn screens(&self) -> &'static [Screen] {
        &[SCREEN]
    }

    fn is_always_needed(&self, app: App) -> bool {
        LocalStorage.get(SpeedPlay::KEY).is_some()
            || app
                .settings
                .with_untracked(|settings| settings.quick || settings.theme == Some(Theme::Classic))
    }
}

pub fn start(app: App) -> impl Feature {
    let speed = app.stored::<SpeedPlay>();
    create_effect(move || app.swaps_buttons.set(speed.with(|speed| speed.swap_buttons)));
    Speed(app)
}

impl Feature for Speed {
    fn screen(&self, screen: Screen) -> Option<View> {
        (screen == SCREEN).then(|| settings::view(self.0))
    }

    fn view(&self, area: Area) -> Option<View> {
        (area == Area::BelowDifficulty).then(|| in_settings(self.0))
    }

    fn extend(&self, game: GameScreen) -> Option<Rc<dyn Extension>> {
        Some(Rc::new(game::Comforts::new(game)))
    }

    fn documents(&self) -> Vec<Document> {
        vec![self.0.document(self.0.stored::<SpeedPlay>())]
    }
}

fn in_settings(app: App) -> View {
    let speed = app.stored::<SpeedPlay>();
    let is_competition = Box::new(move || speed.with(SpeedPlay::is_competition));
    let texts = [Lang::competition as Message, Lang::competition_note];
    View::from(vec![
        switch(app, texts, is_competition, Box::new(move |_| settings::switch_competition(app))),
        button("pill", labelled(app, Icon::Keys, Lang::speed_settings), app.opening(SCREEN)),
    ])
}
