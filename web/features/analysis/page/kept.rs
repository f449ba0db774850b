//! What the screen keeps through a reload: the position in session storage, and its picture in a cache.

use js_sys::Array;
use mineshaft_protocol::pictures::Details;
use mineshaft_records::position_link;
use mineshaft_shell::{browser, remembered};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Cache, File, FilePropertyBag, Response};

use crate::analysis::edited::EditedBoard;

const POSITION: &str = "mineshaft.position";
const LINK: &str = "mineshaft.position.link";
/// The service worker knows these two names too.
const CACHE: &str = "mineshaft pictures";
pub const SHARED: &str = "shared";
pub const PICTURE: &str = "picture";

pub fn keep_board(board: &EditedBoard) {
    remembered::remember_value(
        POSITION,
        &(position_link::write(board.editor().excerpt()), board.details()),
    );
}

pub fn board() -> Option<EditedBoard> {
    let (link, details): (String, Option<Details>) = remembered::recall_value(POSITION)?;
    Some(EditedBoard::new(position_link::read(&link)?, details))
}

/// Whether this is the link that the tab followed last. From now on it is.
pub fn has_opened(link: &str) -> bool {
    let before = remembered::recall(LINK);
    remembered::remember(LINK, link);
    before.as_deref() == Some(link)
}

pub fn forget_link() {
    remembered::remember(LINK, "");
}

pub async fn keep_picture(file: File) -> Option<()> {
    let response = Response::new_with_opt_blob(Some(&file)).ok()?;
    JsFuture::from(cache().await?.put_with_str(PICTURE, &response)).await.ok().map(drop)
}

pub async fn file(name: &str) -> Option<File> {
    let response: Response =
        JsFuture::from(cache().await?.match_with_str(name)).await.ok()?.dyn_into().ok()?;
    let blob: Blob = JsFuture::from(response.blob().ok()?).await.ok()?.unchecked_into();
    let options = FilePropertyBag::new();
    options.set_type(&blob.type_());
    File::new_with_blob_sequence_and_options(&Array::of1(&blob), name, &options).ok()
}

pub async fn forget(name: &str) -> Option<()> {
    JsFuture::from(cache().await?.delete_with_str(name)).await.ok().map(drop)
}

/// A page on plain HTTP has none, and there a reload keeps only the position.
async fn cache() -> Option<Cache> {
    let caches = browser::window().caches().ok().filter(|caches| !caches.is_undefined())?;
    JsFuture::from(caches.open(CACHE)).await.ok()?.dyn_into().ok()
}
