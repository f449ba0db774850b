//! A challenge and its answer, side by side.

mod summary;

use std::rc::Rc;

use mineshaft_records::challenge::Challenge;
use mineshaft_records::record::{self, Record};
use mineshaft_shell::remembered::{recall, remember};
use mineshaft_shell::widgets::{button, say};
use mineshaft_shell::words;
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::Challenges;
use crate::challenge::sending;
use crate::common::lanes::{self, Clock};
use crate::common::widgets;
use crate::messages::*;

// Session storage keeps both games, for a reload.
const OWN: &str = "mineshaft.comparison.own";
const RIVAL: &str = "mineshaft.comparison.rival";

#[derive(Clone)]
pub struct Pair {
    record: Rc<Record>,
    rival: Challenge,
}

impl Pair {
    pub fn open(rival: Challenge, own: Record) -> Self {
        remember(OWN, &record::to_line(&own.log));
        remember(RIVAL, &rival.to_code());
        lanes::forget_time();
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
    let clock = Clock::new(own.time().max(rival.time()));
    let is_turned = create_signal(false);
    let games = [(lang.you().into(), recording), (sending::rival_name(lang, &rival), theirs)];
    let lanes = games.map(|(name, recording): (String, _)| {
        lanes::lane(app, clock, view! { bdi { (name) } }, recording, is_turned)
    });
    let lanes = lanes::arrange(own.spec().grid(), lanes.into());
    let top = widgets::top(
        app,
        lang.side_by_side().into(),
        words::board(lang, own.spec()).into(),
        Vec::new(),
    );
    let summary = summary::view(lang, [&own, &rival], *is_turned);
    let transport = lanes::transport(lang, clock);
    let send = button("plank primary", say(app, Lang::send_back), move || challenges.send(&record));
    Some(view! {
        div(class="game board-screen comparison") {
            (top)
            (lanes)
            section(class="side", tabindex="0", aria-label=lang.where_time_went()) { (summary) }
            div(class="buttons main") { (send) }
            (transport)
        }
    })
}
