//! Runs a timeline: its clock, its board, and the worker that adds the odds.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_render::{AnimationFrame, request_animation_frame};
use mineshaft_coach::advice::{Advice, Odds};
use mineshaft_coach::review::{Naming, Review};
use mineshaft_engine::bitmap;
use mineshaft_engine::board::PackedSpec;
use mineshaft_engine::face::Faces;
use mineshaft_protocol::coaching::ReviewFloor;
use mineshaft_protocol::solving::{CountZini, FindOdds};
use mineshaft_protocol::{Answer, PackedPosition};
use mineshaft_rules::{Cell, Figures};
use mineshaft_shell::app::App;
use mineshaft_shell::board::{Board, Content, Controls, Input};
use mineshaft_shell::worker::Worker;
use mineshaft_shell::{browser, remembered};
use mineshaft_view::aids::Aids;
use mineshaft_view::timeline::Timeline;
use mineshaft_view::viewport::Viewport;
use sycamore::prelude::*;
use web_sys::KeyboardEvent;

use super::moment::Moment;
use crate::common::pointer::Pointer;
use crate::common::requests;
use crate::common::steps::Steps;
use crate::common::widgets::LONGEST_FRAME;
use crate::viewer::watched::Watched;
use crate::viewer::{SCREEN, Viewer};

pub const SPEEDS: [(f64, &str); 7] = [
    (0.1, "0.1×"),
    (0.25, "0.25×"),
    (0.5, "0.5×"),
    (1.0, "1×"),
    (2.0, "2×"),
    (4.0, "4×"),
    (16.0, "16×"),
];

pub struct Replay {
    pub timeline: Timeline,
    pub pointer: Pointer,
}

impl Content for Replay {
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

#[derive(Clone, Copy)]
pub struct Player {
    pub app: App,
    pub viewer: Viewer,
    pub replay: Signal<Rc<RefCell<Replay>>>,
    /// `None` until the stage is on the page.
    pub board: Signal<Option<Board>>,
    pub steps: Steps,
    pub worker: Signal<Worker>,
    frame: Signal<Option<AnimationFrame>>,
    pub span: [i64; 2],
    pub time: Signal<i64>,
    pub figures: Signal<Figures>,
    pub zini: Signal<Option<[u32; 3]>>,
    pub playing: Signal<bool>,
    /// How many inputs have been played.
    pub played: Signal<usize>,
    pub review: Signal<Option<Rc<Review>>>,
    /// What the board is stopped to explain, and its proof.
    pub moment: Signal<Option<Moment>>,
    pub advice: Signal<Advice>,
    pub odds: Signal<bool>,
    pub whole_path: Signal<bool>,
    /// How the review names cells, which depends on how the board is shown.
    pub naming: Signal<Naming>,
}

impl Player {
    /// Its board appears once `stage` is on the page.
    pub fn new(viewer: Viewer, watched: &Watched, stage: NodeRef) -> Option<Self> {
        let app = viewer.app;
        let floor = watched.record.game.floors.get(watched.floor)?;
        let mut timeline =
            Timeline::new(floor.recording.clone(), floor.stairs, watched.floor as u32 + 1)
                .with_scenery(floor.scenery.clone());
        watched
            .time
            .or(watched.shows_loss.then_some(i64::MAX))
            .into_iter()
            .for_each(|time| timeline.seek(time));
        let player = Self {
            app,
            viewer,
            board: create_signal(None),
            steps: Steps::new(),
            worker: create_signal(viewer.spare_worker.take_silent()),
            frame: create_signal(None),
            span: timeline.span(),
            time: create_signal(timeline.now()),
            figures: create_signal(timeline.figures()),
            zini: create_signal(None),
            playing: create_signal(false),
            played: create_signal(timeline.played()),
            review: create_signal(None),
            moment: create_signal(None),
            advice: create_signal(Advice::default()),
            odds: remembered::switch("mineshaft.viewer.odds"),
            whole_path: remembered::switch("mineshaft.viewer.path"),
            naming: create_signal(Naming::RowAndColumn),
            replay: create_signal(Rc::new(RefCell::new(Replay {
                timeline,
                pointer: Pointer::new(),
            }))),
        };
        let shows_loss = watched.shows_loss;
        requests::ask_own(
            app,
            &player.worker.get_clone(),
            &ReviewFloor { log: watched.record.log.clone(), floor: watched.floor },
            move |answer: Answer<Review>| {
                let review = answer
                    .inspect_err(|cause| requests::tell(app, cause.clone()))
                    .unwrap_or_default();
                let loss = (shows_loss && review.loss().is_some())
                    .then(|| Moment::Move(review.moves.len() - 1));
                player.review.set(Some(Rc::new(review)));
                loss.into_iter().for_each(|loss| player.show(loss));
            },
        );
        let layout = &floor.recording.layout;
        let zini =
            CountZini { board: PackedSpec::of(layout.spec()), mines: bitmap::pack_layout(layout) };
        requests::ask_own(app, &player.worker.get_clone(), &zini, move |answer| {
            player.zini.set(answer.ok());
            player.ask_odds();
        });
        let plays_at_once =
            watched.time.is_none() && !shows_loss && !browser::prefers_reduced_motion();
        on_mount(move || {
            let replay = player.replay.get_clone();
            replay.borrow_mut().pointer.whole_path = player.whole_path.get_untracked();
            let on_input = Box::new(move |input| {
                if matches!(input, Input::Resized) {
                    player.follow_turning();
                }
            });
            let board = Board::mount(app, stage, replay.clone(), Controls::Watching, on_input);
            browser::append(&stage.get(), &replay.borrow().pointer.canvas);
            player.steps.connect(board.clone());
            player.board.set(Some(board));
            player.follow_turning();
            if plays_at_once {
                player.toggle();
            }
        });
        Some(player)
    }

