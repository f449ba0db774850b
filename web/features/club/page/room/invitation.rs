//! How others get into a room: its code, its link and a QR code.

use mineshaft_shell::address;
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::state::{PROJECTOR, Room};
use crate::club::page::ROOM_KEY;
use crate::club::page::shared_link::SharedLink;
use crate::common::widgets::copier;
use crate::messages::*;

pub fn view(room: Room) -> View {
    let app = room.club.app;
    let lang = room.club.app.lang();
    let code = room.read(|view| view.code.clone());
    let link = SharedLink::new(room.club, &format!("?{ROOM_KEY}={code}"));
    let picture = link.qr_code(lang.room_qr());
    let SharedLink { address: link, warning: note } = link;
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
