//! One number out of a stored value, copied so that the title can show it without the code that reads the value.

use mineshaft_session::store::Storage;

/// It holds the key of the stored value.
#[derive(Clone, Copy)]
pub struct TitleFigure(pub &'static str);

impl TitleFigure {
    pub fn get(self, storage: &dyn Storage) -> u32 {
        let copy = storage.get(self.0).and_then(|_| storage.get(&self.key()));
        copy.and_then(|text| text.parse().ok()).unwrap_or(0)
    }

    /// Whether the full module must be loaded to make the copy.
    pub fn is_missing(self, storage: &dyn Storage) -> bool {
        storage.get(self.0).is_some() && storage.get(&self.key()).is_none()
    }

    pub fn keep(self, storage: &dyn Storage, figure: u32) {
        if storage.get(self.0).is_some() {
            let _ = storage.set(&self.key(), &figure.to_string());
        }
    }

    fn key(self) -> String {
        [self.0, ".figure"].concat()
    }
}
