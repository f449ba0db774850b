//! The Records screen.

mod bests;
mod charts;
mod filters;
mod history;
mod keeping;

use std::rc::Rc;

use js_sys::Array;
use mineshaft_archive::{Archive, Unavailable};
use mineshaft_records::errand::{Answer, Errand};
use mineshaft_records::index::Entry;
use mineshaft_records::record::{Id, Record};
use mineshaft_records::standings::Tally;
use mineshaft_records::wording::percent;
use mineshaft_text::Lang;
use mineshaft_web::app::App;
use mineshaft_web::screens::widgets::{Icon, focus_on_mount, icon_button, say};
use mineshaft_web::words::grouped;
use mineshaft_web::{browser, navigation};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::Element;

use crate::state::Shelf;
use crate::viewer::Opening;
use crate::{errands, viewer};

/// Every game, oldest first.
pub type Games = Rc<Vec<Entry>>;

pub fn screen(app: App) -> View {
    let (shelf, games, sheet) =
        (Shelf::get(), create_signal(None::<Answer<Games>>), create_node_ref());
    create_effect(move || {
        shelf.changed.track();
        spawn_local(async move {
            let loaded = load(app).await;
            if games.is_alive() && games.with_untracked(|shown| shown.as_ref() != Some(&loaded)) {
                games.set(Some(loaded));
                sheet.get().unchecked_into::<Element>().set_scroll_top(shelf.scroll.replace(0));
            }
        });
    });
    // A game may have ended in another tab.
    browser::listen_in_scope(&browser::window(), "focus", move |_: &web_sys::Event| {
        if shelf.import.with_untracked(Option::is_none) {
            shelf.changed.set(());
        }
    });
    focus_on_mount(".records h2");
    let body = View::from_dynamic(move || {
        let lang = app.lang();
        match games.get_clone() {
            None => view! { p(class="waiting", role="status") { (lang.records_loading()) } },
            Some(Err(cause)) => view! { p(class="fault-text", role="alert") { (cause) } },
            Some(Ok(games)) => untrack(|| body(app, games)),
        }
    });
    let back = icon_button(app, Icon::Back, Lang::back, move || navigation::back(app));
    let (title, tools) = (say(app, Lang::records), keeping::tools(app));
    view! {
        div(r#ref=sheet, class="overlay") {
            div(class="panel records") {
                div(class="heading") { (back) h2(tabindex="-1") { (title) } div(class="deeds") { (tools) } }
                (body)
            }
        }
    }
}

fn body(app: App, games: Games) -> View {
    let (lang, filter) = (app.lang(), Shelf::get().filter);
    if games.is_empty() {
        filter.set(Default::default());
        let depths = bests::depths(app);
        return view! { div(class="blank") { p { (lang.records_empty()) } p { (lang.records_drop_tip()) } } (depths) };
    }
    let following = |build: fn(App, &Games) -> View| {
        let games = games.clone();
        View::from_dynamic(move || {
            filter.track();
            untrack(|| build(app, &games))
        })
    };
    let parts = vec![
        filters::view(app, &games),
        following(tally),
        following(bests::view),
        following(charts::view),
        history::view(app, games.clone()),
    ];
    parts.into()
}

fn tally(app: App, games: &Games) -> View {
    let (lang, filter) = (app.lang(), Shelf::get().filter.get().for_statistics(games));
    let tally = Tally::of(games, filter);
    let tiles = [
        (lang.games_played(), grouped(tally.games.into())),
        (lang.win_rate(), percent(tally.win_rate())),
        (lang.streak(), grouped(tally.streak.into())),
        (lang.best_streak(), grouped(tally.best_streak.into())),
    ];
    let tiles = Vec::from(
        tiles.map(|(name, value)| view! { div { dt { (name) } " " dd { (value) } " " } }),
    );
    let is_mixed = Shelf::get().filter.get().imported.is_none()
        && games.iter().any(|game| Some(game.imported) != filter.imported);
    let note = if is_mixed { lang.statistics_own_only() } else { "" };
    view! { div { dl(class="tally") { (tiles) } small { (note) } } }
}

pub async fn load(app: App) -> Answer<Games> {
    errands::catch_up().await;
    let read = || async { Archive::to_read().await?.entries().await };
    let mut entries = read().await;
    if let Ok(None) = entries {
        let unreadable: u32 = errands::ask(app, &Errand::Reindex, &Array::new()).await?;
        if unreadable > 0 {
            errands::tell(app, app.lang().records_unreadable(unreadable));
        }
        entries = read().await;
    }
    let mut entries = entries.ok().flatten().ok_or(app.lang().records_unavailable())?;
    mineshaft_records::history::by_date(&mut entries);
    Ok(Rc::new(entries))
}

fn watch(app: App, id: Id) {
    let sheet = browser::document().query_selector("#app .overlay").ok().flatten();
    Shelf::get().scroll.set(sheet.map_or(0, |sheet| sheet.scroll_top()));
    spawn_local(async move {
        let (line, lang) = (async { Archive::to_read().await?.game(id).await }.await, app.lang());
        match line.map(|line| Record::from_line(&line.unwrap_or_default())) {
            Ok(Ok(record)) => viewer::open(app, record, Opening::Kept),
            Ok(Err(cause)) => errands::tell(app, lang.record_cannot_open(cause.explain(lang))),
            Err(Unavailable) => errands::tell(app, lang.records_unavailable().into()),
        }
    });
}