    fn follow_turning(self) {
        let board = self.board.get_clone_untracked();
        let naming =
            Naming::on_screen(board.is_some_and(|board| board.view().viewport.is_turned()));
        if naming != self.naming.get_untracked() {
            self.naming.set(naming);
        }
    }

    pub fn read<T>(self, read: impl FnOnce(&Timeline) -> T) -> T {
        read(&self.replay.get_clone_untracked().borrow().timeline)
    }

    /// At the end, it plays again from the start.
    pub fn toggle(self) {
        if self.playing.get_untracked() {
            return self.pause();
        }
        if self.read(Timeline::is_at_end) {
            self.change(&Timeline::rewind);
        }
        self.playing.set(true);
        self.run(None, 0.0);
    }

    pub fn pause(self) {
        self.playing.set(false);
        self.frame.set(None);
    }

    pub fn step(self, forward: bool) {
        self.pause();
        self.change(&if forward { Timeline::step_forward } else { Timeline::step_back });
    }

    pub fn seek(self, time: i64) {
        self.change(&|timeline| timeline.seek(time));
    }

    pub fn switch(self, option: Signal<bool>) {
        option.set(!option.get_untracked());
        self.change(&|_| {});
        if let Some(board) = self.board.get_clone_untracked() {
            self.replay.get_clone_untracked().borrow_mut().pointer.whole_path =
                self.whole_path.get_untracked();
            board.view().show_with(Aids::default());
        }
        self.ask_odds();
    }

    /// Does nothing if there is no such floor.
    pub fn go_to_floor(self, floor: usize) {
        let exists = self.viewer.watched.update(|watched| {
            let watched =
                watched.as_mut().filter(|watched| floor < watched.record.game.floors.len())?;
            watched.floor = floor;
            watched.time = None;
            Some(())
        });
        exists.inspect(|()| self.app.screen.set(SCREEN));
    }

