//! What the result card shows of a run.

use mineshaft_descent::RunState;
use mineshaft_descent::second::Run;
use mineshaft_engine::state::Ending;
use mineshaft_shell::game::ResultCard;
use mineshaft_text::Lang;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;

use super::RunScreen;
use crate::endless::page::summary::Summary;
use crate::messages::*;

pub fn fill_card(screen: RunScreen, card: &mut ResultCard) {
    let lang = screen.app.lang();
    let session = screen.game.session();
    let session = session.borrow();
    let state = session.state();
    card.figures.push((Lang::floor, state.floor().to_string()));
    if screen.best_depth.get() > 0 {
        card.figures.push((Lang::best_depth, screen.best_depth.get().to_string()));
    }
    let Some((summary, report)) = Summary::of(state, lang).zip(state.report()) else { return };
    card.figures.push((Lang::ore_found, summary.ore_found.to_string()));
    card.picture = picture(screen, &summary);
    card.class = "panel result lost run-end";
    if report.ending == Ending::OfMode {
        card.cause = lang.ending_dry();
    }
    if report.ending == Ending::Won {
        card.class = "panel result won run-end";
        card.cause = lang.ending_bottom();
    } else if state.second_edition().is_some_and(Run::has_reached_bottom) {
        card.heading = lang.you_won();
        let text = lang.went_on(state.floor());
        card.verdict = view! { small { (text) } };
    }
}

/// The cross-section of the shaft, and any unlocks.
fn picture(screen: RunScreen, summary: &Summary) -> View {
    let canvas = create_node_ref();
    let unlocks = screen.unlock_cards();
    let description = summary.journey.join(". ");
    let view = view! { div(class="shaft") { canvas(r#ref=canvas, role="img", aria-label=description) } (unlocks) };
    summary.shaft.draw(canvas.get().unchecked_ref(), None, &[]);
    view
}
