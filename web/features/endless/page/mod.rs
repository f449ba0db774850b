//! The ways into Endless, and what it adds to the rest of the page.

mod art;
mod best_depths;
mod cards;
mod collection_screen;
mod game;
mod sharing;
mod skin;
mod summary;
mod words;

use crate::common::title_figure::TitleFigure;
use mineshaft_session::store::Stored;
use mineshaft_shell::browser::LocalStorage;
use mineshaft_shell::title;
use mineshaft_shell::widgets::{live, suggestion};
use std::any::Any;
use std::rc::Rc;

use mineshaft_descent::ground::Scenery;
use mineshaft_descent::{MODE, RunRuleset, ruleset};
use mineshaft_engine::face::Faces;
use mineshaft_engine::mode::ModeRules;
use mineshaft_engine::ruleset::{Dealing, Mode, Ruleset};
use mineshaft_engine::verify::{Floor, GameResult};
use mineshaft_records::record::Record;
use mineshaft_records::summary::Summary;
use mineshaft_rules::{GridKind, Spec};
use mineshaft_session::NewGame;
use mineshaft_shell::app::{App, Document};
use mineshaft_shell::board::Skin;
use mineshaft_shell::feature::{Area, Entry, Feature, Finished, Link, RecordLabel, ResultArea};
use mineshaft_shell::game::{Extension, GameScreen};
use mineshaft_shell::screen::Screen;
use mineshaft_shell::tutorial::Sign;
use mineshaft_shell::widgets::{Icon, button, say, switch};
use mineshaft_shell::words::Message;
use mineshaft_shell::{address, browser, navigation};
use mineshaft_text::Lang;
use serde::{Deserialize, Serialize};
use sycamore::prelude::*;
use web_sys::HtmlElement;

use super::collection::Collection;
use super::depths::Depths;
use super::new_run;
use crate::common::sharing::Sharing;
use crate::messages::*;

const COLLECTION: Screen = Screen::new("collection");
const DEEPEST: TitleFigure = TitleFigure(Collection::KEY);
const LINK_KEY: &str = "run";
const GEM: Icon = Icon::Drawn("M7 4h10l4.5 6L12 21 2.5 10ZM2.5 10h19M9 10l3 11 3-11");

pub struct Entrance;

struct Endless {
    app: App,
    sharing: Sharing,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum Request {
    StartRun,
    ShareRun,
}

impl Entry for Entrance {
    fn screens(&self) -> &'static [Screen] {
        &[COLLECTION]
    }

    fn link_keys(&self) -> &'static [&'static str] {
        &[LINK_KEY]
    }

    fn is_always_needed(&self, _: App) -> bool {
        DEEPEST.is_missing(&LocalStorage)
    }

    fn mode(&self) -> Option<(Mode, Message)> {
        Some((MODE, Lang::endless_mode))
    }

    fn note_on(&self, ruleset: Ruleset, lang: Lang) -> Option<String> {
        is_shared(ruleset).then(|| lang.shared_run().into())
    }

    fn view(&self, app: App, area: Area) -> Option<View> {
        Some(match area {
            Area::MainMenu => {
                let state = live(move || match DEEPEST.get(&LocalStorage) {
                    0 => app.lang().endless_untried().into(),
                    floor => app.lang().endless_deepest(floor),
                });
                let start = Box::new(app.requesting(Request::StartRun));
                title::mode_button("endless", say(app, Lang::endless_mode), state, start)
            }
            Area::TitleCorner => title::corner_button(app, GEM, Lang::collection, COLLECTION),
            Area::Result(ResultArea::Suggestion, _) if DEEPEST.get(&LocalStorage) == 0 => {
                suggestion(app, Lang::endless_mode, app.requesting(Request::StartRun))
            }
            // A link would give the club's daily run away.
            Area::Result(ResultArea::Second, Finished { ruleset, is_local: true, .. })
                if ruleset.has_strata() && ruleset.day().is_none() =>
            {
                button("plank", say(app, Lang::share), app.requesting(Request::ShareRun))
            }
            _ => return None,
        })
    }
}

