//! The page's end of a worker thread.

use std::cell::{OnceCell, RefCell};
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use js_sys::{Array, Uint8Array};
use mineshaft_protocol::{Kind, Request, decode_reply, encode_request};
use mineshaft_text::Lang;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, WorkerOptions, WorkerType};

use crate::browser;

/// After work on a board of more cells than this, a thread's memory is worth having back.
pub const HUGE_BOARD: u32 = 100_000;

thread_local! {
    pub static SCRIPT: OnceCell<String> = const { OnceCell::new() };
}

/// Gets the reply and its attachment. The reply is empty if the job failed or the thread died.
pub type OnReply = Box<dyn FnOnce(&[u8], JsValue)>;

/// Starts a thread when it needs one, and answers jobs in order. Dropping it stops the thread in
/// mid-job, so no stale reply can follow.
#[derive(Clone, Default)]
pub struct Worker(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    thread: Option<Thread>,
    waiting: Vec<OnReply>,
}

struct Thread {
    worker: web_sys::Worker,
    _listeners: [EventListener; 2],
}

impl Worker {
    /// Starts the thread ahead of its first job.
    pub fn wake(&self) {
        let mut state = self.0.borrow_mut();
        if state.thread.is_none() {
            state.thread = Thread::spawn(Rc::downgrade(&self.0));
        }
    }

    /// `on_reply` gets `None` if the request failed, and is never called before this returns.
    pub fn ask<R: Request>(
        &self,
        request: &R,
        lang: Lang,
        on_reply: impl FnOnce(Option<R::Reply>) + 'static,
    ) {
        let on_reply =
            move |reply: &[u8], _| on_reply(decode_reply::<R>(reply).and_then(Result::ok));
        self.send(R::KIND, lang, &encode_request(request, lang), &Array::new(), Box::new(on_reply));
    }

    pub fn send(&self, kind: Kind, lang: Lang, request: &[u8], files: &Array, on_reply: OnReply) {
        self.wake();
        let module = kind.module().into();
        let message = Array::of4(&Uint8Array::from(request), files, &module, &lang.code().into());
        let mut state = self.0.borrow_mut();
        if state.thread.as_ref().is_some_and(|thread| thread.worker.post_message(&message).is_ok())
        {
            state.waiting.push(on_reply);
        } else {
            gloo_timers::callback::Timeout::new(0, || on_reply(&[], JsValue::NULL)).forget();
        }
    }

    pub fn is_busy(&self) -> bool {
        !self.0.borrow().waiting.is_empty()
    }

    /// Frees an idle thread, whose memory never shrinks.
    pub fn rest(&self) {
        if !self.is_busy() {
            self.0.borrow_mut().thread = None;
        }
    }
}

impl Thread {
    fn spawn(state: Weak<RefCell<State>>) -> Option<Self> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = SCRIPT
            .with(|script| web_sys::Worker::new_with_options(script.get()?, &options).ok())?;
        let answer = move |event: &MessageEvent| {
            // An error is handled here, so it is no fault of the page.
            event.prevent_default();
            let Some(state) = state.upgrade() else { return };
            let message = event.data().dyn_into().unwrap_or_else(|_| Array::new());
            let reply =
                message.get(0).dyn_into().map_or(Vec::new(), |bytes: Uint8Array| bytes.to_vec());
            let mut answered = std::mem::take(&mut state.borrow_mut().waiting);
            if reply.is_empty() {
                // A thread that has panicked cannot be trusted with the jobs behind this one.
                state.borrow_mut().thread = None;
            } else {
                state.borrow_mut().waiting = answered.split_off(answered.len().min(1));
            }
            answered.into_iter().for_each(|on_reply| on_reply(&reply, message.get(1)));
        };
        let listeners =
            ["message", "error"].map(|name| browser::listen(&worker, name, answer.clone()));
        Some(Self { worker, _listeners: listeners })
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
