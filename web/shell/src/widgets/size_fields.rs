//! The three fields in which a board is typed.

use mineshaft_rules::{BoardError, Grid, Spec};
use mineshaft_session::custom;
use mineshaft_text::{Lang, typed};
use sycamore::prelude::*;
use web_sys::KeyboardEvent;

use super::say;
use crate::app::App;
use crate::messages::*;
use crate::words::Message;

#[derive(Clone, Copy)]
pub struct SizeFields([Signal<String>; 3]);

impl SizeFields {
    pub fn new(grid: Grid, mines: u32) -> Self {
        let fields = Self([(); 3].map(|()| create_signal(String::new())));
        fields.show(grid, mines);
        fields
    }

    pub fn show(self, grid: Grid, mines: u32) {
        let numbers = [grid.width(), grid.height(), mines];
        self.0.into_iter().zip(numbers).for_each(|(field, number)| field.set(number.to_string()));
    }

    pub fn read(self) -> Result<Spec, BoardError> {
        let [width, height, mines] = self.0.map(|field| field.get_clone_untracked());
        custom::read(&width, &height, &mines)
    }

    /// They hold plain text, since a browser's number field drops the comma from `12,5` unseen.
    pub fn view(self, app: App, on_change: impl Fn() + Copy + 'static) -> Vec<View> {
        let field = |(name, value): (Message, Signal<String>)| {
            let step = move |event: KeyboardEvent| {
                let by = match event.key().as_str() {
                    "ArrowUp" => 1,
                    "ArrowDown" => -1,
                    _ => return,
                };
                event.prevent_default();
                if let Some(number) = typed::whole_number(&value.get_clone()) {
                    value.set(number.saturating_add_signed(by).to_string());
                    on_change();
                }
            };
            let name = say(app, name);
            view! {
                label {
                    (name)
                    input(role="spinbutton", inputmode="numeric", autocomplete="off", bind:value=value, on:keydown=step, on:change=move |_| on_change())
                }
            }
        };
        [Lang::width as Message, Lang::height, Lang::mines]
            .into_iter()
            .zip(self.0)
            .map(field)
            .collect()
    }
}
