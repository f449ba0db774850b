//! Choosing, finding and saving files.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Date};
use mineshaft_puzzles::formats::is_puzzle;
use mineshaft_shell::app::App;
use mineshaft_shell::browser;
use mineshaft_shell::widgets::button;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, File, FilePropertyBag, FileSystemDirectoryEntry, FileSystemEntry, FileSystemFileEntry,
    HtmlAnchorElement, HtmlCanvasElement, HtmlInputElement, Url,
};

use crate::common::requests::until;

/// A browser needs a download's address only until it has begun.
const ADDRESS_LIFE: u32 = 60_000;

/// A button that opens files as if they had been dropped.
pub fn chooser(app: App, class: &'static str, content: View) -> View {
    let input = create_node_ref();
    let chosen = move |_| {
        let input: HtmlInputElement = input.get().unchecked_into();
        let files = input.files().map(|files| Array::from(&files)).unwrap_or_default();
        // Or choosing the same file again would not be a change.
        input.set_value("");
        app.open_files(files);
    };
    let button =
        button(class, content, move || input.get().unchecked_into::<HtmlInputElement>().click());
    view! { (button) input(r#ref=input, r#type="file", multiple=true, hidden=true, on:change=chosen) }
}

/// The files among what was dropped, and those in its folders.
pub async fn gather(dropped: &Array) -> Vec<File> {
    let mut files = Vec::new();
    let mut waiting = dropped.iter().rev().collect::<Vec<_>>();
    while let Some(item) = waiting.pop() {
        let entry: &FileSystemEntry = item.unchecked_ref();
        if let Some(file) = item.dyn_ref::<File>() {
            files.push(file.clone());
        } else if entry.name().starts_with('.')
            || ["Thumbs.db", "desktop.ini"].contains(&&*entry.name())
        {
            // The system's own.
        } else if entry.is_directory() {
            let reader = item.unchecked_ref::<FileSystemDirectoryEntry>().create_reader();
            loop {
                let batch = until(&mut |done| {
                    _ = reader.read_entries_with_callback_and_callback(&done, &done)
                })
                .await;
                let Some(entries) = batch.dyn_ref::<Array>().filter(|entries| entries.length() > 0)
                else {
                    break;
                };
                waiting.extend(entries.iter());
            }
        } else {
            let entry: &FileSystemFileEntry = item.unchecked_ref();
            files.extend(
                until(&mut |done| entry.file_with_callback_and_callback(&done, &done))
                    .await
                    .dyn_into::<File>(),
            );
        }
    }
    files
}

/// By its name, or by how it begins.
pub async fn holds_puzzle(file: &File) -> bool {
    let Ok(start) = file.slice_with_i32_and_i32(0, 1 << 16) else { return false };
    let text = JsFuture::from(start.text()).await.ok().and_then(|text| text.as_string());
    // UTF-16 has a zero beside each of these letters.
    let text = text.unwrap_or_default().replace('\0', "");
    file.name().to_lowercase().ends_with(".hexcells")
        || is_puzzle(&text) && !text.contains("mineshaft-export")
}

pub fn save(name: &str, content: &Blob) {
    let Ok(address) = Url::create_object_url_with_blob(content) else { return };
    let link: HtmlAnchorElement = browser::create("a");
    link.set_href(&address);
    link.set_download(name);
    link.click();
    Timeout::new(ADDRESS_LIFE, move || _ = Url::revoke_object_url(&address)).forget();
}

pub fn save_text(name: &str, text: &str) {
    let _ = Blob::new_with_str_sequence(&Array::of1(&text.into()))
        .inspect(|content| save(name, content));
}

/// `2021-06-04` and `12:39`, on this device's clock.
pub fn day_and_time(date: u64) -> [String; 2] {
    let date = Date::new(&(date as f64).into());
    [
        format!("{}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date()),
        format!("{:02}:{:02}", date.get_hours(), date.get_minutes()),
    ]
}

pub fn dated_name(date: u64, extension: &str) -> String {
    let [day, time] = day_and_time(date);
    format!("mineshaft-{day}-{}.{extension}", time.replace(':', ""))
}

/// As a PNG.
pub async fn of_canvas(canvas: &HtmlCanvasElement) -> Option<File> {
    let picture = until(&mut |done| _ = canvas.to_blob(&done)).await;
    let options = FilePropertyBag::new();
    options.set_type("image/png");
    let parts = picture.is_object().then(|| Array::of1(&picture))?;
    File::new_with_blob_sequence_and_options(&parts, &dated_name(browser::date(), "png"), &options)
        .ok()
}
