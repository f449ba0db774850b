//! The sheet of keys that `?` brings up.

use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::hud::Hud;
use crate::app::App;
use crate::messages::*;
use crate::widgets::{Icon, focus_on_mount, icon_button, on_escape, return_focus_on_cleanup};
use crate::words::Message;

/// Commas part the keys that do the same.
const KEYS: &[(&str, Message)] = &[
    ("← ↑ ↓ →,W A S D,H J K L", Lang::key_move),
    ("Q E Z X", Lang::key_diagonal),
    ("Home,End,PgUp,PgDn", Lang::key_leap),
    ("N", Lang::key_frontier),
    ("Space,Enter", Lang::key_dig),
    ("F", Lang::key_flag),
    ("C", Lang::key_chord),
    ("I", Lang::key_hint),
    ("[,]", Lang::key_steps),
    ("O", Lang::key_odds),
    ("R", Lang::key_read),
    ("G", Lang::key_standing),
    ("+,−", Lang::key_zoom),
    ("F2", Lang::restart),
    ("1,2,3", Lang::key_levels),
    ("M", Lang::key_mute),
    ("Esc", Lang::key_close),
];

pub fn view(app: App, hud: Hud) -> View {
    View::from_dynamic(
        move || if hud.help.get() { untrack(|| sheet(app, hud)) } else { View::new() },
    )
}

fn sheet(app: App, hud: Hud) -> View {
    let (lang, close) = (app.lang(), move || hud.help.set(false));
    on_escape(close);
    return_focus_on_cleanup();
    focus_on_mount(".help button");
    let row = |&(keys, meaning): &(&'static str, Message)| {
        let (keys, meaning): (Vec<View>, _) =
            (keys.split(',').map(|key| view! { kbd { (key) } " " }).collect(), meaning(lang));
        view! { div { dt { (keys) } dd { (meaning) } } }
    };
    let rows: Vec<View> = KEYS.iter().map(row).collect();
    let (heading, button) = (lang.keys(), icon_button(app, Icon::Close, Lang::close, close));
    view! {
        div(class="backdrop firm", on:click=move |_| close())
        div(class="panel help", role="dialog", aria-labelledby="help-heading") {
            div(class="heading") { h2(id="help-heading") { (heading) } (button) }
            dl(tabindex="0") { (rows) }
        }
    }
}
