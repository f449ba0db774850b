//! Local storage as `KEY\tVALUE\0` pairs. Whatever loads from it can be made a record.

#![no_main]

use std::cell::RefCell;
use std::collections::BTreeMap;

use mineshaft_play::save::{self, Slot};
use mineshaft_play::store::{Fault, Storage};
use mineshaft_records::index::Entry;
use mineshaft_records::record::Record;

struct Memory(RefCell<BTreeMap<String, String>>);

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Fault> {
        self.0.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let pairs = text.split('\0').filter_map(|pair| pair.split_once('\t'));
    let memory =
        Memory(RefCell::new(pairs.map(|(key, value)| (key.into(), value.into())).collect()));
    let loaded = Slot::ALL.into_iter().filter_map(|slot| save::load(&memory, slot).ok()?);
    let books = loaded.map(|loaded| loaded.journal.logbook().clone()).chain(save::unfiled(&memory));
    for record in books.filter_map(|book| Record::of_logbook(&book)) {
        Entry::of_line(&record.to_line()).unwrap();
    }
});
