//! Whether this device exchanges its solo progress with the club, and for whom.

use mineshaft_engine::Date;
use mineshaft_protocol::club::Account;
use mineshaft_session::store::Stored;
use serde::{Deserialize, Serialize};

/// Field names are the stored format. No export holds it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Keeping {
    /// The account to which the games here belong, or last did.
    pub owner: Option<u64>,
    pub is_on: bool,
    /// An account whose player has said that the games here are not theirs.
    pub apart_from: Option<u64>,
    pub caught_up: Option<Date>,
}

/// How this device stands to the account that is signed in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// The club keeps no progress for the account.
    Off,
    On,
    Apart,
    /// The club keeps the account's progress, and nobody has said whose the games here are.
    Undecided,
}

impl Keeping {
    pub fn for_account(account: u64) -> Self {
        Self { owner: Some(account), is_on: true, ..Self::default() }
    }

    /// The account with which it exchanges.
    pub fn account(self) -> Option<u64> {
        self.owner.filter(|_| self.is_on)
    }

    pub fn standing(self, account: Account) -> Standing {
        if account.keeps_progress != Some(true) {
            Standing::Off
        } else if self.account() == Some(account.id) {
            Standing::On
        } else if self.apart_from == Some(account.id) {
            Standing::Apart
        } else {
            Standing::Undecided
        }
    }

    pub fn is_anothers(self, account: u64) -> bool {
        self.owner.is_some_and(|owner| owner != account)
    }
}

impl Stored for Keeping {
    const KEY: &str = "mineshaft.keeping";
    const VERSION: u32 = 1;
}
