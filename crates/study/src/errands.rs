//! Errands for a worker, as futures.

use js_sys::{Array, Function, Promise, Uint8Array};
use mineshaft_play::jobs::Desk;
use mineshaft_records::errand::{Answer, Errand};
use mineshaft_text::Lang;
use mineshaft_web::app::{App, Notice};
use mineshaft_web::filing::{self, CLERK};
use mineshaft_web::worker::{OnReply, Worker};
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

/// Asks the clerk, who deals with files and the records.
pub async fn ask<T: DeserializeOwned>(app: App, errand: &Errand, files: &Array) -> Answer<T> {
    let reply = call_clerk(app, errand, files).await;
    decode(&reply.get(0).unchecked_into::<Uint8Array>().to_vec(), app.lang())
}

pub async fn ask_for_file(app: App, errand: &Errand) -> Answer<Blob> {
    let reply = call_clerk(app, errand, &Array::new()).await;
    let made: Answer<()> =
        decode(&reply.get(0).unchecked_into::<Uint8Array>().to_vec(), app.lang());
    made.map(|()| reply.get(1).unchecked_into())
}

/// Asks a screen's own worker, which is dropped with the screen and then never answers.
pub fn consult<T: DeserializeOwned>(
    app: App,
    worker: &Worker,
    errand: &Errand,
    on_answer: impl FnOnce(Answer<T>) + 'static,
) {
    send(
        app,
        worker,
        errand,
        &Array::new(),
        Box::new(move |reply, _| on_answer(decode(reply, app.lang()))),
    );
}

/// Waits until every game that has ended is in the records.
pub async fn catch_up() {
    until(&mut |done| {
        filing::catch_up(move || _ = done.call0(&JsValue::NULL));
    })
    .await;
}

pub fn tell(app: App, text: String) {
    app.notice.set(Some(Notice::Text(text)));
}

/// Waits for the function that `start` is given to be called, and gives its argument.
pub async fn until(start: &mut dyn FnMut(Function)) -> JsValue {
    JsFuture::from(Promise::new(&mut |resolve, _| start(resolve))).await.unwrap_or_default()
}

async fn call_clerk(app: App, errand: &Errand, files: &Array) -> Array {
    let reply = until(&mut |done| {
        let on_reply = move |reply: &[u8], file| {
            _ = done.call1(&JsValue::NULL, &Array::of2(&Uint8Array::from(reply), &file))
        };
        CLERK.with(|clerk| send(app, clerk, errand, files, Box::new(on_reply)));
    })
    .await;
    reply.unchecked_into()
}

fn send(app: App, worker: &Worker, errand: &Errand, files: &Array, on_reply: OnReply) {
    let job = postcard::to_allocvec(&(errand, app.lang().tag())).unwrap_or_default();
    worker.send(Desk::Study, &job, files, on_reply);
}

fn decode<T: DeserializeOwned>(reply: &[u8], lang: Lang) -> Answer<T> {
    postcard::from_bytes(reply).unwrap_or_else(|_| Err(lang.worker_stopped().into()))
}
