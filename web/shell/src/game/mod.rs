//! The game screen: the bar above the board, the stage that holds it, and the tools below.

mod controller;
mod extension;
mod help;
mod hint;
mod hud;
mod refusal;
mod result;
pub mod sound;
pub mod speech;

use std::rc::Rc;

use mineshaft_engine::ruleset::Dealing;
use mineshaft_engine::state::Ending;
use mineshaft_text::Lang;
use mineshaft_view::panel::PanelPlace;
use sycamore::prelude::*;

use self::controller::{Controller, Handle};
use self::extension::Parts;
pub use self::extension::{
    Extension, GameArea, GameScreen, Host, KeyMeaning, PointerMove, ResultCard, Topic,
};
pub use self::hud::Hud;
use self::hud::{Card, Motion};
use crate::app::App;
use crate::messages::*;
use crate::widgets::{
    Icon, button, focus_on_mount, icon, icon_button, labelled, live, sound_switch, toggle,
};
use crate::words::{self, Message};
use crate::{browser, navigation};

pub fn screen(app: App, host: Option<Rc<dyn Host>>) -> View {
    let session = app.session.get_clone().expect("a game is dealt before its screen opens");
    let hud = Hud::new(&session.borrow());
    let stage = create_node_ref();
    let handle = Handle::new();
    let parts = create_signal(Parts { session, host: host.clone(), extensions: Rc::new([]) });
    let game = GameScreen { app, hud, handle, parts };
    let of_features = app.features().filter_map(|feature| feature.extend(game));
    let extensions = of_features.chain(host.map(|host| host as Rc<dyn Extension>)).collect();
    parts.update_silent(|parts| parts.extensions = extensions);
    on_mount(move || handle.mount(game, stage));
    if app.settings.with(|settings| settings.sound) && app.last_release.get().is_some() {
        sound::warm_up();
    }
    // On Windows the menu comes with the release, which may be anywhere by then.
    browser::listen_in_scope(&browser::window(), "contextmenu", web_sys::Event::prevent_default);

    let bar = bar(game);
    let tools = tools(game);
    let above_field = game.views(GameArea::AboveField);
    let in_field = game.views(GameArea::InField);
    let extras = match game.views(GameArea::Extras) {
        extras if extras.is_empty() => View::new(),
        extras => view! { div(class="extras") { (extras) } },
    };
    let hint = hint::view(app, hud, handle);
    let refusal = refusal::view(app, hud, handle);
    let result = result::view(game);
    let help = help::view(game);
    let speech = live(move || hud.speech.get_clone());
    // The button that led here is gone. With keys, the board's cursor takes the focus.
    if !app.by_keys.get() {
        focus_on_mount(".stage");
    }
    let motion = move || match hud.motion.get() {
        Motion::Still => "stage",
        Motion::Shake => "stage shake",
        Motion::Descend => "stage descend",
    };
    let busy = move || if hud.facts.get().dealing { "true" } else { "false" };
    view! {
        div(class=layout(game)) {
            (bar)
            (above_field)
            (extras)
            div(class="field", aria-busy=busy) {
                div(r#ref=stage, class=motion, tabindex="-1", on:animationend=move |_| hud.motion.set(Motion::Still))
                (in_field)
                (hint)
                (result)
            }
            (tools)
            (refusal)
            (help)
            p(class="unseen", aria-live="polite", aria-atomic="true") { (speech) }
        }
    }
}

/// The classes by which the styles make room for a hint or a result.
fn layout(game: GameScreen) -> &'static str {
    let hud = game.hud;
    let has_card = game.host().is_none_or(|host| host.shows_result());
    match (hud.card.get(), hud.hint_place.get()) {
        (Card::Up, _) if has_card => "game with-result",
        (Card::Aside, _) => "game with-strip",
        _ if hud.hint.with(Option::is_none) => "game",
        (_, PanelPlace::Bottom) => "game with-hint",
        (_, PanelPlace::Top) => "game with-hint hint-on-top",
        (_, PanelPlace::Docked) => "game with-hint hint-docked",
    }
}

