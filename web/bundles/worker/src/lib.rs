//! The worker's entry point. It passes each request to the crate that can answer it.

#![cfg(target_arch = "wasm32")]

mod coaching;
mod records;
mod rivals;
mod solving;

use js_sys::{Array, Uint8Array};
use mineshaft_protocol::{Incoming, Kind};
use mineshaft_text::{Lang, source};
use wasm_bindgen::prelude::*;

/// Gives `[bytes, attachment]`. No bytes mean a failure.
#[wasm_bindgen]
pub async fn work(request: Vec<u8>) -> Array {
    let reply = answer(&request).await.unwrap_or_default();
    Array::of2(&Uint8Array::from(&reply[..]), &JsValue::NULL)
}

async fn answer(request: &[u8]) -> Option<Vec<u8>> {
    let request = Incoming::decode(request)?;
    match request.kind {
        Kind::Deal => request.answer(solving::deal),
        Kind::DealAhead => request.answer(solving::deal_ahead),
        Kind::JudgeGuess => request.answer(solving::judge_guess),
        Kind::Hint => request.answer(solving::hint),
        Kind::FindOdds => request.answer(solving::odds),
        Kind::Examine => request.answer(solving::examine),
        Kind::Prove => request.answer(solving::prove),
        Kind::CountZini => request.answer(solving::zini),
        Kind::ReviewFloor => request.answer(coaching::review),
        Kind::PoseDrill => request.answer(coaching::drill),
        Kind::PosePuzzle => request.answer_later(coaching::puzzle).await,
        Kind::DigestGames => request.answer_later(coaching::digests).await,
        Kind::PlayBot => request.answer(rivals::bot),
        Kind::FindDailyMedals => request.answer(rivals::daily_medals),
        Kind::RecordGame => request.answer_later(records::record).await,
        Kind::ReadStreak => request.answer_later(records::streak).await,
        Kind::ReadEvening => request.answer_later(records::evening).await,
        Kind::AddGames => request.answer_later(records::add).await,
        Kind::DeleteGames => request.answer_later(records::delete).await,
        Kind::RebuildIndex => request.answer_later(records::rebuild_index).await,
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
