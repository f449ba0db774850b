// The module that wasm-bindgen generates from the page crate.

export default function init(): Promise<unknown>;
export function show_page(workerUrl: string, loadStudy: (request: unknown) => void): void;
export function hand_over(): string;
