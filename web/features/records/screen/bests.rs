//! Best times, and what other features have to show beside them.

use mineshaft_records::statistics;
use mineshaft_records::summary::Summary;
use mineshaft_records::wording::{NONE, decimal, seconds};
use mineshaft_shell::feature::Area;
use mineshaft_shell::widgets::button;
use mineshaft_shell::words::{self, board_name};
use sycamore::prelude::*;

use super::Records;
use crate::common::requests::Games;
use crate::messages::*;

pub fn view(records: Records, games: &Games) -> View {
    let app = records.app;
    let lang = app.lang();
    let filter = records.filter.get().for_statistics(games);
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
    let heading = heading.join(" · ");
    let depths = app.views(Area::Achievements);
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
