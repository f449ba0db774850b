//! The axes and rules that every chart shares.

use sycamore::prelude::*;

/// The side of a chart's own box.
pub const BOX: u64 = 1_000;

pub fn frame(
    role: &'static str,
    description: String,
    shapes: View,
    [top, bottom]: [String; 2],
    [left, right]: [String; 2],
) -> View {
    view! {
        div(class="chart", role=role, aria-label=description) {
            div(class="up") { span { (top) } span { (bottom) } }
            svg(viewBox="0 0 1000 1000", preserveAspectRatio="none") { path(class="rules", d="M0 0H1000M0 500H1000M0 1000H1000") (shapes) }
            div(class="along") { span { (left) } span { (right) } }
        }
    }
}
