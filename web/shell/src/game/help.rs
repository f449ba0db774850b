//! The sheet of keys that `?` brings up.

use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::GameScreen;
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
    ("F3", Lang::same_board),
    ("1,2,3", Lang::key_levels),
    ("M", Lang::key_mute),
    ("Esc", Lang::key_close),
];

pub fn view(game: GameScreen) -> View {
    View::from_dynamic(
        move || if game.hud.help.get() { untrack(|| sheet(game)) } else { View::new() },
    )
}

fn sheet(game: GameScreen) -> View {
    let GameScreen { app, hud, .. } = game;
    let lang = app.lang();
    let close = move || hud.help.set(false);
    on_escape(close);
    return_focus_on_cleanup();
    focus_on_mount(".help button");
    let row = |keys: Vec<String>, meaning: Message| {
        let keys = Vec::from_iter(keys.into_iter().map(|key| view! { kbd { (key) } " " }));
        let meaning = meaning(lang);
        (!keys.is_empty()).then(|| view! { div { dt { (keys) } dd { (meaning) } } })
    };
    let mut rows = Vec::new();
    for (key, meaning) in game.extensions().flat_map(|extension| extension.own_keys()) {
        rows.extend(row(vec![key], meaning));
    }
    let is_usual = |key: &&str| game.key_meaning(&key_name(key)).is_none();
    for &(keys, meaning) in KEYS {
        let sets = keys.split(',').map(|set| Vec::from_iter(set.split(' ').filter(is_usual)));
        let sets = sets.filter(|set| !set.is_empty()).map(|set| set.join(" "));
        rows.extend(row(sets.collect(), meaning));
    }
    let heading = lang.keys();
    let button = icon_button(app, Icon::Close, Lang::close, close);
    view! {
        div(class="backdrop firm", on:click=move |_| close())
        div(class="panel help", role="dialog", aria-labelledby="help-heading") {
            div(class="heading") { h2(id="help-heading") { (heading) } (button) }
            dl(tabindex="0") { (rows) }
        }
    }
}

/// The name of the key that is printed like this.
fn key_name(printed: &str) -> String {
    match printed {
        "Space" => " ".into(),
        "PgUp" => "pageup".into(),
        "PgDn" => "pagedown".into(),
        "−" => "-".into(),
        _ => printed.to_ascii_lowercase(),
    }
}
