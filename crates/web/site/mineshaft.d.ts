// The module that wasm-bindgen generates from the web crate.

export default function init(): Promise<unknown>;
export function show_page(workerUrl: string): void;
