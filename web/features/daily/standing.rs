//! How the daily stands, on the title and on a result card.

use mineshaft_engine::daily;
use mineshaft_protocol::records::ReadStreak;
use mineshaft_records::calendar::Streak;
use mineshaft_session::store;
use mineshaft_shell::app::App;
use mineshaft_shell::browser::{self, LocalStorage};
use mineshaft_shell::recording::{self, RECORDS_WORKER};
use mineshaft_shell::title;
use mineshaft_shell::widgets::{Icon, follow_date, icon, live};
use mineshaft_text::Lang;
use sycamore::prelude::*;

use crate::common::destinations::DAILY;
use crate::common::streak;
use crate::common::tries::KeptTries;
use crate::messages::*;

const FLAME: Icon = Icon::Drawn(
    "M12 3c1 5 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2.5-5 .5 2 1 2.5 1.5 2.5C11 9 10 6 12 3Z",
);

pub fn title_button(app: App) -> View {
    // A try that was abandoned ends the streak.
    recording::catch_up(app, || {});
    let today = follow_date();
    let kept = follow_streak();
    let name = live(move || app.lang().daily_number(daily::number(today.get())));
    let standing = live(move || {
        let (lang, Some(streak)) = (app.lang(), kept.get()) else { return String::new() };
        let streak = streak.on(today.get());
        let done = if streak.is_done { lang.daily_done() } else { lang.daily_open() };
        if streak.days == 0 {
            done.into()
        } else {
            [done, &lang.daily_days(streak.days)].join(" · ")
        }
    });
    title::mode_button("daily", name, standing, Box::new(app.opening(DAILY)))
}

/// For the result card.
pub fn streak(app: App) -> View {
    let kept = follow_streak();
    let days =
        live(move || kept.get().map(|own| app.lang().daily_days(own.days)).unwrap_or_default());
    let flame = icon(FLAME);
    view! { p(class="streak") { (flame) (days) } }
}

pub fn is_open_today() -> bool {
    streak::load(&LocalStorage).is_none_or(|streak| !streak.on(browser::today()).is_done)
}

fn follow_streak() -> Signal<Option<Streak>> {
    let kept = create_signal(streak::load(&LocalStorage));
    if kept.get_untracked().is_none() {
        read_streak(move |streak| {
            if kept.is_alive() {
                kept.set(Some(streak));
            }
        });
    }
    kept
}

/// Asks the records how the daily stands, once all that was sent before is in them.
fn read_streak(done: impl FnOnce(Streak) + 'static) {
    let on_reply = move |standing: Option<Streak>| {
        standing.inspect(|&standing| streak::keep(&LocalStorage, standing)).map(done);
    };
    let tries = store::load_json::<KeptTries>(&LocalStorage).unwrap_or_default();
    let request = ReadStreak(browser::today(), tries);
    RECORDS_WORKER.with(|worker| worker.ask(&request, Lang::En, on_reply));
}
