//! The screens in which a first-edition run is finished.

mod cards;
mod landing;

use mineshaft_descent::RunState;
use mineshaft_descent::first::Descent;
use mineshaft_shell::widgets::live;
use sycamore::prelude::*;

use super::{RunScreen, bar, falling, tips};
use crate::common::widgets::drawn;
use crate::endless::page::art::icons;
use crate::endless::page::words;
use crate::messages::*;

pub(super) fn above_field(screen: RunScreen) -> View {
    let relics = follow(screen, |descent| {
        let bought = descent.visits().iter().filter_map(|visit| visit.bought);
        Vec::from_iter(bought.map(icons::first_edition_relic))
    });
    let mut parts = vec![bar::floor(screen)];
    parts.extend(bar::figures(screen));
    parts.extend([
        oil(screen),
        bar::ore(screen, follow(screen, Descent::ore)),
        bar::lives(screen),
        bar::compass(screen),
        bar::pack(screen, relics),
    ]);
    let card = cards::stratum(screen);
    view! { div(class="run") { div(class="run-bar strata") { (parts) } (card) } }
}

pub(super) fn in_field(screen: RunScreen) -> View {
    let falling = falling::view(screen, |lang, state| {
        Vec::from_iter(state.first_edition().map(|it| words::layer(lang, it.way().layer)))
    });
    vec![falling, cards::pack(screen), landing::view(screen)].into()
}

/// A value that changes only when what it is read from does.
fn follow<T: PartialEq>(
    screen: RunScreen,
    read: impl Fn(&Descent) -> T + 'static,
) -> ReadSignal<Option<T>> {
    screen.select(move |state| state.first_edition().map(&read))
}

fn oil(screen: RunScreen) -> View {
    let oil = follow(screen, Descent::oil);
    let name = screen.app.lang().oil();
    let oil = move || oil.get().unwrap_or_default();
    let class = move || match oil() {
        [_, 0] => "oil",
        [0, _] => "oil out",
        [left, _] if left <= tips::LOW_OIL => "oil low",
        _ => "oil",
    };
    let figure = live(move || if oil()[1] == 0 { "–".into() } else { oil()[0].to_string() });
    let level = move || (100 * oil()[0]).checked_div(oil()[1]).unwrap_or(100).to_string();
    let lantern = drawn(icons::LANTERN);
    view! {
        div(class=class, role="status", aria-live="off", aria-label=name, title=name) {
            svg(class="level", viewBox="0 0 100 1", preserveAspectRatio="none", aria-hidden="true") { rect(width=level, height="1") }
            (lantern)
            strong { (figure) }
        }
    }
}
