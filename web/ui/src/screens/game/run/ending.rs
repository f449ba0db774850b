//! What the result card shows of a run through the strata.

use sycamore::prelude::*;
use wasm_bindgen::JsCast;

use super::new_feats;
use crate::app::App;
use crate::art::shaft::Shaft;
use crate::full::strata_words;
use crate::screens::game::hud::Hud;

/// The cross-section of the shaft and any new feats, and the ore that was found.
pub fn view(app: App, hud: Hud) -> Option<(View, u32)> {
    let (session, lang) = (app.session.get_clone_untracked()?, app.lang());
    let session = session.borrow();
    let (descent, canvas) = (session.state().descent()?, create_node_ref());
    let (visits, feats) = (descent.visits(), new_feats(app, hud));
    let description = strata_words::journey(lang, visits).join(". ");
    let view = view! { div(class="shaft", tabindex="0") { canvas(r#ref=canvas, role="img", aria-label=description) } (feats) };
    let name = |visit: &mineshaft_engine::strata::Visit| strata_words::place(lang, visit.way.place);
    Shaft { visits, name: &name, captions: &[] }.draw(canvas.get().unchecked_ref());
    Some((view, descent.ore_found()))
}
