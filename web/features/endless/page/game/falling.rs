//! Rock rushes up past the player, and dust settles on the new floor. It takes no input.

use mineshaft_descent::ground::Scenery;
use mineshaft_engine::state::GameState;
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::RunScreen;
use crate::messages::*;

const MOTES: usize = 12;

/// `describe` gives the lines below the floor's number.
pub(super) fn view(screen: RunScreen, describe: fn(Lang, &GameState) -> Vec<String>) -> View {
    let app = screen.app;
    let floor = screen.select(|state| Some((state.floor(), Scenery::of(state)?.layer.stratum)));
    let mut before = floor.get_untracked().map(|(floor, _)| floor);
    View::from_dynamic(move || {
        let Some((floor, stratum)) = floor.get() else { return View::new() };
        let is_below = before.replace(floor) == Some(floor - 1);
        if !is_below || app.settings.with_untracked(|settings| settings.quick) {
            return View::new();
        }
        let class = format!("descent in-{}", stratum.name());
        let lines = screen.game.read(|session| describe(app.lang(), session.state()));
        let lines = Vec::from_iter(lines.into_iter().map(|line| view! { span { (line) } }));
        let floor = app.lang().floor_number(floor);
        let motes = Vec::from_iter((0..MOTES).map(|_| view! { i {} }));
        view! { div(class=class, aria-hidden="true") { div(class="fall") { strong { (floor) } (lines) } (motes) } }
    })
}
