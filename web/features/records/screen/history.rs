//! The list of games, a page at a time.

use std::rc::Rc;

use mineshaft_engine::log::Device;
use mineshaft_engine::verify::GameResult;
use mineshaft_records::history::{self, Column};
use mineshaft_records::summary::Summary;
use mineshaft_records::wording::{decimal, percent, seconds, solved};
use mineshaft_shell::widgets::{Icon, button, icon_button, live};
use mineshaft_shell::words::{self, Message, board_name, grouped};
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::{Records, filters, tools};
use crate::common::files::day_and_time;
use crate::common::requests::Games;
use crate::messages::*;

const ROWS: usize = 25;

/// Those with a class are left out on a narrow screen.
const COLUMNS: [(Message, Option<Column>, &str); 8] = [
    (Lang::column_date, Some(Column::Date), ""),
    (Lang::column_game, None, ""),
    (Lang::filter_result, None, "wide"),
    (Lang::time, Some(Column::Time), ""),
    (Lang::bbbv, Some(Column::Bbbv), "wide"),
    (Lang::bbbv_per_second, Some(Column::Speed), ""),
    (Lang::efficiency, Some(Column::Efficiency), "wide"),
    (Lang::watch_replay, None, "unnamed"),
];

pub fn view(records: Records, games: Games) -> View {
    let app = records.app;
    let lang = app.lang();
    let Records { filter, sorting, page, .. } = records;
    let all = games.clone();
    let chosen = create_memo(move || Rc::new(history::select(&all, filter.get(), sorting.get())));
    let count = move || chosen.with(|chosen| chosen.len());
    let first = move || page.get().min(count().saturating_sub(1) / ROWS) * ROWS;
    let tools = tools::for_listed(records, games.clone(), chosen);
    let rows = View::from_dynamic(move || {
        let first = first();
        let chosen = chosen.get_clone();
        untrack(|| {
            chosen
                .iter()
                .skip(first)
                .take(ROWS)
                .map(|&index| row(records, &games[index]))
                .collect::<Vec<_>>()
        })
    });
    let headings =
        Vec::from(COLUMNS.map(|(name, column, class)| heading(records, name(lang), column, class)));
    let place = live(move || match count() {
        0 => lang.history_none().into(),
        count => lang.history_place(
            grouped(lang, first() as u64 + 1),
            grouped(lang, (first() + ROWS).min(count) as u64),
            grouped(lang, count as u64),
        ),
    });
    let pager = vec![
        icon_button(app, Icon::Back, Lang::previous_page, move || {
            page.set((first() / ROWS).saturating_sub(1))
        }),
        view! { span(role="status") { (place) } },
        icon_button(app, Icon::Forward, Lang::next_page, move || page.set(first() / ROWS + 1)),
    ];
    view! {
        section(class="history") {
            div(class="heading") { h3(id="history-heading") { (lang.history()) } div(class="pager") { (pager) } }
            table(aria-labelledby="history-heading") { thead { tr { (headings) } } tbody { (rows) } }
            div(class="buttons") { (tools) }
        }
    }
}

fn heading(
    records: Records,
    name: &'static str,
    column: Option<Column>,
    class: &'static str,
) -> View {
    let Records { sorting, page, .. } = records;
    let Some(column) = column else {
        return view! { th(scope="col", class=class) { span { (name) } } };
    };
    let sort = button("sort", name.into(), move || {
        batch(|| {
            page.set(0);
            sorting.set(sorting.get().by(column));
        });
    });
    let direction = move || match sorting.get() {
        sorting if sorting.column != column => "none",
        sorting if sorting.descending => "descending",
        _ => "ascending",
    };
    view! { th(scope="col", class=class, aria-sort=direction) { (sort) } }
}

fn row(records: Records, game: &Summary) -> View {
    let app = records.app;
    let lang = app.lang();
    let id = game.id;
    let [day, time] = day_and_time(game.date);
    let label = app.features().find_map(|feature| feature.label_record(game));
    let mode = if game.ruleset.is_challenge() {
        Some(Lang::challenge as Message)
    } else {
        words::mode(app, game.ruleset.mode())
    };
    let mut name = Vec::from_iter(mode.map(|mode| mode(lang).to_owned()));
    name.push(board_name(lang, game.ruleset.board()));
    name.extend(words::differences(lang, game.ruleset.variant()));
    name.extend(label.as_ref().and_then(|label| label.note).map(String::from));
    let name = name.join(" · ");
    let result = label.map_or(filters::result(lang, game.result).into(), |label| label.result);
    let marks = [
        (game.imported, lang.imported()),
        (game.ruleset.day().is_some(), lang.daily()),
        (game.is_no_guess(), lang.dealing_no_guess()),
        (game.grade.is_some(), words::grade(game.grade).0(lang)),
        (!game.flagged && game.result == GameResult::Won, lang.without_flags()),
        (game.assisted, lang.assisted()),
        (game.paused, lang.paused()),
    ];
    let devices = Device::ALL.map(|device| {
        (game.devices[device as usize] && !game.imported, filters::device(lang, device))
    });
    let marks = marks
        .into_iter()
        .chain(devices)
        .filter_map(|(shown, mark)| shown.then_some(mark))
        .collect::<Vec<_>>()
        .join(" · ");
    let player = game.player.clone();
    let short_result = result.clone();
    let class = if game.result == GameResult::Won { "won" } else { "" };
    let figures = [
        (seconds(game.time), ""),
        (solved(game.solved_bbbv, game.bbbv), "wide"),
        (decimal(game.bbbv_per_second()), ""),
        (percent(game.efficiency()), "wide"),
    ];
    let figures = Vec::from(figures.map(|(value, class)| view! { td(class=class) { (value) } }));
    let watch = icon_button(app, Icon::Play, Lang::watch_replay, move || super::watch(records, id));
    view! {
        tr(class=class) {
            td { (day) " " small { (time) } }
            td { (name) " " span(class="narrow outcome") { (short_result) } " " bdi { (player) } " " small { (marks) } }
            td(class="wide outcome") { (result) }
            (figures)
            td { (watch) }
        }
    }
}
