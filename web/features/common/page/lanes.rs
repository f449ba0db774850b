//! Replays that play beside each other, on one clock.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_render::{AnimationFrame, request_animation_frame};
use mineshaft_engine::face::Faces;
use mineshaft_rivals::Pace;
use mineshaft_rules::{Cell, Grid, Recording};
use mineshaft_shell::app::App;
use mineshaft_shell::board::{Board, Content, Controls, Input};
use mineshaft_shell::remembered::{recall_value, remember, remember_value};
use mineshaft_shell::widgets::{Icon, button, focus_on_mount, has_modal, icon, live};
use mineshaft_shell::{browser, words};
use mineshaft_text::Lang;
use mineshaft_view::aids::Aids;
use mineshaft_view::timeline::Timeline;
use mineshaft_view::viewport::Viewport;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, KeyboardEvent};

use super::chart::{BOX, frame};
use super::pointer::Pointer;
use super::widgets;
use crate::messages::*;

const SPEEDS: [(f64, &str); 4] = [(0.5, "0.5×"), (1.0, "1×"), (4.0, "4×"), (16.0, "16×")];
/// Session storage keeps the clock, for a reload.
const TIME: &str = "mineshaft.comparison.time";
/// The classes of the chart's lines.
const LINES: [&str; 4] = ["trend", "record", "third", "fourth"];
pub const MOST_LANES: usize = LINES.len();

/// In milliseconds from each game's first opening.
#[derive(Clone, Copy)]
pub struct Clock {
    time: Signal<f64>,
    end: f64,
    speed: Signal<f64>,
    frame: Signal<Option<AnimationFrame>>,
}

struct Lane {
    timeline: Timeline,
    pointer: Pointer,
}

impl Content for Lane {
    fn faces(&self) -> &dyn Faces {
        &self.timeline
    }

    fn pressed(&self) -> Vec<Cell> {
        self.timeline.pressed()
    }

    fn decorate(&self, viewport: &Viewport) {
        self.pointer.draw(&self.timeline, viewport);
    }
}

/// The next clock starts at zero.
pub fn forget_time() {
    remember(TIME, "");
}

pub fn arrange(grid: Grid, lanes: Vec<View>) -> View {
    let class = match lanes.len() {
        ..=1 => "lanes one",
        2 if 2 * grid.width() > 3 * grid.height() => "lanes wide",
        2 => "lanes two",
        _ => "lanes four",
    };
    view! { div(class=class) { (lanes) } }
}

