//! The page's other thread. It is a module of its own so that the page loads without the proofs,
//! the file readers or the database.

#![cfg(target_arch = "wasm32")]

mod coaching;
mod files;

use js_sys::{Array, Uint8Array};
use mineshaft_archive::Archive;
use mineshaft_coach::review::Review;
use mineshaft_play::advice::Odds;
use mineshaft_play::bitmap;
use mineshaft_play::filing::{Filing, Receipt};
use mineshaft_play::jobs::{self, Desk, PackedPosition};
use mineshaft_records::errand::{Answer, Errand};
use mineshaft_records::index::Entry;
use mineshaft_records::record::{Id, Record};
use mineshaft_records::{editor, receipt};
use mineshaft_rules::{Rng, Zini};
use mineshaft_text::Lang;
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::Blob;

/// Random ZiNi gets as many runs as cover this many cells, within these bounds.
const ZINI_CELLS: u32 = 500_000;
const ZINI_RUNS: [u32; 2] = [1, 1_000];

/// Takes `[desk, bytes, attachments]` and gives `[bytes, attachment]`. No bytes mean a failure.
#[wasm_bindgen]
pub async fn work(message: Array) -> Array {
    let bytes = message.get(1).unchecked_into::<Uint8Array>().to_vec();
    let (reply, attachment) = match message.get(0) {
        desk if desk == Desk::Solver as u8 => (jobs::work(&bytes), None),
        desk if desk == Desk::Filing as u8 => {
            (file(&bytes).await.map(encode).unwrap_or_default(), None)
        }
        _ => run(&bytes, message.get(2).unchecked_into()).await.unwrap_or_default(),
    };
    Array::of2(&Uint8Array::from(&reply[..]), &attachment.into())
}

async fn file(bytes: &[u8]) -> Option<Receipt> {
    let Filing { book, lang } = postcard::from_bytes(bytes).ok()?;
    let record = Record::of_logbook(&book);
    let Some((entry, record)) = record.as_ref().and_then(Entry::of).zip(record) else {
        // It holds no game, so there is nothing to keep.
        return Some(Receipt { filed: true, ..Receipt::default() });
    };
    let history = async {
        let archive = Archive::to_change().await?;
        archive.add(vec![(entry.clone(), record.to_line())]).await?;
        let history = if entry.is_ranked() || entry.daily.is_some() {
            archive.sound_entries().await?
        } else {
            Vec::new()
        };
        archive.commit().await.map(|()| history)
    };
    let (history, lang) = (history.await.ok(), Lang::from_tag(&lang)?);
    Some(Receipt {
        cause: receipt::cause(&record, lang),
        ..receipt::write(&entry, history.as_deref(), lang)
    })
}

async fn run(bytes: &[u8], files: Array) -> Option<(Vec<u8>, Option<Blob>)> {
    let (errand, lang): (Errand, &str) = postcard::from_bytes(bytes).ok()?;
    let (lang, first) = (Lang::from_tag(lang)?, files.get(0).unchecked_into());
    let attached = |made: Answer<Blob>| Some((encode(made.as_ref().map(drop)), made.ok()));
    let reply = match errand {
        Errand::Open => encode(files::open(&first, lang).await),
        Errand::Import => encode(files::import(&files, lang).await),
        Errand::Restore(mark) => encode(files::restore(&first, mark, lang).await),
        Errand::Keep(line) => {
            encode(files::keep(vec![(Entry::of_line(&line).ok()?, line)], lang).await)
        }
        Errand::ExportAll(heading) => return attached(files::export_all(&heading, lang).await),
        Errand::Export { record, floor, extension, seen } => {
            return attached(files::export(
                &Record::from_line(&record).ok()?,
                floor,
                &extension,
                seen.unpack()?,
                lang,
            ));
        }
        Errand::Delete(ids) => encode(delete(&ids).await.map_err(|_| lang.records_unavailable())),
        Errand::Reindex => encode(reindex().await.map_err(|_| lang.records_unavailable())),
        Errand::Odds(view) => encode(Odds::of(&view.unpack()?).ok_or("")),
        Errand::Examine { view, trust_flags } => encode(examine(&view, trust_flags, lang)?),
        Errand::Review(floor) => encode(Answer::Ok(Review::of(&floor.recording()?))),
        Errand::Prove { view, cell } => {
            encode(Answer::Ok(coaching::prove(&view.unpack()?, cell, lang)?))
        }
        Errand::Digests(ids) => {
            encode(coaching::digests(ids).await.map_err(|_| lang.records_unavailable()))
        }
        Errand::Drill(reason, seed) => {
            encode(coaching::pattern_drill(reason, seed, lang).ok_or(lang.drill_not_found()))
        }
        Errand::Puzzle(id) => {
            encode(coaching::puzzle(id, lang).await.ok_or(lang.drill_not_found()))
        }
        Errand::Zini { board, mines } => {
            let layout = bitmap::unpack_mines(board.0.grid(), &mines)?;
            let (zini, runs) = (
                Zini::of(&layout),
                (ZINI_CELLS / layout.grid().area()).clamp(ZINI_RUNS[0], ZINI_RUNS[1]),
            );
            encode(Answer::Ok([zini.greedy(), zini.human(), zini.random(runs, &mut Rng::new(0))]))
        }
    };
    Some((reply, None))
}

fn examine(view: &PackedPosition, trust_flags: bool, lang: Lang) -> Option<impl Serialize> {
    let mut position = view.unpack()?;
    if trust_flags {
        position.trust_flags();
    }
    Some(Answer::Ok(editor::examine(&position, lang)))
}

async fn delete(ids: &[Id]) -> Result<(), mineshaft_archive::Unavailable> {
    let archive = Archive::to_change().await?;
    archive.delete(ids).await?;
    archive.commit().await
}

async fn reindex() -> Result<u32, mineshaft_archive::Unavailable> {
    let archive = Archive::to_change().await?;
    let unreadable = archive.count().await? - archive.reindex().await?.len() as u32;
    archive.commit().await.map(|()| unreadable)
}

fn encode(reply: impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(&reply).unwrap_or_default()
}
