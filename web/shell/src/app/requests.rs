//! How one part of the page asks something of another without knowing it. A request is a value of a
//! type that some feature has a handler for.

use std::any::{Any, type_name};
use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Array;
use mineshaft_session::save::Slot;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::App;
use crate::navigation;
use crate::screen::Screen;

/// Files and folders that the player has dropped or chosen.
pub struct OpenFiles(pub Array);

/// Text that was pasted outside any field and any game.
#[derive(Serialize, Deserialize)]
pub(crate) struct Pasted(pub String);

#[derive(Serialize, Deserialize)]
pub(crate) struct OpenScreen {
    pub name: String,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Resume(pub Slot);

/// A request that waits for the full module. Both modules are of one build, so they name a type alike.
#[derive(Serialize, Deserialize)]
pub(crate) struct Deferred {
    type_name: String,
    bytes: Vec<u8>,
}

type Handler<R> = Rc<dyn Fn(R)>;
type Decoder = fn(App, &[u8]) -> Option<()>;

#[derive(Default)]
pub(super) struct Requests {
    /// Each is a [`Handler`] of another type.
    handlers: RefCell<Vec<Box<dyn Any>>>,
    decoders: RefCell<Vec<(&'static str, Decoder)>>,
    /// Of the requests that are made while the full module loads, the last is met.
    waiting: RefCell<(Option<Deferred>, Array)>,
}

impl App {
    /// For a request that the full module [sends](App::send) to itself.
    pub fn handle<R: 'static>(self, handler: impl Fn(R) + 'static) {
        let handler: Handler<R> = Rc::new(handler);
        self.requests.handlers.borrow_mut().push(Box::new(handler));
    }

    /// For a [request](App::request) that either module may make.
    pub fn on_request<R: DeserializeOwned + 'static>(self, handler: impl Fn(R) + 'static) {
        self.handle(handler);
        let decode: Decoder =
            |app, bytes| postcard::from_bytes::<R>(bytes).ok().map(|it| app.send(it));
        self.requests.decoders.borrow_mut().push((type_name::<R>(), decode));
    }

    /// Whether any feature meets such a request.
    pub fn handles<R: 'static>(self) -> bool {
        self.handler::<R>().is_some()
    }

    pub fn send<R: 'static>(self, request: R) {
        if let Some(handler) = self.handler::<R>() {
            handler(request);
        }
    }

    /// Loads the full module for it, if need be.
    pub fn request<R: Serialize + 'static>(self, request: R) {
        if self.is_full {
            return self.send(request);
        }
        let bytes = postcard::to_allocvec(&request).expect("a request is plain data");
        let deferred = Deferred { type_name: type_name::<R>().into(), bytes };
        self.requests.waiting.replace((Some(deferred), Array::new()));
        self.load_full();
    }

    /// A button's action.
    pub fn requesting<R: Serialize + Copy + 'static>(self, request: R) -> impl Fn() + Copy {
        move || self.request(request)
    }

    /// A button's action, for a screen of the full module.
    pub fn opening(self, screen: Screen) -> impl Fn() + Copy {
        move || self.request(OpenScreen { name: screen.name().into() })
    }

    pub fn open_files(self, files: Array) {
        if self.is_full {
            if !self.features().any(|feature| feature.takes_files(&files)) {
                self.send(OpenFiles(files));
            }
            return;
        }
        self.requests.waiting.replace((None, files));
        self.load_full();
    }

    pub(crate) fn load_full(self) {
        self.loader.load_full();
    }

    pub(crate) fn take_waiting_request(self) -> (Option<Deferred>, Array) {
        self.requests.waiting.take()
    }

    pub(crate) fn meet_own_requests(self) {
        self.on_request(move |Pasted(text)| {
            _ = self.features().any(|feature| feature.takes_text(&text))
        });
        self.on_request(move |Resume(slot)| navigation::resume(self, slot));
        self.on_request(move |OpenScreen { name }| {
            if let Some(screen) = self.screen_named(&name) {
                navigation::open(self, screen);
            }
        });
    }

    pub(crate) fn meet(self, request: Deferred) -> Option<()> {
        let decoders = self.requests.decoders.borrow().clone();
        let (_, decode) = decoders.into_iter().find(|(name, _)| *name == request.type_name)?;
        decode(self, &request.bytes)
    }

    fn handler<R: 'static>(self) -> Option<Handler<R>> {
        self.requests.handlers.borrow().iter().find_map(|any| any.downcast_ref().cloned())
    }
}
