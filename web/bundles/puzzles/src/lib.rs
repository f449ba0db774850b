//! The worker's entry point for puzzles.

#![cfg(target_arch = "wasm32")]

use js_sys::{Array, Uint8Array};
use mineshaft_protocol::puzzles::{AssessPuzzle, FetchPuzzle, Fetched, FindUnneededClues};
use mineshaft_protocol::{Answer, Incoming, Kind};
use mineshaft_puzzles::formats::{self, Cause, MAX_BYTES, json};
use mineshaft_puzzles::{Assessment, Puzzle, daily, unneeded_clues};
use mineshaft_text::{Lang, source};
use wasm_bindgen::prelude::*;
use web_sys::{File, FileReaderSync};

/// Gives `[bytes]`. No bytes mean a failure.
#[wasm_bindgen]
pub fn work(request: &[u8], files: Vec<File>) -> Array {
    let reply = Incoming::decode(request).and_then(|request| match request.kind {
        Kind::AssessPuzzle => request
            .answer(|AssessPuzzle(text), _| Some(Ok(Assessment::of(&json::read(&text).ok()?)))),
        Kind::FindUnneededClues => request.answer(|FindUnneededClues(text), _| {
            Some(Ok(unneeded_clues(&json::read(&text).ok()?)))
        }),
        _ => request.answer(|request, lang| Some(fetch(request, files.first(), lang))),
    });
    Array::of1(&Uint8Array::from(&reply.unwrap_or_default()[..]))
}

fn fetch(request: FetchPuzzle, file: Option<&File>, lang: Lang) -> Answer<Fetched> {
    let made = match request {
        FetchPuzzle::Fresh { order, seed } => {
            order.recipe().and_then(|recipe| recipe.generate(seed))
        }
        FetchPuzzle::Daily { day } => daily::puzzle(day),
        FetchPuzzle::Text(text) => return read(&text, lang),
        FetchPuzzle::File => {
            return read(&text_of(file).map_err(|cause| cause.explain(lang))?, lang);
        }
    };
    Ok(fetched(&made.map_err(|refusal| refusal.explain(lang))?, 1))
}

fn text_of(file: Option<&File>) -> Result<String, Cause> {
    let file = file.filter(|file| file.size() <= MAX_BYTES as f64).ok_or(Cause::TooLarge)?;
    let bytes = FileReaderSync::new()
        .and_then(|reader| reader.read_as_array_buffer(file))
        .map_err(|_| Cause::NoPuzzle)?;
    Ok(encoding_rs::UTF_8.decode(&Uint8Array::new(&bytes).to_vec()).0.into())
}

fn read(text: &str, lang: Lang) -> Answer<Fetched> {
    let found = formats::read(text);
    let (_, puzzle) = found[0].as_ref().map_err(|fault| fault.explain(lang))?;
    Ok(fetched(puzzle, found.len()))
}

fn fetched(puzzle: &Puzzle, count: usize) -> Fetched {
    Fetched { puzzle: json::write(puzzle), assessment: Assessment::of(puzzle), count }
}

/// Takes the file of the language that the next request is in.
#[wasm_bindgen]
pub fn load_language(code: &str, json: &str) {
    if let Some(lang) = Lang::from_tag(code).filter(|&lang| !source::is_loaded(lang)) {
        source::load(lang, json);
    }
}
