//! The tools below the board. One press takes a tool up and says what it does. A cell, or a second
//! press, then uses it.

use mineshaft_descent::second::Tool;
use mineshaft_shell::browser;
use mineshaft_shell::widgets::has_modal;
use mineshaft_text::Lang;
use sycamore::prelude::*;
use web_sys::KeyboardEvent;

use super::{RunScreen, peek, select};
use crate::common::widgets::drawn;
use crate::endless::page::art::icons;
use crate::endless::page::words;
use crate::messages::*;

/// For the tools in the order of the belt.
pub const TOOL_KEYS: [&str; 3] = ["7", "8", "9"];

pub fn view(screen: RunScreen) -> View {
    let tools = select(screen, |run| run.pack().tools.clone());
    browser::listen_in_scope(&browser::window(), "keydown", move |event: &KeyboardEvent| {
        let Some(key) = browser::plain_key(event) else { return };
        if has_modal() || event.repeat() {
            return;
        }
        if key == "escape" {
            screen.put_tool_away();
        }
        let slot = TOOL_KEYS.iter().position(|&own| own == key);
        if let Some(tool) = slot.and_then(|slot| tools.get_clone_untracked()?.get(slot).copied()) {
            screen.press_tool(tool);
        }
    });
    let buttons = View::from_dynamic(move || {
        let tools = tools.get_clone().unwrap_or_default();
        Vec::from_iter(tools.into_iter().map(|tool| button(screen, tool)))
    });
    view! { div(class="belt", role="group", aria-label=screen.app.lang().tools()) { (buttons) } }
}

fn button(screen: RunScreen, tool: Tool) -> View {
    let lang = screen.app.lang();
    let words::Entry { name, text } = words::tool(lang, tool);
    let is_in_hand = move || screen.in_hand.get() == Some(tool);
    let pressed = move || if is_in_hand() { "true" } else { "false" };
    // With another name, the second half of a double tap does not reach it.
    let label = move || if is_in_hand() { lang.use_tool(name) } else { name.to_owned() };
    let title = lang.name_and_value(name, text);
    let picture = drawn(icons::tool(tool));
    view! {
        button(
            r#type="button",
            class="round",
            aria-label=label,
            aria-pressed=pressed,
            title=title,
            on:click=move |_| screen.press_tool(tool),
        ) { (picture) }
    }
}

impl RunScreen {
    pub(in super::super) fn put_tool_away(self) {
        if self.in_hand.get_untracked().is_some() {
            self.take_up(None);
        }
    }

    fn take_up(self, tool: Option<Tool>) {
        let aimed = tool.filter(|tool| tool.is_aimed());
        self.game.session().borrow_mut().aim(aimed.map(Tool::word));
        self.in_hand.set(tool);
    }

    fn press_tool(self, tool: Tool) {
        let is_in_play = self
            .game
            .read(|session| session.state().is_dealt() && !session.state().is_board_over());
        if !is_in_play {
            return self.news.set(Some(Lang::advice_no_use));
        }
        if self.in_hand.get_untracked() != Some(tool) {
            self.take_up(Some(tool));
            return self.game.focus_board();
        }
        self.put_tool_away();
        if !tool.is_aimed() {
            let count = || peek(self, |run| run.pack().tools.len());
            let before = count();
            self.game.act(&[tool.act(0)]);
            if count() == before {
                self.news.set(Some(Lang::advice_no_use));
            }
        }
    }
}
