// The module that wasm-bindgen generates from the study crate.

export default function init(): Promise<unknown>;
export function take_over(workerUrl: string, state: string, request: unknown): void;
