//! Which games the screen speaks of.

use mineshaft_play::save::Device;
use mineshaft_play::settings::Level;
use mineshaft_records::history::{self, Board, Filter};
use mineshaft_records::index::{Ending, Entry};
use mineshaft_text::Lang;
use mineshaft_web::app::App;
use mineshaft_web::words;
use sycamore::prelude::*;

use crate::state::Shelf;
use crate::widgets;

pub fn view(app: App, games: &[Entry]) -> View {
    let lang = app.lang();
    let levels = Level::ALL.map(|level| (Board::Level(level), words::level(level)(lang)));
    let boards = [
        &levels[..],
        &[
            (Board::Endless, lang.endless_mode()),
            (Board::Daily, lang.daily()),
            (Board::Practice, lang.level_practice()),
        ],
    ]
    .concat();
    let endings =
        [Ending::Won, Ending::Lost, Ending::Unfinished].map(|which| (which, ending(lang, which)));
    let filters = vec![
        filter(lang, lang.filter_board(), &boards, |filter| &mut filter.board),
        filter(
            lang,
            lang.filter_dealing(),
            &[(true, lang.dealing_no_guess()), (false, lang.dealing_classic())],
            |filter| &mut filter.no_guess,
        ),
        filter(lang, lang.filter_result(), &endings, |filter| &mut filter.ending),
        filter(
            lang,
            lang.filter_flags(),
            &[(true, lang.with_flags()), (false, lang.without_flags())],
            |filter| &mut filter.flagged,
        ),
        filter(
            lang,
            lang.filter_input(),
            &Device::ALL.map(|which| (which, device(lang, which))),
            |filter| &mut filter.device,
        ),
        source(lang, games),
    ];
    view! { div(class="filters") { (filters) } }
}

/// Among imported games, each player can be chosen.
fn source(lang: Lang, games: &[Entry]) -> View {
    let Shelf { filter, page, .. } = Shelf::get();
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

pub fn ending(lang: Lang, ending: Ending) -> &'static str {
    match ending {
        Ending::Won => lang.result_won(),
        Ending::Lost => lang.result_lost(),
        Ending::Unfinished => lang.result_unfinished(),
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
    lang: Lang,
    label: &'static str,
    choices: &[(T, &str)],
    field: fn(&mut Filter) -> &mut Option<T>,
) -> View {
    let shelf = Shelf::get();
    let choices = choices.iter().map(|&(value, name)| (Some(value), name.into()));
    let options = [(None, lang.filter_all().into())].into_iter().chain(choices).collect();
    widgets::select(label, options, *field(&mut shelf.filter.get()), move |value| {
        batch(|| {
            shelf.page.set(0);
            shelf.filter.update(|filter| *field(filter) = value);
        });
    })
}
