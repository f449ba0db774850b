//! Rush on the page: its clock, its queue of positions, and the player's answers.

mod panels;

use std::rc::Rc;

use gloo_timers::callback::Interval;
use mineshaft_coach::rush::{Answer, Invitation, Rush, STREAK};
use mineshaft_engine::{Date, Millis};
use mineshaft_protocol::coaching::PoseDrill;
use mineshaft_shell::game::sound;
use mineshaft_shell::remembered::{recall_value, remember, remember_value};
use mineshaft_shell::worker::Worker;
use mineshaft_shell::{address, browser};
use serde::{Deserialize, Serialize};
use sycamore::prelude::*;

use super::posed::{Posed, Reply, Shown};
use super::{Coach, RUSH_KEY};
use crate::common::requests;
use crate::common::steps::Steps;

/// Session storage keeps the Rush, for a reload.
const UNDER_WAY: &str = "mineshaft.rush-under-way";
/// This many positions are found ahead of the player.
const AHEAD: usize = 20;
/// In milliseconds.
const BEAT: u32 = 100;

#[derive(Clone, Serialize, Deserialize)]
struct Attempt {
    rush: Rush,
    invitation: Option<Invitation>,
    /// `None` until the player starts.
    began: Option<Date>,
    /// Only a first try at these positions sets a best.
    is_first_try: bool,
    /// The best of all before this Rush.
    best_before: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// Before the start, and whenever the page has been hidden or left.
    Waiting,
    Playing,
    Over,
    /// With its index among the misses.
    Studying(usize),
}

#[derive(Clone, Copy)]
struct RushScreen {
    coach: Coach,
    steps: Steps,
    attempt: Signal<Attempt>,
    phase: Signal<Phase>,
    positions: Signal<Vec<Rc<Posed>>>,
    fault: Signal<Option<String>>,
    worker: Signal<Worker>,
    /// When the clock was last brought up to date, while it runs.
    clock: Signal<Option<Millis>>,
}

/// `Some(None)` if the page's link to a Rush is damaged.
pub fn invitation() -> Option<Option<Invitation>> {
    Some(Invitation::from_link(&address::current().search_params().get(RUSH_KEY)?))
}

pub fn forget() {
    remember(UNDER_WAY, "");
}

pub(super) fn view(coach: Coach) -> View {
    let invitation = invitation().flatten();
    let is_wanted = |kept: &Attempt| invitation.is_none() || kept.invitation == invitation;
    let attempt =
        recall_value(UNDER_WAY).filter(is_wanted).unwrap_or_else(|| Attempt::new(invitation));
    let phase = if attempt.rush.time_left() == 0 { Phase::Over } else { Phase::Waiting };
    let screen = RushScreen {
        coach,
        steps: Steps::new(),
        attempt: create_signal(attempt),
        phase: create_signal(phase),
        positions: create_signal(Vec::new()),
        fault: create_signal(None),
        worker: create_signal(Worker::default()),
        clock: create_signal(None),
    };
    create_effect(move || screen.attempt.with(|attempt| remember_value(UNDER_WAY, attempt)));
    screen.find_positions();
    let beat = Interval::new(BEAT, move || screen.run_clock());
    on_cleanup(move || drop(beat));
    browser::listen_in_scope(
        &browser::document(),
        "visibilitychange",
        move |_: &web_sys::Event| screen.pause(),
    );
    panels::view(screen)
}

impl Attempt {
    fn new(invitation: Option<Invitation>) -> Self {
        let seed = invitation.map_or_else(browser::random_seed, |invitation| invitation.seed);
        Self { rush: Rush::new(seed), invitation, began: None, is_first_try: true, best_before: 0 }
    }
}

impl RushScreen {
    fn rush<T>(self, read: impl FnOnce(&Rush) -> T) -> T {
        self.attempt.with(|attempt| read(&attempt.rush))
    }

    /// The index of the position that the board shows, and the reply that it has had.
    fn place(self) -> Option<(usize, Option<Reply>)> {
        match self.phase.get() {
            Phase::Playing => Some((self.rush(|rush| rush.answers.len()), None)),
            Phase::Studying(miss) => {
                let (index, cell) = self.rush(|rush| rush.misses().nth(miss))?;
                Some((index, Some(cell.map_or(Reply::GaveUp, Reply::Dug))))
            }
            Phase::Waiting | Phase::Over => None,
        }
    }

