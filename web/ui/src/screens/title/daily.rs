//! The title's Daily button: today's number, whether its board is done, and the streak.

use mineshaft_engine::daily;
use mineshaft_session::streak;
use sycamore::prelude::*;

use crate::app::App;
use crate::browser::LocalStorage;
use crate::messages::*;
use crate::recording;
use crate::screen::Screen;
use crate::widgets::{button, follow_date, live};

pub fn view(app: App) -> View {
    // A try that was abandoned ends the streak.
    recording::catch_up(|| {});
    let (today, kept) = (follow_date(), create_signal(streak::load(&LocalStorage)));
    if kept.get_untracked().is_none() {
        recording::read_streak(move |streak| {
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
    button(
        "pill daily",
        view! { (name) " " small { (standing) } },
        app.requesting(Screen::Daily.name()),
    )
}