pub fn lane(
    app: App,
    clock: Clock,
    name: View,
    recording: Recording,
    is_turned: Signal<bool>,
) -> View {
    let mut playback = recording.play();
    playback.finish();
    let began = i64::from(playback.started().unwrap_or(0));
    let timeline = Timeline::new(recording, None, 1);
    let lane = Rc::new(RefCell::new(Lane { timeline, pointer: Pointer::new() }));
    let stage = create_node_ref();
    let board = create_signal(None::<Board>);
    let shown_time = create_signal(0);
    let fit = move || {
        let Some(board) = board.get_clone_untracked() else { return };
        board.view().bring_into_view(&Viewport::shrink_to_fit);
        is_turned.set(board.view().viewport.is_turned());
    };
    on_mount(move || {
        let on_input = Box::new(move |input| _ = matches!(input, Input::Resized).then(fit));
        let mounted = Board::mount(app, stage, lane.clone(), Controls::Watching, on_input);
        browser::append(&stage.get(), &lane.borrow().pointer.canvas);
        board.set(Some(mounted.clone()));
        fit();
        create_effect(move || {
            let before = lane.borrow().timeline.version();
            lane.borrow_mut().timeline.seek(began + clock.time.get() as i64);
            let is_changed = lane.borrow().timeline.version() != before;
            let time = lane.borrow().timeline.figures().time;
            untrack(|| {
                if is_changed {
                    mounted.view().show_with(Aids::default())
                } else {
                    mounted.view().draw()
                }
            });
            shown_time.set(time);
        });
    });
    let time = live(move || words::exact_time(app.lang(), shown_time.get().into()));
    view! { section { h3 { (name) " " span { (time) } } div(class="field") { div(r#ref=stage, class="stage") } } }
}

/// How much each had open, over time.
pub fn chart(lang: Lang, games: &[(String, Pace)]) -> View {
    let end = games.iter().map(|(_, pace)| pace.time()).max().unwrap_or(0).max(1);
    let lines = games.iter().zip(LINES).rev().map(|((_, pace), class)| {
        let steps = pace.steps().iter().map(|&(time, share)| {
            let x = BOX * u64::from(time) / u64::from(end);
            format!("H{x}V{}", (BOX as f64 * (1.0 - share)) as u64)
        });
        let line = format!("M0 1000{}", steps.collect::<String>());
        view! { path(class=class, d=line) }
    });
    let names = games.iter().zip(LINES).map(|((name, _), class)| {
        let name = name.clone();
        view! { span(class=class) { (name) } }
    });
    let names = Vec::from_iter(names);
    let frame = frame(
        "img",
        lang.comparison_chart().into(),
        Vec::from_iter(lines).into(),
        ["100%".into(), "0".into()],
        ["0".into(), words::exact_time(lang, end.into())],
    );
    view! { (frame) p(class="legend") { (names) } }
}

pub fn transport(lang: Lang, clock: Clock) -> View {
    let is_playing = create_selector(move || clock.frame.with(Option::is_some));
    let picture = View::from_dynamic(move || {
        icon(if is_playing.get() { widgets::PAUSE } else { Icon::Play })
    });
    let name = live(move || if is_playing.get() { lang.pause() } else { lang.play() }.into());
    let play =
        button("round play", view! { (picture) span(class="unseen") { (name) } }, move || {
            clock.toggle()
        });
    let speeds = SPEEDS.map(|(speed, name)| (speed, name.into())).into();
    let speed = widgets::select(lang.speed(), speeds, 1.0, move |speed| clock.speed.set(speed));
    let seek = move |event: Event| {
        event.target().inspect(|slider| {
            clock.time.set(slider.unchecked_ref::<HtmlInputElement>().value_as_number())
        });
    };
    let last = (clock.end as u32).to_string();
    let label = lang.seek();
    let spoken = move || words::exact_time(lang, clock.time.get() as u64);
    view! {
        div(class="transport") {
            input(r#type="range", max=last, prop:value=move || clock.time.get(), aria-label=label, aria-valuetext=spoken, on:input=seek)
            div(class="keys") { (play) }
            div(class="options") { (speed) }
        }
    }
}

impl Clock {
    /// It plays at once, unless a reload has kept its place. Space starts and stops it.
    pub fn new(end: u32) -> Self {
        let end = f64::from(end);
        let clock = Self {
            time: create_signal(0.0),
            end,
            speed: create_signal(1.0),
            frame: create_signal(None),
        };
        match recall_value::<u32>(TIME) {
            Some(time) => clock.time.set(end.min(time.into())),
            None if browser::prefers_reduced_motion() => clock.time.set(end),
            None => clock.toggle(),
        }
        create_effect(move || remember_value(TIME, &(clock.time.get() as u32)));
        browser::listen_in_scope(&browser::window(), "keydown", move |event: &KeyboardEvent| {
            let is_free = !has_modal() && browser::find("button:focus, select:focus").is_none();
            if event.key() == " " && is_free {
                clock.toggle();
            }
        });
        focus_on_mount(".transport .play");
        clock
    }

    /// At the end, it plays again from the start.
    fn toggle(self) {
        if self.frame.take().is_none() {
            self.time.set(
                Some(self.time.get_untracked()).filter(|&time| time < self.end).unwrap_or(0.0),
            );
            self.run(None);
        }
    }

    fn run(self, last_frame: Option<f64>) {
        self.frame.set(Some(request_animation_frame(move |frame| {
            let passed = last_frame.map_or(0.0, |last| (frame - last).min(widgets::LONGEST_FRAME));
            let time =
                self.end.min(self.time.get_untracked() + passed * self.speed.get_untracked());
            self.time.set(time);
            if time < self.end { self.run(Some(frame)) } else { self.frame.set(None) }
        })));
    }
}
