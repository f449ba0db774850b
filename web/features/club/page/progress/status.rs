//! Says how the exchange of progress stands.

use mineshaft_protocol::club::{Refusal, Usage};
use mineshaft_shell::browser;
use mineshaft_shell::widgets::live;
use mineshaft_shell::words::grouped;
use mineshaft_sync::Fault;
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::keeper::{Keeper, Status};
use crate::club::page::words;
use crate::common::files;
use crate::common::widgets::when;
use crate::messages::*;

const MEGABYTE: f64 = 1e6;

/// For the title, which speaks only of a transfer, and of what the player must act on.
pub fn if_notable(keeper: Keeper) -> View {
    let is_notable = move || match keeper.status.get() {
        Status::Moving { .. } => true,
        Status::Failed(fault) => !is_outage(fault),
        Status::Quiet | Status::LeftOut(_) => false,
    };
    when(is_notable, move || line(keeper))
}

pub fn if_on(keeper: Keeper) -> View {
    when(move || keeper.keeping.get().is_on, move || line(keeper))
}

pub fn line(keeper: Keeper) -> View {
    let text = live(move || {
        let lang = keeper.app.lang();
        let status = keeper.status.get();
        let last = keeper.keeping.get().caught_up.map(|date| {
            let [day, time] = files::day_and_time(date);
            let [today, _] = files::day_and_time(browser::date());
            if day == today {
                lang.progress_caught_up_today(time)
            } else {
                lang.progress_caught_up(day, time)
            }
        });
        match status {
            Status::Quiet => last.unwrap_or(lang.progress_starting().into()),
            Status::Moving { .. } => sentence(lang, status),
            _ => [sentence(lang, status), last.unwrap_or_default()].join(" "),
        }
    });
    let share = move || match keeper.status.get() {
        Status::Moving { moved, total } => Some((f64::from(moved) / f64::from(total)).to_string()),
        _ => None,
    };
    let bar = when(
        move || share().is_some(),
        move || view! { progress(aria-hidden="true", value=share) },
    );
    view! { p(class="keeping") { (text) (bar) } }
}

pub fn sentence(lang: Lang, status: Status) -> String {
    match status {
        Status::Quiet => String::new(),
        Status::Moving { moved, total } => {
            lang.progress_moving(grouped(lang, moved.into()), grouped(lang, total.into()))
        }
        Status::LeftOut(games) => lang.progress_left_out(games),
        Status::Failed(fault) if is_outage(fault) => lang.progress_outage().into(),
        Status::Failed(Fault::Refused(Refusal::NotJoined)) => lang.progress_signed_out().into(),
        Status::Failed(Fault::Refused(refusal)) => words::refusal(lang, refusal),
        Status::Failed(_) => lang.progress_no_storage().into(),
    }
}

pub fn usage(lang: Lang, Usage { used, quota }: Usage) -> String {
    lang.progress_usage(format!("{:.1}", used as f64 / MEGABYTE), (quota as f64 / MEGABYTE).round())
}

fn is_outage(fault: Fault) -> bool {
    matches!(fault, Fault::Unreachable | Fault::Refused(Refusal::Unavailable | Refusal::TooFast))
}
