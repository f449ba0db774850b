//! Bringing games in, taking them out, and deleting them.

use std::rc::Rc;

use mineshaft_protocol::records::DeleteGames;
use mineshaft_records::history;
use mineshaft_session::transfer;
use mineshaft_shell::browser::{self, LocalStorage};
use mineshaft_shell::widgets::{Icon, button, labelled, say};
use mineshaft_text::Lang;
use sycamore::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::Records;
use crate::common::requests::{self, Games};
use crate::common::{files, streak, tries, widgets};
use crate::messages::*;

pub fn for_all(records: Records) -> View {
    let app = records.app;
    let export_name = View::from_dynamic(move || {
        labelled(
            app,
            widgets::DOWNLOAD,
            if records.is_exporting.get() { Lang::exporting } else { Lang::export_all },
        )
    });
    let buttons = vec![
        files::chooser(app, "pill", labelled(app, widgets::FOLDER, Lang::open_files)),
        button("pill", export_name, move || records.export()),
    ];
    view! { div(class="buttons") { (buttons) } }
}

pub async fn export_all(records: Records) {
    let app = records.app;
    requests::catch_up(app).await;
    let fields = app.documents().into_iter().map(|document| (document.export)());
    let request = transfer::export(fields.collect(), &LocalStorage);
    match requests::ask_for_file(app, &request).await {
        Ok(file) => files::save(&files::dated_name(browser::date(), "jsonl"), &file),
        Err(cause) => requests::tell(app, cause),
    }
    records.is_exporting.set(false);
}

/// These act on the games that the filters let through.
pub fn for_listed(records: Records, games: Games, chosen: ReadSignal<Rc<Vec<usize>>>) -> Vec<View> {
    let app = records.app;
    let asking = create_signal(false);
    let listed = games.clone();
    let save = move || {
        let csv = chosen.with(|chosen| history::to_csv(chosen.iter().map(|&index| &listed[index])));
        files::save_text(&files::dated_name(browser::date(), "csv"), &csv);
    };
    let series = super::series::buttons(app, games.clone(), chosen);
    let question = move || {
        let ids =
            chosen.with(|chosen| chosen.iter().map(|&index| games[index].id).collect::<Vec<_>>());
        let cancel = move || asking.set(false);
        let heading = app.lang().delete_question(ids.len() as u32);
        let games = games.clone();
        let delete = move || {
            let deleted = chosen.get_clone();
            tries::change(&LocalStorage, &|tries| {
                deleted.iter().for_each(|&index| tries.note_deleted(&games[index]))
            });
            let request = DeleteGames(ids.clone());
            spawn_local(async move {
                requests::ask(app, &request)
                    .await
                    .unwrap_or_else(|cause| requests::tell(app, cause));
                streak::forget(&LocalStorage);
                records.changed.set(());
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
        series,
        button("pill", labelled(app, Icon::Close, Lang::delete_listed), move || {
            asking.set(chosen.with(|chosen| !chosen.is_empty()))
        }),
        widgets::when(move || asking.get(), question),
    ]
}
