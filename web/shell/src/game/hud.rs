//! What the game screen shows around the board, as signals that the controller sets.

use mineshaft_engine::act::Event;
use mineshaft_engine::board::Grade;
use mineshaft_engine::dealing::Refusal;
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::state::{GameState, Report};
use mineshaft_engine::variant::{GuessRule, Rubble, Variant};
use mineshaft_protocol::records::Recorded;
use mineshaft_rules::{GridKind, Spec};
use mineshaft_session::Session;
use mineshaft_text::Lang;
use mineshaft_view::aids::{Aids, Stage};
use mineshaft_view::panel::PanelPlace;
use sycamore::prelude::*;

use super::GameScreen;
use crate::app::App;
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
    /// The board in play.
    pub spec: Spec,
    pub grade: Option<Grade>,
    pub assisted: bool,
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

#[derive(Clone, Copy)]
pub struct Hud {
    pub facts: Signal<Facts>,
    pub mines_left: Signal<i32>,
    pub seconds: Signal<u64>,
    pub tip: Signal<Option<Message>>,
    pub flag_mode: Signal<bool>,
    pub odds: Signal<bool>,
    pub hint: Signal<Option<HintPanel>>,
    pub hint_place: Signal<PanelPlace>,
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
    /// The game has changed.
    pub changed: Signal<()>,
}

impl Facts {
    /// The variant, the board, its grade if it needs no guess, and whether an aid was used.
    pub fn describe(self, app: App) -> String {
        let lang = app.lang();
        let mut parts = words::notes_on(app, self.ruleset);
        parts.extend(words::differences(lang, self.ruleset.variant()));
        parts.push(words::board(lang, self.spec));
        parts.extend(self.grade.map(|_| lang.no_guess_grade(words::grade(self.grade).0(lang))));
        parts.extend(self.assisted.then(|| lang.assisted().into()));
        parts.join(" · ")
    }
}

impl Hud {
    pub(super) fn new(session: &Session) -> Self {
        Self {
            facts: create_signal(facts(session)),
            mines_left: create_signal(0),
            seconds: create_signal(0),
            tip: create_signal(None),
            flag_mode: create_signal(false),
            odds: create_signal(false),
            hint: create_signal(None),
            hint_place: create_signal(PanelPlace::default()),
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
        }
    }

    /// Starts over on a board that has just come into view.
    pub(super) fn begin(self, game: GameScreen, session: &Session, board_fits: bool, turned: bool) {
        let state = session.state();
        self.recorded.set(None);
        self.motion.set(Motion::Still);
        let of_feature = || game.extensions().find_map(|extension| extension.first_tip(state));
        self.tip.set(match state.floor() {
            // By then the player has met this tip, or needed none.
            3.. => None,
            _ if !board_fits && browser::matches("(pointer: coarse)") => Some(Lang::tip_pan_touch),
            _ if !board_fits => Some(Lang::tip_pan_mouse),
            _ if session.safe_start().is_some() => Some(Lang::tip_safe_start),
            _ if session.is_under_way() => None,
            _ => of_feature().or(rule_reminder(state.ruleset().variant())),
        });
        self.follow(game, session, &[], turned);
        if state.report().is_some() {
            self.card.set(Card::Up);
        }
    }

    pub(super) fn follow(
        self,
        game: GameScreen,
        session: &Session,
        events: &[Event],
        turned: bool,
    ) {
        let state = session.state();
        set_if_changed(self.facts, facts(session));
        set_if_changed(self.mines_left, state.mines_left());
        set_if_changed(self.report, state.report());
        set_if_changed(self.refusal, session.pending().and_then(|pending| pending.refusal));
        set_if_changed(self.is_turned, turned);
        self.changed.set(());

        let keeps_tip = events.contains(&Event::Dealt) || state.found_stairs().is_some();
        for event in events {
            let of_feature =
                game.extensions().find_map(|extension| extension.tip_after(event, state));
            self.tip.set(match event {
                _ if of_feature.is_some() => of_feature,
                Event::Spared(_) if state.report().is_none() => Some(Lang::tip_spared),
                Event::Opened { .. } if !keeps_tip && self.tip.get_untracked().is_some() => None,
                Event::Won | Event::Lost { .. } | Event::LeftFloor => None,
                _ => continue,
            });
        }
    }

    pub fn show_aids(self, aids: &Aids, state: &GameState, places: String) {
        let stage = aids.stage();
        let advice = aids.advice();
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

    pub fn set_hint_place(self, place: PanelPlace) {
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
        dealing: session.pending().is_some_and(|pending| pending.refusal.is_none()),
    }
}
