//! The values in local storage, as signals.

use std::any::Any;
use std::cell::RefCell;

use mineshaft_records::export::LocalData;
use mineshaft_session::store::{self, Fault, Stored};
use mineshaft_session::transfer::{self, Exported, Field};
use sycamore::prelude::*;
use sycamore::reactive::NodeHandle;

use super::{App, Notice};
use crate::browser::LocalStorage;

pub(super) struct StoredValues {
    /// Each is a signal of another type.
    signals: RefCell<Vec<Box<dyn Any>>>,
    /// They outlive the view that first asks for them.
    scope: NodeHandle,
}

/// A value that goes into an export, and comes back from one.
pub struct Document {
    pub export: Box<dyn Fn() -> Field>,
    /// Gives the faults of what was left out.
    pub restore: Box<Restore>,
    /// `None` if it is this device's own.
    pub progress: Option<ProgressDocument>,
}

/// What it takes for a value to follow the player from device to device.
pub struct ProgressDocument {
    pub name: &'static str,
    /// In local storage.
    pub key: &'static str,
    /// Takes another device's value, as it was stored there.
    pub merge: Box<Merge>,
}

type Merge = dyn Fn(&str) -> Result<(), Fault>;

type Restore = dyn Fn(&LocalData) -> Vec<String>;

impl StoredValues {
    pub fn new() -> Self {
        Self { signals: RefCell::default(), scope: use_current_scope() }
    }
}

impl App {
    /// It is read from storage once. Change it through [`App::change`].
    pub fn stored<T: Stored + 'static>(self) -> Signal<T> {
        let StoredValues { signals, scope } = &self.0.stored;
        let known = signals.borrow().iter().find_map(|any| any.downcast_ref().copied());
        known.unwrap_or_else(|| {
            let value: T = load(self.notice);
            let signal = scope.run_in(|| create_signal(value));
            signals.borrow_mut().push(Box::new(signal));
            signal
        })
    }

    /// Changes a stored value and writes it, warning if that fails.
    pub fn change<T: Stored + Clone>(self, signal: Signal<T>, change: impl Fn(&mut T)) {
        let mut value = signal.get_clone_untracked();
        let written = store::update(&LocalStorage, &mut value, &change);
        signal.set(value);
        if let Err(fault) = written {
            self.warn(fault);
        }
    }

    pub fn document<T: Exported + Clone + PartialEq>(self, signal: Signal<T>) -> Document {
        // Another tab may have changed it.
        let latest = move || {
            let stored = store::load(&LocalStorage).ok().flatten();
            stored.unwrap_or_else(|| signal.get_clone_untracked())
        };
        let restore = move |data: &LocalData| {
            let mut faults = Vec::new();
            let exported = transfer::read::<T>(data, self.lang(), &mut faults);
            if let Some(exported) = exported.filter(|exported| *exported != latest()) {
                self.change(signal, |kept| kept.take_in(exported.clone()));
            }
            faults
        };
        let merge =
            move |text: &str| transfer::merge_stored(&LocalStorage, text).map(|it| signal.set(it));
        Document {
            export: Box::new(move || transfer::field(&latest())),
            restore: Box::new(restore),
            progress: T::IS_PROGRESS.then(|| ProgressDocument {
                name: T::FIELD,
                key: T::KEY,
                merge: Box::new(merge),
            }),
        }
    }

    /// The settings, and those of all features.
    pub fn documents(self) -> Vec<Document> {
        let of_features = self.features().flat_map(|feature| feature.documents());
        [self.document(self.settings)].into_iter().chain(of_features).collect()
    }
}

pub fn load<T: Stored>(notice: Signal<Option<Notice>>) -> T {
    let loaded =
        store::load(&LocalStorage).inspect_err(|&fault| notice.set(Some(Notice::Storage(fault))));
    loaded.ok().flatten().unwrap_or_default()
}