fn bar(game: GameScreen) -> View {
    let GameScreen { app, hud, .. } = game;
    let menu = if game.host().is_some() || navigation::returns_from_game() {
        icon_button(app, Icon::Back, Lang::back, move || navigation::back(app))
    } else {
        icon_button(app, Icon::Back, Lang::menu, move || navigation::to_title(app))
    };
    let name = live(move || {
        let name = game.host().map(|host| host.name());
        name.unwrap_or(words::game(app, hud.facts.get().ruleset))(app.lang()).into()
    });
    let details = live(move || hud.facts.get().describe(app));
    let mines = gauge(
        game,
        "status",
        Icon::Mine,
        Lang::mines_left,
        create_selector(move || hud.mines_left.get().into()),
    );
    let time = gauge(
        game,
        "timer",
        Icon::Clock,
        Lang::time,
        create_selector(move || hud.seconds.get() as i64),
    );
    let restart = face(game);
    let sound = sound_switch(app);
    let keys = icon_button(app, Icon::Keys, Lang::keys, move || hud.help.set(true));
    view! {
        div(class="bar") {
            div(class="bar-start") { (menu) p(class="board-name") { strong { (name) } " " small { (details) } } }
            div(class="gauges") { (mines) (restart) (time) }
            div(class="bar-end") { (keys) (sound) }
        }
    }
}

/// The restart button: a miner, whose face follows the game.
fn face(game: GameScreen) -> View {
    let GameScreen { app, hud, handle, .. } = game;
    if !game.can_restart() {
        return View::new();
    }
    let features = move || match hud.report.get().map(|report| report.ending) {
        Some(Ending::Won) => "M13 26q3-4 6 0M25 26q3-4 6 0M15 31h14q-1 7-7 7t-7-7Z",
        Some(_) => "M14 23l4 4m0-4-4 4M26 23l4 4m0-4-4 4M16 36q6-6 12 0",
        None if hud.pressing.get() => "M16 23v3M28 23v3M22 31a3 3 0 1 0 .1 0Z",
        None => "M16 24v2M28 24v2M15 32q7 7 14 0",
    };
    let name = app.lang().restart();
    let restart = handle.to(Controller::restart);
    let additions = game.views(GameArea::Face);
    view! {
        button(r#type="button", class="face", aria-label=name, title=name, on:click=move |_| restart()) {
            svg(viewBox="0 0 44 44", aria-hidden="true") {
                path(d="M22 10a16 16 0 1 0 .1 0Z", fill="#ffd257")
                path(d="M6 19C6 0 38 0 38 19ZM3 19H41", fill="#e2661b")
                path(d="M22 6a4.5 4.5 0 1 0 .1 0Z", fill="#fffbe8")
                path(d=features, fill="none")
            }
            (additions)
        }
    }
}

fn gauge(
    game: GameScreen,
    role: &'static str,
    picture: Icon,
    name: Message,
    value: ReadSignal<i64>,
) -> View {
    let picture = icon(picture);
    let name = name(game.app.lang());
    let additions = game.views(GameArea::Gauge(value));
    let value = live(move || value.get().to_string());
    view! { div(class="gauge", role=role, aria-label=name, title=name) { (picture) span { (value) } (additions) } }
}

fn tools(game: GameScreen) -> View {
    let GameScreen { app, hud, handle, .. } = game;
    let additions = game.views(GameArea::Foot);
    let tip = live(move || {
        let tip = if hud.facts.get().dealing {
            Some(Lang::tip_dealing as Message)
        } else {
            hud.tip.get()
        };
        tip.map_or("", |tip| tip(app.lang())).into()
    });
    // A phone's bar has no room for it.
    let name = live(move || {
        let ruleset = hud.facts.get().ruleset;
        let is_named =
            ruleset.has_known_mines() && !matches!(ruleset.dealing(), Dealing::Seeded { .. });
        if is_named { words::game(app, ruleset)(app.lang()) } else { "" }.into()
    });
    let aids = vec![
        button("pill", labelled(app, Icon::Bulb, Lang::hint), handle.to(Controller::press_hint)),
        toggle(
            "pill",
            labelled(app, Icon::Percent, Lang::odds),
            move || hud.odds.get(),
            handle.to(Controller::toggle_odds),
        ),
    ];
    let tools =
        [(false, Icon::Pick, Lang::tool_dig as Message), (true, Icon::Flag, Lang::tool_flag)];
    let tools = Vec::from(tools.map(|(flags, picture, name)| {
        let choose = handle.to(move |controller| controller.set_flag_mode(flags));
        let tool =
            toggle("", labelled(app, picture, name), move || hud.flag_mode.get() == flags, choose);
        // No click comes while the other thumb is on the board.
        view! { div(on:pointerdown=move |_| choose()) { (tool) } }
    }));
    view! {
        div(class="foot") {
            div(class="aids") { (aids) (additions) }
            small(class="game-name") { (name) }
            p(class="tip", aria-live="polite") { (tip) }
            div(class="tool") { (tools) }
        }
    }
}
