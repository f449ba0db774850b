//! The result card, and the strip that stands in for it while it is put aside.

use mineshaft_play::filing::Receipt;
use mineshaft_play::progress::{Ending, Report};
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::hud::{Card, Hud};
use super::widgets::{Icon, button, focus_on_mount, labelled, live, on_escape, say};
use crate::app::App;
use crate::board::{Controller, Remote};
use crate::navigation::{self, Screen};
use crate::study;
use crate::words::{self, Message};

pub fn view(app: App, hud: Hud, remote: Remote) -> View {
    View::from_dynamic(move || match (hud.card.get(), hud.report.get_untracked()) {
        (Card::Up, Some(report)) => untrack(|| card(app, hud, report, remote)),
        (Card::Aside, _) => untrack(|| strip(app, hud, remote)),
        _ => View::new(),
    })
}

fn card(app: App, hud: Hud, report: Report, remote: Remote) -> View {
    let lang = app.lang();
    let (class, heading, cause) = match report.ending {
        Ending::Won => ("panel result won", lang.you_won(), lang.ending_won()),
        Ending::OpenedMine => ("panel result lost", lang.you_lost(), lang.ending_mine()),
        Ending::ChordOverWrongFlag => {
            ("panel result lost", lang.you_lost(), lang.ending_wrong_flag())
        }
    };
    let figure = |name: Message, value: String| {
        let name = name(lang);
        view! { div { dt { (name) } " " dd { (value) } " " } }
    };
    let mut figures = Vec::new();
    if let Some((floor, _)) = hud.facts.get().depth {
        figures.push(figure(Lang::floor, floor.to_string()));
        figures.push(figure(Lang::best_depth, hud.best_depth.get().to_string()));
    }
    figures.extend([
        figure(Lang::time, words::exact_time(lang, report.time)),
        figure(Lang::board_score, words::grouped(report.board_score)),
        figure(Lang::total_score, words::grouped(report.total_score)),
    ]);

    let leave = move || navigation::to_title(app);
    let put_aside = move || hud.card.set(Card::Aside);
    on_escape(put_aside);
    focus_on_mount(".result .primary");
    let details = words::facts(lang, hud.facts.get());
    let buttons = vec![
        button("plank primary", say(app, Lang::play_again), remote.to(Controller::restart)),
        button("plank", say(app, Lang::menu), leave),
        button("quiet", labelled(app, Icon::Eye, Lang::view_board), put_aside),
        button(
            "quiet",
            labelled(app, Icon::Play, Lang::watch_replay),
            study::asking(app, study::REPLAY),
        ),
    ];
    let mut coaching = Vec::new();
    if report.ending != Ending::Won {
        coaching.push(button(
            "pill",
            labelled(app, Icon::Bulb, Lang::show_why),
            study::asking(app, study::WHY),
        ));
        coaching.push(button("pill", say(app, Lang::retry), study::asking(app, study::RETRY)));
    }
    if hud.facts.get().daily {
        coaching.push(button(
            "pill",
            say(app, Lang::daily),
            study::asking(app, Screen::Daily.name()),
        ));
    }
    let cause = live(move || {
        let found =
            hud.receipt.with(|receipt| receipt.as_ref().map(|receipt| receipt.cause.clone()));
        found.filter(|found| !found.is_empty()).unwrap_or_else(|| cause.into())
    });
    let receipt = receipt(hud);
    // A click needs its press and its release on one element, so a button that was already down
    // when the card came up cannot dismiss it.
    view! {
        div(class="backdrop", on:click=move |_| leave())
        dialog(class=class, "open"="", aria-labelledby="result-heading") {
            div(class="emblem")
            h2(id="result-heading") { (heading) }
            p(aria-live="polite") { (cause) }
            div(class="coaching") { (coaching) }
            dl { (figures) }
            (receipt)
            small { (details) }
            div(class="actions") { (buttons) }
        }
    }
}

/// The speed player's figures. They come from the worker, and their place is kept for them.
fn receipt(hud: Hud) -> View {
    let content = View::from_dynamic(move || {
        let Receipt { figures, standing, is_best, .. } =
            hud.receipt.get_clone().unwrap_or_default();
        let figures: Vec<View> = figures
            .into_iter()
            .map(|[name, value]| view! { li { (name) " " strong { (value) } } })
            .collect();
        let class = if is_best { "best" } else { "" };
        view! { ul { (figures) } p(class=class) { (standing) } }
    });
    view! { div(class="receipt", aria-live="polite") { (content) } }
}

fn strip(app: App, hud: Hud, remote: Remote) -> View {
    let lang = app.lang();
    let outcome = hud.report.get().map_or_else(String::new, |report| {
        let heading = if report.ending == Ending::Won { lang.you_won() } else { lang.you_lost() };
        format!("{heading} · {}", words::exact_time(lang, report.time))
    });
    let bring_back = move || hud.card.set(Card::Up);
    if app.by_keys.get() {
        focus_on_mount(".strip button");
    }
    let buttons = vec![
        button("plank", say(app, Lang::show_result), bring_back),
        button("plank primary", say(app, Lang::play_again), remote.to(Controller::restart)),
    ];
    let receipt = receipt(hud);
    view! { div(class="strip") { strong { (outcome) } (receipt) (buttons) } }
}
