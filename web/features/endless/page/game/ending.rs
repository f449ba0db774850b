//! What the result card shows of a run.

use mineshaft_descent::RunState;
use mineshaft_descent::strata::Visit;
use mineshaft_shell::game::ResultCard;
use mineshaft_shell::words;
use mineshaft_text::Lang;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;

use super::{RunScreen, new_feats};
use crate::endless::page::art::shaft::Shaft;
use crate::endless::page::words as strata_words;
use crate::messages::*;

pub fn fill_card(screen: RunScreen, card: &mut ResultCard) {
    let session = screen.game.session();
    let session = session.borrow();
    let state = session.state();
    card.figures.push((Lang::floor, state.floor().to_string()));
    if screen.best_depth.get() > 0 {
        card.figures.push((Lang::best_depth, screen.best_depth.get().to_string()));
    }
    if let Some((descent, report)) = state.descent().zip(state.report()) {
        card.figures.push((Lang::ore_found, descent.ore_found().to_string()));
        card.class = "panel result lost run-end";
        card.picture = shaft(screen, descent.visits(), report.total_score);
    }
}

/// The cross-section of the shaft, and any new feats.
fn shaft(screen: RunScreen, visits: &[Visit], score: u64) -> View {
    let lang = screen.app.lang();
    let canvas = create_node_ref();
    let feats = new_feats(screen);
    let description = strata_words::journey(lang, visits).join(". ");
    let view = view! { div(class="shaft", tabindex="0") { canvas(r#ref=canvas, role="img", aria-label=description) } (feats) };
    let name = |visit: &Visit| strata_words::layer(lang, visit.way.layer);
    let captions = &[lang.shaft_heading(visits.len(), words::grouped(score))];
    Shaft { visits, name: &name, heading: None, captions }.draw(canvas.get().unchecked_ref());
    view
}
