//! Says that no guess-free board could be dealt, before any play, and offers a classic one.

use mineshaft_play::dealing::Refusal;
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::hud::Hud;
use super::widgets::{button, question, say};
use crate::app::App;
use crate::board::{Controller, Remote};
use crate::navigation;

pub fn view(app: App, hud: Hud, remote: Remote) -> View {
    View::from_dynamic(move || {
        let Some(refusal) = hud.refusal.get() else { return View::new() };
        let (lang, facts) = (app.lang(), hud.facts.get_untracked());
        let grid = facts.spec.grid();
        let cause = match refusal {
            _ if facts.depth.is_some() => lang.solver_stopped().into(),
            Refusal::TooDense { max_mines } => {
                lang.refusal_too_dense(grid.width(), grid.height(), max_mines)
            }
            Refusal::NotFound => lang.refusal_not_found().into(),
        };
        let offer = if facts.depth.is_some() { Lang::try_again } else { Lang::play_classic };
        let buttons = vec![
            button("plank primary", say(app, offer), remote.to(Controller::settle_for_classic)),
            button("plank", say(app, Lang::menu), move || navigation::to_title(app)),
        ];
        question(lang.refusal(), cause, buttons)
    })
}
