//! The export of all of a player's games, and its import.

use js_sys::Array;
use mineshaft_protocol::Answer;
use mineshaft_protocol::records::{Added, ExportAll, ImportLines, Imported};
use mineshaft_records::export;
use mineshaft_records::messages::Messages;
use mineshaft_storage::{Database, Unavailable};
use mineshaft_text::Lang;
use wasm_bindgen::JsValue;
use web_sys::Blob;

pub async fn import(
    ImportLines { mut importer, lines }: ImportLines,
    lang: Lang,
) -> Answer<Imported> {
    let batch = importer.read(lines, lang)?;
    let offered = batch.games.len() as u32;
    let stored = Database::change(async |database| database.add(batch.games).await).await;
    let new = stored.map_err(|Unavailable| lang.records_unavailable())?;
    let refused = batch.faults.into_iter().map(|cause| (0, cause)).collect();
    let added = Added { new, already_kept: offered - new, refused };
    Ok(Imported { added, local_data: batch.local_data, importer })
}

/// Records go out as they are stored, so that one which this release cannot read is not lost.
pub async fn export(ExportAll { local_data }: ExportAll, lang: Lang) -> Answer<Blob> {
    let parts = Array::of1(&JsValue::NULL);
    let feed = JsValue::from("\n");
    let mut games = 0;
    let mut add = |values: Vec<JsValue>| {
        let lines: Array = values
            .iter()
            .filter(|value| value.is_string())
            .flat_map(|line| [line, &feed])
            .collect();
        games += lines.length() / 2;
        // A blob can lie on disk, where text cannot.
        parts.push(
            &Blob::new_with_str_sequence(&lines).map_or(lines.join("").into(), JsValue::from),
        );
    };
    let scanned = async { Database::to_read().await?.scan(&mut add).await };
    scanned.await.map_err(|Unavailable| lang.records_unavailable())?;
    parts.set(0, export::heading(games, &local_data).into());
    Blob::new_with_str_sequence(&parts).map_err(|_| lang.records_unavailable().into())
}
