//! Who has been in the club in the last few minutes.

use mineshaft_protocol::club::Home;
use mineshaft_records::fingerprint;
use mineshaft_shell::widgets::button;
use sycamore::prelude::*;

use crate::club::page::{Club, tables, words};
use crate::messages::*;

/// The styles have this many colours for a helmet.
const COLOURS: u64 = 6;

pub fn view(club: Club, home: ReadSignal<Option<Home>>) -> View {
    let lang = club.app.lang();
    let content = View::from_dynamic(move || {
        let Some(Home { present, present_count, .. }) = home.get_clone() else {
            return View::new();
        };
        let note = match present_count.saturating_sub(present.len() as u32) {
            _ if present_count <= 1 => lang.club_alone().into(),
            0 => String::new(),
            others => lang.club_and_others(others),
        };
        let miners = Vec::from_iter(present.into_iter().map(|name| miner(club, name)));
        view! { ul { (miners) } small { (note) } }
    });
    view! { section(class="present") { h3 { (lang.club_present()) } (content) } }
}

fn miner(club: Club, name: String) -> View {
    let class = format!("helmet-{}", (fingerprint(name.as_bytes()) >> 32) % COLOURS);
    let shown = words::name(club.app.lang(), &name);
    let picture = view! {
        svg(class=class, viewBox="0 0 40 40", aria-hidden="true") {
            circle(cx="20", cy="25", r="12", fill="#f0c08c")
            path(d="M6 21a14 15 0 0 1 28 0h3v4H3v-4Z", fill="currentColor")
            circle(cx="20", cy="13", r="4", fill="#fffbe8")
            path(d="M15 29h.1M25 29h.1", stroke="#2b1503", stroke-width="3", stroke-linecap="round")
        }
    };
    let open = button("", view! { (picture) (shown) }, move || tables::open_player(club, &name));
    view! { li { (open) } }
}
