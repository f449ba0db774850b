// The module that wasm-bindgen generates from web/bundles/first.

export default function init(): Promise<unknown>;
export function show_page(workerUrl: string, loadFull: (request: unknown) => void): void;
export function hand_over(): Uint8Array;
