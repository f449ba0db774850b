//! What the result card shows of a run through the strata.

use sycamore::prelude::*;
use wasm_bindgen::JsCast;

use super::new_feats;
use crate::app::App;
use crate::art::shaft::Shaft;
use crate::full::strata_words;
use crate::messages::*;
use crate::screens::game::hud::Hud;
use crate::words;

/// The cross-section of the shaft and any new feats, and the ore that was found.
pub fn view(app: App, hud: Hud) -> Option<(View, u32)> {
    let (session, lang) = (app.session.get_clone_untracked()?, app.lang());
    let session = session.borrow();
    let (descent, canvas) = (session.state().descent()?, create_node_ref());
    let (visits, feats) = (descent.visits(), new_feats(app, hud));
    let description = strata_words::journey(lang, visits).join(". ");
    let view = view! { div(class="shaft", tabindex="0") { canvas(r#ref=canvas, role="img", aria-label=description) } (feats) };
    let name = |visit: &mineshaft_engine::strata::Visit| strata_words::place(lang, visit.way.place);
    let score = words::grouped(session.state().report()?.total_score);
    let captions = &[lang.shaft_heading(visits.len(), score)];
    Shaft { visits, name: &name, heading: None, captions }.draw(canvas.get().unchecked_ref());
    Some((view, descent.ore_found()))
}
