//! What the game screen shows around the board, as signals that the controller sets.

use mineshaft_engine::board::Grade;
use mineshaft_engine::daily;
use mineshaft_engine::dealing::Refusal;
use mineshaft_engine::linking::{has_endless, has_speed_play};
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::stairs::Bearing;
use mineshaft_engine::state::{Event, GameState, Report};
use mineshaft_engine::variant::{GuessRule, Rubble, Variant};
use mineshaft_protocol::records::Recorded;
use mineshaft_rules::{GridKind, Spec};
use mineshaft_session::Session;
use mineshaft_text::Lang;
use mineshaft_view::aids::{Aids, Stage};
use mineshaft_view::panel::Place;
use sycamore::prelude::*;

use super::run;
use super::speed::SpeedSignals;
use crate::browser;
use crate::messages::*;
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

/// What changes seldom in a game.
#[derive(Clone, Copy, PartialEq)]
pub struct Facts {
    pub ruleset: Ruleset,
    /// In Endless, the current floor.
    pub spec: Spec,
    pub grade: Option<Grade>,
    pub assisted: bool,
    /// The floor and the spare lives, in Endless.
    pub depth: Option<(u32, u32)>,
    pub dealing: bool,
}

#[derive(Clone, PartialEq)]
pub struct HintPanel {
    pub stage: Stage,
    pub title: String,
    pub conclusion: String,
    pub text: String,
    /// Where its cells lie, for screen readers.
    pub places: String,
    pub pages: usize,
}

