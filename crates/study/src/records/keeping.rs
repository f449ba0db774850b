//! Bringing games in, taking them out, and deleting them.

use std::rc::Rc;

use js_sys::Array;
use mineshaft_records::backup::Heading;
use mineshaft_records::errand::Errand;
use mineshaft_records::history;
use mineshaft_text::Lang;
use mineshaft_web::app::App;
use mineshaft_web::browser::{self, LocalStorage};
use mineshaft_web::navigation::{self, Screen};
use mineshaft_web::screens::widgets::{Icon, button, labelled, say};
use sycamore::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::Games;
use crate::state::Shelf;
use crate::{errands, files, widgets};

pub fn tools(app: App) -> Vec<View> {
    let exporting = create_signal(false);
    let export = move || {
        if !exporting.replace(true) {
            spawn_local(export_all(app, exporting));
        }
    };
    let export_name = View::from_dynamic(move || {
        labelled(
            app,
            widgets::DOWNLOAD,
            if exporting.get() { Lang::exporting } else { Lang::export_all },
        )
    });
    vec![
        files::chooser(app, "pill", labelled(app, widgets::FOLDER, Lang::open_files)),
        button("pill", export_name, export),
        button("pill", labelled(app, widgets::LENS, Lang::analysis_board), move || {
            navigation::open(app, Screen::Analysis)
        }),
    ]
}

async fn export_all(app: App, exporting: Signal<bool>) {
    errands::catch_up().await;
    let heading = Heading::new(
        app.settings.get_clone_untracked(),
        app.depths.get_clone_untracked(),
        Shelf::get().training.get_clone_untracked(),
        &LocalStorage,
    );
    match errands::ask_for_file(app, &Errand::ExportAll(heading.to_line())).await {
        Ok(file) => files::save(&files::dated_name(browser::date(), "jsonl"), &file),
        Err(cause) => errands::tell(app, cause),
    }
    if exporting.is_alive() {
        exporting.set(false);
    }
}

/// These act on the games that the filters let through.
pub fn list_tools(app: App, games: Games, chosen: ReadSignal<Rc<Vec<usize>>>) -> Vec<View> {
    let (asking, listed) = (create_signal(false), games.clone());
    let save = move || {
        let csv = chosen.with(|chosen| history::to_csv(chosen.iter().map(|&index| &listed[index])));
        files::save_text(&files::dated_name(browser::date(), "csv"), &csv);
    };
    let question = move || {
        let (ids, cancel) = (
            chosen.with(|chosen| chosen.iter().map(|&index| games[index].id).collect::<Vec<_>>()),
            move || asking.set(false),
        );
        let heading = app.lang().delete_question(ids.len() as u32);
        let delete = move || {
            let errand = Errand::Delete(ids.clone());
            spawn_local(async move {
                errands::ask::<()>(app, &errand, &Array::new())
                    .await
                    .unwrap_or_else(|cause| errands::tell(app, cause));
                Shelf::get().changed.set(());
            });
            cancel();
        };
        let buttons = vec![
            button("plank primary", say(app, Lang::cancel), cancel),
            button("plank danger", say(app, Lang::delete), delete),
        ];
        let warning = say(app, Lang::delete_warning);
        widgets::modal(
            heading.into(),
            view! { p { (warning) } div(class="answers") { (buttons) } },
            cancel,
        )
    };
    vec![
        button("pill", labelled(app, widgets::TABLE, Lang::save_csv), save),
        button("pill", labelled(app, Icon::Close, Lang::delete_listed), move || {
            asking.set(chosen.with(|chosen| !chosen.is_empty()))
        }),
        widgets::when(move || asking.get(), question),
    ]
}
