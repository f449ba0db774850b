mod boards;
mod damage;
mod grids;
mod link;
mod mine;
mod names;
mod replays;
mod samples;
mod writing;

use mineshaft_formats::{Content, Replay, read};

#[track_caller]
fn replay(bytes: &[u8]) -> Replay {
    match read(bytes, None).unwrap().1 {
        Content::Replay(replay) => replay,
        other => panic!("{other:?}"),
    }
}

#[track_caller]
fn fault(bytes: &[u8]) -> String {
    read(bytes, None).unwrap_err().to_string()
}

/// A text file as editors and keyboards leave it.
fn as_people_save(text: &str) -> Vec<Vec<u8>> {
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    vec![
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
        marked.into(),
        text.replace('\n', "\r").into(),
        format!("\n \n{}\x1a", text.replace('\n', " \u{a0}\n\n\t ")).into(),
        text.replace(' ', " \t ").into(),
        text.trim_end().into(),
        text.to_uppercase().into(),
        text.to_lowercase().into(),
    ]
}
