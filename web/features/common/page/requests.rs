//! Requests to a worker whose failures are put into words, and reading the records.

use std::rc::Rc;

use js_sys::{Array, Function, Promise, Uint8Array};
use mineshaft_protocol::records::RebuildIndex;
use mineshaft_protocol::{Answer, Request, decode_reply, encode_request};
use mineshaft_records::summary::Summary;
use mineshaft_shell::app::{App, Notice};
use mineshaft_shell::recording::{self, RECORDS_WORKER};
use mineshaft_shell::worker::Worker;
use mineshaft_storage::Database;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

use crate::messages::*;

/// Every game in the records, oldest first.
pub type Games = Rc<Vec<Summary>>;

/// Asks the worker that deals with files and the records.
pub async fn ask<R: Request>(app: App, request: &R) -> Answer<R::Reply> {
    ask_about(app, request, &Array::new()).await
}

pub async fn ask_about<R: Request>(app: App, request: &R, files: &Array) -> Answer<R::Reply> {
    decode::<R>(app, &call(app, &records_worker(), request, files).await.0)
}

pub async fn ask_worker<R: Request>(app: App, worker: &Worker, request: &R) -> Answer<R::Reply> {
    decode::<R>(app, &call(app, worker, request, &Array::new()).await.0)
}

pub async fn ask_for_file<R: Request<Reply = ()>>(app: App, request: &R) -> Answer<Blob> {
    Ok(ask_for_attachment(app, request, &Array::new()).await?.1.unchecked_into())
}

pub async fn ask_for_attachment<R: Request>(
    app: App,
    request: &R,
    files: &Array,
) -> Answer<(R::Reply, JsValue)> {
    let (reply, attachment) = call(app, &records_worker(), request, files).await;
    Ok((decode::<R>(app, &reply)?, attachment))
}

/// Asks a screen's own worker, which is dropped with the screen and then never answers.
pub fn ask_own<R: Request>(
    app: App,
    worker: &Worker,
    request: &R,
    on_answer: impl FnOnce(Answer<R::Reply>) + 'static,
) {
    ask_own_about(app, worker, request, &Array::new(), on_answer);
}

pub fn ask_own_about<R: Request>(
    app: App,
    worker: &Worker,
    request: &R,
    files: &Array,
    on_answer: impl FnOnce(Answer<R::Reply>) + 'static,
) {
    let on_reply = Box::new(move |reply: &[u8], _| on_answer(decode::<R>(app, reply)));
    worker.send(R::KIND, app.lang(), &encode_request(request, app.lang()), files, on_reply);
}

pub async fn load_games(app: App) -> Answer<Games> {
    catch_up(app).await;
    let read = || async { Database::to_read().await?.summaries().await };
    let mut games = read().await;
    if let Ok(None) = games {
        let unreadable = ask(app, &RebuildIndex).await?;
        if unreadable > 0 {
            tell(app, app.lang().records_unreadable(unreadable));
        }
        games = read().await;
    }
    let mut games = games.ok().flatten().ok_or(app.lang().records_unavailable())?;
    mineshaft_records::history::by_date(&mut games);
    Ok(Rc::new(games))
}

/// Waits until every game that has ended is in the records.
pub async fn catch_up(app: App) {
    until(&mut |done| recording::catch_up(app, move || _ = done.call0(&JsValue::NULL))).await;
}

pub fn tell(app: App, text: String) {
    app.notice.set(Some(Notice::Text(text)));
}

/// Waits for the function that `start` is given to be called, and gives its argument.
pub async fn until(start: &mut dyn FnMut(Function)) -> JsValue {
    JsFuture::from(Promise::new(&mut |resolve, _| start(resolve))).await.unwrap_or_default()
}

fn records_worker() -> Worker {
    RECORDS_WORKER.with(Worker::clone)
}

async fn call<R: Request>(
    app: App,
    worker: &Worker,
    request: &R,
    files: &Array,
) -> (Vec<u8>, JsValue) {
    let request = encode_request(request, app.lang());
    let reply = until(&mut |done| {
        let on_reply = move |reply: &[u8], file| {
            _ = done.call1(&JsValue::NULL, &Array::of2(&Uint8Array::from(reply), &file))
        };
        worker.send(R::KIND, app.lang(), &request, files, Box::new(on_reply));
    })
    .await;
    let reply: Array = reply.unchecked_into();
    (reply.get(0).unchecked_into::<Uint8Array>().to_vec(), reply.get(1))
}

fn decode<R: Request>(app: App, reply: &[u8]) -> Answer<R::Reply> {
    decode_reply::<R>(reply).unwrap_or_else(|| Err(app.lang().worker_stopped().into()))
}
