//! The boards and runs of each day, with their streak and their calendar.

mod screen;
mod standing;

use mineshaft_engine::daily::{self, Day};
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_records::calendar::Calendar;
use mineshaft_shell::address;
use mineshaft_shell::app::App;
use mineshaft_shell::browser::LocalStorage;
use mineshaft_shell::feature::{Area, Entry, Feature, Finished, ResultArea};
use mineshaft_shell::screen::Screen;
use mineshaft_shell::widgets::{button, say, suggestion};
use mineshaft_shell::words::Message;
use mineshaft_text::Lang;
use serde::{Deserialize, Serialize};
use sycamore::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::common::destinations::DAILY;
use crate::common::sharing::{Shared, Sharing};
use crate::common::{requests, streak, tries};
use crate::messages::*;

pub struct Entrance;

#[derive(Clone, Copy)]
struct Daily {
    app: App,
    sharing: Sharing,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Share(Day);

impl Entry for Entrance {
    fn screens(&self) -> &'static [Screen] {
        &[DAILY]
    }

    fn name_of(&self, ruleset: Ruleset) -> Option<Message> {
        ruleset.day().is_some().then_some(Lang::daily)
    }

    fn note_on(&self, ruleset: Ruleset, lang: Lang) -> Option<String> {
        Some(lang.daily_number(daily::number(ruleset.day()?)))
    }

    fn view(&self, app: App, area: Area) -> Option<View> {
        match area {
            Area::MainMenu => Some(standing::title_button(app)),
            Area::Result(ResultArea::Main, Finished { ruleset, is_local: true, .. }) => {
                let share = app.requesting(Share(ruleset.day()?));
                let share = button("plank primary", say(app, Lang::share), share);
                let streak = standing::streak(app);
                Some(view! { div(class="with-streak") { (share) (streak) } })
            }
            Area::Result(ResultArea::Suggestion, _) if standing::is_open_today() => {
                Some(suggestion(app, Lang::daily, app.opening(DAILY)))
            }
            Area::Result(ResultArea::More, game) if game.ruleset.day().is_some() => {
                Some(button("pill", say(app, Lang::daily), app.opening(DAILY)))
            }
            _ => None,
        }
    }

    fn before_recording(&self, ruleset: Ruleset) {
        if ruleset.day().is_some() {
            streak::forget(&LocalStorage);
        }
    }
}

pub fn start(app: App) -> impl Feature {
    let daily = Daily { app, sharing: Sharing::new(app) };
    app.on_request(move |Share(day)| spawn_local(daily.share(day)));
    daily
}

impl Daily {
    /// The day's first tries are what counts, whichever game has just ended.
    async fn share(self, day: Day) {
        let lang = self.app.lang();
        let result = requests::load_games(self.app).await.and_then(|games| {
            let calendar = Calendar::of(&games, &[], tries::load(&LocalStorage));
            calendar.share(day, lang).ok_or(lang.records_unavailable().into())
        });
        match result {
            Ok(result) => {
                let text = format!("{result}\n{}", address::with_query(""));
                self.sharing.send(Shared { text, picture: None }).await;
            }
            Err(cause) => requests::tell(self.app, cause),
        }
    }
}

impl Feature for Daily {
    fn screen(&self, screen: Screen) -> Option<View> {
        (screen == DAILY).then(|| screen::view(self.app))
    }

    fn view(&self, area: Area) -> Option<View> {
        (area == Area::Dialogs).then(|| self.sharing.dialog())
    }
}
