//! The ways into a race, and its replays.

mod race;
mod screen;

use mineshaft_shell::title;
use mineshaft_shell::widgets::suggestion;
use std::rc::Rc;

use mineshaft_engine::Date;
use mineshaft_engine::ruleset::{Mode, Ruleset};
use mineshaft_records::record::Record;
use mineshaft_rivals::MOST_CELLS;
use mineshaft_rules::Spec;
use mineshaft_session::NewGame;
use mineshaft_session::store::{Storage, Stored};
use mineshaft_shell::app::{App, Document};
use mineshaft_shell::browser::LocalStorage;
use mineshaft_shell::feature::{Area, Entry, Feature, ResultArea};
use mineshaft_shell::game::{Extension, GameScreen};
use mineshaft_shell::screen::Screen;
use mineshaft_shell::widgets::{button, say};
use mineshaft_storage::Database;
use mineshaft_text::Lang;
use sycamore::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::rivalry::{self, Beaten, ChosenRival, Rival};
use crate::common::destinations::WatchTogether;
use crate::common::{bots, requests};
use crate::messages::*;

const FLAGS: &str = "M5 21V4h15v11H5M10 4v11M15 4v11M5 9.5h15";
const SCREEN: Screen = Screen::new("rivals");

pub struct Entrance;

#[derive(Clone, Copy)]
struct Rivals {
    app: App,
    chosen: Signal<ChosenRival>,
    beaten: Signal<Beaten>,
}

impl Entry for Entrance {
    fn screens(&self) -> &'static [Screen] {
        &[SCREEN]
    }

    fn is_always_needed(&self, _: App) -> bool {
        LocalStorage.get(ChosenRival::KEY).is_some()
    }

    fn view(&self, app: App, area: Area) -> Option<View> {
        match area {
            Area::SmallMenu => Some(title::place_button(app, FLAGS, Lang::rivals, SCREEN)),
            Area::Result(ResultArea::Suggestion, _) => {
                Some(suggestion(app, Lang::rivals, app.opening(SCREEN)))
            }
            _ => None,
        }
    }
}

pub fn start(app: App) -> impl Feature {
    Rivals { app, chosen: app.stored(), beaten: app.stored() }
}

impl Feature for Rivals {
    fn screen(&self, screen: Screen) -> Option<View> {
        (screen == SCREEN).then(|| screen::view(*self))
    }

    fn view(&self, area: Area) -> Option<View> {
        let Area::Result(ResultArea::Sequels, _) = area else { return None };
        let log = self.app.finished_log()?;
        Rival::in_notes(log.notes())?;
        self.replay_action(&Rc::new(Record::of(log).ok()?))
    }

    fn new_game(&self, mode: Mode, board: Spec) -> Option<NewGame> {
        let rival = self.chosen.with_untracked(|chosen| chosen.rival)?;
        let ruleset = self.app.settings.with_untracked(|settings| settings.classic(board));
        (mode == Mode::Classic && can_race(rival, board)).then(|| rival.race(ruleset))
    }

    fn extend(&self, game: GameScreen) -> Option<Rc<dyn Extension>> {
        let is_race = game.read(|session| Rival::in_notes(session.notes())).is_some();
        let may_race = is_race || self.chosen.with_untracked(|chosen| chosen.rival.is_some());
        may_race.then(|| Rc::new(race::Race::new(*self, game)) as _)
    }

    fn documents(&self) -> Vec<Document> {
        vec![self.app.document(self.chosen), self.app.document(self.beaten)]
    }

    fn replay_action(&self, record: &Rc<Record>) -> Option<View> {
        let app = self.app;
        let rival = Rival::in_notes(record.log.notes())?;
        let record = record.clone();
        let watch = move || spawn_local(watch_beside(app, rival, record.clone()));
        app.handles::<WatchTogether>()
            .then(|| button("pill compare", say(app, Lang::side_by_side), watch))
    }
}

fn can_race(rival: Rival, board: Spec) -> bool {
    rival == Rival::Best || board.grid().area() <= MOST_CELLS
}

fn name(lang: Lang, rival: Rival) -> &'static str {
    match rival {
        Rival::Best => lang.rival_best(),
        Rival::Bot(bot) => bots::name(lang, bot),
    }
}

async fn best_before(app: App, ruleset: Ruleset, date: Date) -> Option<Record> {
    let games = requests::load_games(app).await.ok()?;
    let id = rivalry::best_before(&games, ruleset, date)?.id;
    Record::from_line(&Database::to_read().await.ok()?.game(id).await.ok()??).ok()
}

async fn watch_beside(app: App, rival: Rival, own: Rc<Record>) {
    let lang = app.lang();
    let Record { log, game, .. } = &*own;
    let theirs = match rival {
        Rival::Best => best_before(app, log.ruleset, game.date).await.map(|best| best.log),
        Rival::Bot(bot) => log
            .first_deal()
            .and_then(|dealt| bot.play(log.id, log.ruleset, &dealt, 1))
            .map(|played| played.log(game.date)),
    };
    match theirs {
        Some(theirs) => {
            let games = [(lang.you(), log.clone()), (name(lang, rival), theirs)];
            app.send(WatchTogether(games.map(|(name, log)| (name.into(), log)).into()));
        }
        None => requests::tell(app, lang.rival_no_earlier_best().into()),
    }
}
