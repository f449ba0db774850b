// The module that wasm-bindgen generates from web/bundles/puzzles.

export default function init(): Promise<unknown>;
export function work(request: Uint8Array, files: File[]): unknown[];
export function load_language(code: string, json: string): void;
