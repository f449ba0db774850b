//! Who this browser is in the club of the server that it came from.

use mineshaft_session::store::Stored;
use serde::{Deserialize, Serialize};

/// Field names are the stored format. No export holds it.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Membership {
    pub token: Option<String>,
}

impl Stored for Membership {
    const KEY: &str = "mineshaft.club";
    const VERSION: u32 = 1;
}
