//! Says that no no-guess board could be dealt, before any play, and offers a classic one.

use mineshaft_engine::dealing::Refusal;
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::controller::{Controller, Handle};
use super::hud::Hud;
use crate::app::App;
use crate::messages::*;
use crate::navigation;
use crate::widgets::{button, question, say};

pub fn view(app: App, hud: Hud, handle: Handle) -> View {
    View::from_dynamic(move || {
        let Some(refusal) = hud.refusal.get() else { return View::new() };
        let lang = app.lang();
        let facts = hud.facts.get_untracked();
        let grid = facts.spec.grid();
        let has_choice = facts.ruleset.with_random_mines().is_some();
        let cause = match refusal {
            _ if !has_choice => lang.solver_stopped().into(),
            Refusal::TooDense { max_mines } => {
                lang.refusal_too_dense(grid.width(), grid.height(), max_mines)
            }
            Refusal::NotFound => lang.refusal_not_found().into(),
        };
        let offer = if has_choice { Lang::play_classic } else { Lang::try_again };
        let buttons = vec![
            button("plank primary", say(app, offer), handle.to(Controller::settle_for_classic)),
            button("plank", say(app, Lang::menu), move || navigation::to_title(app)),
        ];
        question(lang.refusal(), cause, buttons)
    })
}
