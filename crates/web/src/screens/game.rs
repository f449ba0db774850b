//! The game screen: the bar above the board, the stage that holds it, and the line below.

use std::rc::Rc;

use mineshaft_play::endless::MAX_LIVES;
use mineshaft_text::Lang;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;

use super::hud::{Hud, Motion};
use super::result;
use super::widgets::{Icon, icon, icon_button, live, say, sound_switch, toggle};
use crate::app::App;
use crate::board::{Board, Controller};
use crate::words::{self, Message};
use crate::{browser, navigation, sound};

pub fn screen(app: App) -> View {
    let session = app.session.get_clone().expect("a game is dealt before its screen opens");
    let hud = Hud::new(&session.borrow());
    let stage = create_node_ref();
    // Dropped with this screen's scope.
    let board = create_signal(None::<Board>);
    on_mount(move || board.set(Some(Board::mount(app, hud, session, stage.get().unchecked_ref()))));
    let control = move |action: &dyn Fn(&mut Controller)| {
        if let Some(controller) =
            board.with(|board| board.as_ref().map(|board| Rc::clone(&board.controller)))
        {
            action(&mut controller.borrow_mut());
        }
    };
    let restart = move || control(&Controller::restart);
    let switch_tool = move || control(&|controller| controller.set_flag_mode(!hud.flag_mode.get()));
    if app.settings.with(|settings| settings.sound) && app.last_release.get().is_some() {
        sound::warm_up();
    }
    // On Windows the menu comes with the release, which may be anywhere by then.
    let no_menu =
        browser::listen(&browser::window(), "contextmenu", web_sys::Event::prevent_default);
    on_cleanup(move || drop(no_menu));

    let (bar, run) = (bar(app, hud, restart), run_bar(app, hud));
    let (footer, result) = (footer(app, hud, switch_tool), result::view(app, hud, restart));
    let motion = move || match hud.motion.get() {
        Motion::Still => "stage",
        Motion::Shake => "stage shake",
        Motion::Descend => "stage descend",
    };
    view! {
        div(class="game") {
            (bar)
            (run)
            div(r#ref=stage, class=motion, on:animationend=move |_| hud.motion.set(Motion::Still))
            (footer)
            (result)
        }
    }
}

fn bar(app: App, hud: Hud, restart: impl Fn() + 'static) -> View {
    let menu = icon_button(app, Icon::Back, Lang::menu, move || navigation::to_title(app));
    let name = live(move || hud.board.get().0(app.lang()).into());
    let size = live(move || words::board(app.lang(), hud.board.get().1));
    let mines = gauge(
        app,
        "status",
        Icon::Mine,
        Lang::mines_left,
        live(move || hud.mines_left.get().to_string()),
    );
    let time =
        gauge(app, "timer", Icon::Clock, Lang::time, live(move || hud.seconds.get().to_string()));
    let (restart, sound) =
        (icon_button(app, Icon::Restart, Lang::restart, restart), sound_switch(app));
    view! {
        div(class="bar") {
            div(class="bar-start") { (menu) p(class="board-name") { strong { (name) } " " small { (size) } } }
            div(class="gauges") { (mines) (restart) (time) }
            div(class="bar-end") { (sound) }
        }
    }
}

fn gauge(app: App, role: &'static str, picture: Icon, name: Message, value: View) -> View {
    let (picture, name) = (icon(picture), move || name(app.lang()));
    view! { div(class="gauge", role=role, aria-label=name, title=name) { (picture) span { (value) } } }
}

fn run_bar(app: App, hud: Hud) -> View {
    if hud.depth.get().is_none() {
        return View::new();
    }
    let figure = |name: Message, value: View| {
        let name = say(app, name);
        view! { p { (name) " " strong { (value) } } }
    };
    let figures = vec![
        figure(
            Lang::floor,
            live(move || hud.depth.get().map_or(0, |depth| depth.floor).to_string()),
        ),
        figure(Lang::best_depth, live(move || hud.best_depth.get().to_string())),
        figure(Lang::score, live(move || words::grouped(hud.score.get()))),
    ];
    let lives = move || hud.depth.get().map_or(0, |depth| depth.lives);
    let name = move || format!("{} {}", app.lang().spare_lives(), lives());
    let hearts: Vec<View> = (0..MAX_LIVES).map(|_| icon(Icon::Heart)).collect();
    view! {
        div(class="run") {
            (figures)
            div(class="lives", role="img", aria-label=name, title=name, data-lives=lives().to_string()) { (hearts) }
        }
    }
}

fn footer(app: App, hud: Hud, switch_tool: impl Fn() + 'static) -> View {
    let tip = live(move || hud.tip.get().map_or("", |tip| tip(app.lang())).into());
    let tool = |picture, name| {
        let (picture, name) = (icon(picture), say(app, name));
        view! { span(aria-hidden="true") { (picture) span { (name) } } }
    };
    let (dig, flag) = (tool(Icon::Pick, Lang::tool_dig), tool(Icon::Flag, Lang::tool_flag));
    let name = say(app, Lang::flag_mode);
    let content = view! { (dig) (flag) span(class="unseen") { (name) } };
    let switch = toggle("tool", content, move || hud.flag_mode.get(), switch_tool);
    view! { div(class="foot") { p(class="tip", aria-live="polite") { (tip) } (switch) } }
}
