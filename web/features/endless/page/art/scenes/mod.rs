//! The Landing as a place. Each scene is 480 by 120, and its stone takes the colours of its stratum.

use mineshaft_descent::second::figures::BOTTOM;
use mineshaft_descent::second::{Kind, Place};
use sycamore::prelude::*;

/// The one below this floor.
pub fn landing(place: Place, has_prize: bool) -> View {
    let chamber = |contents| [include_str!("chamber.svg"), contents].concat();
    let layers = match place.kind {
        _ if place.floor == BOTTOM => include_str!("bottom.svg").into(),
        Kind::Trader => chamber(include_str!("trader.svg")),
        Kind::Camp => chamber(include_str!("camp.svg")),
        Kind::Guardian(_) => chamber(include_str!("idol.svg")),
        _ if has_prize => chamber(include_str!("chest.svg")),
        _ => chamber(include_str!("cart.svg")),
    };
    view! { div(class="place-scene", aria-hidden="true", dangerously_set_inner_html=layers) }
}
