//! Bringing games in, taking them out, and deleting them.

use std::rc::Rc;

use mineshaft_protocol::records::DeleteGames;
use mineshaft_records::history;
use mineshaft_session::{streak, transfer};
use mineshaft_text::Lang;
use sycamore::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::Records;
use crate::browser::{self, LocalStorage};
use crate::full::requests::{self, Games};
use crate::full::{files, widgets};
use crate::messages::*;
use crate::screen::Screen;
use crate::widgets::{Icon, button, labelled, say};
use crate::{navigation, recording};

pub fn for_all(records: Records) -> Vec<View> {
    let app = records.app;
    let export_name = View::from_dynamic(move || {
        labelled(
            app,
            widgets::DOWNLOAD,
            if records.is_exporting.get() { Lang::exporting } else { Lang::export_all },
        )
    });
    vec![
        files::chooser(app, "pill", labelled(app, widgets::FOLDER, Lang::open_files)),
        button("pill", export_name, move || records.export()),
        button("pill", labelled(app, widgets::LENS, Lang::analysis_board), move || {
            navigation::open(app, Screen::Analysis)
        }),
    ]
}

pub async fn export_all(records: Records) {
    let app = records.app;
    requests::catch_up().await;
    let request = transfer::export(
        &app.settings.get_clone_untracked(),
        &app.depths.get_clone_untracked(),
        &records.training.get_clone_untracked(),
        &app.collection().get_clone_untracked(),
        &app.speed().get_clone_untracked(),
        &LocalStorage,
    );
    match requests::ask_for_file(app, &request).await {
        Ok(file) => files::save(&files::dated_name(browser::date(), "jsonl"), &file),
        Err(cause) => requests::tell(app, cause),
    }
    records.is_exporting.set(false);
}

/// These act on the games that the filters let through.
pub fn for_listed(records: Records, games: Games, chosen: ReadSignal<Rc<Vec<usize>>>) -> Vec<View> {
    let (app, asking, listed) = (records.app, create_signal(false), games.clone());
    let save = move || {
        let csv = chosen.with(|chosen| history::to_csv(chosen.iter().map(|&index| &listed[index])));
        files::save_text(&files::dated_name(browser::date(), "csv"), &csv);
    };
    let series = super::series::buttons(app, games.clone(), chosen);
    let question = move || {
        let (ids, cancel) = (
            chosen.with(|chosen| chosen.iter().map(|&index| games[index].id).collect::<Vec<_>>()),
            move || asking.set(false),
        );
        let heading = app.lang().delete_question(ids.len() as u32);
        let games = games.clone();
        let delete = move || {
            let deleted = chosen.get_clone();
            recording::change_tries(&|tries| {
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
