//! Finds out what the files are, and unpacks the zips among them, before anything is added.

use js_sys::Array;
use mineshaft_protocol::Answer;
use mineshaft_protocol::files::{Failure, FileKind, SortFiles, Unpack};
use mineshaft_shell::app::App;
use wasm_bindgen::JsCast;
use web_sys::File;

use crate::common::requests::{ask_about, ask_for_attachment};

#[derive(Default)]
pub struct Sorted {
    pub exports: Vec<File>,
    pub others: Vec<File>,
    pub failures: Vec<Failure>,
}

pub async fn sort(app: App, files: Vec<File>) -> Answer<Sorted> {
    let mut sorted = Sorted::default();
    for zip in sorted.take(app, files).await? {
        match ask_for_attachment(app, &Unpack, &Array::of1(&zip)).await {
            Ok((failures, unpacked)) => {
                sorted.failures.extend(failures);
                let unpacked = unpacked.unchecked_into::<Array>();
                sorted.take(app, unpacked.iter().map(JsCast::unchecked_into).collect()).await?;
            }
            Err(cause) => sorted.failures.push(Failure { file: path(&zip), cause }),
        }
    }
    Ok(sorted)
}

impl Sorted {
    /// Gives the zips back.
    async fn take(&mut self, app: App, files: Vec<File>) -> Answer<Vec<File>> {
        let kinds = ask_about(app, &SortFiles, &files.iter().collect()).await?;
        let mut zips = Vec::new();
        for (file, kind) in files.into_iter().zip(kinds) {
            match kind {
                FileKind::Export => self.exports.push(file),
                FileKind::Zip => zips.push(file),
                FileKind::Other => self.others.push(file),
            }
        }
        Ok(zips)
    }
}

/// With its folders, if one was dropped.
pub fn path(file: &File) -> String {
    let path = js_sys::Reflect::get(file, &"webkitRelativePath".into())
        .ok()
        .and_then(|path| path.as_string());
    path.filter(|path| !path.is_empty()).unwrap_or_else(|| file.name())
}
