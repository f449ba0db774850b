//! A link that another device can follow, and its QR code.

use std::fmt::Write;

use mineshaft_shell::address;
use qrcodegen::{QrCode, QrCodeEcc};
use sycamore::prelude::*;

use super::Club;
use crate::messages::*;

/// The blank border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

pub struct SharedLink {
    pub address: String,
    /// Empty, unless no other device can reach the address.
    pub warning: &'static str,
}

impl SharedLink {
    pub fn new(club: Club, query: &str) -> Self {
        let host = address::current().hostname();
        let is_only_here =
            ["localhost", "[::1]", "0.0.0.0"].contains(&host.as_str()) || host.starts_with("127.");
        let local_url = club.welcome.with_untracked(|welcome| welcome.as_ref()?.local_url.clone());
        match local_url {
            Some(url) if is_only_here => Self { address: url + query, warning: "" },
            _ => Self {
                address: address::with_query(query),
                warning: if is_only_here { club.app.lang().room_only_here() } else { "" },
            },
        }
    }

    pub fn qr_code(&self, name: &'static str) -> View {
        let Ok(code) = QrCode::encode_text(&self.address, QrCodeEcc::Medium) else {
            return View::new();
        };
        let mut path = String::new();
        for (x, y) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))) {
            if code.get_module(x, y) {
                let _ = write!(path, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
            }
        }
        let frame = format!("0 0 {0} {0}", code.size() + 2 * QUIET_ZONE);
        view! { svg(class="qr", viewBox=frame, "role"="img", aria-label=name) { path(d=path) } }
    }
}
