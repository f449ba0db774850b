//! The ways into the screen, and which of its stages it shows.

mod board;
mod invitation;
mod kept;
mod lattice;
mod opening;
mod reply;
mod skin;

use mineshaft_shell::title;
use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Array;
use mineshaft_engine::face::Faces;
use mineshaft_records::{position_link, typed_position};
use mineshaft_shell::app::App;
use mineshaft_shell::board::{Content, Skin};
use mineshaft_shell::feature::{Area, Entry, Feature, Link};
use mineshaft_shell::screen::Screen;
use mineshaft_shell::widgets::say;
use mineshaft_shell::worker::Worker;
use mineshaft_shell::{address, navigation, remembered};
use mineshaft_text::Lang;
use serde::{Deserialize, Serialize};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{File, HtmlElement, ImageBitmap, Url};

use crate::analysis::edited::{EditedBoard, Marks};
use crate::common::destinations::Analyse;
use crate::common::requests;
use crate::common::sharing::Sharing;
use crate::messages::*;

const SCREEN: Screen = Screen::new("analysis");
/// The service worker leads here with what another app has shared.
const SHARED_KEY: &str = "shared";

pub struct Entrance;

#[derive(Serialize, Deserialize, Clone, Copy)]
struct Invite;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Invitation,
    /// Its cells are tapped to correct them.
    Checking,
    /// Its cells are painted with a brush.
    Drawing,
    /// The lattice is being dragged over the picture.
    Placing,
}

#[derive(Clone)]
struct Picture {
    file: File,
    bitmap: ImageBitmap,
}

/// It outlasts the screen.
#[derive(Clone, Copy)]
struct Analysis {
    app: App,
    stage: Signal<Stage>,
    board: Signal<Option<Rc<RefCell<EditedBoard>>>>,
    /// The one that the board was read from.
    picture: Signal<Option<Picture>>,
    /// One in which no board was found.
    unread: Signal<Option<Picture>>,
    shows_picture: Signal<bool>,
    is_reading: Signal<bool>,
    fault: Signal<String>,
    worker: Signal<Worker>,
    sharing: Sharing,
}

impl Entry for Entrance {
    fn screens(&self) -> &'static [Screen] {
        &[SCREEN]
    }

    fn link_keys(&self) -> &'static [&'static str] {
        &[SHARED_KEY]
    }

    fn is_linked(&self, address: &Url) -> bool {
        address.search_params().has(SHARED_KEY)
            || address.hash().starts_with(position_link::FRAGMENT)
    }

    fn view(&self, app: App, area: Area) -> Option<View> {
        (area == Area::MainMenu).then(|| {
            let name = say(app, Lang::solve_my_board);
            title::mode_button(
                "solve",
                name,
                say(app, Lang::solve_note),
                Box::new(app.requesting(Invite)),
            )
        })
    }
}

pub fn start(app: App) -> impl Feature {
    let stages = vec![Stage::Invitation, Stage::Checking, Stage::Drawing, Stage::Placing];
    let analysis = Analysis {
        app,
        stage: remembered::choice("mineshaft.analysis.stage", stages, Stage::Invitation),
        board: create_signal(kept::board().map(|board| Rc::new(RefCell::new(board)))),
        picture: create_signal(None),
        unread: create_signal(None),
        shows_picture: remembered::choice("mineshaft.analysis.picture", vec![false, true], true),
        is_reading: create_signal(false),
        fault: create_signal(String::new()),
        worker: create_signal(Worker::default()),
        sharing: Sharing::new(app),
    };
    spawn_local(analysis.recall_picture());
    app.on_request(move |Invite| {
        analysis.invite();
        navigation::open(app, SCREEN);
    });
    app.handle(move |Analyse(excerpt)| {
        analysis.show(excerpt, None, Stage::Drawing);
        navigation::open(app, SCREEN);
    });
    analysis
}

impl Feature for Analysis {
    fn screen(&self, screen: Screen) -> Option<View> {
        let analysis = *self;
        (screen == SCREEN).then(|| {
            on_cleanup(move || analysis.worker.with_untracked(Worker::rest));
            View::from_dynamic(move || {
                let stage = analysis.stage.get();
                untrack(|| {
                    let view = match stage {
                        Stage::Invitation => None,
                        Stage::Placing => lattice::view(analysis).or_else(|| board::view(analysis)),
                        Stage::Checking | Stage::Drawing => board::view(analysis),
                    };
                    view.unwrap_or_else(|| invitation::view(analysis))
                })
            })
        })
    }

    fn view(&self, area: Area) -> Option<View> {
        (area == Area::Dialogs).then(|| self.sharing.dialog())
    }

    fn follow_link(&self) -> Option<Link> {
        let address = address::current();
        if address.search_params().has(SHARED_KEY) {
            spawn_local(self.take_shared());
        } else if address.hash().starts_with(position_link::FRAGMENT) {
            let Some(excerpt) = position_link::read(&address.hash()) else {
                return Some(Link::Damaged(
                    self.app.lang_untracked().position_link_damaged().into(),
                ));
            };
            // A reload keeps what was edited since.
            if !kept::has_opened(&address.hash()) {
                self.show(excerpt, None, Stage::Drawing);
            }
        } else {
            return None;
        }
        Some(Link::Screen(SCREEN))
    }

    fn takes_files(&self, files: &Array) -> bool {
        let file =
            files.get(0).dyn_into::<File>().ok().filter(|file| file.type_().starts_with("image/"));
        let (Some(file), 1) = (file, files.length()) else { return false };
        self.invite();
        navigation::open(self.app, SCREEN);
        self.read(file, None);
        true
    }

    fn takes_text(&self, text: &str) -> bool {
        match typed_position::read(text, self.app.lang_untracked()) {
            Ok(excerpt) => self.app.send(Analyse(excerpt)),
            Err(cause) => requests::tell(self.app, cause),
        }
        true
    }

    fn skin(&self, board: &dyn Faces, _: &HtmlElement) -> Option<Box<dyn Skin>> {
        let scenery: &dyn Any = board.scenery()?;
        scenery.is::<Marks>().then(|| Box::new(skin::OverPicture::of(*self)) as _)
    }
}

impl Content for EditedBoard {
    fn faces(&self) -> &dyn Faces {
        self
    }

    fn may_turn(&self) -> bool {
        !self.is_from_picture() && !self.marks().cut.contains(&true)
    }
}
