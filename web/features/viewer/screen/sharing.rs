//! The viewer's ways out: a file, or a link to the board.

use std::rc::Rc;

use mineshaft_formats::link;
use mineshaft_protocol::PackedPosition;
use mineshaft_protocol::files::{ListFormats, Viewed, WriteFile};
use mineshaft_records::record::Record;
use mineshaft_shell::address;
use mineshaft_shell::app::App;
use mineshaft_shell::widgets::{button, icon_button, live, say};
use mineshaft_shell::words::Message;
use mineshaft_text::Lang;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{FocusEvent, HtmlInputElement};

use super::player::Player;
use crate::common::speed_play::SpeedPlay;
use crate::common::{files, requests, widgets};
use crate::messages::*;
use crate::viewer::watched::Watched;

const FORMATS: [(&str, &str, Message); 6] = [
    ("evf", "EVF", Lang::format_evf),
    ("rawvf", "RAWVF", Lang::format_rawvf),
    ("mbf", "MBF", Lang::format_mbf),
    ("board", ".board", Lang::format_board),
    ("mine", ".mine", Lang::format_mine),
    ("jsonl", "Mineshaft", Lang::format_export),
];

pub fn buttons(app: App, player: Player, watched: &Watched) -> Vec<View> {
    let exporting = create_signal(false);
    let sharing = create_signal(false);
    let opener = |dialog: Signal<bool>| {
        move || {
            player.pause();
            dialog.set(true);
        }
    };
    let record = watched.record.clone();
    let floor = watched.floor;
    let own_link = app.features().find_map(|feature| feature.link_to(&record));
    vec![
        icon_button(app, widgets::LINK, Lang::share_board, opener(sharing)),
        icon_button(app, widgets::DOWNLOAD, Lang::export, opener(exporting)),
        widgets::when(move || sharing.get(), move || share(app, player, own_link.clone(), sharing)),
        widgets::when(
            move || exporting.get(),
            move || export(app, player, &record, floor, exporting),
        ),
    ]
}

fn export(app: App, player: Player, record: &Rc<Record>, floor: usize, open: Signal<bool>) -> View {
    let refusal = create_signal(String::new());
    let date = record.game.date;
    let record = create_signal(record.clone());
    let viewed = move || Viewed {
        log: record.with_untracked(|record| record.log.clone()),
        floor,
        seen: player.read(|timeline| PackedPosition::of(&timeline.playable_position())),
        player: app.stored::<SpeedPlay>().with_untracked(|speed| speed.name.clone()),
    };
    let possible = create_signal(Vec::<String>::new());
    let question = ListFormats(viewed(), FORMATS.map(|(extension, ..)| extension.into()).into());
    spawn_local(async move {
        match requests::ask(app, &question).await {
            _ if !possible.is_alive() => {}
            Ok(extensions) => possible.set(extensions),
            Err(cause) => refusal.set(cause),
        }
    });
    let save = move |extension: &'static str| {
        let request = WriteFile(viewed(), extension.into());
        spawn_local(async move {
            let file = requests::ask_for_file(app, &request).await;
            match file.inspect(|file| files::save(&files::dated_name(date, extension), file)) {
                _ if !refusal.is_alive() => {}
                Ok(_) => open.set(false),
                Err(cause) => refusal.set(cause),
            }
        });
    };
    let choices = View::from_dynamic(move || {
        let possible = possible.get_clone();
        let offered = FORMATS
            .into_iter()
            .filter(|(extension, ..)| possible.iter().any(|own| own == extension));
        Vec::from_iter(offered.map(|(extension, name, note)| {
            let note = say(app, note);
            button("choice", view! { (name) " " small { (note) } }, move || save(extension))
        }))
    });
    let close = move || open.set(false);
    let note = say(app, Lang::export_ranking_note);
    let done = button("plank", say(app, Lang::close), close);
    let refusal = live(move || refusal.get_clone());
    let content = view! {
        div(class="formats") { (choices) }
        p(class="fault-text", role="alert") { (refusal) }
        small { (note) }
        div(class="answers") { (done) }
    };
    widgets::modal(say(app, Lang::export), content, close)
}

/// A game with no link of its own is shared as its board.
fn share(
    app: App,
    player: Player,
    own_link: Option<(String, Message)>,
    open: Signal<bool>,
) -> View {
    let board = || player.read(|timeline| link::write(&timeline.recording().layout));
    let (query, note) = own_link.unwrap_or_else(|| (board(), Lang::share_note));
    let address = address::with_query(&query);
    let close = move || open.set(false);
    let name = app.lang().board_link();
    let buttons = vec![
        widgets::copier(app, "plank primary", Lang::copy_link, address.clone(), ".link"),
        button("plank", say(app, Lang::close), close),
    ];
    let select_all = |event: FocusEvent| {
        _ = event.target().inspect(|field| field.unchecked_ref::<HtmlInputElement>().select())
    };
    let note = say(app, note);
    let content = view! {
        p { (note) }
        input(class="link", readonly=true, aria-label=name, value=address, on:focus=select_all)
        div(class="answers") { (buttons) }
    };
    widgets::modal(say(app, Lang::share_board), content, close)
}
