//! Progress and the spread of times, as SVG. Shapes stretch with the page, so text lies outside them.

use mineshaft_engine::log::GameId;
use mineshaft_records::charts::{self, Charts, MIN_WINS, Point};
use mineshaft_records::wording::seconds;
use mineshaft_shell::words::board_name;
use mineshaft_text::Lang;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};

use super::Records;
use crate::common::chart::{BOX, frame};
use crate::common::files::day_and_time;
use crate::common::requests::Games;
use crate::messages::*;

/// How near a point a click must be, in CSS pixels.
const REACH: u32 = 32;

pub fn view(records: Records, games: &Games) -> View {
    let app = records.app;
    let lang = app.lang();
    let filter = records.filter.get().for_statistics(games);
    let wins = charts::wins(games, filter);
    let Some(charts) = Charts::of(&wins) else {
        return view! { section { h3 { (lang.chart_progress()) } small { (lang.charts_empty(MIN_WINS)) } } };
    };
    let progress = progress(records, &charts);
    let spread = spread(lang, &charts);
    let trends = super::trends::view(records, &wins);
    view! { div(class="pair") { (progress) (spread) } (trends) }
}

fn progress(records: Records, charts: &Charts) -> View {
    let lang = records.app.lang();
    let [low, high] = charts.range.map(u64::from);
    let place = |index: usize, time: u32| {
        let height = BOX * (u64::from(time).clamp(low, high) - low) / (high - low).max(1);
        [BOX * index as u64 / (charts.progress.len() as u64 - 1), BOX - height]
    };
    let path = |command: &str, time: fn(&Point) -> u32, after: &str| -> String {
        let steps = charts.progress.iter().enumerate().map(|(index, point)| {
            let [x, y] = place(index, time(point));
            format!("{}{x} {y}{after}", if index == 0 { "M" } else { command })
        });
        steps.collect()
    };
    let points = charts
        .progress
        .iter()
        .enumerate()
        .map(|(index, point)| (place(index, point.time), point.id));
    let opener = opener(records, points.collect());
    let dots = path("M", |point| point.time, "h0");
    let trend = path("L", |point| point.trend, "");
    let best = path("L", |point| point.best, "");
    let shapes = view! { path(class="dots", d=dots) path(class="record", d=best) path(class="trend", d=trend) (opener) };
    let legend = view! {
        span(class="dots") { (lang.chart_win()) } span(class="trend") { (lang.chart_trend()) } span(class="record") { (lang.chart_best()) }
    };
    let [first, last] = [0, charts.progress.len() - 1]
        .map(|index| lang.seconds(seconds(charts.progress[index].trend)));
    let [from, to] = charts.dates.map(|date| day_and_time(date)[0].clone());
    let frame = frame(
        "img",
        lang.chart_progress_text(first, last),
        shapes,
        {
            let [low, high] = ends(lang, charts);
            [high, low]
        },
        [from, to],
    );
    section(lang.chart_progress(), lang, charts, frame, legend)
}

fn spread(lang: Lang, charts: &Charts) -> View {
    let count = charts.bars.len() as u64;
    let most = charts.bars.iter().copied().max().unwrap_or(1);
    let bars = (0..).zip(&charts.bars).map(|(index, &wins)| {
        let left = BOX * index / count + 3;
        let width = BOX / count - 6;
        let height = (BOX * u64::from(wins)).div_ceil(most.into());
        format!("M{left} {BOX}v-{height}h{width}v{height}Z")
    });
    let bars: String = bars.collect();
    let summary = lang.chart_spread_text(
        lang.seconds(seconds(charts.best)),
        lang.seconds(seconds(charts.median)),
    );
    let ends = ends(lang, charts);
    let frame = frame(
        "img",
        summary.clone(),
        view! { path(class="bars", d=bars) },
        [most.to_string(), "0".into()],
        ends,
    );
    section(lang.chart_spread(), lang, charts, frame, summary.into())
}

/// Covers a chart, so that a click need only be near a point to open its replay.
pub fn opener(records: Records, points: Vec<([u64; 2], GameId)>) -> View {
    let open = move |click: MouseEvent| {
        let Some(area) = click
            .target()
            .and_then(|area| area.unchecked_into::<Element>().parent_element())
            .map(|chart| chart.get_bounding_client_rect())
        else {
            return;
        };
        let gap = |[x, y]: [u64; 2]| {
            let across =
                area.left() + area.width() * x as f64 / BOX as f64 - f64::from(click.client_x());
            across.hypot(
                area.top() + area.height() * y as f64 / BOX as f64 - f64::from(click.client_y()),
            ) as u32
        };
        let nearest =
            points.iter().min_by_key(|point| gap(point.0)).filter(|point| gap(point.0) <= REACH);
        nearest.inspect(|point| super::watch(records, point.1));
    };
    view! { path(class="opener", d="M0 0H1000V1000H0Z", on:click=open) }
}

fn section(heading: &'static str, lang: Lang, charts: &Charts, frame: View, legend: View) -> View {
    let subject = lang.chart_subject(board_name(lang, charts.spec), charts.wins);
    view! { section { h3 { (heading) " " small { (subject) } } (frame) p(class="legend") { (legend) } } }
}

fn ends(lang: Lang, charts: &Charts) -> [String; 2] {
    let [low, high] = charts.range.map(|time| axis(lang, time.into()));
    [low, if charts.has_slower { high + "+" } else { high }]
}

fn axis(lang: Lang, time: u64) -> String {
    lang.seconds(if time.is_multiple_of(1000) {
        (time / 1000).to_string()
    } else {
        format!("{}.{}", time / 1000, time % 1000 / 100)
    })
}
