//! Saves the listed games' replays as one file.

use std::rc::Rc;

use mineshaft_engine::log::GameId;
use mineshaft_protocol::Answer;
use mineshaft_protocol::files::{AddToSeries, FinishSeries, Series};
use mineshaft_shell::app::App;
use mineshaft_shell::browser;
use mineshaft_shell::widgets::{button, labelled, live, say};
use mineshaft_shell::words::Message;
use mineshaft_storage::{Database, Unavailable};
use mineshaft_text::Lang;
use sycamore::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::common::requests::{self, Games};
use crate::common::speed_play::SpeedPlay;
use crate::common::{files, widgets};
use crate::messages::*;

const GAMES_AT_ONCE: usize = 100;

pub fn buttons(app: App, games: Games, chosen: ReadSignal<Rc<Vec<usize>>>) -> View {
    // The games that are done, and all of them. Emptying it stops the work.
    let progress = create_signal(None::<[usize; 2]>);
    let kinds = [(Series::Evfs, Lang::save_evfs as Message), (Series::Zip, Lang::save_zip)];
    let buttons = Vec::from(kinds.map(|(series, name)| {
        let games = games.clone();
        button("pill", labelled(app, widgets::DOWNLOAD, name), move || {
            // The games are in order of time, as EVFS must be, whatever order the list has.
            let mut indices = chosen.with(|chosen| chosen.to_vec());
            indices.sort_by_key(|&index| games[index].date);
            let ids = Vec::from_iter(indices.into_iter().map(|index| games[index].id));
            progress.set(Some([0, ids.len()]));
            spawn_local(async move {
                let saved = save(app, series, &ids, progress).await;
                saved.unwrap_or_else(|cause| requests::tell(app, cause));
                if progress.is_alive() {
                    progress.set(None);
                }
            });
        })
    }));
    let waiting = widgets::when(
        move || progress.get().is_some(),
        move || {
            let stop = move || progress.set(None);
            let count = live(move || {
                progress.get().map(|[done, all]| app.lang().found_of(done, all)).unwrap_or_default()
            });
            let button = button("plank", say(app, Lang::stop), stop);
            widgets::modal(
                say(app, Lang::exporting),
                view! { p { (count) } div(class="answers") { (button) } },
                stop,
            )
        },
    );
    view! { (buttons) (waiting) }
}

async fn save(
    app: App,
    series: Series,
    ids: &[GameId],
    progress: Signal<Option<[usize; 2]>>,
) -> Answer<()> {
    let lang = app.lang();
    let extension = if series == Series::Zip { "zip" } else { "evfs" };
    let mut written = 0;
    let mut in_this_file = 0;
    for (number, part) in ids.chunks(GAMES_AT_ONCE).enumerate() {
        let lines = read(part).await.map_err(|Unavailable| lang.records_unavailable())?;
        let player = app.stored::<SpeedPlay>().with_untracked(|speed| speed.name.clone());
        let begin = (in_this_file == 0).then_some(series);
        let added = requests::ask(app, &AddToSeries { begin, lines, player }).await?;
        if !progress.is_alive() || progress.get_untracked().is_none() {
            return Ok(());
        }
        written += added.written;
        in_this_file += added.written;
        let done = number * GAMES_AT_ONCE + part.len();
        progress.set(Some([done, ids.len()]));
        if in_this_file > 0 && (added.is_full || done == ids.len()) {
            let name = files::dated_name(browser::date(), extension);
            files::save(&name, &requests::ask_for_file(app, &FinishSeries).await?);
            in_this_file = 0;
        }
    }
    match ids.len() as u32 - written {
        _ if ids.is_empty() => Err(lang.history_none().into()),
        0 => Ok(()),
        left_out => Err(lang.series_left_out(left_out)),
    }
}

async fn read(ids: &[GameId]) -> Result<Vec<String>, Unavailable> {
    let database = Database::to_read().await?;
    let mut lines = Vec::new();
    for &id in ids {
        lines.extend(database.game(id).await?);
    }
    Ok(lines)
}
