//! Relics and other finds, as the collection and a run's pack list them.

use mineshaft_descent::second::{Family, Relics};
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::words;
use crate::common::widgets::drawn;
use crate::messages::*;

pub struct Find {
    pub is_found: bool,
    /// It says how the find is coloured.
    pub class: String,
    pub icon: &'static str,
    pub name: String,
    pub lines: Vec<String>,
}

impl Find {
    pub fn found(icon: &'static str, entry: words::Entry) -> Self {
        Self {
            is_found: true,
            class: String::new(),
            icon,
            name: entry.name.into(),
            lines: vec![entry.text],
        }
    }
}

pub fn list(finds: impl IntoIterator<Item = Find>) -> View {
    let items =
        Vec::from_iter(finds.into_iter().map(|Find { is_found, class, icon, name, lines }| {
            let class = if is_found { format!("found {class}") } else { String::new() };
            let picture = roundel(icon);
            let lines = Vec::from_iter(lines.into_iter().map(|line| view! { small { (line) } }));
            view! { li(class=class) { (picture) div { strong { (name) } (lines) } } }
        }));
    view! { ul(class="finds") { (items) } }
}

pub fn roundel(outline: &'static str) -> View {
    let picture = drawn(outline);
    view! { span(class="roundel") { (picture) } }
}

pub fn family_class(family: Family) -> String {
    format!("of-{}", family.name())
}

/// A family's name and its bonuses, of which those that the `held` relics earn stand out.
pub fn family_heading(lang: Lang, family: Family, held: Relics) -> View {
    let count = held.count_in(family);
    let steps = Vec::from_iter(Family::STEPS.into_iter().enumerate().map(|(step, least)| {
        let text = words::family_bonus(lang, family, step);
        view! { small(class=if count >= least { "earned" } else { "" }) { (text) } }
    }));
    let name = words::family(lang, family);
    let count = if count > 0 { lang.found_of(count, Family::SIZE) } else { String::new() };
    view! { div(class=format!("family {}", family_class(family))) { strong { (name) " " (count) } (steps) } }
}
