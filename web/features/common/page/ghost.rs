//! The race against a rival's pace. It shows how much each has opened, and never where.

use mineshaft_rivals::Pace;
use mineshaft_shell::game::GameScreen;
use mineshaft_shell::widgets::live;
use mineshaft_shell::{browser, words};
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::beat;
use crate::messages::*;

/// `rival` gives, for a time on the game's clock, their share of the board and a note beside their name.
pub fn view(
    game: GameScreen,
    name: String,
    rival: impl Fn(u32) -> (f64, String) + 'static,
) -> View {
    let beat = beat::follow(game);
    let standing = create_memo(move || {
        beat.track();
        let own = game.read(|session| session.state().progress());
        let time = game.read(|session| session.clock().elapsed(browser::now()));
        [(own, String::new()), rival(time as u32)]
    });
    let names = [game.app.lang().you().into(), name];
    let lanes = Vec::from_iter(names.into_iter().enumerate().map(|(lane, name)| {
        let percent = create_selector(move || standing.with(|all| (100.0 * all[lane].0) as u32));
        let note = create_selector(move || standing.with(|all| all[lane].1.clone()));
        let note = live(move || note.get_clone());
        let figure = live(move || format!("{}%", percent.get()));
        view! {
            label {
                span { bdi { (name) } " " small { (note) } }
                progress(max="100", value=percent.get().to_string())
                b(aria-hidden="true") { (figure) }
            }
        }
    }));
    view! { div(class="ghost") { (lanes) } }
}

/// For a player who won or lost in this time.
pub fn verdict(lang: Lang, is_won: bool, time: u32, name: &str, rival: &Pace) -> String {
    let gap = words::exact_time(lang, time.abs_diff(rival.time()).into());
    match (is_won, rival.is_won()) {
        (true, true) if time < rival.time() => lang.comparison_faster(name, gap),
        (true, true) if time > rival.time() => lang.comparison_slower(name, gap),
        (true, true) => lang.comparison_tied(name),
        (true, false) => lang.comparison_only_you(name),
        (false, true) => lang.comparison_only_rival(name),
        (false, false) => lang.comparison_neither(name),
    }
}
