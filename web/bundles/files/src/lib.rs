//! The worker's entry point for files, and for the exchange with the club. It is a module of its own because
//! the tables of old code pages are large, and most players need neither.

#![cfg(target_arch = "wasm32")]

mod exchange;
mod reading;
mod series;
mod transfer;
mod writing;

use js_sys::{Array, Uint8Array};
use mineshaft_protocol::files::{FinishSeries, OpenFiles, ReadExport, SortFiles, Unpack};
use mineshaft_protocol::{Incoming, Kind};
use mineshaft_text::{Lang, source};
use wasm_bindgen::prelude::*;
use web_sys::File;

/// Gives `[bytes, attachment]`. No bytes mean a failure.
#[wasm_bindgen]
pub async fn work(request: Vec<u8>, files: Vec<File>) -> Array {
    let mut attachment = JsValue::NULL;
    let reply = answer(&request, &files, &mut attachment).await.unwrap_or_default();
    Array::of2(&Uint8Array::from(&reply[..]), &attachment)
}

async fn answer(request: &[u8], files: &[File], attachment: &mut JsValue) -> Option<Vec<u8>> {
    let request = Incoming::decode(request)?;
    match request.kind {
        Kind::AskClub => request.answer_later(exchange::ask).await,
        Kind::ExchangeGames => request.answer_later(exchange::games).await,
        Kind::HangUp => request.answer(exchange::hang_up),
        Kind::SortFiles => {
            request.answer(|SortFiles, _| Some(Ok(files.iter().map(reading::kind).collect())))
        }
        Kind::Unpack => request.answer(|Unpack, lang| {
            let unpacked = Array::new();
            *attachment = unpacked.clone().into();
            Some(reading::unpack(files.first()?, &unpacked, lang))
        }),
        Kind::OpenFiles => request.answer(|OpenFiles, lang| {
            Some(Ok(files.iter().map(|file| reading::open(file, lang)).collect()))
        }),
        Kind::ReadExport => {
            request.answer(|ReadExport, lang| reading::read_export(files.first(), lang))
        }
        Kind::ListFormats => request.answer(|wanted, _| writing::formats(wanted).map(Ok)),
        Kind::WriteFile => request.answer(|wanted, lang| {
            Some(writing::write(wanted, lang)?.map(|file| *attachment = file.into()))
        }),
        Kind::AddToSeries => request.answer(|games, _| series::add(games).map(Ok)),
        Kind::FinishSeries => request.answer(|FinishSeries, _| {
            *attachment = series::finish()?.into();
            Some(Ok(()))
        }),
        Kind::ImportLines => request.answer_later(transfer::import).await,
        Kind::ExportAll => {
            let export = async |all, lang| {
                transfer::export(all, lang).await.map(|file| *attachment = file.into())
            };
            request.answer_later(export).await
        }
        _ => None,
    }
}

/// Takes the file of the language that the next request is in.
#[wasm_bindgen]
pub fn load_language(code: &str, json: &str) {
    if let Some(lang) = Lang::from_tag(code).filter(|&lang| !source::is_loaded(lang)) {
        source::load(lang, json);
    }
}
