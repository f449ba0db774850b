//! The worker's entry point for files. It is a module of its own because the tables of old code pages
//! are large, and most players never open a file.

#![cfg(target_arch = "wasm32")]

mod reading;
mod series;
mod writing;

use js_sys::{Array, Uint8Array};
use mineshaft_protocol::files::{FinishSeries, OpenFiles, ReadExport, SortFiles, Unpack};
use mineshaft_protocol::{Incoming, Kind};
use mineshaft_text::{Lang, source};
use wasm_bindgen::prelude::*;
use web_sys::File;

/// Gives `[bytes, attachment]`. No bytes mean a failure.
#[wasm_bindgen]
pub fn work(request: &[u8], files: Vec<File>) -> Array {
    let mut attachment = JsValue::NULL;
    let reply = Incoming::decode(request).and_then(|request| match request.kind {
        Kind::SortFiles => {
            request.answer(|SortFiles, _| Some(Ok(files.iter().map(reading::kind).collect())))
        }
        Kind::Unpack => request.answer(|Unpack, lang| {
            let unpacked = Array::new();
            attachment = unpacked.clone().into();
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
            Some(writing::write(wanted, lang)?.map(|file| attachment = file.into()))
        }),
        Kind::AddToSeries => request.answer(|games, _| series::add(games).map(Ok)),
        Kind::FinishSeries => request.answer(|FinishSeries, _| {
            attachment = series::finish()?.into();
            Some(Ok(()))
        }),
        _ => None,
    });
    Array::of2(&Uint8Array::from(&reply.unwrap_or_default()[..]), &attachment)
}

/// Takes the file of the language that the next request is in.
#[wasm_bindgen]
pub fn load_language(code: &str, json: &str) {
    if let Some(lang) = Lang::from_tag(code).filter(|&lang| !source::is_loaded(lang)) {
        source::load(lang, json);
    }
}
