//! The records of past games, and the files that bring games in and take them out.

mod import;
mod screen;

use mineshaft_shell::app::{App, Document, OpenFiles};
use mineshaft_shell::feature::{Area, Entry, Feature};
use mineshaft_shell::screen::Screen;
use mineshaft_shell::title;
use mineshaft_shell::widgets::{button, say};
use mineshaft_shell::{navigation, persistence};
use mineshaft_text::Lang;
use serde::{Deserialize, Serialize};
use sycamore::prelude::*;
use wasm_bindgen_futures::spawn_local;

use self::import::Import;
use self::screen::Records;
use crate::common::destinations::{ExpectReplay, RECORDS, RecordsChanged};
use crate::common::files;
use crate::common::tries::KeptTries;
use crate::messages::*;

const CUP: &str = "M7 4h10v6a5 5 0 0 1-10 0ZM7 6H3.5q0 5 4 5.5M17 6h3.5q0 5-4 5.5M12 15v5M8 20h8";

pub struct Entrance;

struct Started {
    app: App,
    records: Records,
    import: Import,
}

#[derive(Serialize, Deserialize)]
struct ExportAll;

impl Entry for Entrance {
    fn screens(&self) -> &'static [Screen] {
        &[RECORDS]
    }

    fn view(&self, app: App, area: Area) -> Option<View> {
        Some(match area {
            Area::SmallMenu => title::place_button(app, CUP, Lang::records, RECORDS),
            Area::KeepingData => button("pill", say(app, Lang::export_all), move || {
                persistence::close_notice(app);
                app.request(ExportAll);
            }),
            Area::FetchingData => files::chooser(app, "pill", say(app, Lang::import_games)),
            _ => return None,
        })
    }
}

pub fn start(app: App) -> impl Feature {
    let changed = create_signal(());
    let import = Import::new(app, changed);
    let records = Records::new(app, changed, import.is_shown);
    app.on_request(move |ExportAll| {
        navigation::open(app, RECORDS);
        records.export();
    });
    app.handle(move |RecordsChanged| changed.set(()));
    app.handle(move |OpenFiles(files)| {
        app.send(ExpectReplay);
        spawn_local(import.receive(files));
    });
    Started { app, records, import }
}

impl Feature for Started {
    fn screen(&self, screen: Screen) -> Option<View> {
        (screen == RECORDS).then(|| {
            self.app.send(ExpectReplay);
            screen::view(self.records)
        })
    }

    fn view(&self, area: Area) -> Option<View> {
        (area == Area::Dialogs).then(|| self.import.dialog())
    }

    fn documents(&self) -> Vec<Document> {
        vec![self.app.document(self.app.stored::<KeptTries>())]
    }
}
