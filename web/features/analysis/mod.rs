//! The analysis board.

mod screen;

use std::cell::RefCell;
use std::rc::Rc;

use mineshaft_records::json_position;
use mineshaft_shell::app::App;
use mineshaft_shell::feature::{Entry, Feature};
use mineshaft_shell::screen::Screen;
use mineshaft_shell::{navigation, remembered};
use mineshaft_view::editor::Editor;
use sycamore::prelude::*;

use crate::common::destinations::Analyse;

const SCREEN: Screen = Screen::new("analysis");
/// Session storage keeps the position under this key.
const POSITION: &str = "mineshaft.position";

pub struct Entrance;

#[derive(Clone, Copy)]
struct Analysis {
    app: App,
    editor: Signal<Option<Rc<RefCell<Editor>>>>,
}

impl Entry for Entrance {
    fn screens(&self) -> &'static [Screen] {
        &[SCREEN]
    }
}

pub fn start(app: App) -> impl Feature {
    let kept = remembered::recall(POSITION).and_then(|text| {
        json_position::Entry::read(&text, Default::default(), app.lang()).content.ok()
    });
    let editor = create_signal(kept.map(|kept| Rc::new(RefCell::new(Editor::new(kept.position)))));
    app.handle(move |Analyse(position)| {
        match (position, editor.get_clone_untracked()) {
            // Undo brings back the position that was there.
            (Some(position), Some(editor)) => editor.borrow_mut().replace(position),
            (Some(position), None) => {
                editor.set(Some(Rc::new(RefCell::new(Editor::new(position)))))
            }
            (None, _) => {}
        }
        navigation::open(app, SCREEN);
    });
    Analysis { app, editor }
}

impl Feature for Analysis {
    fn screen(&self, screen: Screen) -> Option<View> {
        (screen == SCREEN).then(|| screen::view(self.app, self.editor))
    }
}
