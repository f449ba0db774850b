//! The title's Daily button: today's number, whether its board is done, and the streak.

use mineshaft_engine::daily;
use mineshaft_protocol::records::ReadStreak;
use mineshaft_records::calendar::Streak;
use mineshaft_session::store;
use mineshaft_shell::app::App;
use mineshaft_shell::browser::{self, LocalStorage};
use mineshaft_shell::recording::{self, RECORDS_WORKER};
use mineshaft_shell::widgets::{button, follow_date, live};
use mineshaft_text::Lang;
use sycamore::prelude::*;

use crate::common::streak;
use crate::common::tries::KeptTries;
use crate::messages::*;

pub fn view(app: App) -> View {
    // A try that was abandoned ends the streak.
    recording::catch_up(app, || {});
    let today = follow_date();
    let kept = create_signal(streak::load(&LocalStorage));
    if kept.get_untracked().is_none() {
        read_streak(move |streak| {
            if kept.is_alive() {
                kept.set(Some(streak));
            }
        });
    }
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
    button("pill daily", view! { (name) " " small { (standing) } }, app.opening(super::SCREEN))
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
