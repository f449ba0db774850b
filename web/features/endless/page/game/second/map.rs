//! The map of an act, and its guardian.

use mineshaft_descent::second::{Kind, Map, Place, Run};
use mineshaft_text::Lang;
use sycamore::prelude::*;

use crate::endless::page::art::icons;
use crate::endless::page::words;
use crate::messages::*;

// In the picture's own units.
const LANE: usize = 42;
const ROW: usize = 50;
const EDGE: usize = 20;

/// Places that were `visited` are lit, and the `ways` are ringed.
pub(super) fn picture(lang: Lang, map: &Map, visited: &[Place], ways: &[Place]) -> View {
    let places = map.rows.concat();
    let tunnels = places.iter().flat_map(|&from| map.below(from).map(move |to| [from, to]));
    let tunnels = Vec::from_iter(tunnels.map(|[from, to]| {
        let is_taken = visited.contains(&from) && (visited.contains(&to) || ways.contains(&to));
        let [[x, y], [to_x, to_y]] = [from, to].map(middle);
        view! { path(class=if is_taken { "map-tunnel taken" } else { "map-tunnel" }, d=format!("M{x} {y}L{to_x} {to_y}")) }
    }));
    let last_floor = visited.last().map_or(0, |place| place.floor);
    let rooms = Vec::from_iter(places.iter().map(|&place| {
        let state = match place {
            _ if visited.contains(&place) => "visited",
            _ if ways.contains(&place) => "open",
            _ if place.floor <= last_floor => "passed",
            _ => "",
        };
        let [x, y] = middle(place);
        let class = format!("map-place {state} in-{}", place.layer.stratum.name());
        let name = words::place(lang, place);
        view! {
            g(class=class, transform=format!("translate({x} {y})")) {
                title { (name) }
                circle(r="17")
                path(d=icons::kind(place.kind), transform="translate(-11 -11) scale(0.92)")
            }
        }
    }));
    let rows = map.rows.iter().map(|row| {
        let kinds = words::list(lang, row.iter().map(|&place| words::kind(lang, place)));
        lang.say_pair(lang.floor_number(row[0].floor), kinds)
    });
    let description =
        lang.name_and_value(lang.map_of_act(map.act() + 1), Vec::from_iter(rows).join(" "));
    let size = format!("0 0 {} {}", 2 * (EDGE + LANE), 2 * EDGE + 3 * ROW);
    view! { div(class="act-map", role="img", aria-label=description) { svg(viewBox=size, aria-hidden="true") { (tunnels) (rooms) } } }
}

/// Its name, its floor and its rule.
pub(super) fn guardian(lang: Lang, map: &Map) -> View {
    let Kind::Guardian(rule) = map.guardian().kind else { return View::new() };
    let notice = lang.say_sentence(words::guardian_notice(lang, map));
    let rule = words::guardian(lang, rule).text;
    view! { p(class="guardian-notice") { strong { (notice) } " " (rule) } }
}

pub(super) fn visited(run: &Run) -> Vec<Place> {
    run.visits().iter().map(|visit| visit.place).collect()
}

fn middle(place: Place) -> [usize; 2] {
    [EDGE + LANE * place.lane, EDGE + ROW * place.row()]
}
