//! What a tab keeps through a reload, in session storage.

use serde::Serialize;
use serde::de::DeserializeOwned;
use sycamore::prelude::*;

use crate::browser;

/// What is too large to keep is forgotten, along with what came before it.
pub fn remember(key: &str, text: &str) {
    if let Ok(Some(storage)) = browser::window().session_storage() {
        let _ = storage.set_item(key, text).or_else(|_| storage.remove_item(key));
    }
}

pub fn recall(key: &str) -> Option<String> {
    browser::window().session_storage().ok()??.get_item(key).ok()?
}

pub fn remember_value<T: Serialize>(key: &str, value: &T) {
    remember(key, &serde_json::to_string(value).unwrap_or_default());
}

pub fn recall_value<T: DeserializeOwned>(key: &str) -> Option<T> {
    serde_json::from_str(&recall(key)?).ok()
}

/// Keeps a number that belongs to one `subject`, such as a game.
pub fn remember_for(key: &str, subject: u64, number: u32) {
    remember(key, &format!("{subject} {number}"));
}

pub fn recall_for(key: &str, subject: u64) -> Option<u32> {
    recall(key)?.strip_prefix(&format!("{subject} "))?.parse().ok()
}

/// One of `choices`, which starts as it was left, or else as `first`.
pub fn choice<T: Copy + PartialEq>(key: &'static str, choices: Vec<T>, first: T) -> Signal<T> {
    let kept = recall(key).and_then(|index| choices.get(index.parse::<usize>().ok()?).copied());
    let chosen = create_signal(kept.unwrap_or(first));
    create_effect(move || {
        let index = choices.iter().position(|&choice| choice == chosen.get());
        remember(key, &index.unwrap_or(0).to_string());
    });
    chosen
}

pub fn switch(key: &'static str) -> Signal<bool> {
    choice(key, vec![false, true], false)
}
