//! Two games on one board, side by side.

mod summary;

use std::cell::RefCell;
use std::rc::Rc;

use gloo_render::{AnimationFrame, request_animation_frame};
use mineshaft_engine::face::Faces;
use mineshaft_records::challenge::Challenge;
use mineshaft_records::record::{self, Record};
use mineshaft_rules::{Cell, Recording};
use mineshaft_shell::app::App;
use mineshaft_shell::board::{Board, Content, Controls, Input};
use mineshaft_shell::remembered::{recall, recall_value, remember, remember_value};
use mineshaft_shell::widgets::{Icon, button, focus_on_mount, has_modal, icon, live, say};
use mineshaft_shell::{browser, words};
use mineshaft_text::Lang;
use mineshaft_view::aids::Aids;
use mineshaft_view::timeline::Timeline;
use mineshaft_view::viewport::Viewport;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, KeyboardEvent};

use super::Challenges;
use crate::challenge::sending;
use crate::common::widgets;
use crate::messages::*;

const SPEEDS: [(f64, &str); 4] = [(0.5, "0.5×"), (1.0, "1×"), (4.0, "4×"), (16.0, "16×")];

// Session storage keeps both games and the clock, for a reload.
const OWN: &str = "mineshaft.comparison.own";
const RIVAL: &str = "mineshaft.comparison.rival";
const TIME: &str = "mineshaft.comparison.time";

#[derive(Clone)]
pub struct Pair {
    record: Rc<Record>,
    rival: Challenge,
}

/// The clock that both replays follow, in milliseconds from their first opening.
#[derive(Clone, Copy)]
struct Clock {
    time: Signal<f64>,
    end: f64,
    speed: Signal<f64>,
    frame: Signal<Option<AnimationFrame>>,
}

struct Lane(Timeline);

impl Content for Lane {
    fn faces(&self) -> &dyn Faces {
        &self.0
    }

    fn pressed(&self) -> Vec<Cell> {
        self.0.pressed()
    }
}

impl Pair {
    pub fn open(rival: Challenge, own: Record) -> Self {
        remember(OWN, &record::to_line(&own.log));
        remember(RIVAL, &rival.to_code());
        remember(TIME, "");
        Self { record: Rc::new(own), rival }
    }

    pub fn recall() -> Option<Self> {
        let record = Rc::new(Record::from_line(&recall(OWN)?).ok()?);
        Some(Self { record, rival: Challenge::from_code(&recall(RIVAL)?).ok()? })
    }
}

pub(super) fn view(challenges: Challenges) -> Option<View> {
    let app = challenges.app;
    let lang = app.lang();
    let Pair { record, rival } = challenges.compared.get_clone()?;
    let own = Challenge::of(&record.game, record.log.ruleset)?;
    let recording = record.game.floors[0].recording.clone();
    let theirs = Some(rival.recording()).filter(|theirs| theirs.layout == recording.layout)?;
    let end = f64::from(own.time().max(rival.time()));
    let clock = Clock {
        time: create_signal(0.0),
        end,
        speed: create_signal(1.0),
        frame: create_signal(None),
    };
    let is_turned = create_signal(false);
    let lanes = vec![
        lane(app, clock, lang.you().into(), recording, is_turned),
        lane(app, clock, sending::rival_name(lang, &rival), theirs, is_turned),
    ];
    match recall_value::<u32>(TIME) {
        Some(time) => clock.time.set(end.min(time.into())),
        None if browser::prefers_reduced_motion() => clock.time.set(end),
        None => clock.toggle(),
    }
    create_effect(move || remember_value(TIME, &(clock.time.get() as u32)));
    browser::listen_in_scope(&browser::window(), "keydown", move |event: &KeyboardEvent| {
        if event.key() == " "
            && !has_modal()
            && browser::find("button:focus, select:focus").is_none()
        {
            clock.toggle();
        }
    });
    focus_on_mount(".transport .play");

    let is_wide = 2 * own.spec().grid().width() > 3 * own.spec().grid().height();
    let top = widgets::top(
        app,
        lang.side_by_side().into(),
        words::board(lang, own.spec()).into(),
        Vec::new(),
    );
    let summary = summary::view(lang, [&own, &rival], *is_turned);
    let transport = transport(lang, clock);
    let send = button("plank primary", say(app, Lang::send_back), move || challenges.send(&record));
    Some(view! {
        div(class="game board-screen comparison") {
            (top)
            div(class=if is_wide { "lanes wide" } else { "lanes" }) { (lanes) }
            section(class="side", tabindex="0", aria-label=lang.where_time_went()) { (summary) }
            div(class="buttons main") { (send) }
            (transport)
        }
    })
}

fn lane(
    app: App,
    clock: Clock,
    name: String,
    recording: Recording,
    is_turned: Signal<bool>,
) -> View {
    let mut playback = recording.play();
    playback.finish();
    let began = i64::from(playback.started().unwrap_or(0));
    let lane = Rc::new(RefCell::new(Lane(Timeline::new(recording, None, 1))));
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
        board.set(Some(mounted.clone()));
        fit();
        create_effect(move || {
            let before = lane.borrow().0.version();
            lane.borrow_mut().0.seek(began + clock.time.get() as i64);
            let is_changed = lane.borrow().0.version() != before;
            let time = lane.borrow().0.figures().time;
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
    view! { section { h3 { bdi { (name) } " " span { (time) } } div(class="field") { div(r#ref=stage, class="stage") } } }
}

fn transport(lang: Lang, clock: Clock) -> View {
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
