//! Asks whose an export is, since the player's own replaces their settings and joins their records.

use js_sys::Function;
use mineshaft_records::export::Importer;
use mineshaft_shell::widgets::{button, say};
use mineshaft_text::Lang;
use sycamore::prelude::*;
use wasm_bindgen::JsValue;

use super::Import;
use crate::common::requests::until;
use crate::common::widgets;
use crate::messages::*;

#[derive(Clone)]
pub struct Asking {
    file: String,
    /// Takes true for the player's own, a name for someone else's, and null to cancel.
    answer: Function,
}

impl Import {
    /// `None` if the player cancels.
    pub(super) async fn ask_owner(self, file: String) -> Option<Importer> {
        let answer =
            until(&mut |answer| self.asking.set(Some(Asking { file: file.clone(), answer }))).await;
        self.asking.set(None);
        match answer.as_string() {
            Some(name) => Some(Importer::of_other(name, file)),
            None => answer.is_truthy().then(Importer::default),
        }
    }

    pub(super) fn owner_card(self) -> View {
        let Some(Asking { file, answer }) = self.asking.get_clone() else { return View::new() };
        let app = self.app;
        let lang = self.app.lang();
        let answer = create_signal(answer);
        let name = create_signal(String::new());
        let answer = move |value: JsValue| _ = answer.get_clone().call1(&JsValue::NULL, &value);
        let cancel = move || answer(JsValue::NULL);
        let mine =
            button("plank primary", say(app, Lang::owner_mine), move || answer(JsValue::TRUE));
        let others = vec![
            button("plank", say(app, Lang::owner_other), move || {
                let name = name.get_clone();
                answer(
                    Some(name.trim())
                        .filter(|name| !name.is_empty())
                        .unwrap_or(lang.owner_unnamed())
                        .into(),
                );
            }),
            button("plank", say(app, Lang::cancel), cancel),
        ];
        let content = view! {
            small { (file) }
            (mine)
            p { (lang.owner_mine_note()) }
            p(class="divided") { (lang.owner_other_note()) }
            label(class="select") { (lang.owner_name()) input(class="link", maxlength="60", autocomplete="off", bind:value=name) }
            div(class="answers") { (others) }
        };
        widgets::modal(say(app, Lang::owner_question), content, cancel)
    }
}