    /// Returns whether the key was ours.
    pub fn key(self, event: &KeyboardEvent) -> bool {
        let document = browser::document();
        let focused =
            document.active_element().map(|element| element.tag_name()).unwrap_or_default();
        let in_dialog = matches!(document.query_selector("dialog"), Ok(Some(_)));
        let is_ours = !in_dialog && focused != "SELECT" && self.app.question.with(Option::is_none);
        let key = if is_ours { browser::plain_key(event) } else { None };
        match key.unwrap_or_default().as_str() {
            " " if focused == "BUTTON" => return false,
            " " | "k" => self.toggle(),
            "arrowleft" | "," => self.step(false),
            "arrowright" | "." => self.step(true),
            "home" => self.seek(self.span[0]),
            "end" => self.seek(self.span[1]),
            "o" => self.switch(self.odds),
            _ => return false,
        }
        true
    }

    /// `owed` is the fraction of a millisecond that the last frame left over.
    fn run(self, last_frame: Option<f64>, owed: f64) {
        self.frame.set(Some(request_animation_frame(move |frame| {
            let passed = last_frame.map_or(0.0, |last| (frame - last).min(LONGEST_FRAME));
            let due = owed + passed * self.viewer.speed.get_untracked();
            self.seek(self.time.get_untracked() + due as i64);
            if !self.read(Timeline::is_at_end) {
                return self.run(Some(frame), due.fract());
            }
            self.pause();
            let floor = self
                .viewer
                .watched
                .with_untracked(|watched| watched.as_ref().map(|watched| watched.floor));
            self.go_to_floor(floor.unwrap_or(0) + 1);
        })));
    }

    pub fn change(self, change: &dyn Fn(&mut Timeline)) {
        let Some(board) = self.board.get_clone_untracked() else { return };
        let replay = self.replay.get_clone_untracked();
        let mut replay = replay.borrow_mut();
        replay.pointer.is_hidden = false;
        let timeline = &mut replay.timeline;
        let before = (timeline.version(), timeline.figures().status);
        change(timeline);
        let time = timeline.now();
        let figures = timeline.figures();
        let focus = timeline.focus();
        let played = timeline.played();
        let was_explaining = self.moment.get_untracked().is_some();
        let is_changed = was_explaining || before != (timeline.version(), figures.status);
        drop(replay);
        if is_changed {
            board.view().bring_into_view(&|viewport| viewport.follow(focus));
            board.view().show_with(Aids::default());
        } else {
            board.view().draw();
        }
        if was_explaining {
            self.advice.set(Advice::default());
            self.moment.set(None);
        }
        self.played.set(played);
        self.time.set(time);
        self.figures.set(figures);
        self.viewer.watched.update_silent(|watched| {
            watched
                .iter_mut()
                .for_each(|watched| (watched.time, watched.shows_loss) = (Some(time), false))
        });
        if is_changed {
            self.ask_odds();
        }
    }

    /// One question at a time. If the board has moved on by the answer, it is asked again.
    pub fn ask_odds(self) {
        let worker = self.worker.get_clone_untracked();
        if !self.odds.get_untracked()
            || self.moment.get_untracked().is_some()
            || worker.is_busy()
            || self.figures.get_untracked().status.is_over()
        {
            return;
        }
        let (version, view) = self.read(|timeline| {
            (timeline.version(), PackedPosition::of(timeline.position()).with_clues_of(timeline))
        });
        requests::ask_own(self.app, &worker, &FindOdds(view), move |answer: Answer<Odds>| {
            match (answer, self.board.get_clone_untracked()) {
                (Ok(odds), Some(board))
                    if self.odds.get_untracked()
                        && self.moment.get_untracked().is_none()
                        && self.read(Timeline::version) == version =>
                {
                    let grid = board.view().grid();
                    board.view().show_with(Aids::for_explanation(
                        Some(odds),
                        Advice::default(),
                        grid,
                    ));
                }
                (Ok(_), _) => self.ask_odds(),
                (Err(cause), _) => {
                    self.odds.set(false);
                    requests::tell(self.app, cause);
                }
            }
        });
    }
}
