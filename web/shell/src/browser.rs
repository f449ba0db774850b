//! Thin wrappers around the browser's own functions.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use mineshaft_engine::Millis;
use mineshaft_engine::daily::{DAY, Day, FIRST_DAY};
use mineshaft_session::store::{Fault, Storage};
use mineshaft_text::Lang;
use mineshaft_view::keys;
pub use sycamore::web::{document, window};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{EventTarget, HtmlElement, KeyboardEvent};

/// The monotonic clock, which events' time stamps share.
pub fn now() -> Millis {
    window().performance().map_or(0.0, |performance| performance.now()) as Millis
}

/// In milliseconds since 1970.
pub fn date() -> u64 {
    js_sys::Date::now() as u64
}

pub fn today() -> Day {
    ((date() / DAY) as Day).max(FIRST_DAY)
}

pub fn random_seed() -> u64 {
    let mut bytes = [0; 8];
    window()
        .crypto()
        .and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes))
        .expect("every browser with WebAssembly has random numbers");
    u64::from_le_bytes(bytes)
}

pub fn matches(media_query: &str) -> bool {
    matches!(window().match_media(media_query), Ok(Some(query)) if query.matches())
}

pub fn prefers_reduced_motion() -> bool {
    matches("(prefers-reduced-motion: reduce)")
}

pub fn preferred_language() -> Lang {
    let navigator = window().navigator();
    let listed = navigator.languages().into_iter().filter_map(|tag| tag.as_string());
    navigator
        .language()
        .into_iter()
        .chain(listed)
        .find_map(|tag| Lang::from_tag(&tag))
        .unwrap_or(Lang::En)
}

/// Listens until the result is dropped. The handler may prevent the default action.
pub fn listen<E: JsCast>(
    target: &EventTarget,
    name: &'static str,
    mut handler: impl FnMut(&E) + 'static,
) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    let handler: Box<dyn FnMut(&web_sys::Event)> =
        Box::new(move |event| handler(event.unchecked_ref()));
    EventListener::new_with_options(target, name, options, handler)
}

/// Listens for as long as the current view lives.
pub fn listen_in_scope<E: JsCast>(
    target: &EventTarget,
    name: &'static str,
    handler: impl FnMut(&E) + 'static,
) {
    keep_in_scope(listen(target, name, handler));
}

/// Like [`listen_in_scope`] on the window, but hears of an event before anything else does.
pub fn capture(name: &'static str, handler: Box<dyn FnMut(&web_sys::Event)>) {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    keep_in_scope(EventListener::new_with_options(&window(), name, options, handler));
}

/// A key's [name](keys::name), unless it is part of a shortcut. AltGr only types a character.
pub fn plain_key(event: &KeyboardEvent) -> Option<String> {
    let is_shortcut = event.ctrl_key() || event.alt_key() || event.meta_key();
    (!is_shortcut || event.get_modifier_state("AltGraph")).then(|| key(event))
}

pub fn key(event: &KeyboardEvent) -> String {
    keys::name(&event.key(), &event.code(), event.shift_key())
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

pub fn blur() {
    let _ =
        document().active_element().map(|focused| focused.unchecked_into::<HtmlElement>().blur());
}

fn keep_in_scope(listener: EventListener) {
    sycamore::reactive::on_cleanup(move || drop(listener));
}

pub fn create<E: JsCast>(tag: &str) -> E {
    document().create_element(tag).expect("the tag name is valid").unchecked_into()
}

pub fn focus(selector: &str) {
    let _ = find(selector).map(|element| element.focus());
}

pub fn append(parent: &web_sys::Node, child: &web_sys::Node) {
    parent.append_child(child).expect("the child is no ancestor of its parent");
}

pub fn set_attribute(element: &web_sys::Element, name: &str, value: &str) {
    element.set_attribute(name, value).expect("the attribute name is valid");
}

/// Goes through the CSS object model, since the content security policy forbids `style="…"`.
pub fn set_style(element: &HtmlElement, name: &str, value: &str) {
    element.style().set_property(name, value).expect("inline styles are writable");
}

pub fn on_next_frame(action: Box<dyn FnOnce()>) {
    let _ = window().request_animation_frame(Closure::once_into_js(action).unchecked_ref());
}

pub fn history() -> web_sys::History {
    window().history().expect("the page has a history")
}

pub fn is_hidden() -> bool {
    document().hidden()
}

/// Does nothing where there is no motor, or before the browser allows it.
pub fn vibrate(duration: u32) {
    let navigator = window().navigator();
    if has(&navigator, "vibrate")
        && property(&property(&navigator, "userActivation"), "hasBeenActive").is_truthy()
    {
        navigator.vibrate_with_duration(duration);
    }
}

/// Asks the browser not to clear our storage when it runs short of space.
pub fn ask_to_keep_storage() {
    let storage = window().navigator().storage();
    if has(&storage, "persist") {
        let _ = storage.persist();
    }
}

fn has(object: &JsValue, name: &str) -> bool {
    !property(object, name).is_undefined()
}

fn property(object: &JsValue, name: &str) -> JsValue {
    js_sys::Reflect::get(object, &name.into()).unwrap_or(JsValue::UNDEFINED)
}

pub struct LocalStorage;

impl Storage for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        window().local_storage().ok()??.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Fault> {
        let storage = window().local_storage().ok().flatten().ok_or(Fault::CannotWrite)?;
        storage.set_item(key, value).map_err(|_| Fault::CannotWrite)
    }

    fn remove(&self, key: &str) {
        if let Ok(Some(storage)) = window().local_storage() {
            let _ = storage.remove_item(key);
        }
    }
}
