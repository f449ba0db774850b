//! The links in the club's tables: to a game's replay, and to a player's page.

use mineshaft_engine::log::{GameId, Log, Origin};
use mineshaft_protocol::club::{RaceReplay, Racer, ToPage, ToServer};
use mineshaft_records::record::Record;
use mineshaft_shell::widgets::{button, say};
use mineshaft_shell::{navigation, remembered};
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::{Club, words};
use crate::common::destinations::{Opening, Watch, WatchTogether};
use crate::common::{bots, requests};
use crate::messages::*;

/// Session storage keeps the name of the player whose page shows.
pub const PLAYER: &str = "mineshaft.club-player";

/// For as long as the current view lives.
pub fn open_replays(club: Club) {
    club.listen(move |message| match message {
        ToPage::Replay { name, log } => watch(club, name, log),
        ToPage::RaceReplays(replays) => watch_together(club, replays),
        _ => {}
    });
}

/// The player's own game comes second at the latest, so that it is among those that show at first.
fn watch_together(club: Club, replays: &[RaceReplay]) {
    let lang = club.app.lang();
    let own = club.name().map(Racer::Player);
    let mut replays = replays.to_vec();
    if let Some(place @ 2..) = replays.iter().position(|replay| Some(&replay.racer) == own.as_ref())
    {
        replays[1..=place].rotate_right(1);
    }
    let games = replays.into_iter().map(|RaceReplay { racer, log }| match racer {
        Racer::Player(name) => (words::name(lang, &name), log),
        Racer::Bot(bot) => (bots::name(lang, bot).into(), log),
    });
    club.app.send(WatchTogether(games.collect()));
}

/// For the round that this game was in.
pub fn side_by_side(club: Club, class: &'static str, game: GameId) -> View {
    if !club.app.handles::<WatchTogether>() {
        return View::new();
    }
    button(class, say(club.app, Lang::side_by_side), move || club.ask(&ToServer::RaceReplays(game)))
}

fn watch(club: Club, name: &str, log: &Log) {
    // If it is kept, it must count as another player's game.
    let origin = Origin { file: name.into(), player: name.into(), program: "Mineshaft".into() };
    let is_own = club.name().as_deref() == Some(name);
    match Record::of(Log { imported: (!is_own).then_some(origin), ..log.clone() }) {
        Ok(record) => club.app.send(Watch(record, Opening::File)),
        Err(cause) => requests::tell(club.app, cause.explain(club.app.lang())),
    }
}

pub fn replay_link(club: Club, game: GameId, text: String) -> View {
    let hint = club.app.lang().watch_replay();
    button("time", view! { (text) span(class="unseen") { ", " (hint) } }, move || {
        club.ask(&ToServer::Replay(game))
    })
}

pub fn player_link(club: Club, name: String) -> View {
    let shown = name.clone();
    button("who", view! { bdi { (shown) } }, move || open_player(club, &name))
}

pub fn open_player(club: Club, name: &str) {
    club.shown_player.set(Some(name.into()));
    remembered::remember(PLAYER, name);
    navigation::open(club.app, super::PLAYER);
}

pub fn table(caption: &'static str, headings: Vec<&'static str>, rows: Vec<View>) -> View {
    let headings =
        Vec::from_iter(headings.into_iter().map(|name| view! { th(scope="col") { (name) } }));
    view! { table(class="ranks", aria-label=caption) { thead { tr { (headings) } } tbody { (rows) } } }
}

pub fn row(class: &'static str, cells: Vec<View>) -> View {
    let cells = Vec::from_iter(cells.into_iter().map(|cell| view! { td { (cell) } }));
    view! { tr(class=class) { (cells) } }
}
