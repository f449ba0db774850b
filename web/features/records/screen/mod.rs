//! The Records screen.

mod bests;
mod charts;
mod filters;
mod history;
mod medals;
mod series;
mod tools;
mod trends;

use mineshaft_engine::log::GameId;
use mineshaft_protocol::Answer;
use mineshaft_records::history::{Column, Filter, Sorting};
use mineshaft_records::record::Record;
use mineshaft_records::statistics::Totals;
use mineshaft_records::wording::percent;
use mineshaft_shell::app::App;
use mineshaft_shell::feature::Area;
use mineshaft_shell::widgets::{Icon, focus_on_mount, icon_button, say};
use mineshaft_shell::words::{self, grouped};
use mineshaft_shell::{browser, navigation, persistence};
use mineshaft_storage::{Database, Unavailable};
use mineshaft_text::Lang;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::Element;

use crate::common::destinations::{Opening, Watch};
use crate::common::requests::{self, Games};
use crate::messages::*;

/// It outlasts the screen, so that coming back from a replay finds the list as it was.
#[derive(Clone, Copy)]
pub struct Records {
    app: App,
    /// Set whenever the records change.
    changed: Signal<()>,
    is_importing: ReadSignal<bool>,
    filter: Signal<Filter>,
    sorting: Signal<Sorting>,
    page: Signal<usize>,
    /// How far down the screen was, in CSS pixels.
    scroll: Signal<i32>,
    is_exporting: Signal<bool>,
}

impl Records {
    pub fn new(app: App, changed: Signal<()>, is_importing: ReadSignal<bool>) -> Self {
        Self {
            app,
            changed,
            is_importing,
            filter: create_signal(Filter::default()),
            sorting: create_signal(Sorting { column: Column::Date, descending: true }),
            page: create_signal(0),
            scroll: create_signal(0),
            is_exporting: create_signal(false),
        }
    }

    pub fn export(self) {
        if !self.is_exporting.replace(true) {
            spawn_local(tools::export_all(self));
        }
    }
}

pub fn view(records: Records) -> View {
    let app = records.app;
    let games = create_signal(None::<Answer<Games>>);
    let sheet = create_node_ref();
    create_effect(move || {
        records.changed.track();
        spawn_local(async move {
            let loaded = requests::load_games(app).await;
            if games.is_alive() && games.with_untracked(|shown| shown.as_ref() != Some(&loaded)) {
                games.set(Some(loaded));
                sheet.get().unchecked_into::<Element>().set_scroll_top(records.scroll.replace(0));
            }
        });
    });
    // A game may have ended in another tab.
    browser::listen_in_scope(&browser::window(), "focus", move |_: &web_sys::Event| {
        if !records.is_importing.get_untracked() {
            records.changed.set(());
        }
    });
    focus_on_mount(".records h2");
    let body = View::from_dynamic(move || {
        let lang = app.lang();
        match games.get_clone() {
            None => view! { p(class="waiting", role="status") { (lang.records_loading()) } },
            Some(Err(cause)) => view! { p(class="fault-text", role="alert") { (cause) } },
            Some(Ok(games)) => untrack(|| body(records, games)),
        }
    });
    let back = icon_button(app, Icon::Back, Lang::back, move || navigation::back(app));
    let title = say(app, Lang::records);
    let about = app.views(Area::AboutRecords);
    let warning = if persistence::is_deleted_when_unused() {
        let text = say(app, Lang::storage_safari);
        view! { p(class="note") { (text) } }
    } else {
        View::new()
    };
    view! {
        div(r#ref=sheet, class="overlay") {
            div(class="panel records") {
                div(class="heading") { (back) h2(tabindex="-1") { (title) } }
                (about) (warning)
                (body)
            }
        }
    }
}

fn body(records: Records, games: Games) -> View {
    let lang = records.app.lang();
    let filter = records.filter;
    let tools = tools::for_all(records);
    if games.is_empty() {
        filter.set(Default::default());
        let depths = records.app.views(Area::Achievements);
        return view! { div(class="blank") { p { (lang.records_empty()) } p { (lang.records_drop_tip()) } } (depths) (tools) };
    }
    filter.set(filter.get().for_games(&games));
    let following = |build: fn(Records, &Games) -> View| {
        let games = games.clone();
        View::from_dynamic(move || {
            filter.track();
            untrack(|| build(records, &games))
        })
    };
    let parts = vec![
        medals::view(records, &games),
        following(totals),
        filters::view(records, &games),
        following(bests::view),
        tools,
        following(charts::view),
        history::view(records, games.clone()),
    ];
    parts.into()
}

fn totals(records: Records, games: &Games) -> View {
    let lang = records.app.lang();
    let filter = records.filter.get().for_statistics(games);
    let totals = Totals::of(games, filter);
    let tiles = [
        (lang.games_played(), grouped(lang, totals.games.into())),
        (lang.win_rate(), percent(totals.win_rate())),
        (lang.streak(), grouped(lang, totals.streak.into())),
        (lang.best_streak(), grouped(lang, totals.best_streak.into())),
    ];
    let tiles = Vec::from(
        tiles.map(|(name, value)| view! { div { dt { (name) } " " dd { (value) } " " } }),
    );
    let is_mixed = records.filter.get().imported.is_none()
        && games.iter().any(|game| Some(game.imported) != filter.imported);
    let hides_others = records.filter.get().variant.is_none()
        && games.iter().any(|game| Some(game.ruleset.variant()) != filter.variant);
    let variant = if hides_others { filter.variant } else { None };
    let notes = [
        (totals.played < totals.games)
            .then(|| lang.statistics_counted(grouped(lang, totals.played.into()))),
        variant.map(|variant| lang.statistics_variant(words::variant(lang, variant))),
        is_mixed.then(|| lang.statistics_own_only().into()),
    ];
    let note = Vec::from_iter(notes.into_iter().flatten()).join(" ");
    view! { div { dl(class="totals") { (tiles) } small { (note) } } }
}

fn watch(records: Records, id: GameId) {
    let app = records.app;
    let sheet = browser::document().query_selector("#app .overlay").ok().flatten();
    records.scroll.set(sheet.map_or(0, |sheet| sheet.scroll_top()));
    spawn_local(async move {
        let line = async { Database::to_read().await?.game(id).await }.await;
        let lang = app.lang();
        match line.map(|line| Record::from_line(&line.unwrap_or_default())) {
            Ok(Ok(record)) => app.send(Watch(record, Opening::Kept)),
            Ok(Err(cause)) => requests::tell(app, lang.record_cannot_open(cause.explain(lang))),
            Err(Unavailable) => requests::tell(app, lang.records_unavailable().into()),
        }
    });
}
