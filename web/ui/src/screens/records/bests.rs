//! Best times, and best depths in Endless.

use mineshaft_engine::board::Level;
use mineshaft_records::statistics;
use mineshaft_records::summary::Summary;
use mineshaft_records::wording::{NONE, decimal, seconds};
use mineshaft_rules::Spec;
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::Records;
use crate::app::App;
use crate::full::requests::Games;
use crate::messages::*;
use crate::widgets::button;
use crate::words;

pub fn view(records: Records, games: &Games) -> View {
    let app = records.app;
    let (lang, filter) = (app.lang(), records.filter.get().for_statistics(games));
    let imported = filter.imported == Some(true);
    let cell = |best: Option<&Summary>, figure: fn(&Summary) -> String| match best {
        Some(game @ &Summary { id, .. }) => {
            let watch = button("time", figure(game).into(), move || super::watch(records, id));
            view! { td { (watch) } }
        }
        None => view! { td { (NONE) } },
    };
    let rows = statistics::bests(games, filter).into_iter().map(|bests| {
        let times = bests.games.map(|best| cell(best, |game| seconds(game.time)));
        let cells = Vec::from_iter(
            times.into_iter().chain([cell(bests.quickest, |game| decimal(game.bbbv_per_second()))]),
        );
        let dealing = match bests.grade {
            _ if bests.quickest.is_none() => String::new(),
            Some(_) => lang.no_guess_grade(words::grade(bests.grade).0(lang)),
            None => lang.dealing_classic().into(),
        };
        let name = board_name(lang, bests.spec);
        view! { tr { th(scope="row") { (name) " " small { (dealing) } } (cells) } }
    });
    let columns = [lang.with_flags(), lang.without_flags(), lang.bbbv_per_second()];
    let columns = Vec::from(columns.map(|name| view! { th(scope="col") { (name) } }));
    let rows = Vec::from_iter(rows);
    let mut heading = words::differences(lang, filter.variant.unwrap_or_default());
    heading.insert(0, if imported { lang.best_times_imported() } else { lang.best_times() }.into());
    let (heading, depths) = (heading.join(" · "), depths(app));
    view! {
        div(class="pair bests") {
            section {
                h3 { (heading) }
                table {
                    thead { tr { td {} (columns) } }
                    tbody { (rows) }
                }
            }
            (depths)
        }
    }
}

pub fn depths(app: App) -> View {
    let lang = app.lang();
    let both = [(app.collection().get_clone().depths, false), (app.depths.get_clone(), true)];
    let each =
        both.iter().flat_map(|(depths, is_plain)| depths.all().map(move |best| (*is_plain, best)));
    let mut depths = Vec::from_iter(each);
    depths.sort_by_key(|&(is_plain, (spec, _))| (is_plain, Level::of(spec) as u8));
    let rows = depths.into_iter().map(|(is_plain, (spec, floor))| {
        let (name, floor) = (board_name(lang, spec), lang.floor_number(floor));
        let name = if is_plain { format!("{name} · {}", lang.plain_descent()) } else { name };
        view! { tr { th(scope="row") { (name) } td { (floor) } } }
    });
    let rows: Vec<View> = rows.collect();
    let content = if rows.is_empty() {
        view! { small { (lang.depths_empty()) } }
    } else {
        view! { table { tbody { (rows) } } }
    };
    view! { section { h3 { (lang.best_depths()) } (content) } }
}

pub fn board_name(lang: Lang, spec: Spec) -> String {
    match Level::of(spec) {
        Level::Custom => {
            format!("{}×{}/{}", spec.grid().width(), spec.grid().height(), spec.mines())
        }
        level => words::level(level)(lang).into(),
    }
}
