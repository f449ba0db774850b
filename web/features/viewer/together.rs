//! Several games side by side. Of a larger field, each lane can show any one.

use std::rc::Rc;

use mineshaft_engine::log::Log;
use mineshaft_records::record::Record;
use mineshaft_rivals::Pace;
use mineshaft_rules::Recording;
use mineshaft_shell::app::App;
use mineshaft_shell::remembered::{recall_value, remember_value};
use mineshaft_shell::words;
use sycamore::prelude::*;

use crate::common::lanes::{self, Clock, MOST_LANES};
use crate::common::widgets;
use crate::messages::*;

/// Session storage keeps the games, for a reload.
const GAMES: &str = "mineshaft.together";

pub struct Game {
    name: String,
    recording: Recording,
    pace: Pace,
}

pub type Games = Rc<[Game]>;

pub fn open(games: Vec<(String, Log)>) -> Games {
    remember_value(GAMES, &games);
    lanes::forget_time();
    play(games)
}

pub fn recall() -> Games {
    play(recall_value(GAMES).unwrap_or_default())
}

fn play(games: Vec<(String, Log)>) -> Games {
    let play = |(name, log)| {
        let recording = Record::of(log).ok()?.game.floors.into_iter().next()?.recording;
        Some(Game { name, pace: Pace::of(&recording), recording })
    };
    games.into_iter().filter_map(play).collect()
}

/// `None` if there are no games.
pub fn view(app: App, games: Games) -> Option<View> {
    let lang = app.lang();
    let spec = games.first()?.recording.layout.spec();
    let clock = Clock::new(games.iter().map(|game| game.pace.time()).max()?);
    let shown = Vec::from_iter((0..games.len().min(MOST_LANES)).map(create_signal));
    let lanes = shown.iter().map(|&index| {
        let games = games.clone();
        View::from_dynamic(move || {
            let recording = games[index.get()].recording.clone();
            untrack(|| {
                lanes::lane(app, clock, name(app, &games, index), recording, create_signal(false))
            })
        })
    });
    let lanes = lanes::arrange(spec.grid(), lanes.collect());
    let chart = View::from_dynamic(move || {
        let games = shown.iter().map(|index| &games[index.get()]);
        lanes::chart(
            lang,
            &Vec::from_iter(games.map(|game| (game.name.clone(), game.pace.clone()))),
        )
    });
    let top =
        widgets::top(app, lang.side_by_side().into(), words::board(lang, spec).into(), Vec::new());
    let transport = lanes::transport(lang, clock);
    Some(view! {
        div(class="game board-screen comparison") {
            (top)
            (lanes)
            section(class="side", tabindex="0", aria-label=lang.where_time_went()) { (chart) }
            (transport)
        }
    })
}

fn name(app: App, games: &[Game], index: Signal<usize>) -> View {
    if games.len() <= MOST_LANES {
        let name = games[index.get()].name.clone();
        return view! { bdi { (name) } };
    }
    let names = games.iter().map(|game| game.name.clone()).enumerate().collect();
    widgets::select(app.lang().lane_player(), names, index.get(), move |chosen| index.set(chosen))
}
