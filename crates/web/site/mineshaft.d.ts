/** The module that wasm-bindgen generates. Calling this loads the game and starts it. */
export default function init(): Promise<unknown>;
