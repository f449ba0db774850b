use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use mineshaft_session::store::{Fault, Storage};

#[derive(Clone)]
pub struct Memory {
    pub items: RefCell<BTreeMap<String, String>>,
    /// The writes that will still succeed.
    pub room: Cell<usize>,
    /// The bytes read and written.
    pub traffic: Cell<usize>,
}

impl Default for Memory {
    fn default() -> Self {
        Self { items: RefCell::default(), room: Cell::new(usize::MAX), traffic: Cell::new(0) }
    }
}

impl Memory {
    pub fn holding(key: &str, text: &str) -> Self {
        Self { items: RefCell::new([(key.into(), text.into())].into()), ..Self::default() }
    }
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.items
            .borrow()
            .get(key)
            .cloned()
            .inspect(|value| self.traffic.update(|bytes| bytes + value.len()))
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Fault> {
        self.room.set(self.room.get().checked_sub(1).ok_or(Fault::CannotWrite)?);
        self.traffic.update(|bytes| bytes + value.len());
        self.items.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }
}
