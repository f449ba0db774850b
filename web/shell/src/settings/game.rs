//! The settings that choose what game to play.

use mineshaft_engine::board::{Grade, Level, StoredGrid};
use mineshaft_engine::variant::{GuessRule, Rubble};
use mineshaft_rules::GridKind;
use mineshaft_session::settings::{BoardType, FirstClick};
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::controls::{Choice, Form, choices, section};
use super::{custom, pictures};
use crate::app::App;
use crate::feature::Area;
use crate::messages::*;
use crate::widgets::{live, say, toggle};
use crate::words::{self, Message};

/// With more than this, some levels have too few numbers left for logic.
const RUBBLE_PERCENTS: [u8; 4] = [0, 10, 20, 30];

pub fn sections(app: App) -> Vec<View> {
    let rubble = section(app, Lang::rubble, rubble(app));
    let mut sections = board_sections(app);
    sections.extend([
        view! { div(class="column finer", hidden=is_classic(app)) { (rubble) } },
        section(app, Lang::first_click, first_click(app)),
        app.views(Area::GameSettings).into(),
    ]);
    sections
}

/// Those that the picker shows too.
pub fn board_sections(app: App) -> Vec<View> {
    let no_guess = section(app, Lang::grade, grades(app));
    let classic = section(app, Lang::guesses, guess_rules(app));
    vec![
        section(app, Lang::grid, grids(app)),
        section(app, Lang::dealing, dealing(app)),
        view! { div(class="column finer grades", hidden=is_classic(app)) { (no_guess) } },
        view! { div(class="column finer", hidden=!is_classic(app)) { (classic) } },
    ]
}

fn is_classic(app: App) -> bool {
    app.settings.with(|settings| settings.dealing == BoardType::Classic)
}

pub fn difficulty(app: App) -> View {
    let chosen = create_selector(move || app.settings.with(|settings| settings.level));
    let levels = Vec::from(Level::ALL.map(|level| {
        let name = say(app, words::level(level));
        let size = live(move || {
            let spec = app.settings.with(|settings| {
                level.spec(settings.grid.0).or(settings.custom.map(|custom| custom.0))
            });
            spec.map_or_else(
                || app.lang().custom_any_size().into(),
                |spec| words::board(app.lang(), spec),
            )
        });
        let picture = pictures::size(level.spec(GridKind::Square).map(|spec| spec.grid()));
        let content = view! { (picture) strong { (name) } " " small { (size) } };
        toggle(
            "choice",
            content,
            move || chosen.get() == level,
            move || {
                app.change(app.settings, |settings| settings.choose_level(level));
            },
        )
    }));
    view! {
        div(class="choices levels") { (levels) }
        (if chosen.get() == Level::Custom { untrack(|| custom::form(app)) } else { View::new() })
    }
}

fn grids(app: App) -> View {
    let options = GridKind::ALL.iter().map(|&kind| {
        let (name, note) = words::grid(kind);
        let content = vec![pictures::grid(kind), say(app, name)].into();
        Choice::new(|settings| &mut settings.grid, StoredGrid(kind), content, Some(note))
    });
    let options = choices(app, Form::Buttons, options.collect());
    let misfit = live(move || {
        let fits = app.settings.with(|settings| settings.spec().grid().kind() == settings.grid.0);
        if fits { String::new() } else { app.lang().custom_stays_square(app.lang().bad_torus()) }
    });
    let offer = app.views(Area::BelowGrids);
    view! { div(class="grids") { (options) } p(class="misfit", role="status") { (misfit) } (offer) }
}

fn dealing(app: App) -> View {
    let method = |value, name, note| {
        Choice::new(|settings| &mut settings.dealing, value, say(app, name), Some(note))
    };
    let methods = vec![
        method(BoardType::NoGuess, Lang::dealing_no_guess, Lang::dealing_no_guess_note as Message),
        method(BoardType::Classic, Lang::dealing_classic, Lang::dealing_classic_note),
    ];
    choices(app, Form::Buttons, methods)
}

fn grades(app: App) -> View {
    let grades = [None].into_iter().chain(Grade::ALL.map(Some)).map(|grade| {
        let (name, note) = words::grade(grade);
        let content = vec![pictures::reasoning(grade), say(app, name)].into();
        Choice::new(|settings| &mut settings.grade, grade, content, Some(note))
    });
    choices(app, Form::Radios("grade"), grades.collect())
}

fn rubble(app: App) -> View {
    let options = RUBBLE_PERCENTS.into_iter().filter_map(Rubble::new).map(|rubble| {
        let name = match rubble.percent() {
            0 => say(app, Lang::rubble_off),
            percent => format!("{percent}%").into(),
        };
        Choice::new(|settings| &mut settings.rubble, rubble, name, Some(Lang::rubble_note))
    });
    let offer = app.views(Area::BelowRubble).into();
    vec![choices(app, Form::Radios("rubble"), options.collect()), offer].into()
}

fn guess_rules(app: App) -> View {
    let options = GuessRule::ALL.map(|rule| {
        let (name, note) = words::guess_rule(rule);
        Choice::new(|settings| &mut settings.guesses, rule, say(app, name), Some(note))
    });
    choices(app, Form::Buttons, options.into())
}

fn first_click(app: App) -> View {
    let option = |value, name, note| {
        Choice::new(|settings| &mut settings.first_click, value, say(app, name), Some(note))
    };
    let options = vec![
        option(FirstClick::Safe, Lang::first_click_safe, Lang::first_click_safe_note as Message),
        option(FirstClick::Opening, Lang::first_click_opening, Lang::first_click_opening_note),
        option(FirstClick::Dug, Lang::first_click_dug, Lang::first_click_dug_note),
    ];
    choices(app, Form::Buttons, options)
}
