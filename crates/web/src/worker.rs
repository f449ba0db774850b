//! The page's end of the solver's thread.

use std::cell::OnceCell;

use gloo_events::EventListener;
use js_sys::Uint8Array;
use mineshaft_play::jobs::{Job, Reply};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, WorkerOptions, WorkerType};

use crate::browser;

thread_local! {
    pub static SCRIPT: OnceCell<String> = const { OnceCell::new() };
}

/// Dropping it stops the thread in mid-job, so no stale reply can follow.
pub struct Worker {
    thread: web_sys::Worker,
    _listeners: [EventListener; 2],
}

impl Worker {
    /// `on_reply` gets `None` when a job fails or the thread dies.
    pub fn spawn(on_reply: impl Fn(Option<Reply>) + Clone + 'static) -> Option<Self> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let thread = SCRIPT
            .with(|script| web_sys::Worker::new_with_options(script.get()?, &options).ok())?;
        let on_error = on_reply.clone();
        let listeners = [
            browser::listen(&thread, "message", move |event: &MessageEvent| {
                on_reply(Reply::decode(&event.data().unchecked_into::<Uint8Array>().to_vec()));
            }),
            browser::listen(&thread, "error", move |event: &web_sys::Event| {
                // Handled here, so it is no fault of the page.
                event.prevent_default();
                on_error(None);
            }),
        ];
        Some(Self { thread, _listeners: listeners })
    }

    /// Returns whether the job was sent.
    pub fn send(&self, job: &Job) -> bool {
        self.thread.post_message(&Uint8Array::from(&job.encode()[..])).is_ok()
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.thread.terminate();
    }
}
