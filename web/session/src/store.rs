//! Versioned JSON in a key-value store. Text that cannot be read is set aside, never lost.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// The browser's local storage, or a map in tests.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), Fault>;
    fn remove(&self, key: &str);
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
    /// Another tab has played on from the same save.
    OtherTab,
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

/// Reads the value, or `None` if none was ever stored.
pub fn load<T: Stored>(storage: &dyn Storage) -> Result<Option<T>, Fault> {
    read(storage, T::KEY, T::VERSION)
}

/// The value's JSON, to be passed on unread.
pub fn load_json<T: Stored>(storage: &dyn Storage) -> Option<String> {
    Some(read::<Box<RawValue>>(storage, T::KEY, T::VERSION).ok()??.get().into())
}

/// Takes any version up to `version`.
pub(crate) fn read<T: DeserializeOwned>(
    storage: &dyn Storage,
    key: &str,
    version: u32,
) -> Result<Option<T>, Fault> {
    storage.get(key).map(|text| from_json(&text, version).ok_or(Fault::Unreadable)).transpose()
}

pub(crate) fn write<T: Serialize>(
    storage: &dyn Storage,
    key: &str,
    version: u32,
    data: &T,
) -> Result<(), Fault> {
    storage.set(key, &to_json(version, data))
}

/// The value as it is stored.
pub fn to_text<T: Stored>(value: &T) -> String {
    to_json(T::VERSION, value)
}

pub fn from_text<T: Stored>(text: &str) -> Option<T> {
    from_json(text, T::VERSION)
}

fn to_json<T: Serialize>(version: u32, data: &T) -> String {
    serde_json::to_string(&Envelope { version, data }).unwrap_or_default()
}

fn from_json<T: DeserializeOwned>(text: &str, version: u32) -> Option<T> {
    let envelope: Envelope<T> = serde_json::from_str(text).ok()?;
    (1..=version).contains(&envelope.version).then_some(envelope.data)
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
    write(storage, T::KEY, T::VERSION, merged.as_ref().unwrap_or(value))?;
    if let Some(merged) = merged {
        *value = merged;
    }
    Ok(())
}

/// Copies the text under `key` to the first free `key.unreadable.N`.
pub(crate) fn set_aside(storage: &dyn Storage, key: &str) -> Result<(), Fault> {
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
