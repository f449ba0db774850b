//! Where the first tries that no record holds are kept.

use mineshaft_records::messages::Messages;
use mineshaft_records::tries::Tries;
use mineshaft_session::store::{self, Storage, Stored};
use mineshaft_session::transfer::Exported;
use mineshaft_text::Lang;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct KeptTries(pub Tries);

impl Stored for KeptTries {
    const KEY: &str = "mineshaft.tries";
    const VERSION: u32 = 1;
}

impl Exported for KeptTries {
    const FIELD: &str = "tries";

    fn take_in(&mut self, exported: Self) {
        self.0.merge(&exported.0);
    }

    fn fault(lang: Lang) -> &'static str {
        lang.import_bad_tries()
    }
}

pub fn load(storage: &dyn Storage) -> Tries {
    store::load::<KeptTries>(storage).ok().flatten().unwrap_or_default().0
}

pub fn change(storage: &dyn Storage, change: &dyn Fn(&mut Tries)) {
    let _ = store::update(storage, &mut KeptTries::default(), &|kept| change(&mut kept.0));
}