pub fn start(app: App) -> impl Feature {
    let sharing = Sharing::new(app);
    app.on_request(move |request: Request| match request {
        Request::StartRun => {
            let first_floor =
                app.settings.with_untracked(|settings| settings.spec_on(GridKind::Square));
            navigation::play(app, app.new_game(MODE, first_floor));
        }
        Request::ShareRun => sharing::share_run(app, sharing),
    });
    let collection = app.stored::<Collection>();
    create_effect(move || {
        let deepest = collection.with(|own| own.depths.all().map(|(_, floor)| floor).max());
        DEEPEST.keep(&LocalStorage, deepest.unwrap_or(0));
    });
    Endless { app, sharing }
}

impl Feature for Endless {
    fn modes(&self) -> &'static [&'static dyn ModeRules] {
        &[&mineshaft_descent::Endless]
    }

    fn screen(&self, screen: Screen) -> Option<View> {
        (screen == COLLECTION).then(|| collection_screen::view(self.app))
    }

    fn view(&self, area: Area) -> Option<View> {
        match area {
            Area::Achievements => Some(best_depths::view(self.app)),
            Area::GameSettings => Some(plain_descent_switch(self.app)),
            Area::Dialogs => Some(self.sharing.dialog()),
            _ => None,
        }
    }

    fn signs(&self) -> &'static [Sign] {
        &[Sign {
            name: Lang::lesson_stairs,
            text: Lang::lesson_stairs_text,
            tiles: b"###1>1000",
            rings_middle: false,
        }]
    }

    fn follow_link(&self) -> Option<Link> {
        Some(match ruleset::from_link(&address::current().search_params().get(LINK_KEY)?) {
            Some(run) => Link::Game(run.into()),
            None => Link::Damaged(self.app.lang().bad_run_link().into()),
        })
    }

    fn new_game(&self, mode: Mode, first_floor: Spec) -> Option<NewGame> {
        (mode == MODE).then(|| {
            let settings = self.app.settings.get_clone_untracked();
            let collection = self.app.stored::<Collection>().get_clone_untracked();
            new_run::ruleset(&settings, &collection, first_floor, browser::random_seed()).into()
        })
    }

    fn extend(&self, game: GameScreen) -> Option<Rc<dyn Extension>> {
        let is_run = game.hud.facts.get_untracked().ruleset.is_endless();
        is_run.then(|| Rc::new(game::RunScreen::new(game)) as _)
    }

    fn skin(&self, board: &dyn Faces, stage: &HtmlElement) -> Option<Box<dyn Skin>> {
        skin::of(self.app, board, stage)
    }

    fn documents(&self) -> Vec<Document> {
        let app = self.app;
        vec![app.document(app.stored::<Depths>()), app.document(app.stored::<Collection>())]
    }

    fn label_record(&self, game: &Summary) -> Option<RecordLabel> {
        let lang = self.app.lang();
        let note = match game.ruleset {
            ruleset if !ruleset.is_endless() => return None,
            ruleset if is_shared(ruleset) => Some(lang.shared_run()),
            ruleset if ruleset.has_strata() => None,
            _ => Some(lang.plain_descent()),
        };
        let floor = lang.floor_number(game.floors);
        let is_won = game.result == GameResult::Won;
        Some(RecordLabel { note, result: if is_won { lang.won_on_floor(floor) } else { floor } })
    }

    fn describe_floor(&self, floor: &Floor) -> Option<String> {
        let scenery: &dyn Any = floor.scenery.as_deref()?;
        Some(words::layer(self.app.lang(), scenery.downcast_ref::<Scenery>()?.layer))
    }

    fn link_to(&self, record: &Record) -> Option<(String, Message)> {
        let run = ruleset::shared(record.log.ruleset, record.game.floors[0].start?);
        Some((format!("{LINK_KEY}={}", run.to_link()?), Lang::share_run_note))
    }
}

fn is_shared(ruleset: Ruleset) -> bool {
    ruleset.is_endless() && matches!(ruleset.dealing(), Dealing::Seeded { start: Some(_), .. })
}

fn plain_descent_switch(app: App) -> View {
    let is_on = move || app.settings.with(|settings| settings.plain_rules);
    let set = move |on| app.change(app.settings, |settings| settings.plain_rules = on);
    switch(app, [Lang::plain_descent, Lang::plain_descent_note], Box::new(is_on), Box::new(set))
}
