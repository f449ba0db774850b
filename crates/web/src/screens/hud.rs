//! What the game screen shows around the board, as signals that the controller sets.

use mineshaft_play::endless::MAX_LIVES;
use mineshaft_play::session::{Event, Mode, Report, Session};
use mineshaft_play::settings::Level;
use mineshaft_rules::Spec;
use mineshaft_text::Lang;
use sycamore::prelude::*;

use crate::words::{self, Message};

#[derive(Clone, Copy, PartialEq)]
pub enum Card {
    Away,
    Up,
    /// Put aside, so that the board can be studied.
    Aside,
}

/// A movement of the whole board.
#[derive(Clone, Copy, PartialEq)]
pub enum Motion {
    Still,
    Shake,
    Descend,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Depth {
    pub floor: u32,
    pub lives: u32,
}

#[derive(Clone, Copy)]
pub struct Hud {
    pub board: Signal<(Message, Spec)>,
    pub mines_left: Signal<i32>,
    pub seconds: Signal<u64>,
    pub score: Signal<u64>,
    /// `None` outside Endless.
    pub depth: Signal<Option<Depth>>,
    pub best_depth: Signal<u32>,
    pub tip: Signal<Option<Message>>,
    pub flag_mode: Signal<bool>,
    pub motion: Signal<Motion>,
    pub report: Signal<Option<Report>>,
    pub card: Signal<Card>,
}

impl Hud {
    pub fn new(session: &Session) -> Self {
        Self {
            board: create_signal((name(session), session.spec())),
            mines_left: create_signal(0),
            seconds: create_signal(0),
            score: create_signal(0),
            depth: create_signal(depth(session)),
            best_depth: create_signal(0),
            tip: create_signal(None),
            flag_mode: create_signal(false),
            motion: create_signal(Motion::Still),
            report: create_signal(None),
            card: create_signal(Card::Away),
        }
    }

    /// Starts over on a board that has just come into view.
    pub fn begin(self, session: &Session, board_fits: bool) {
        self.card.set(Card::Away);
        self.board.set((name(session), session.spec()));
        self.motion.set(Motion::Still);
        self.tip.set(match session.run() {
            _ if !board_fits => Some(Lang::tip_pan),
            Some(run) if run.floor() == 1 && !session.is_under_way() => Some(Lang::tip_find_stairs),
            _ => None,
        });
        self.follow(session, &[]);
        if session.report().is_some() {
            self.card.set(Card::Up);
        }
    }

    pub fn follow(self, session: &Session, events: &[Event]) {
        set_if_changed(self.mines_left, session.mines_left());
        set_if_changed(self.score, session.score());
        set_if_changed(self.depth, depth(session));
        set_if_changed(self.report, session.report());
        let lives_full = session.run().is_some_and(|run| run.lives() == MAX_LIVES);
        for event in events {
            self.tip.set(match event {
                Event::StairsFound(_) if lives_full => Some(Lang::tip_stairs_found_full),
                Event::StairsFound(_) => Some(Lang::tip_stairs_found),
                Event::FloorCleared { life_earned: true, .. } => Some(Lang::tip_life_earned),
                Event::FloorCleared { life_earned: false, .. } => Some(Lang::tip_lives_full),
                Event::LifeSpent => Some(Lang::tip_life_spent),
                Event::Won | Event::Lost { .. } => None,
                Event::Exploded(_) => {
                    self.motion.set(Motion::Shake);
                    continue;
                }
                _ => continue,
            });
        }
    }

    pub fn set_seconds(self, seconds: u64) {
        set_if_changed(self.seconds, seconds);
    }
}

fn set_if_changed<T: Copy + PartialEq>(signal: Signal<T>, value: T) {
    if signal.get_untracked() != value {
        signal.set(value);
    }
}

fn name(session: &Session) -> Message {
    match session.mode() {
        Mode::Classic(spec) => words::level(Level::of(*spec)),
        Mode::Endless(_) => Lang::endless_mode,
        Mode::Practice(_) => Lang::level_practice,
    }
}

fn depth(session: &Session) -> Option<Depth> {
    session.run().map(|run| Depth { floor: run.floor(), lives: run.lives() })
}
