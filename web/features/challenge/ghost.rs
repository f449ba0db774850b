//! The race against a challenger. It shows how much each has opened, and never where.

use mineshaft_shell::game::GameScreen;
use mineshaft_shell::widgets::live;
use mineshaft_shell::{browser, words};
use sycamore::prelude::*;

use crate::challenge::sending;
use crate::common::beat;
use crate::messages::*;

pub fn view(game: GameScreen) -> Option<View> {
    let lang = game.app.lang();
    let rival = game.read(super::rival)?;
    let beat = beat::follow(game);
    let pace = rival.progress();
    let shares = create_memo(move || {
        beat.track();
        game.read(|session| {
            [session.state().progress(), pace.at(session.clock().elapsed(browser::now()) as u32)]
        })
    });
    let time = if rival.is_won() {
        words::exact_time(lang, rival.time().into())
    } else {
        lang.result_lost().into()
    };
    let lanes =
        [(0, lang.you().into(), String::new()), (1, sending::rival_name(lang, &rival), time)];
    let lanes = Vec::from(lanes.map(|(lane, name, time): (usize, String, String)| {
        let percent = create_selector(move || (100.0 * shares.get()[lane]) as u32);
        let figure = live(move || format!("{}%", percent.get()));
        view! { label { span { bdi { (name) } " " small { (time) } } progress(max="100", value=percent.get().to_string()) b(aria-hidden="true") { (figure) } } }
    }));
    Some(view! { div(class="ghost") { (lanes) } })
}