    fn shown(self, (index, reply): (usize, Option<Reply>)) -> Option<Shown> {
        Some(Shown { posed: self.positions.with(|all| all.get(index).cloned())?, reply })
    }

    /// Each follows from the one before it, so they are asked for one at a time.
    fn find_positions(self) {
        let app = self.coach.app;
        let worker = self.worker.get_clone_untracked();
        let rush = self.attempt.get_clone_untracked().rush;
        let found = self.positions.get_clone_untracked();
        if worker.is_busy() || found.len() >= rush.answers.len() + AHEAD {
            return;
        }
        let after = found.last().map(|last| last.problem.difficulty.clone());
        let (wanted, seed) = rush.position(found.len(), after);
        requests::ask_own(
            app,
            &worker,
            &PoseDrill { wanted, seed },
            move |answer| match Posed::of(answer, app.lang()) {
                Ok(posed) => {
                    self.positions.update(|positions| positions.push(posed));
                    self.find_positions();
                }
                Err(cause) => {
                    self.pause();
                    self.fault.set(Some(cause));
                }
            },
        );
    }

    fn start(self) {
        let scores = self.coach.rush_scores.get_clone().0;
        self.attempt.update(|attempt| {
            if attempt.began.is_none() {
                attempt.began = Some(browser::date());
                attempt.is_first_try = !scores.has_tried(attempt.rush.seed);
                attempt.best_before = scores.best();
            }
        });
        self.keep_score();
        self.fault.set(None);
        self.find_positions();
        self.phase.set(Phase::Playing);
        self.run_clock();
        self.sound(|_| Ok(()));
    }

    fn start_afresh(self) {
        address::drop_keys(&[RUSH_KEY]);
        self.worker.set(Worker::default());
        batch(|| {
            self.phase.set(Phase::Waiting);
            self.positions.set(Vec::new());
            self.attempt.set(Attempt::new(None));
        });
        self.start();
    }

    fn pause(self) {
        self.run_clock();
        if self.phase.get() == Phase::Playing {
            self.clock.set(None);
            self.phase.set(Phase::Waiting);
        }
    }

    /// It stands still while the player waits for a position.
    fn run_clock(self) {
        let now = browser::now();
        if let Some(since) = self.clock.get() {
            self.attempt.update(|attempt| attempt.rush.spent += now - since);
        }
        if self.phase.get() == Phase::Playing && self.rush(Rush::time_left) == 0 {
            self.phase.set(Phase::Over);
            self.sound(|synth| synth.chime(0.0, &[784.0, 659.0, 523.0]));
        }
        let is_running = self.phase.get() == Phase::Playing
            && self.place().and_then(|place| self.shown(place)).is_some();
        self.clock.set(is_running.then_some(now));
    }

    fn answer(self, reply: Reply) {
        self.run_clock();
        let Some(Shown { posed, reply: None }) = self.place().and_then(|place| self.shown(place))
        else {
            return;
        };
        let answer = match reply {
            _ if posed.is_right(reply) => Answer::Right,
            Reply::Dug(cell) => Answer::Missed(Some(cell)),
            Reply::GaveUp => Answer::Missed(None),
        };
        self.attempt.update(|attempt| attempt.rush.answer(answer));
        self.keep_score();
        self.sound(|synth| match self.rush(Rush::streak) {
            0 => synth.thud(0.0, 0.25, [150.0, 60.0], 0.5),
            streak if streak % STREAK == 0 => synth.chime(0.0, &[659.0, 784.0, 1047.0]),
            _ => synth.chime(0.0, &[784.0]),
        });
        self.find_positions();
        self.run_clock();
    }

    fn keep_score(self) {
        let Coach { app, rush_scores, .. } = self.coach;
        if let Attempt { rush, began: Some(date), is_first_try: true, .. } =
            self.attempt.get_clone()
        {
            app.change(rush_scores, |scores| scores.0.note(rush.seed, date, rush.score()));
        }
    }

    fn sound(self, play: impl FnOnce(&sound::Synth) -> sound::Played) {
        if self.coach.app.settings.with_untracked(|settings| settings.sound) {
            sound::with_synth(play);
        }
    }
}
