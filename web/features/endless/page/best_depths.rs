//! The deepest floor from each first floor, for the Records screen.

use mineshaft_engine::board::Level;
use mineshaft_shell::app::App;
use mineshaft_shell::words::board_name;
use sycamore::prelude::*;

use crate::endless::collection::Collection;
use crate::endless::depths::Depths;
use crate::messages::*;

pub fn view(app: App) -> View {
    let lang = app.lang();
    let both = [
        (app.stored::<Collection>().get_clone().depths, false),
        (app.stored::<Depths>().get_clone(), true),
    ];
    let each =
        both.iter().flat_map(|(depths, is_plain)| depths.all().map(move |best| (*is_plain, best)));
    let mut depths = Vec::from_iter(each);
    depths.sort_by_key(|&(is_plain, (spec, _))| (is_plain, Level::of(spec) as u8));
    let rows = depths.into_iter().map(|(is_plain, (spec, floor))| {
        let name = board_name(lang, spec);
        let floor = lang.floor_number(floor);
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