/// Dozens of closures hold a copy, so it is only a pointer. Each visit to the screen leaks the 200
/// bytes behind it, but not the signals.
#[derive(Clone, Copy)]
pub struct Hud(&'static Signals);

impl std::ops::Deref for Hud {
    type Target = Signals;

    fn deref(&self) -> &Signals {
        self.0
    }
}

pub struct Signals {
    pub facts: Signal<Facts>,
    pub mines_left: Signal<i32>,
    pub seconds: Signal<u64>,
    pub score: Signal<u64>,
    pub best_depth: Signal<u32>,
    /// As the screen shows it, which may be turned.
    pub bearing: Signal<Option<Bearing>>,
    pub tip: Signal<Option<Message>>,
    pub flag_mode: Signal<bool>,
    pub odds: Signal<bool>,
    pub hint: Signal<Option<HintPanel>>,
    pub hint_place: Signal<Place>,
    pub is_turned: Signal<bool>,
    pub refusal: Signal<Option<Refusal>>,
    pub motion: Signal<Motion>,
    pub report: Signal<Option<Report>>,
    pub recorded: Signal<Option<Recorded>>,
    pub card: Signal<Card>,
    pub help: Signal<bool>,
    /// A cell is held down.
    pub pressing: Signal<bool>,
    pub speech: Signal<String>,
    /// The game has changed. The first module does not say so.
    pub changed: Signal<()>,
    /// Only in the module that has speed play.
    speed: Option<SpeedSignals>,
    pub shows_pack: Signal<bool>,
    /// A bit for each feat that was done since the last Landing.
    pub new_feats: Signal<u32>,
}

impl Facts {
    /// The variant, the board, its grade if it needs no guess, and whether an aid was used.
    pub fn describe(self, lang: Lang) -> String {
        let mut parts =
            Vec::from_iter(self.ruleset.day().map(|day| lang.daily_number(daily::number(day))));
        if has_endless() && self.ruleset.to_link().is_some() {
            parts.push(lang.shared_run().into());
        }
        parts.extend(words::differences(lang, self.ruleset.variant()));
        parts.push(words::board(lang, self.spec));
        parts.extend(self.grade.map(|_| lang.no_guess_grade(words::grade(self.grade).0(lang))));
        parts.extend(self.assisted.then(|| lang.assisted().into()));
        parts.join(" · ")
    }
}

impl Hud {
    pub fn new(session: &Session) -> Self {
        Self(Box::leak(Box::new(Signals {
            facts: create_signal(facts(session)),
            mines_left: create_signal(0),
            seconds: create_signal(0),
            score: create_signal(0),
            best_depth: create_signal(0),
            bearing: create_signal(None),
            tip: create_signal(None),
            flag_mode: create_signal(false),
            odds: create_signal(false),
            hint: create_signal(None),
            hint_place: create_signal(Place::default()),
            is_turned: create_signal(false),
            refusal: create_signal(None),
            motion: create_signal(Motion::Still),
            report: create_signal(None),
            recorded: create_signal(None),
            card: create_signal(Card::Away),
            help: create_signal(false),
            pressing: create_signal(false),
            speech: create_signal(String::new()),
            changed: create_signal(()),
            speed: if has_speed_play() { Some(SpeedSignals::new()) } else { None },
            shows_pack: create_signal(false),
            new_feats: create_signal(0),
        })))
    }

    pub fn speed(self) -> SpeedSignals {
        self.0.speed.expect("only the module that has speed play asks for them")
    }

    /// Starts over on a board that has just come into view.
    pub fn begin(self, session: &Session, board_fits: bool, turned: bool) {
        self.recorded.set(None);
        self.motion.set(Motion::Still);
        self.tip.set(match session.state().run() {
            // Below the first floor, the player has met this tip or needed none.
            Some(run) if run.floor() > 2 => None,
            _ if !board_fits && browser::matches("(pointer: coarse)") => Some(Lang::tip_pan_touch),
            _ if !board_fits => Some(Lang::tip_pan_mouse),
            _ if session.safe_start().is_some() => Some(Lang::tip_safe_start),
            Some(_) if !session.is_under_way() => Some(Lang::tip_find_stairs),
            _ if session.is_under_way() => None,
            _ => rule_reminder(session.state().ruleset().variant()),
        });
        self.follow(session, &[], turned);
        if session.state().report().is_some() {
            self.card.set(Card::Up);
        }
    }

    pub fn follow(self, session: &Session, events: &[Event], turned: bool) {
        let state = session.state();
        set_if_changed(self.facts, facts(session));
        set_if_changed(self.mines_left, state.mines_left());
        set_if_changed(self.score, state.score());
        set_if_changed(self.report, state.report());
        set_if_changed(self.refusal, session.pending().and_then(|pending| pending.refusal));
        let bearing =
            state.bearing().map(|bearing| if turned { bearing.turned() } else { bearing });
        if state.run().is_some() {
            set_if_changed(self.bearing, bearing);
        }
        if has_endless() {
            self.changed.set(());
        }
        set_if_changed(self.is_turned, turned);

        let keeps_tip =
            events.contains(&Event::Dealt) || matches!(bearing, Some(Bearing::Found(_)));
        for event in events {
            let of_run = if state.run().is_some() { run::tips::after(event, state) } else { None };
            self.tip.set(match event {
                _ if of_run.is_some() => of_run,
                Event::Spared(_) if state.report().is_none() => Some(Lang::tip_spared),
                Event::Opened { .. } if !keeps_tip && self.tip.get_untracked().is_some() => None,
                Event::Won | Event::Lost { .. } | Event::Landed => None,
                _ => continue,
            });
        }
    }

    pub fn show_aids(self, aids: &Aids, state: &GameState, places: String) {
        let (stage, advice) = (aids.stage(), aids.advice());
        let panel = (stage != Stage::Off).then(|| HintPanel {
            stage,
            title: advice.title.clone(),
            conclusion: advice.conclusion.clone(),
            text: aids.page().map(|page| page.text.clone()).unwrap_or_default(),
            places,
            pages: advice.pages.len(),
        });
        set_if_changed(self.hint, panel);
        set_if_changed(self.odds, aids.has_overlay());
        if aids.odds_are_estimates() {
            self.tip.set(Some(Lang::tip_estimates));
        } else if let Some(tip) = odds_under_rule(aids, state) {
            self.tip.set(Some(tip));
        }
    }

    pub fn speak(self, mut text: String) {
        // A live region says nothing when its text stays the same.
        if self.speech.with_untracked(|said| *said == text) {
            text.push('\u{a0}');
        }
        self.speech.set(text);
    }

    pub fn set_hint_place(self, place: Place) {
        set_if_changed(self.hint_place, place);
    }

    pub fn set_pressing(self, pressing: bool) {
        set_if_changed(self.pressing, pressing);
    }

    pub fn set_seconds(self, seconds: u64) {
        set_if_changed(self.seconds, seconds);
    }
}

/// What a guess rule makes of the odds that are shown.
fn odds_under_rule(aids: &Aids, state: &GameState) -> Option<Message> {
    let [forced, needless]: [Message; 2] = match state.ruleset().guess_rule() {
        GuessRule::Chance => return None,
        GuessRule::Mercy => [Lang::tip_mercy_forced, Lang::tip_mercy_needless],
        GuessRule::Strict => [Lang::tip_strict_forced, Lang::tip_strict_needless],
    };
    Some(if aids.odds_show_safe_cell(state)? { needless } else { forced })
}

/// The settings outlast the memory of having chosen them, and a link comes with none.
fn rule_reminder(Variant { grid, rubble, guesses }: Variant) -> Option<Message> {
    match grid {
        GridKind::Knight | GridKind::Cross => Some(words::grid(grid).1),
        _ if guesses != GuessRule::Chance => Some(words::guess_rule(guesses).1),
        GridKind::Torus => Some(words::grid(grid).1),
        _ => (rubble != Rubble::NONE).then_some(Lang::tip_rubble),
    }
}

fn set_if_changed<T: PartialEq>(signal: Signal<T>, value: T) {
    if signal.with_untracked(|current| *current != value) {
        signal.set(value);
    }
}

fn facts(session: &Session) -> Facts {
    let state = session.state();
    Facts {
        ruleset: state.ruleset(),
        spec: state.spec(),
        grade: state.grade(),
        assisted: state.is_assisted(),
        depth: state.run().map(|run| (run.floor(), run.lives())),
        dealing: session.pending().is_some_and(|pending| pending.refusal.is_none()),
    }
}
