//! One game as a file.

use js_sys::{Array, Uint8Array};
use mineshaft_formats::{Error, Format};
use mineshaft_protocol::Answer;
use mineshaft_protocol::files::{ListFormats, Viewed, WriteFile};
use mineshaft_records::record::Record;
use mineshaft_records::{community, export};
use mineshaft_text::Lang;
use web_sys::Blob;

pub fn formats(ListFormats(viewed, mut extensions): ListFormats) -> Option<Vec<String>> {
    let record = Record::of(viewed.log.clone()).ok()?;
    extensions.retain(|extension| matches!(bytes(&record, &viewed, extension), Some(Ok(_))));
    Some(extensions)
}

pub fn write(WriteFile(viewed, extension): WriteFile, lang: Lang) -> Option<Answer<Blob>> {
    let record = Record::of(viewed.log.clone()).ok()?;
    Some(match bytes(&record, &viewed, &extension)? {
        Ok(bytes) => {
            Ok(Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(&bytes[..]))).ok()?)
        }
        Err(error) => Err(error.message(lang.tag())),
    })
}

fn bytes(record: &Record, viewed: &Viewed, extension: &str) -> Option<Result<Vec<u8>, Error>> {
    if extension == "jsonl" {
        return Some(Ok(export::of_one(&record.log).into()));
    }
    let format = Format::of_file_name(&format!(".{extension}"))?;
    let content = match format {
        Format::Mine | Format::Board => {
            community::board(record, viewed.floor, viewed.seen.unpack()?)
        }
        _ => community::replay(record, viewed.floor, &viewed.player),
    }?;
    Some(mineshaft_formats::write(&content, format))
}
