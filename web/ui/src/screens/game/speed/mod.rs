//! What the game screen adds for speed play and challenges. Only the full module holds it.

pub mod classic;
mod ghost;
mod panel;

use gloo_timers::callback::{Interval, Timeout};
use mineshaft_records::evening::Evening;
use mineshaft_session::Session;
use mineshaft_session::settings::Theme;
use sycamore::prelude::*;

use super::hud::Hud;
use crate::app::App;
use crate::browser;
use crate::screen::Screen;
use crate::widgets::live;

/// In milliseconds: how often running figures are shown afresh, and how long a new best is shown.
const BEAT: u32 = 100;
const CHEER: u32 = 4_000;

#[derive(Clone, Copy)]
pub struct SpeedSignals {
    /// While all of the board is in view.
    pub place: Signal<Option<Place>>,
    pub evening: Signal<Option<Evening>>,
    /// The words for a new best time.
    pub cheer: Signal<String>,
}

/// Where the board lies in the window, in CSS pixels.
#[derive(Clone, Copy, PartialEq)]
pub struct Place {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
    pub cell: f64,
}

impl SpeedSignals {
    pub fn new() -> Self {
        Self {
            place: create_signal(None),
            evening: create_signal(None),
            cheer: create_signal(String::new()),
        }
    }
}

pub fn view(app: App, hud: Hud) -> View {
    on_mount(move || create_effect(move || arrange(app, hud)));
    let is_challenge = create_selector(move || hud.facts.get().ruleset.is_challenge());
    let has_panel = has_panel(app, hud);
    let parts = View::from_dynamic(move || {
        let is_challenge = is_challenge.get();
        untrack(|| {
            let beat = (has_panel || is_challenge).then(|| beat(app, hud));
            let ghost = beat.filter(|_| is_challenge).and_then(|beat| ghost::view(app, beat));
            Vec::from_iter(
                ghost
                    .into_iter()
                    .chain(beat.filter(|_| has_panel).map(|beat| panel::view(app, hud, beat))),
            )
        })
    });
    let cheer = cheer(hud);
    view! { div(class="window") div(class="extras") { (parts) } (cheer) }
}

pub fn has_panel(app: App, hud: Hud) -> bool {
    app.speed().with_untracked(|speed| speed.show_panel)
        && app.screen.get_untracked() != Screen::Room
        && !hud.facts.get_untracked().ruleset.is_endless()
}

fn read<T>(app: App, read: impl FnOnce(&Session) -> T) -> T {
    read(&app.session.get_clone_untracked().expect("the game screen has a game").borrow())
}

/// It fires while the clock runs, and once after it starts or stops. It never fires within an input
/// event, so no move waits for a counter.
fn beat(app: App, hud: Hud) -> ReadSignal<()> {
    let (beat, timers) = (create_signal(()), create_signal(None::<(Timeout, Option<Interval>)>));
    let phase = create_selector(move || {
        hud.changed.track();
        read(app, |session| {
            (session.id(), session.clock().is_running(), session.state().report().is_some())
        })
    });
    create_effect(move || {
        let interval = phase.get().1.then(|| Interval::new(BEAT, move || beat.set(())));
        timers.set_silent(Some((Timeout::new(0, move || beat.set(())), interval)));
    });
    *beat
}

fn cheer(hud: Hud) -> View {
    let (words, timer) = (hud.speed().cheer, create_signal(None));
    create_effect(move || {
        let is_shown = !words.with(String::is_empty);
        timer.set_silent(is_shown.then(|| Timeout::new(CHEER, move || words.set(String::new()))));
    });
    let words = live(move || words.get_clone());
    view! { p(class="cheer", role="status") { (words) } }
}

/// Tells the styles what is turned on, and where the board lies.
fn arrange(app: App, hud: Hud) {
    let (Some(game), place) = (browser::find(".game"), hud.speed().place.get()) else { return };
    let (ruleset, is_classic) = (hud.facts.get().ruleset, app.theme.get() == Theme::Classic);
    let (no_flags, hide_clock) = app.speed().with(|speed| (speed.no_flags, speed.hide_clock));
    let is_plain = !ruleset.is_endless()
        && !ruleset.is_challenge()
        && app.screen.get_untracked() != Screen::Room;
    for (name, on) in [
        ("data-panel", has_panel(app, hud)),
        ("data-no-flags", no_flags),
        ("data-no-clock", hide_clock && hud.report.get().is_none()),
        ("data-framed", is_classic && is_plain && place.is_some_and(classic::has_room_for_frame)),
    ] {
        let _ = game.toggle_attribute_with_force(name, on);
    }
    let lengths = place.map_or([0.0; 5], |place| {
        [place.left, place.top, place.width, place.height, classic::unit(place)]
    });
    for (name, length) in
        ["--left", "--top", "--width", "--height", "--unit"].into_iter().zip(lengths)
    {
        browser::set_style(&game, name, &(crate::board::css_number(length) + "px"));
    }
}
