//! The script that loads the page's modules.

use js_sys::Function;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    pub type Loader;

    /// The address of the workers' script.
    #[wasm_bindgen(method, getter)]
    pub(crate) fn worker(this: &Loader) -> String;

    /// A language's file, if it has arrived.
    #[wasm_bindgen(method)]
    pub(crate) fn language(this: &Loader, code: &str) -> Option<String>;

    /// Calls `done` whether it arrives or not.
    #[wasm_bindgen(method, js_name = loadLanguage)]
    pub(crate) fn load_language(this: &Loader, code: &str, done: &Function);

    /// The full module then takes the page over.
    #[wasm_bindgen(method, js_name = loadFull)]
    pub(crate) fn load_full(this: &Loader);
}
