//! Which games the screen speaks of.

use mineshaft_engine::board::Level;
use mineshaft_engine::log::Device;
use mineshaft_engine::ruleset::{Category, Mode};
use mineshaft_engine::verify::GameResult;
use mineshaft_records::history::{self, Filter};
use mineshaft_records::summary::Summary;
use mineshaft_shell::words;
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::Records;
use crate::common::widgets;
use crate::messages::*;

pub fn view(records: Records, games: &[Summary]) -> View {
    let app = records.app;
    let lang = app.lang();
    let levels = Level::ALL.map(|level| (Category::Level(level), words::level(level)(lang)));
    let modes = app.entries.iter().filter_map(|entry| entry.mode());
    let mut boards = Vec::from(levels);
    boards.extend(modes.map(|(mode, name)| (Category::OfMode(mode), name(lang))));
    boards.extend([
        (Category::Daily, lang.daily()),
        (Category::Challenge, lang.challenge()),
        (Category::OfMode(Mode::Practice), lang.level_practice()),
    ]);
    let results = [GameResult::Won, GameResult::Lost, GameResult::Unfinished]
        .map(|which| (which, result(lang, which)));
    let filters = vec![
        filter(records, lang.filter_board(), &boards, |filter| &mut filter.category),
        variant(records, games),
        filter(
            records,
            lang.filter_dealing(),
            &[(true, lang.dealing_no_guess()), (false, lang.dealing_classic())],
            |filter| &mut filter.no_guess,
        ),
        filter(records, lang.filter_result(), &results, |filter| &mut filter.result),
        filter(
            records,
            lang.filter_flags(),
            &[(true, lang.with_flags()), (false, lang.without_flags())],
            |filter| &mut filter.flagged,
        ),
        filter(
            records,
            lang.filter_input(),
            &Device::ALL.map(|which| (which, device(lang, which))),
            |filter| &mut filter.device,
        ),
        source(records, games),
    ];
    // A filter that is set must be in sight.
    let is_set = records.filter.get() != Filter::default();
    let name = lang.filters();
    view! { details(prop:open=is_set) { summary { (name) } div(class="filters") { (filters) } } }
}

/// It is left out until there is a choice.
fn variant(records: Records, games: &[Summary]) -> View {
    let lang = records.app.lang();
    let variants = history::variants(games);
    if variants.len() < 2 {
        return View::new();
    }
    let names = Vec::from_iter(variants.iter().map(|&variant| words::variant(lang, variant)));
    let choices = Vec::from_iter(variants.into_iter().zip(names.iter().map(String::as_str)));
    filter(records, lang.filter_variant(), &choices, |filter| &mut filter.variant)
}

/// Among imported games, each player can be chosen.
fn source(records: Records, games: &[Summary]) -> View {
    let lang = records.app.lang();
    let Records { filter, page, .. } = records;
    let kinds = [
        (None, lang.filter_all()),
        (Some(false), lang.played_here()),
        (Some(true), lang.imported()),
    ];
    let kinds = kinds.map(|(imported, name)| ((imported, None), name.into()));
    let players = history::players(games)
        .into_iter()
        .map(|(key, name)| ((Some(true), Some(key)), name.into()));
    let chosen = filter.with(|filter| (filter.imported, filter.player));
    widgets::select(
        lang.filter_source(),
        kinds.into_iter().chain(players).collect(),
        chosen,
        move |source| {
            batch(|| {
                page.set(0);
                filter.update(|filter| (filter.imported, filter.player) = source);
            });
        },
    )
}

pub fn result(lang: Lang, result: GameResult) -> &'static str {
    match result {
        GameResult::Won => lang.result_won(),
        GameResult::Lost => lang.result_lost(),
        GameResult::Unfinished => lang.result_unfinished(),
    }
}

pub fn device(lang: Lang, device: Device) -> &'static str {
    match device {
        Device::Mouse => lang.input_mouse(),
        Device::Touch => lang.input_touch(),
        Device::Keys => lang.input_keys(),
    }
}

fn filter<T: Copy + PartialEq + 'static>(
    records: Records,
    label: &'static str,
    choices: &[(T, &str)],
    field: fn(&mut Filter) -> &mut Option<T>,
) -> View {
    let lang = records.app.lang();
    let choices = choices.iter().map(|&(value, name)| (Some(value), name.into()));
    let options = [(None, lang.filter_all().into())].into_iter().chain(choices).collect();
    widgets::select(label, options, *field(&mut records.filter.get()), move |value| {
        batch(|| {
            records.page.set(0);
            records.filter.update(|filter| *field(filter) = value);
        });
    })
}
