//! Files coming in and going out.

use js_sys::{Array, Date, Uint8Array};
use mineshaft_archive::{Archive, Unavailable};
use mineshaft_formats::{Format, MAX_BYTES};
use mineshaft_play::jobs::PackedPosition;
use mineshaft_play::settings::StoredSpec;
use mineshaft_records::backup::{self, Encoding, Heading};
use mineshaft_records::errand::{Answer, Bookmark, Contents, Intake};
use mineshaft_records::exchange::{self, Opened};
use mineshaft_records::index::Entry;
use mineshaft_records::record::Record;
use mineshaft_rules::Position;
use mineshaft_text::Lang;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File};

/// An export is read this much at a time, or more if one line is longer.
const PART: usize = 1 << 20;

pub async fn open(file: &File, lang: Lang) -> Answer<Contents> {
    Ok(match read(file, lang).await? {
        None => Contents::Export,
        Some(Opened::Game(record)) => Contents::Game(record.to_line()),
        Some(Opened::Board(practice)) => {
            Contents::Board(StoredSpec(practice.layout().spec()), practice.to_text())
        }
        Some(Opened::Position(position)) => Contents::Position(PackedPosition::of(&position)),
    })
}

pub async fn import(files: &Array, lang: Lang) -> Answer<Intake> {
    let (mut games, mut failed, mut exports) = (Vec::new(), Vec::new(), Vec::new());
    for (index, file) in (0..).zip(files.iter().map(File::unchecked_from_js)) {
        match read(&file, lang).await {
            Ok(Some(Opened::Game(record))) => {
                games.extend(Entry::of(&record).map(|entry| (entry, record.to_line())))
            }
            Ok(Some(_)) => failed.push([path(&file), lang.import_not_a_game().into()]),
            Ok(None) => exports.push(index),
            Err(cause) => failed.push([path(&file), cause]),
        }
    }
    Ok(Intake { failed, exports, ..keep(games, lang).await? })
}

pub async fn restore(file: &File, mut mark: Bookmark, lang: Lang) -> Answer<(Intake, Bookmark)> {
    let encoding = export_encoding(file, lang).await?.ok_or(lang.file_unknown())?;
    let (start, mut length) = (mark.byte, PART);
    let part = loop {
        let bytes = slice(file, start, length, lang).await?;
        let is_last = start + bytes.len() as u64 >= file.size() as u64;
        let part = backup::read_part(&bytes, is_last, encoding, &mut mark, lang)?;
        if mark.byte > start || is_last {
            break part;
        } else if length >= backup::MAX_LINE {
            return Err(lang.export_fault_at_line(
                mark.line + 1,
                lang.export_line_too_long(backup::MAX_LINE >> 20),
            ));
        }
        length *= 4;
    };
    let failed = part.faults.into_iter().map(|cause| [file.name(), cause]).collect();
    Ok((Intake { failed, heading: part.heading, ..keep(part.games, lang).await? }, mark))
}

pub async fn keep(games: Vec<(Entry, String)>, lang: Lang) -> Answer<Intake> {
    let offered = games.len() as u32;
    let added = async {
        let archive = Archive::to_change().await?;
        let added = archive.add(games).await?;
        archive.commit().await.map(|()| added)
    };
    let added = added.await.map_err(|_| lang.records_unavailable())?;
    Ok(Intake { added, already_kept: offered - added, ..Intake::default() })
}

/// Records go out as they are stored, so that one which this release cannot read is not lost.
pub async fn export_all(heading: &str, lang: Lang) -> Answer<Blob> {
    let mut heading = Heading::from_line(heading).map_err(|cause| cause.explain(lang))?;
    let (parts, feed) = (Array::of1(&JsValue::NULL), JsValue::from("\n"));
    let mut add = |values: Vec<JsValue>| {
        let lines: Array = values
            .iter()
            .filter(|value| value.is_string())
            .flat_map(|line| [line, &feed])
            .collect();
        heading.games += lines.length() / 2;
        // A blob can lie on disk, where text cannot.
        parts.push(
            &Blob::new_with_str_sequence(&lines).map_or(lines.join("").into(), JsValue::from),
        );
    };
    let scanned = async { Archive::to_read().await?.scan(&mut add).await };
    scanned.await.map_err(|Unavailable| lang.records_unavailable())?;
    parts.set(0, (heading.to_line() + "\n").into());
    Blob::new_with_str_sequence(&parts).map_err(|_| lang.records_unavailable().into())
}

pub fn export(
    record: &Record,
    floor: usize,
    extension: &str,
    seen: Position,
    lang: Lang,
) -> Answer<Blob> {
    let format = Format::of_file_name(&format!(".{extension}")).ok_or(lang.file_unknown())?;
    let content = exchange::content(record, floor, format, seen).ok_or(lang.record_damaged())?;
    let bytes =
        mineshaft_formats::write(&content, format).map_err(|error| error.message(lang.tag()))?;
    Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(&bytes[..])))
        .map_err(|_| lang.file_unreadable().into())
}

/// `None` for an export.
async fn read(file: &File, lang: Lang) -> Answer<Option<Opened>> {
    if file.size() > MAX_BYTES as f64 {
        return export_encoding(file, lang)
            .await?
            .map(|_| None)
            .ok_or_else(|| lang.file_too_large(MAX_BYTES >> 20));
    }
    let bytes = slice(file, 0, MAX_BYTES, lang).await?;
    if Encoding::of_export(&bytes).is_some() {
        return Ok(None);
    }
    let to_utc = |local: u64| {
        (local as f64 + 60_000.0 * Date::new(&(local as f64).into()).get_timezone_offset()) as u64
    };
    let file = exchange::File {
        name: &file.name(),
        bytes: &bytes,
        modified: file.last_modified() as u64,
        to_utc: &to_utc,
    };
    exchange::open(&file).map(Some).map_err(|error| error.message(lang.tag()))
}

/// With its folders, if one was dropped.
fn path(file: &File) -> String {
    let path = js_sys::Reflect::get(file, &"webkitRelativePath".into())
        .ok()
        .and_then(|path| path.as_string());
    path.filter(|path| !path.is_empty()).unwrap_or_else(|| file.name())
}

async fn export_encoding(file: &File, lang: Lang) -> Answer<Option<Encoding>> {
    Ok(Encoding::of_export(&slice(file, 0, Encoding::SAMPLE, lang).await?))
}

async fn slice(file: &File, start: u64, length: usize, lang: Lang) -> Answer<Vec<u8>> {
    let read = async {
        let part = file.slice_with_f64_and_f64(start as f64, start as f64 + length as f64)?;
        JsFuture::from(part.array_buffer()).await
    };
    Ok(Uint8Array::new(&read.await.map_err(|_| lang.file_unreadable())?).to_vec())
}
