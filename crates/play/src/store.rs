//! Versioned JSON in a key-value store. Text that cannot be read is set aside, never lost.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The browser's local storage, or a stand-in.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), Fault>;
}

/// A value with its own key, stored as `{"version":N,"data":…}`.
pub trait Stored: Default + Serialize + DeserializeOwned {
    const KEY: &str;
    const VERSION: u32;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The stored text is damaged, or comes from a newer release.
    Unreadable,
    /// The storage is full or denied.
    CannotWrite,
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

/// Reads the value, or `None` if none was ever stored.
pub fn load<T: Stored>(storage: &dyn Storage) -> Result<Option<T>, Fault> {
    let Some(text) = storage.get(T::KEY) else { return Ok(None) };
    match serde_json::from_str::<Envelope<T>>(&text) {
        Ok(envelope) if envelope.version == T::VERSION => Ok(Some(envelope.data)),
        _ => Err(Fault::Unreadable),
    }
}

/// Changes `value` and stores it. The change is made to what is stored now, so that it does not
/// undo another tab's; if nothing can be written, `value` changes all the same.
pub fn update<T: Stored>(
    storage: &dyn Storage,
    value: &mut T,
    change: &dyn Fn(&mut T),
) -> Result<(), Fault> {
    change(value);
    let stored = match load::<T>(storage) {
        Ok(stored) => stored,
        Err(_) => set_aside(storage, T::KEY).map(|()| None)?,
    };
    let merged = stored.map(|mut stored| {
        change(&mut stored);
        stored
    });
    let envelope = Envelope { version: T::VERSION, data: merged.as_ref().unwrap_or(value) };
    let text = serde_json::to_string(&envelope).map_err(|_| Fault::CannotWrite)?;
    storage.set(T::KEY, &text)?;
    if let Some(merged) = merged {
        *value = merged;
    }
    Ok(())
}

/// Copies the text under `key` to the first free `key.unreadable.N`.
fn set_aside(storage: &dyn Storage, key: &str) -> Result<(), Fault> {
    let text = storage.get(key).unwrap_or_default();
    let mut number = 1;
    loop {
        let aside = format!("{key}.unreadable.{number}");
        if storage.get(&aside).is_none_or(|kept| kept == text) {
            return storage.set(&aside, &text);
        }
        number += 1;
    }
}
