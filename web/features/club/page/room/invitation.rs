//! How others get into a room: its code, its link and a QR code.

use std::fmt::Write;

use mineshaft_shell::address;
use mineshaft_text::Lang;
use qrcodegen::{QrCode, QrCodeEcc};
use sycamore::prelude::*;

use super::state::{PROJECTOR, Room};
use crate::club::page::ROOM_KEY;
use crate::common::widgets::copier;
use crate::messages::*;

/// The blank border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

pub fn view(room: Room) -> View {
    let app = room.club.app;
    let lang = room.club.app.lang();
    let code = room.read(|view| view.code.clone());
    let query = format!("?{ROOM_KEY}={code}");
    let host = address::current().hostname();
    let is_only_here =
        ["localhost", "[::1]", "0.0.0.0"].contains(&host.as_str()) || host.starts_with("127.");
    let local_url = if is_only_here {
        room.club.welcome.with(|welcome| welcome.as_ref()?.local_url.clone())
    } else {
        None
    };
    let note = if is_only_here && local_url.is_none() { lang.room_only_here() } else { "" };
    let link = local_url.map_or_else(|| address::with_query(&query), |url| url + &query);
    let picture = qr_code(&link, lang.room_qr());
    let copy = copier(app, "pill", Lang::copy_link, link.clone(), ".invitation .address");
    let projector = projector_link(room);
    view! {
        section(class="invitation") {
            (picture)
            p(class="code") { small { (lang.room_code()) } " " strong { (code) } }
            p(class="address") { (link) }
            small { (note) }
            div(class="buttons") { (copy) (projector) }
        }
    }
}

/// It opens a tab of its own, so that its player keeps their seat.
pub fn projector_link(room: Room) -> View {
    let address = address::current();
    address.set_hash(PROJECTOR);
    let address = address.href();
    let name = room.club.app.lang().room_projector();
    view! { a(class="pill", href=address, target="_blank", rel="noopener") { (name) } }
}

fn qr_code(text: &str, name: &'static str) -> View {
    let Ok(code) = QrCode::encode_text(text, QrCodeEcc::Medium) else { return View::new() };
    let mut path = String::new();
    for (x, y) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))) {
        if code.get_module(x, y) {
            let _ = write!(path, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let frame = format!("0 0 {0} {0}", code.size() + 2 * QUIET_ZONE);
    view! { svg(class="qr", viewBox=frame, "role"="img", aria-label=name) { path(d=path) } }
}
